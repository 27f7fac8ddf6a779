//! The data folder of a player who has finished many games, has many problems due, and has a large library.

use std::cmp::Ordering;
use std::fs;
use std::path::Path;

use parlour::internals::SaveFiles;
use parlour::internals::go::Progress;
use parlour::internals::go::go_match::{RatedBoard, RatedGame};
use parlour::internals::go::problems::QuestionId;

pub const GAMES: u32 = 1_000;
pub const PROBLEMS: u32 = 10_000;

pub fn fill(folder: &Path) {
    let write = |subfolder: &str, name: String, sgf: &str| {
        fs::create_dir_all(folder.join(subfolder)).unwrap();
        fs::write(folder.join(subfolder).join(name + ".sgf"), sgf).unwrap();
    };
    let mut progress = Progress::default();
    for day in 0..GAMES {
        let result = if day % 2 == 0 { Ordering::Greater } else { Ordering::Less };
        progress.ratings.note(RatedGame { board: RatedBoard::Nineteen, opposition: -9.0, result }, day);
        write("games", format!("game-{day}"), include_str!("../../tests/fixtures/review/reviewed.sgf"));
    }
    for number in 0..PROBLEMS {
        let id = QuestionId::from_name(&format!("problem-{number:016x}")).unwrap();
        [true, false].into_iter().for_each(|is_right| progress.problems.note(id, is_right, 0));
        write("problems", id.to_string(), "(;AB[ba]AW[aa];B[ab])");
    }
    crate::library::fill(folder);
    let files = SaveFiles::open(folder, || ());
    files.save(progress.clone());
    assert_eq!(files.load(), Some(progress));
}
