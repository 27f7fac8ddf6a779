//! What each move lost, and the moves that lost the most.

use super::{Loss, Position, Review};
use crate::games::go::record::NodeId;
use crate::games::go::{Colour, Move};

/// A move that the judge would not have played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub move_number: usize,
    pub colour: Colour,
    pub played: Move,
    pub better: Move,
    pub loss: Loss,
    /// The position to try again from, where `better` belongs.
    pub before: NodeId,
    pub after: NodeId,
}

impl Position {
    /// Whether the move that led here was the judge's own choice.
    pub(super) fn is_best_after(&self, before: &Position) -> bool {
        self.played.is_some_and(|(_, played)| before.evaluation.and_then(|was| was.best) == Some(played))
    }
}

impl Loss {
    /// What the move between two positions cost its player, once both are evaluated.
    pub(super) fn of(before: &Position, after: &Position) -> Option<Loss> {
        let (colour, _) = after.played.filter(|&(colour, _)| colour == before.to_play)?;
        let prospects = |position: &Position| position.evaluation.map(|found| (found.win_rate, found.lead));
        Some(Loss::between(colour, prospects(before)?, prospects(after)?))
    }

    /// How much worse off `colour` is by the second of Black's win rates and leads than by the first.
    pub(super) fn between(colour: Colour, was: (f32, Option<f32>), is: (f32, Option<f32>)) -> Loss {
        let fall = |(was, is): (f32, f32)| colour.lead(was) - colour.lead(is);
        Loss { win_rate: fall((was.0, is.0)), points: was.1.zip(is.1).map(fall) }
    }

    /// Five points weigh as much as 1% of win rate. That orders the mistakes of a decided game, and keeps
    /// them behind the one that decided it.
    pub(super) fn severity(self) -> f32 {
        self.win_rate + self.points.unwrap_or(0.0) / 500.0
    }
}

impl Review {
    /// The moves that lost enough to be called mistakes, the worst first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let Some(judge) = &self.judge else { return Vec::new() };
        let mut mistakes: Vec<_> = self
            .disagreements()
            .filter(|found| judge.is_mistake(found.loss, found.move_number, self.area))
            .collect();
        mistakes.sort_by(|one, other| other.loss.severity().total_cmp(&one.loss.severity()));
        mistakes
    }

    /// Every move that was not the judge's choice, in order, however little it lost.
    pub fn disagreements(&self) -> impl Iterator<Item = Mistake> {
        self.positions.array_windows().filter_map(|[before, after]| {
            let (colour, played) = after.played.filter(|_| !after.is_best_after(before))?;
            Some(Mistake {
                move_number: after.move_number,
                colour,
                played,
                better: before.evaluation?.best?,
                loss: Loss::of(before, after)?,
                before: before.node,
                after: after.node,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_move_that_lost_the_game_is_worse_than_a_group_lost_afterwards() {
        let [deciding, late, later] = [(0.3, 10.0), (0.0, 60.0), (0.0, 20.0)]
            .map(|(win_rate, points)| Loss { win_rate, points: Some(points) }.severity());
        assert!(deciding > late && late > later);
    }
}
