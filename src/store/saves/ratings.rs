//! The player's ratings in Go, on disk.

use serde::{Deserialize, Serialize};

use super::values::{Count, Word, words};
use super::{DocumentError, require};
use crate::games::go::Rank;
use crate::games::go::go_match::{RatedBoard, Ratings};
use crate::practice::{Rated, Rating};

words!(RatedBoard { Nine = "9x9", Thirteen = "13x13", Nineteen = "19x19" });

#[derive(Default, Serialize, Deserialize)]
pub struct StoredRatings(Vec<StoredRating>);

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

impl StoredRatings {
    pub fn of(ratings: &Ratings) -> StoredRatings {
        let game = |Rated { day, value }| StoredGame { day: Count::of(day), rating: value };
        let rating = |(&board, rating): (_, &Rating)| StoredRating {
            board: Word(board),
            start: rating.start,
            games: rating.history.iter().copied().map(game).collect(),
        };
        StoredRatings(ratings.0.iter().map(rating).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn restore(self) -> Result<Ratings, DocumentError> {
        let game = |StoredGame { day, rating }| Rated { day: day.get(), value: rating };
        let rating = |StoredRating { board, start, games }| {
            (board.0, Rating { start, history: games.into_iter().map(game).collect() })
        };
        let ratings = Ratings(self.0.into_iter().map(rating).collect());
        require(
            ratings.0.values().flat_map(Rating::values).all(|value| Rank::RATINGS.contains(&value)),
            "a rating",
        )?;
        Ok(ratings)
    }
}
