//! What a record says of a move: `TE`, `BM`, `DO` or `IT`.

use super::Properties;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveAnnotation {
    Tesuji,
    Bad,
    Doubtful,
    Interesting,
}

/// Each with its property, and the value that is written. SGF allows one in a node.
const PROPERTIES: [(MoveAnnotation, &str, &str); 4] = [
    (MoveAnnotation::Tesuji, "TE", "1"),
    (MoveAnnotation::Bad, "BM", "1"),
    (MoveAnnotation::Doubtful, "DO", ""),
    (MoveAnnotation::Interesting, "IT", ""),
];

impl Properties {
    pub fn move_annotation(&self) -> Option<MoveAnnotation> {
        PROPERTIES.into_iter().find(|(_, name, _)| self.has(name)).map(|(annotation, ..)| annotation)
    }

    /// One that is there already keeps its emphasis.
    pub fn set_move_annotation(&mut self, wanted: Option<MoveAnnotation>) {
        for (annotation, name, value) in PROPERTIES {
            if wanted != Some(annotation) {
                self.remove(name);
            } else if !self.has(name) {
                self.set_raw(name, [value.to_owned()]);
            }
        }
    }
}
