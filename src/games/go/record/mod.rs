//! Game records: a tree of nodes, read from SGF, GIB or NGF and written as SGF.

mod arena;
mod check;
mod collection;
mod cursor;
mod details;
mod encoding;
mod error;
mod fox;
mod gib;
mod komi;
mod lines;
mod markup;
mod move_annotation;
mod ngf;
mod place;
mod properties;
mod quirks;
mod sgf;
mod stream;
#[cfg(test)]
mod tests;
mod tree;
mod unread;
pub(super) mod value;
mod warning;

pub use collection::{Collection, RewriteLoss};
pub use cursor::Cursor;
pub use details::Field;
pub use error::{MAX_BYTES, ReadError};
pub use markup::Mark;
pub use move_annotation::MoveAnnotation;
pub use place::Place;
pub use properties::Properties;
pub use stream::{each_game, game_at};
pub use tree::{NodeId, Slot, Tree};
pub use warning::{MoveLocation, Warning, Warnings};

use super::Size;

/// One game of Go, with its variations.
#[derive(Clone, Debug)]
pub struct Record {
    tree: Tree,
    size: Size,
    /// The game details that are on the main line but not in the root, as SGF allows.
    later_details: Vec<(&'static str, NodeId)>,
    warnings: Warnings,
}

impl Record {
    /// An empty game, which names Parlour as the program that created it.
    pub fn new(size: Size) -> Record {
        let mut root = Properties::default();
        root.set_text("GM", "1");
        root.set_text("AP", concat!("Parlour:", env!("CARGO_PKG_VERSION")));
        root.set_text("SZ", &value::write_size(size));
        Record { tree: Tree::new(root), size, later_details: Vec::new(), warnings: Warnings::default() }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(super) fn tree_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// What was wrong with the record when it was read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The game as FF[4] text, to be stored as UTF-8.
    pub fn to_sgf(&self) -> String {
        let mut text = String::new();
        sgf::write(&self.tree, &mut text);
        text
    }
}
