//! What a folder holds.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

/// A file or a subfolder, as the file browser lists it.
pub struct Entry {
    pub name: OsString,
    pub is_folder: bool,
}

/// Whether it is named as an SGF, GIB or NGF file.
pub fn is_record(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ["sgf", "gib", "ngf"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

#[cfg(not(windows))]
fn is_hidden(entry: &fs::DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

#[cfg(windows)]
fn is_hidden(entry: &fs::DirEntry) -> bool {
    use std::os::windows::fs::MetadataExt;

    const HIDDEN: u32 = 2;
    entry.metadata().is_ok_and(|found| found.file_attributes() & HIDDEN != 0)
}

/// The folders and then the wanted files in `folder`, each in order of name, with 2 before 10.
/// Hidden ones are left out.
pub fn list_folder(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, is_folder) = (entry.file_name(), entry.path().is_dir());
        if (is_folder || is_wanted(name.as_ref())) && !is_hidden(&entry) {
            entries.push(Entry { name, is_folder });
        }
    }
    let name = |entry: &Entry| entry.name.to_string_lossy().to_lowercase();
    entries.sort_by(|one, other| {
        other
            .is_folder
            .cmp(&one.is_folder)
            .then_with(|| alphanumeric_sort::compare_str(name(one), name(other)))
    });
    Ok(entries)
}
