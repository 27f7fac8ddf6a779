//! Where each player's own files are. The first player's are in the data folder itself.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::kept_questions;
use crate::games::go::problems::QuestionId;
use crate::practice::PlayerId;

pub const FOLDER: &str = "players";
/// The saves that are not shared.
const OWN_FILES: [&str; 6] =
    ["tictactoe.json", "blackjack.json", "training.json", "go.json", "go-state.json", "go-progress.json"];

pub fn path_of(data: &Path, id: PlayerId) -> PathBuf {
    if id == PlayerId::FIRST { data.into() } else { data.join(FOLDER).join(id.number().to_string()) }
}

/// The first player, and then each who has a folder.
pub fn ids(data: &Path) -> Vec<PlayerId> {
    let numbers = names_in(&data.join(FOLDER)).into_iter().filter_map(|name| name.parse().ok());
    let mut ids: Vec<_> = numbers.map(PlayerId::from_number).chain([PlayerId::FIRST]).collect();
    ids.sort();
    ids.dedup();
    ids
}

pub fn has_saves(data: &Path, id: PlayerId) -> bool {
    OWN_FILES.iter().any(|file| path_of(data, id).join(file).is_file())
}

/// Deletes the player's saves, any that were set aside, and their kept questions. Anything else stays.
pub fn remove(data: &Path, id: PlayerId) -> io::Result<()> {
    let folder = path_of(data, id);
    let questions = folder.join(kept_questions::FOLDER);
    let files = [files_in(&folder, is_own), files_in(&questions, is_question)].concat();
    // One that cannot be deleted does not spare the rest.
    let outcomes: Vec<_> = files.iter().map(fs::remove_file).collect();
    // Only an empty folder goes.
    fs::remove_dir(questions).ok();
    if id != PlayerId::FIRST {
        fs::remove_dir(folder).ok();
    }
    outcomes.into_iter().collect()
}

fn is_own(name: &str) -> bool {
    let set_aside = name.rsplit_once(".unread-").filter(|(_, number)| number.parse::<u64>().is_ok());
    OWN_FILES.contains(&set_aside.map_or(name, |(file, _)| file))
}

fn is_question(name: &str) -> bool {
    name.strip_suffix(".sgf").and_then(QuestionId::from_name).is_some()
}

fn files_in(folder: &Path, is_wanted: fn(&str) -> bool) -> Vec<PathBuf> {
    let paths = names_in(folder).into_iter().filter(|name| is_wanted(name)).map(|name| folder.join(name));
    paths.filter(|path| path.is_file()).collect()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
