//! `go-progress.json`: the lessons and problems that the player has solved, their ratings, and what is to come back.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::values::{Count, Word, WordForm, words};
use super::{Document, DocumentError, Save, require};
use crate::games::go::go_match::{RatedBoard, Ratings};
use crate::games::go::lessons::Solved;
use crate::games::go::problems::{QuestionId, Queue};
use crate::games::go::{Progress, Rank};
use crate::practice::{Rated, Rating, Repetition, Schedule};

words!(RatedBoard { Nine = "9x9", Thirteen = "13x13", Nineteen = "19x19" });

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
    lessons: BTreeMap<String, BTreeSet<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ratings: Vec<StoredRating>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solved: Vec<Word<QuestionId>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    queue: Vec<StoredRepetition>,
}

#[derive(Serialize, Deserialize)]
struct StoredRating {
    board: Word<RatedBoard>,
    start: f32,
    games: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    day: Count,
    rating: f32,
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
}

impl Save for Progress {
    type Stored = Stored;

    fn to_stored(&self) -> Stored {
        let game = |Rated { day, value }| StoredGame { day: Count::of(day), rating: value };
        let rating = |(&board, rating): (_, &Rating)| StoredRating {
            board: Word(board),
            start: rating.start,
            games: rating.history.iter().copied().map(game).collect(),
        };
        let repetition = |&Repetition { card, asked_in, interval }| StoredRepetition {
            id: Word(card),
            asked_on: Count::of(asked_in),
            interval,
        };
        Stored {
            lessons: self.lessons.numbers.clone(),
            ratings: self.ratings.0.iter().map(rating).collect(),
            solved: self.problems.solved.iter().copied().map(Word).collect(),
            queue: self.problems.schedule.repetitions.iter().map(repetition).collect(),
        }
    }

    fn from_stored(stored: Stored) -> Result<Progress, DocumentError> {
        let game = |StoredGame { day, rating }| Rated { day: day.get(), value: rating };
        let rating = |StoredRating { board, start, games }| {
            (board.0, Rating { start, history: games.into_iter().map(game).collect() })
        };
        let repetition = |StoredRepetition { id, asked_on, interval }| Repetition {
            card: id.0,
            asked_in: asked_on.get(),
            interval,
        };
        let ratings = Ratings(stored.ratings.into_iter().map(rating).collect());
        let problems = Queue {
            solved: stored.solved.into_iter().map(|id| id.0).collect(),
            schedule: Schedule { repetitions: stored.queue.into_iter().map(repetition).collect() },
        };
        require(
            ratings.0.values().flat_map(Rating::values).all(|value| Rank::RATINGS.contains(&value)),
            "a rating",
        )?;
        require(problems.schedule.is_valid(), "the queue")?;
        Ok(Progress { lessons: Solved { numbers: stored.lessons }, ratings, problems })
    }
}
