//! The player's scores, and the errors that are to come back.

use std::collections::BTreeMap;
use std::time::Duration;

use super::super::counting::{BySystem, System};
use super::flash_cards::Topic;
use crate::practice::Schedule;

/// A card that is got right after so many drills is learnt.
const LONGEST_INTERVAL: u32 = 8;
const MOST_REVIEWS: usize = 200;

/// All that is kept of the course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub topics: BTreeMap<Topic, TopicProgress>,
    /// The quickest in which every answer was right.
    pub best_countdown: BySystem<Duration>,
}

/// How one topic's drills have gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TopicProgress {
    /// Those that were begun.
    pub drills: u32,
    /// The percentage of a drill that was right at the first try.
    pub best: Option<u8>,
    /// The keys of the prompts that were got wrong, timed in drills.
    pub reviews: Schedule<String, LONGEST_INTERVAL, MOST_REVIEWS>,
}

impl Progress {
    pub fn best(&self, topic: Topic) -> Option<u8> {
        self.topics.get(&topic)?.best
    }

    pub fn note_countdown(&mut self, system: System, time: Duration) {
        self.best_countdown[system] = Some(self.best_countdown[system].map_or(time, |best| best.min(time)));
    }
}

impl TopicProgress {
    /// Whether drills could have led to this.
    pub fn is_valid(&self) -> bool {
        self.best <= Some(100) && self.reviews.is_valid()
    }
}
