//! What a teacher or a view asks of a position.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Game;
use crate::games::go::{Colour, Point};

impl Game {
    /// The same for as long as an engine would see the same position. It is not for saving.
    pub fn position_key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.board().rows(), self.to_play(), self.move_count(), self.last_move()).hash(&mut hasher);
        (self.rules(), self.goal(), self.komi().to_string(), self.state.passes_in_a_row).hash(&mut hasher);
        hasher.finish()
    }

    /// The side that has just passed. There is none once play has been resumed.
    pub fn passer(&self) -> Option<Colour> {
        self.last_move().filter(|_| self.state.passes_in_a_row > 0).map(|(colour, _)| colour)
    }

    /// The opponent's stones that would border the group of a stone played here.
    pub fn stones_around(&self, point: Point) -> Vec<Point> {
        let (size, board, own) = (self.size(), &self.board, Some(self.to_play()));
        let joined =
            size.neighbours(point).filter(|&next| board.get(next) == own).flat_map(|next| board.group(next));
        let around = joined.chain([point]).flat_map(|stone| size.neighbours(stone));
        Vec::from_iter(BTreeSet::from_iter(around.filter(|&next| board.get(next) == Some(!self.to_play()))))
    }

    /// The groups of the side to play that have one liberty, each with that liberty.
    pub fn groups_in_atari(&self) -> Vec<(Vec<Point>, Point)> {
        let own = self.board.groups().filter(|&(_, colour)| colour == self.to_play());
        own.filter_map(|(group, _)| match self.board.liberties(&group)[..] {
            [liberty] => Some((group, liberty)),
            _ => None,
        })
        .collect()
    }
}
