//! A review's moments as ordinary comments, marks and variations, for other programs to show.
//!
//! Private properties say what was added, so that it can be taken out again. Whatever someone has changed
//! since is theirs: it stays, and loses its private property.

mod comment;
mod marks;
#[cfg(test)]
pub mod sample;
#[cfg(test)]
mod tests;
mod variation;

use super::{Moment, Moments, stored};
use crate::games::go::Size;
use crate::games::go::record::{Collection, Cursor, NodeId, Record};

/// `PLRH[1]` in the root says that a game has notes, which spares every other game a search for them.
const HAS_NOTES: &str = "PLRH";

/// The words for one moment.
pub struct Note {
    /// For its move.
    pub comment: String,
    /// For the first moves of its two lines.
    pub played_line: String,
    pub better_line: String,
}

/// A copy for saving, with the notes of each game's moments in place of any earlier ones.
pub fn with_notes(collection: &Collection, words: impl Fn(&Moment, Size) -> Note) -> Collection {
    let mut noted = collection.clone();
    remove_notes(&mut noted);
    for game in 0..noted.games().len() {
        if let Some(moments) = Moments::of(&noted.games()[game]).filter(|moments| !moments.0.is_empty()) {
            add(&mut noted.games_mut()[game], &moments, &words);
        }
    }
    noted
}

/// Takes out what [`with_notes`] added and nobody has changed. Without notes, it reads only the roots.
pub fn remove_notes(collection: &mut Collection) {
    if collection.games().iter().any(has_notes) {
        collection.games_mut().iter_mut().filter(|record| has_notes(record)).for_each(remove);
    }
}

/// The same games, as they were before any review.
pub fn without_reviews(collection: &Collection) -> Collection {
    let mut plain = collection.clone();
    remove_notes(&mut plain);
    plain.games_mut().iter_mut().for_each(stored::forget);
    plain
}

fn has_notes(record: &Record) -> bool {
    record.tree().properties(NodeId::ROOT).has(HAS_NOTES)
}

fn add(record: &mut Record, moments: &Moments, words: impl Fn(&Moment, Size) -> Note) {
    let (size, mut cursor, mut noted) = (record.size(), Cursor::new(record), Vec::new());
    record.tree_mut().properties_mut(NodeId::ROOT).set_text(HAS_NOTES, "1");
    for moment in &moments.0 {
        // A file may name one move twice, and a node has room for the account of only one note.
        if noted.contains(&moment.after) {
            continue;
        }
        noted.push(moment.after);
        let (note, found) = (words(moment, size), &moment.explanation);
        let properties = record.tree_mut().properties_mut(moment.after);
        comment::add(properties, &note.comment);
        marks::add(properties, size, moment);
        cursor.seek(record, moment.before);
        for (line, heading) in
            [(found.better_line(), note.better_line), (found.played_line(), note.played_line)]
        {
            variation::add(record, moment, cursor.game(), &line, &heading);
        }
    }
}

fn remove(record: &mut Record) {
    let size = record.size();
    record.tree_mut().properties_mut(NodeId::ROOT).remove(HAS_NOTES);
    let is_noted = |&node: &NodeId| {
        let mut names = record.tree().properties(node).iter().map(|(name, _)| name);
        names.any(|name| [comment::ADDED, variation::ADDED].contains(&name) || marks::is_account(name))
    };
    for node in Vec::from_iter(record.tree().nodes().filter(is_noted)) {
        variation::remove(record, node);
        let properties = record.tree_mut().properties_mut(node);
        comment::remove(properties);
        marks::remove(properties, size);
    }
}
