//! A made-up save whose format has changed once.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::document::Migration;
use super::*;

/// Version 1 gave `minutes`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Timer {
    seconds: u64,
}

fn minutes_to_seconds(timer: &mut Value) -> Result<(), DocumentError> {
    let minutes = timer["minutes"].as_u64().ok_or(DocumentError::Invalid("the minutes"))?;
    *timer = json!({ "seconds": minutes.saturating_mul(60) });
    Ok(())
}

impl Document for Timer {
    const FILE: &str = "timer.json";
    const MIGRATIONS: &[Migration] = &[minutes_to_seconds];
}

impl Save for Timer {
    type Stored = Timer;

    fn to_stored(&self) -> Timer {
        self.clone()
    }

    fn from_stored(stored: Timer) -> Result<Timer, DocumentError> {
        Ok(stored)
    }
}

#[test]
fn version_1_is_migrated_as_it_is_read_and_saved_as_version_2() {
    let folder = tempdir().unwrap();
    let (files, path) = (open(folder.path()), folder.path().join(Timer::FILE));
    fs::write(&path, r#"{"version": 1, "minutes": 3}"#).unwrap();
    files.save(files.load::<Timer>().unwrap());
    assert_eq!((files.load(), files.take_errors()), (Some(Timer { seconds: 180 }), vec![]));
    let written: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(written, json!({ "version": 2, "seconds": 180 }));
}

#[test]
fn a_file_that_cannot_be_migrated_or_is_newer_is_refused() {
    assert!(matches!(parse::<Timer>(r#"{"version": 1}"#), Err(DocumentError::Invalid(_))));
    assert!(matches!(parse::<Timer>(r#"{"version": 3, "seconds": 1}"#), Err(DocumentError::Newer(3))));
}
