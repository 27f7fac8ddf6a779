//! What a folder holds.

use std::cmp::Ordering;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{fs, io};

/// A file or a subfolder, as the file browser lists it.
pub struct Entry {
    pub name: OsString,
    pub is_folder: bool,
}

/// Whether it is named as an SGF, GIB or NGF file. `.mgt` is an old name for SGF.
pub fn is_record(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ["sgf", "mgt", "gib", "ngf"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    })
}

/// Whether it is named as a zip archive.
pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Whether it is named as a record, or as an archive of them.
pub fn holds_records(path: &Path) -> bool {
    is_record(path) || is_zip(path)
}

/// The order in which people expect names: whatever their case, and with 2 before 10.
pub(super) fn by_name(one: &OsStr, other: &OsStr) -> Ordering {
    let [one, other] = [one, other].map(|name| name.to_string_lossy().to_lowercase());
    alphanumeric_sort::compare_str(one, other)
}

pub(super) fn is_dotfile(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

#[cfg(not(windows))]
pub(super) fn is_hidden(path: &Path) -> bool {
    is_dotfile(path)
}

#[cfg(windows)]
pub(super) fn is_hidden(path: &Path) -> bool {
    use std::os::windows::fs::MetadataExt;

    const HIDDEN: u32 = 2;
    path.symlink_metadata().is_ok_and(|found| found.file_attributes() & HIDDEN != 0)
}

/// The folders and then the wanted files in `folder`, each in order of name. Hidden ones are left out.
pub fn list_folder(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, is_folder) = (entry.file_name(), entry.path().is_dir());
        if (is_folder || is_wanted(name.as_ref())) && !is_hidden(&entry.path()) {
            entries.push(Entry { name, is_folder });
        }
    }
    entries.sort_by(|one, other| {
        other.is_folder.cmp(&one.is_folder).then_with(|| by_name(&one.name, &other.name))
    });
    Ok(entries)
}
