//! Which outside Go engines the player has set up, kept in `engines.json`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::document::{self, Document};

/// Each text is as it was typed, and empty if not set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EngineSetup {
    pub katago_program: String,
    pub katago_network: String,
    pub command: String,
    pub analyst: AnalystChoice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnalystChoice {
    /// KataGo once it is set up, and the built-in engine until then.
    #[default]
    Best,
    BuiltIn,
    Command,
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct SetupError {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl Document for EngineSetup {
    const FILE: &str = "engines.json";
}

impl EngineSetup {
    /// Nothing is set up while there is no file.
    pub fn load(folder: &Path) -> Result<EngineSetup, SetupError> {
        let path = folder.join(Self::FILE);
        let read = document::read(&path).map_err(|cause| SetupError { path, cause: cause.into() })?;
        Ok(read.unwrap_or_default())
    }

    /// A file that cannot be understood is set aside under a free name, not written over.
    pub fn save(&self, folder: &Path) -> Result<(), SetupError> {
        let path = folder.join(Self::FILE);
        let write = || -> io::Result<()> {
            fs::create_dir_all(folder)?;
            if EngineSetup::load(folder).is_err() {
                document::set_aside(&path)?;
            }
            document::write(&path, self)
        };
        write().map_err(|cause| SetupError { path, cause })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = EngineSetup::FILE;

    fn example() -> EngineSetup {
        EngineSetup {
            katago_program: r"C:\Go engines\katago.exe".into(),
            katago_network: "/home/игрок/b6c96.bin.gz".into(),
            command: r#"leelaz --gtp -w "best network.gz""#.into(),
            analyst: AnalystChoice::Command,
        }
    }

    #[test]
    fn version_1_is_read_and_written() {
        let (folder, fixture) =
            (tempfile::tempdir().unwrap(), include_str!("../../tests/fixtures/engines-1.json"));
        assert_eq!(EngineSetup::load(folder.path()).unwrap(), EngineSetup::default());
        example().save(folder.path()).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), fixture.trim_end());
        fs::write(folder.path().join(FILE), format!("\u{feff}{}", fixture.replace('\n', "\r\n"))).unwrap();
        assert_eq!(EngineSetup::load(folder.path()).unwrap(), example());
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        for (number, (contents, cause)) in
            (1..).zip([(r#"{"version": 1, "comm"#, "EOF"), (r#"{"version": 2}"#, "newer")])
        {
            fs::write(folder.path().join(FILE), contents).unwrap();
            assert!(EngineSetup::load(folder.path()).unwrap_err().to_string().contains(cause));
            example().save(folder.path()).unwrap();
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("{FILE}.unread-{number}"))).unwrap(),
                contents
            );
        }
    }
}
