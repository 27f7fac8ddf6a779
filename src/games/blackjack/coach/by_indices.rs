//! What a counter who knows the chart and the indices would do.

use super::super::counting::{Indices, System};
use super::super::{Action, Cards, Question};
use super::Count;

/// An index that is further than this from the count is named only where it departs from the chart.
const NEAR: u32 = 4;

/// The choice that the chart and the taught indices give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByIndices {
    pub right: Action,
    /// By every index, taught or not. A player who knows more is not wrong.
    pub by_all: Action,
    pub count: i32,
    /// The index that decided it: this choice is right from this count up.
    pub index: Option<(Action, i32)>,
}

impl ByIndices {
    /// `cards` are those of the question's hand, and `by_chart` is the chart's answer to it.
    pub fn on(
        question: &Question,
        cards: &Cards,
        by_chart: Action,
        system: &System,
        indices: &Indices,
    ) -> Self {
        let Question { situation, plays, .. } = question;
        let count = Count::of(system, &situation.unseen).whole;
        if plays.is_empty() {
            let right = Action::Insure(indices.insurance.is_some_and(|index| count >= index));
            return ByIndices {
                right,
                by_all: right,
                count,
                index: indices.insurance.map(|from| (Action::Insure(true), from)),
            };
        }
        let allowed = |play| plays.contains(&play);
        let (taught, dealer) = (indices.taught(), situation.dealer);
        let nearest = taught.nearest(cards, dealer, count, allowed);
        let right = nearest.map_or(by_chart, |_| Action::Play(taught.play(cards, dealer, count, allowed)));
        let index = nearest.filter(|nearest| right != by_chart || nearest.index.abs_diff(count) <= NEAR);
        ByIndices {
            right,
            by_all: Action::Play(indices.play(cards, dealer, count, allowed)),
            count,
            index: index.map(|nearest| (Action::Play(nearest.play), nearest.index)),
        }
    }
}
