//! One bad entry spoils no other.

use serde_json::{Value, json};

use super::*;
use crate::games::blackjack::train;
use crate::games::go;
use crate::practice::Roster;

/// Spoils one value of a fixture, and checks that this loses no more than the entry at `lost`.
fn loses_only<S: Save>(spoilt: &str, value: Value, lost: &str) {
    let (folder, whole) = (tempdir().unwrap(), serde_json::from_str::<Value>(&fixture::<S>()).unwrap());
    let (mut damaged, mut rest) = (whole.clone(), whole);
    *damaged.pointer_mut(spoilt).unwrap() = value;
    let (list, entry) = lost.rsplit_once('/').unwrap();
    match rest.pointer_mut(list).unwrap() {
        Value::Array(items) => _ = items.remove(entry.parse().unwrap()),
        fields => _ = fields.as_object_mut().unwrap().remove(entry).unwrap(),
    }
    let (path, expected) =
        (folder.path().join(S::Stored::FILE), text_of(&parse::<S>(rest.to_string()).unwrap()));
    fs::write(&path, damaged.to_string()).unwrap();

    let kept_as = path.with_added_extension("unread-1");
    let told =
        SaveError::SetAside { file: S::Stored::FILE, kept_as: kept_as.clone(), why: Unreadable::SomeEntries };
    for errors in [vec![told], vec![]] {
        let files = open(folder.path());
        assert_eq!((text_of(&files.load::<S>().unwrap()), files.take_errors()), (expected.clone(), errors));
    }
    assert_eq!(fs::read_to_string(kept_as).unwrap(), damaged.to_string());
}

#[test]
fn in_go_progress() {
    loses_only::<go::Progress>("/queue/0/interval", json!(0), "/queue/0");
    loses_only::<go::Progress>("/queue/0/asked_on", json!(-3), "/queue/0");
    loses_only::<go::Progress>("/solved/0", json!("what"), "/solved/0");
    loses_only::<go::Progress>("/solved", json!(7), "/solved");
    loses_only::<go::Progress>("/lessons/aim/1", json!("two"), "/lessons/aim/1");
    loses_only::<go::Progress>("/ratings/0/games/0/rating", json!(1e9), "/ratings/0/games/0");
    loses_only::<go::Progress>("/ratings/0/board", json!("7x7"), "/ratings/0");
}

#[test]
fn in_the_roster() {
    loses_only::<Roster>("/players/1/name", json!("A name that goes on too long"), "/players/1");
    loses_only::<Roster>("/players/2/token", json!("boot"), "/players/2");
    loses_only::<Roster>("/seats/0/game", json!("chess"), "/seats/0");
    loses_only::<Roster>("/scores/0/wins", json!(-1), "/scores/0");
    loses_only::<Roster>("/current", json!("me"), "/current");
}

#[test]
fn in_the_other_saves() {
    loses_only::<Settings>("/volume", json!(101), "/volume");
    loses_only::<EngineSetup>("/analyst", json!("oracle"), "/analyst");
    loses_only::<train::Progress>("/topics/0/reviews/0/interval", json!(99), "/topics/0/reviews/0");
    loses_only::<BlackjackSave>("/statistics/latest/0/dealer", json!("ZZ"), "/statistics/latest/0");
}

#[test]
fn whichever_encoding_its_byte_order_mark_names() {
    let text = "\u{feff}{\"version\": 1, \"volume\": 101, \"language\": \"ru\"}";
    let utf_16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [text.as_bytes().to_vec(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), &bytes).unwrap();
        let expected = Settings { language: Some(Language::Russian), ..Settings::default() };
        assert_eq!(open(folder.path()).load(), Some(expected));
        assert_eq!(fs::read(folder.path().join("settings.json.unread-1")).unwrap(), bytes);
    }
}
