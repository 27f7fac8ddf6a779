//! Game records: a tree of nodes, read from SGF, GIB or NGF and written as SGF.

mod arena;
mod check;
mod collection;
mod cursor;
mod details;
mod encoding;
mod gib;
mod lines;
mod markup;
mod ngf;
mod place;
mod problem;
mod properties;
mod quirks;
mod sgf;
#[cfg(test)]
mod tests;
mod tree;
pub(super) mod value;

pub use collection::{Collection, MAX_BYTES};
pub use cursor::Cursor;
pub use details::Field;
pub use markup::Mark;
pub use place::Place;
pub use problem::{Position, ReadError, Warning, Warnings};
pub use properties::Properties;
pub use tree::{NodeId, Slot, Tree};

use super::{Game, Size};
use problem::excerpt;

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
    pub fn new(size: Size) -> Record {
        let mut root = Properties::default();
        root.set_text("GM", "1");
        root.set_text("AP", concat!("Parlour:", env!("CARGO_PKG_VERSION")));
        root.set_text("SZ", &value::write_size(size));
        Record { tree: Tree::new(root), size, later_details: Vec::new(), warnings: Warnings::default() }
    }

    /// Makes sense of a tree that has just been read, or hands it back with the reason.
    fn from_tree(mut tree: Tree, warnings: Warnings) -> Result<Record, (Tree, ReadError)> {
        let size = match board_size(&tree).and_then(|size| check::bound_set_up(&tree, size)) {
            Ok(size) => size,
            Err(cause) => return Err((tree, cause)),
        };
        tree.shrink();
        Ok(Record { later_details: details::find_later(&tree), tree, size, warnings })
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

    /// The game at the end of the main line.
    pub fn final_position(&self) -> Game {
        self.game_at(self.tree.main_line().last().unwrap_or(NodeId::ROOT))
    }

    /// The game at a node, which must still be in the tree.
    pub fn game_at(&self, node: NodeId) -> Game {
        let mut cursor = Cursor::new(self);
        cursor.seek(self, node);
        cursor.into_game()
    }

    /// The game as FF[4] text, to be stored as UTF-8.
    pub fn to_sgf(&self) -> String {
        let mut text = String::new();
        sgf::write(&self.tree, &mut text);
        text
    }
}

fn board_size(tree: &Tree) -> Result<Size, ReadError> {
    // Some programs open with an empty node, and say what belongs in the root in the next.
    let header = |name| tree.main_line().take(2).find_map(|node| tree.properties(node).text(name));
    if let Some(game) = header("GM").filter(|game| value::number(game).is_some_and(|number| number != 1.0)) {
        return Err(ReadError::OtherGame(excerpt(&game)));
    }
    match header("SZ").filter(|size| !size.trim().is_empty()) {
        Some(size) => value::read_size(&size).ok_or_else(|| ReadError::BoardSize(excerpt(&size))),
        None => Ok(Size::FULL),
    }
}
