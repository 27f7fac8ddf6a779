//! What a counter who knows the chart and the indices would do.

use super::super::counting::{Indices, System};
use super::super::{Action, Cards, Question};
use super::Count;

/// An index that is further than this from the count is named only where it departs from the chart.
const NEAR: u32 = 4;

/// The choice that the chart and the indices give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByIndices {
    pub right: Action,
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
                count,
                index: indices.insurance.map(|from| (Action::Insure(true), from)),
            };
        }
        let allowed = |play| plays.contains(&play);
        let right = Action::Play(indices.play(cards, situation.dealer, count, allowed));
        let index = indices
            .nearest(cards, situation.dealer, count, allowed)
            .filter(|nearest| right != by_chart || nearest.index.abs_diff(count) <= NEAR);
        ByIndices { right, count, index: index.map(|nearest| (Action::Play(nearest.play), nearest.index)) }
    }
}
