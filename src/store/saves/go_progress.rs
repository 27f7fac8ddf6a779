//! `go-progress.json`: the lessons and problems that the player has solved, their ratings, and what is to come back.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::ratings::StoredRatings;
use super::values::{Count, Word, WordForm};
use super::{Document, DocumentError, Save, require};
use crate::games::go::Progress;
use crate::games::go::lessons::Solved;
use crate::games::go::library::Names;
use crate::games::go::problems::{QuestionId, Queue};
use crate::practice::{Repetition, Schedule};

impl WordForm for QuestionId {
    fn to_word(&self) -> String {
        self.to_string()
    }

    fn from_word(word: &str) -> Option<QuestionId> {
        QuestionId::from_name(word)
    }
}

/// All of `go-progress.json` but its version. The fields' names are the file's keys.
#[derive(Serialize, Deserialize)]
pub struct Stored {
    #[serde(default)]
    lessons: BTreeMap<String, BTreeSet<usize>>,
    #[serde(default, skip_serializing_if = "StoredRatings::is_empty")]
    ratings: StoredRatings,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solved: Vec<Word<QuestionId>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    queue: Vec<StoredRepetition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    wants_reviews: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredRepetition {
    id: Word<QuestionId>,
    asked_on: Count,
    interval: u32,
}

impl Document for Stored {
    const FILE: &str = "go-progress.json";
    const LIMIT: usize = 16 << 20;
    const LISTS: &[&str] = &["/lessons", "/ratings", "/solved", "/queue", "/names"];
}

impl Save for Progress {
    type Stored = Stored;

    fn to_stored(&self) -> Stored {
        let repetition = |&Repetition { card, asked_in, interval }| StoredRepetition {
            id: Word(card),
            asked_on: Count::of(asked_in),
            interval,
        };
        Stored {
            lessons: self.lessons.numbers.clone(),
            ratings: StoredRatings::of(&self.ratings),
            solved: self.problems.solved.iter().copied().map(Word).collect(),
            queue: self.problems.schedule.repetitions.iter().map(repetition).collect(),
            names: self.names.0.clone(),
            wants_reviews: self.wants_reviews,
        }
    }

    fn from_stored(stored: Stored) -> Result<Progress, DocumentError> {
        let repetition = |StoredRepetition { id, asked_on, interval }| Repetition {
            card: id.0,
            asked_in: asked_on.get(),
            interval,
        };
        let ratings = stored.ratings.restore()?;
        let problems = Queue {
            solved: stored.solved.into_iter().map(|id| id.0).collect(),
            schedule: Schedule { repetitions: stored.queue.into_iter().map(repetition).collect() },
        };
        require(problems.schedule.is_valid(), "the queue")?;
        let (lessons, names) = (Solved { numbers: stored.lessons }, Names(stored.names));
        Ok(Progress { lessons, ratings, problems, names, wants_reviews: stored.wants_reviews })
    }
}
