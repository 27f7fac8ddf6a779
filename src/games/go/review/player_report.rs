//! How one player did over a game.

use super::{Loss, Review};
use crate::games::go::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    MiddleGame,
    Endgame,
}

/// Some moves that the judge has seen, with what they lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub moves: usize,
    /// Those that were the judge's own choice.
    pub best_moves: usize,
    /// `None` if the judge reports no lead.
    pub points_lost: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerReport {
    pub whole_game: Totals,
    pub phases: [(Phase, Totals); 3],
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::MiddleGame, Phase::Endgame];

    /// On 19×19 the opening is the first 51 moves, and the endgame follows move 150.
    fn of(move_number: usize, area: usize) -> Phase {
        if move_number <= area / 7 {
            Phase::Opening
        } else if move_number <= area * 5 / 12 {
            Phase::MiddleGame
        } else {
            Phase::Endgame
        }
    }
}

impl Totals {
    pub fn points_a_move(self) -> Option<f32> {
        Some(self.points_lost? / self.moves as f32)
    }

    /// From 0 to 1.
    pub fn share_of_best(self) -> Option<f32> {
        (self.moves > 0).then(|| self.best_moves as f32 / self.moves as f32)
    }
}

impl Review {
    pub fn player_report(&self, colour: Colour) -> PlayerReport {
        let phases = Phase::ALL
            .map(|phase| (phase, self.totals(colour, |number| Phase::of(number, self.area) == phase)));
        PlayerReport { whole_game: self.player_totals(colour), phases }
    }

    pub fn player_totals(&self, colour: Colour) -> Totals {
        self.totals(colour, |_| true)
    }

    /// The judge's own choice loses nothing and no move gains, since either is only the judge changing its mind.
    fn totals(&self, colour: Colour, is_counted: impl Fn(usize) -> bool) -> Totals {
        let mut totals = Totals::default();
        for [before, after] in self.positions.array_windows() {
            let Some(loss) =
                Loss::of(before, after).filter(|_| before.to_play == colour && is_counted(after.move_number))
            else {
                continue;
            };
            let is_best = after.is_best_after(before);
            totals.moves += 1;
            totals.best_moves += usize::from(is_best);
            if let Some(points) = loss.points {
                *totals.points_lost.get_or_insert(0.0) += if is_best { 0.0 } else { points.max(0.0) };
            }
        }
        totals
    }
}
