//! The player's scores, and the errors that come back at growing intervals.

use std::collections::BTreeMap;
use std::time::Duration;

use super::flash_cards::Topic;

/// A card that is got right after so many drills is learnt.
const LONGEST_INTERVAL: u32 = 8;
const MOST_REVIEWS: usize = 200;

/// All that is kept of the course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub topics: BTreeMap<Topic, TopicProgress>,
    /// The quickest that ended on the right count.
    pub best_countdown: Option<Duration>,
}

/// How one topic's drills have gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TopicProgress {
    /// Those that were begun.
    pub drills: u32,
    /// The percentage of a drill that was right at the first try.
    pub best: Option<u8>,
    pub reviews: Vec<Review>,
}

/// A card that was got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Its prompt's key.
    pub card: String,
    /// The number of the drill in which it was last asked.
    pub asked_in: u32,
    /// It is due so many drills after that.
    pub interval: u32,
}

impl Progress {
    pub fn best(&self, topic: Topic) -> Option<u8> {
        self.topics.get(&topic)?.best
    }

    pub fn note_countdown(&mut self, time: Duration) {
        self.best_countdown = Some(self.best_countdown.map_or(time, |best| best.min(time)));
    }
}

impl TopicProgress {
    /// Whether drills could have led to this.
    pub fn is_valid(&self) -> bool {
        self.best <= Some(100)
            && self.reviews.len() <= MOST_REVIEWS
            && self.reviews.iter().all(|review| (1..=LONGEST_INTERVAL).contains(&review.interval))
    }

    /// `None` for a card that is not under review.
    pub(super) fn is_due(&self, card: &str) -> Option<bool> {
        let review = self.reviews.iter().find(|review| review.card == card)?;
        Some(review.asked_in + review.interval <= self.drills)
    }

    /// An error is due in the next drill, and each right answer doubles the wait.
    pub(super) fn note(&mut self, card: String, is_right: bool) {
        let earlier = self.reviews.extract_if(.., |review| review.card == card).last();
        let interval = if is_right { earlier.map(|review| 2 * review.interval) } else { Some(1) };
        if let Some(interval) = interval.filter(|&interval| interval <= LONGEST_INTERVAL) {
            self.reviews.push(Review { card, asked_in: self.drills, interval });
        }
        self.reviews.drain(..self.reviews.len().saturating_sub(MOST_REVIEWS));
    }
}
