//! A game as an engine needs it: a starting position and the moves since.

use super::steps::{Action, Change};
use super::{Board, ByColour, Colour, Game, Move, Point};

/// The part of a game that can be replayed as moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The board after the last set-up, with any handicap stones.
    pub start: Board,
    /// They need not alternate.
    pub moves: Vec<(Colour, Move)>,
}

/// A move that was played, with what it takes to see the position before it.
pub struct PastMove<'a> {
    pub colour: Colour,
    pub play: Move,
    /// Where its player could not retake a ko.
    pub ko: Option<Point>,
    /// Of the board that it was played on.
    pub hash: u64,
    changes: &'a [Change],
}

impl PastMove<'_> {
    /// What to put on which points, in this order, to take the move back.
    pub fn reversal(&self) -> impl Iterator<Item = (Point, Option<Colour>)> {
        self.changes.iter().rev().map(|change| (change.point, change.stone))
    }
}

impl Game {
    /// The moves since the last set-up, the latest first.
    pub fn past_moves(&self) -> impl Iterator<Item = PastMove<'_>> {
        let mut earlier = &self.changes[..];
        self.steps[self.state.set_up_at..].iter().rev().filter_map(move |step| {
            let changes;
            (earlier, changes) = earlier.split_at(step.first_change);
            let Action::Move(colour, play) = step.action else { return None };
            let ko = step.before.ko.filter(|&(barred, _)| barred == colour).map(|(_, point)| point);
            Some(PastMove { colour, play, ko, hash: step.hash, changes })
        })
    }

    /// The passes since the last stone, set-up or resumption.
    pub fn passes_in_a_row(&self) -> u32 {
        self.state.passes_in_a_row
    }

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
