//! A game as an engine needs it: a starting position and the moves since.

use super::steps::Action;
use super::{Board, ByColour, Colour, Game, Move};

/// The part of a game that can be replayed as moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The board after the last set-up, with any handicap stones.
    pub start: Board,
    /// They need not alternate.
    pub moves: Vec<(Colour, Move)>,
}

impl Game {
    /// The captures made before [`History::start`], which replaying the history does not make again.
    pub fn captures_before_history(&self) -> ByColour<u32> {
        let mut start = self.clone();
        start.rewind_to(self.state.set_up_at);
        start.captures()
    }

    /// The game since its last set-up.
    pub fn history(&self) -> History {
        let steps = &self.steps[self.state.set_up_at..];
        let first_change = steps.first().map_or(self.changes.len(), |step| step.first_change);
        let mut start = self.board.clone();
        for change in self.changes[first_change..].iter().rev() {
            start.set(change.point, change.stone);
        }
        let moves = steps.iter().filter_map(|step| match step.action {
            Action::Move(colour, play) => Some((colour, play)),
            Action::SetUp => None,
        });
        History { start, moves: moves.collect() }
    }
}
