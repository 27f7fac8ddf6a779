//! What one game did to the player's rating.

use super::rating::STRONGEST_BEGINNER;
use crate::games::go::Rank;

/// The rating on either side of a game, in ranks above 1 kyu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f32,
    pub after: f32,
}

impl RatingChange {
    pub fn rank_before(self) -> Rank {
        Rank::nearest(self.before)
    }

    /// For a beginner, how far from the lowest rank to the last of a beginner's they were and are, from 0 to 1.
    pub fn first_steps(self) -> Option<(f32, f32)> {
        let (lowest, goal) = (*Rank::RATINGS.start(), STRONGEST_BEGINNER.rating());
        let share = |rating: f32| ((rating - lowest) / (goal - lowest)).clamp(0.0, 1.0);
        (self.rank_after().max(self.rank_before()) < STRONGEST_BEGINNER)
            .then(|| (share(self.before), share(self.after)))
    }

    pub fn rank_after(self) -> Rank {
        Rank::nearest(self.after)
    }

    /// The rank now, the next one up, and how far from the one to the other the player was and is, from 0 to 1.
    ///
    /// The bar is full where the next rank becomes the nearest. At 9 dan, both ranks are the same.
    pub fn bar(self) -> (Rank, Rank, f32, f32) {
        let rank = self.rank_after();
        let progress = |rating: f32| (rating - rank.rating() + 0.5).clamp(0.0, 1.0);
        (rank, Rank::nearest(rank.rating() + 1.0), progress(self.before), progress(self.after))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_spans_the_ratings_that_round_to_the_new_rank() {
        let bar = |before, after| RatingChange { before, after }.bar();
        let (eighth, seventh) = (Rank::kyu(8), Rank::kyu(7));
        assert_eq!(bar(-7.25, -6.75), (eighth, seventh, 0.25, 0.75));
        assert_eq!(bar(-9.0, -7.25), (eighth, seventh, 0.0, 0.25));
        assert_eq!(bar(-6.0, -7.0), (eighth, seventh, 1.0, 0.5));
        assert_eq!(bar(9.0, 9.0), (Rank::dan(9), Rank::dan(9), 0.5, 0.5));
    }
}
