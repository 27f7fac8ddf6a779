//! What a folder holds.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

pub struct Entry {
    pub name: OsString,
    pub is_folder: bool,
}

pub fn is_record(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ["sgf", "gib", "ngf"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// The folders and then the wanted files in `folder`, each in order of name. Hidden ones are left out.
pub fn list_folder(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, is_folder) = (entry.file_name(), entry.path().is_dir());
        if (is_folder || is_wanted(name.as_ref())) && !name.as_encoded_bytes().starts_with(b".") {
            entries.push(Entry { name, is_folder });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_string_lossy().to_lowercase()));
    Ok(entries)
}
