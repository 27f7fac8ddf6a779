//! What each move lost, and the moves that lost the most.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::{Loss, Review, ReviewedPosition};
use crate::games::go::record::NodeId;
use crate::games::go::{Colour, Move};

/// So many of a game's mistakes become problems.
const PRACTISED: usize = 3;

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
        other.loss.severity().total_cmp(&self.loss.severity()).then(self.move_number.cmp(&other.move_number))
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

    /// Five points weigh as much as 1% of win rate. That orders the mistakes of a decided game, and keeps
    /// them behind the one that decided it.
    pub(super) fn severity(self) -> f32 {
        self.win_rate + self.points.unwrap_or(0.0) / 500.0
    }
}

impl Review {
    /// The moves that lost enough to be called mistakes, the worst first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<_> = self.disagreements().filter(|found| found.loss.is_mistake()).collect();
        mistakes.sort_by(Mistake::worst_first);
        mistakes
    }

    /// A player's worst few. `None` until every move has been looked at, and these have been searched.
    pub fn mistakes_to_practise(&self, colour: Colour) -> Option<Vec<Mistake>> {
        let own = self.mistakes().into_iter().filter(|mistake| mistake.colour == colour);
        // A point that both sides overlook makes a mistake of every move, and is one thing to learn.
        let mut missed = HashSet::new();
        let worst: Vec<_> = own.filter(|mistake| missed.insert(mistake.better)).take(PRACTISED).collect();
        let is_searched =
            |position: &ReviewedPosition| position.evaluation.is_some_and(|found| !found.is_rough);
        let is_settled =
            |mistake: &Mistake| self.around(mistake.after).is_some_and(|both| both.iter().all(is_searched));
        let has_all =
            self.is_complete() || self.progress() == self.positions.len() && worst.len() == PRACTISED;
        (has_all && worst.iter().all(is_settled)).then_some(worst)
    }

    /// Every move that was not the judge's choice, in order, however little it lost.
    pub fn disagreements(&self) -> impl Iterator<Item = Mistake> {
        self.positions.array_windows().filter_map(Mistake::between)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::Size;
    use crate::games::go::engine::Effort;
    use crate::games::go::record::{Collection, Record};
    use crate::games::go::review::{ByColumn, review_afresh};

    #[test]
    fn a_point_that_is_missed_again_and_again_is_practised_once() {
        let mut games = Collection::from_text("(;SZ[19];B[sa];W[];B[ra];W[];B[qa])").unwrap();
        let mut analyst = ByColumn { points: 1.0, reply: "pass" };
        let review = review_afresh(&mut games, 0, &mut analyst, Effort::Visits(1), || ()).unwrap();
        let blacks = review.mistakes().iter().filter(|mistake| mistake.colour == Colour::Black).count();
        let practised = review.mistakes_to_practise(Colour::Black).unwrap();
        assert_eq!((blacks, Vec::from_iter(practised.iter().map(|one| one.move_number))), (3, vec![1]));
        assert_eq!(Review::of(&Record::new(Size::FULL)).mistakes_to_practise(Colour::Black), None);
    }

    #[test]
    fn the_move_that_lost_the_game_is_worse_than_a_group_lost_afterwards() {
        let [deciding, late, later] = [(0.3, 10.0), (0.0, 60.0), (0.0, 20.0)]
            .map(|(win_rate, points)| Loss { win_rate, points: Some(points) }.severity());
        assert!(deciding > late && late > later);
    }
}
