//! Opening the Go problems of a file, or of a folder or a zip archive of files.

use std::path::{Path, PathBuf};

use super::folder::list_folder;
use super::found_records::FoundRecords;
use super::record_file::{FileError, is_sgf, open_record};
use crate::games::go::problems::Problem;
use crate::games::go::record::{MAX_BYTES, ReadError};

#[derive(Debug, Default)]
pub struct ProblemFiles {
    pub problems: Vec<Problem>,
    /// Why each of the other files was left out.
    pub failures: Vec<FileError>,
}

impl ProblemFiles {
    /// A folder's SGF files are taken in order of name, and together may be as large as one record.
    pub fn open(path: &Path) -> Result<ProblemFiles, FileError> {
        if !path.is_dir() {
            let FoundRecords { records, left_out } = FoundRecords::open(&[path.into()], None)?;
            let problems = records.iter().flat_map(|record| Problem::all_in(&record.games)).collect();
            return Ok(ProblemFiles { problems, failures: left_out });
        }
        let mut found = ProblemFiles::default();
        for file in files_in(path)? {
            match open_record(&file) {
                Ok(collection) => found.problems.extend(Problem::all_in(&collection)),
                Err(failure) => found.failures.push(failure),
            }
        }
        Ok(found)
    }
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries =
        list_folder(folder, is_sgf).map_err(|cause| FileError::Unreadable { path: folder.into(), cause })?;
    let paths = entries.into_iter().map(|entry| folder.join(entry.name));
    // Reading a pipe could take for ever.
    let files: Vec<_> = paths.filter(|path| path.is_file()).collect();
    let bytes =
        files.iter().filter_map(|file| Some(file.metadata().ok()?.len())).fold(0, u64::saturating_add);
    if bytes > MAX_BYTES as u64 {
        return Err(FileError::Refused { path: folder.into(), cause: ReadError::TOO_LARGE });
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::*;

    #[test]
    fn a_folder_is_read_in_the_order_of_its_numbers_and_a_bad_file_spoils_no_other() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["p10.sgf", "P2.SGF", "p1.sgf", "._p1.sgf", "notes.txt"] {
            fs::write(folder.path().join(name), format!("(;AB[aa]C[{name}];B[bb])")).unwrap();
        }
        fs::write(folder.path().join("p3.sgf"), "Not found").unwrap();
        let found = ProblemFiles::open(folder.path()).unwrap();
        let names: Vec<_> = found.problems.iter().filter_map(Problem::comment).collect();
        assert_eq!(names, ["p1.sgf", "P2.SGF", "p10.sgf"]);
        assert!(matches!(&found.failures[..], [only] if only.to_string().contains("p3.sgf")));
        assert_eq!(ProblemFiles::open(&folder.path().join("p1.sgf")).unwrap().problems.len(), 1);
        assert!(ProblemFiles::open(&folder.path().join("p3.sgf")).is_err());
    }

    #[test]
    fn files_that_are_too_large_together_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["1.sgf", "2.sgf"] {
            File::create(folder.path().join(name)).unwrap().set_len(MAX_BYTES as u64 / 2 + 1).unwrap();
        }
        let refusal = ProblemFiles::open(folder.path());
        assert!(matches!(refusal, Err(FileError::Refused { cause: ReadError::TOO_LARGE, .. })));
    }
}
