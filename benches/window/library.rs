//! The library's list with a great many games: the frames in which it is typed into, scrolled and sorted.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::LibraryFolder;
use parlour::internals::app::go::{GoLibrary, LIBRARY};
use parlour::internals::app::shell::core::{Options, Seed};
use rand::RngExt;

use crate::Targets;
use crate::devices::{FRAME, Rig, Written};

pub const GAMES: usize = 110_000;

/// Adds made-up games of 200 moves, with 5,000 players' names, in files of 1,000.
pub fn fill(data: &Path) {
    let (folder, mut rng) = (data.join("collection"), Seed(1).rng());
    fs::create_dir_all(&folder).unwrap();
    for file in 0..GAMES / 1000 {
        let mut text = String::new();
        for _ in 0..1000 {
            let [black, white, event] = [5000, 5000, 300].map(|count| rng.random_range(0..count));
            let year = rng.random_range(1950..2020);
            write!(
                text,
                "(;PB[Player {black}]BR[6d]PW[Player {white}]EV[Cup {event}]DT[{year}-03-04]RE[B+R]"
            )
            .unwrap();
            for side in "BW".repeat(100).chars() {
                write!(text, ";{side}[{}{}]", rng.random_range('a'..='s'), rng.random_range('a'..='s'))
                    .unwrap();
            }
            text.push(')');
        }
        fs::write(folder.join(format!("{file}.sgf")), text).unwrap();
    }
    let ((shelf, _), _) = LibraryFolder::new(data).add_and_load(&[folder], None, &default()).unwrap();
    assert!(shelf.unwrap().library.games().len() >= GAMES);
}

pub fn time_list(targets: &mut Targets) {
    let folder = tempfile::tempdir().unwrap();
    fill(folder.path());
    let start = Instant::now();
    let mut rig = Rig::new(Options { scene: LIBRARY, data_dir: Some(folder.path().into()), ..default() });
    rig.frame();
    rig.await_thread(|rig| rig.get::<GoLibrary>().is_loaded());
    println!("A library of {GAMES} games is on screen {:.2?} after launch", start.elapsed());
    rig.await_thread(|rig| !rig.get::<GoLibrary>().is_busy());
    let typing = "player 12 cup 1999".chars().map(|letter| Key::Character(letter.to_string().into()));
    let typing = Vec::from_iter(typing.chain(std::iter::repeat_n(Key::Backspace, 18)));
    let sorting = [Key::ArrowDown, Key::Enter, Key::Enter, Key::ArrowLeft, Key::Enter, Key::Enter].into();
    let scrolling =
        Vec::from_iter(std::iter::repeat_n([Key::ArrowDown, Key::PageDown], 30).flatten().chain([Key::End]));
    for (what, keys) in [("typing", typing), ("sorting", sorting), ("scrolling", scrolling)] {
        let (mut longest, mut seen) = (Duration::ZERO, HashSet::new());
        for key in keys {
            rig.tap(key);
            for _ in 0..3 {
                let start = Instant::now();
                rig.app.update();
                longest = longest.max(start.elapsed());
            }
            seen.insert(rig.get::<Written>().0.clone());
        }
        assert!(seen.len() > 3, "{what} did nothing");
        targets.check(format!("  its longest frame while {what} takes {longest:.1?}"), longest < FRAME);
    }
}
