//! Where things are on the player's machine.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

/// The folder for Parlour's own files: the one that `--data-dir` names, or else the platform's.
pub fn data_folder(named: Option<PathBuf>) -> PathBuf {
    let usual = || ProjectDirs::from("", "", "Parlour").map(|folders| folders.data_dir().to_owned());
    named.or_else(usual).unwrap_or_else(|| ".parlour".into())
}

/// The user's documents folder, or else their home.
pub fn documents_folder() -> Option<PathBuf> {
    UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned())
}

/// A path as people type or paste it: perhaps in quotes, or from `~`.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches('"'));
    let from_home = typed.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    from_home.unwrap_or_else(|| typed.into())
}
