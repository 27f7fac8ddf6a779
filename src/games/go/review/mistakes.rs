//! What each move lost, and the moves that lost the most.

use std::cmp::Ordering;

use super::{Loss, Review, ReviewedPosition};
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

impl Mistake {
    /// The move between two positions, if the judge would have played another, however little it lost.
    pub(super) fn between([before, after]: &[ReviewedPosition; 2]) -> Option<Mistake> {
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
    }

    pub(super) fn worst_first(&self, other: &Mistake) -> Ordering {
        other
            .loss
            .in_points()
            .total_cmp(&self.loss.in_points())
            .then(self.move_number.cmp(&other.move_number))
    }
}

impl ReviewedPosition {
    /// Whether the move that led here was the judge's own choice.
    pub fn is_best_after(&self, before: &ReviewedPosition) -> bool {
        self.played.is_some_and(|(_, played)| before.evaluation.and_then(|was| was.best) == Some(played))
    }
}

impl Loss {
    /// What the move between two positions cost its player, once both are evaluated.
    pub fn of(before: &ReviewedPosition, after: &ReviewedPosition) -> Option<Loss> {
        let (colour, _) = after.played.filter(|&(colour, _)| colour == before.to_play)?;
        let prospects =
            |position: &ReviewedPosition| position.evaluation.map(|found| (found.win_rate, found.lead));
        Some(Loss::between(colour, prospects(before)?, prospects(after)?))
    }

    /// How much worse off `colour` is by the second of Black's win rates and leads than by the first.
    pub(super) fn between(colour: Colour, was: (f32, Option<f32>), is: (f32, Option<f32>)) -> Loss {
        let fall = |(was, is): (f32, f32)| colour.lead(was) - colour.lead(is);
        Loss { win_rate: fall((was.0, is.0)), points: was.1.zip(is.1).map(fall) }
    }
}

impl Review {
    /// The moves that lost enough to be called mistakes, the worst first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<_> = self.disagreements().filter(|found| found.loss.is_mistake()).collect();
        mistakes.sort_by(Mistake::worst_first);
        mistakes
    }

    /// Every move that was not the judge's choice, in order, however little it lost.
    pub fn disagreements(&self) -> impl Iterator<Item = Mistake> {
        self.positions.array_windows().filter_map(Mistake::between)
    }
}
