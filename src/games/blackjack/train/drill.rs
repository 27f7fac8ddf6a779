//! One run through some flash cards.

use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;

use super::flash_cards::{Answer, FlashCard, Topic};
use super::progress::Progress;

const CARDS: usize = 10;
/// A card that is got wrong comes back after so many others.
const OTHERS_BETWEEN: usize = 3;

/// Ten cards, each of which is asked until it is right.
pub struct Drill {
    pub topic: Topic,
    /// On the card at the front, once it is answered.
    pub was_right: Option<bool>,
    /// Those that were right at the first try.
    pub right: usize,
    pub all: usize,
    /// Each with whether it has been asked before.
    queue: VecDeque<(FlashCard, bool)>,
}

impl Drill {
    /// Takes the errors that are due, then other cards, and last the errors that are not yet due.
    pub fn new(
        topic: Topic,
        mut cards: Vec<FlashCard>,
        progress: &mut Progress,
        rng: &mut impl Rng,
    ) -> Drill {
        let progress = progress.topics.entry(topic).or_default();
        progress.drills += 1;
        cards.shuffle(rng);
        cards.sort_by_cached_key(|card| {
            let error = progress.reviews.get(&card.prompt.key());
            error.map_or(0, |error| if error.is_due(progress.drills) { -1 } else { 1 })
        });
        cards.truncate(CARDS);
        cards.shuffle(rng);
        // An index's card lists its own play first, so its choices are shuffled to hide the answer.
        cards.iter_mut().filter(|card| card.index.is_some()).for_each(|card| card.choices.shuffle(rng));
        let queue: VecDeque<_> = cards.into_iter().map(|card| (card, false)).collect();
        Drill { topic, was_right: None, right: 0, all: queue.len(), queue }
    }

    /// `None` once the drill is over.
    pub fn card(&self) -> Option<&FlashCard> {
        self.queue.front().map(|(card, _)| card)
    }

    /// The cards that have yet to be got right.
    pub fn left(&self) -> usize {
        self.queue.len() - usize::from(self.was_right == Some(true))
    }

    pub fn answer(&mut self, answer: Answer, progress: &mut Progress) {
        let Some((card, is_repeat)) = self.queue.front().filter(|_| self.was_right.is_none()) else { return };
        let is_right = *self.was_right.insert(answer == card.answer);
        let progress = progress.topics.entry(self.topic).or_default();
        if !is_repeat {
            self.right += usize::from(is_right);
            progress.reviews.note(card.prompt.key(), is_right, progress.drills);
        }
        if self.left() == 0 {
            progress.best = progress.best.max(Some((100 * self.right / self.all) as u8));
        }
    }

    /// Goes on from a card that has been answered.
    pub fn go_on(&mut self) {
        let Some(was_right) = self.was_right.take() else { return };
        if let Some((card, _)) = self.queue.pop_front().filter(|_| !was_right) {
            self.queue.insert(self.queue.len().min(OTHERS_BETWEEN), (card, true));
        }
    }
}
