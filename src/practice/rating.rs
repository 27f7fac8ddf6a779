//! A player's rating, which moves with each result as Elo's does, but in steps that start large.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// The log odds of a win that one unit of rating gives. Four units win 80%.
const SLOPE: f32 = 0.35;
/// What a wholly unexpected result is worth at first, and in the end.
const FIRST_STEP: f32 = 8.0;
const LAST_STEP: f32 = 1.0;

/// A rating with its history.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// Before the first of `history`.
    pub start: f32,
    /// After each game, the latest last.
    pub history: Vec<Rated>,
}

/// A rating as one game left it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub day: u32,
    pub value: f32,
}

impl Rating {
    pub fn new(start: f32) -> Rating {
        Rating { start, history: Vec::new() }
    }

    pub fn value(&self) -> f32 {
        self.history.last().map_or(self.start, |last| last.value)
    }

    /// The start, and then each of the history.
    pub fn values(&self) -> impl Iterator<Item = f32> {
        [self.start].into_iter().chain(self.history.iter().map(|rated| rated.value))
    }

    /// Takes in a game that a player of the rating `opposition` would have won half the time.
    pub fn note(&mut self, opposition: f32, result: Ordering, day: u32, scale: RangeInclusive<f32>) {
        let score = f32::from(result as i8).midpoint(1.0);
        let expected = 1.0 / (1.0 + (SLOPE * (opposition - self.value())).exp());
        let value = self.value() + self.step() * (score - expected);
        self.history.push(Rated { day, value: value.clamp(*scale.start(), *scale.end()) });
    }

    /// Kesten's rule: it shrinks only when the rating turns round, so a run of wins climbs quickly.
    fn step(&self) -> f32 {
        let changes = self.values().zip(self.values().skip(1)).filter(|(before, after)| before != after);
        let rises: Vec<_> = changes.map(|(before, after)| after > before).collect();
        let turns = rises.array_windows().filter(|[one, next]| one != next).count();
        (FIRST_STEP / (1 + turns) as f32).max(LAST_STEP)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const SCALE: RangeInclusive<f32> = -5.0..=35.0;

    fn after(start: f32, games: &[(f32, Ordering)]) -> Vec<f32> {
        let mut rating = Rating::new(start);
        games.iter().for_each(|&(opposition, result)| rating.note(opposition, result, 0, SCALE));
        rating.values().collect()
    }

    #[test]
    fn the_steps_shrink_at_each_turn_and_stop_at_the_ends_of_the_scale() {
        use Ordering::{Equal, Greater, Less};
        let even_games = [(0.0, Greater), (4.0, Greater), (8.0, Equal), (8.0, Less), (4.0, Less)];
        assert_eq!(after(0.0, &even_games), [0.0, 4.0, 8.0, 8.0, 4.0, 2.0]);
        assert_eq!(after(-4.0, &[(-4.0, Less), (-5.0, Less)]), [-4.0, -5.0, -5.0]);
        assert!(after(20.0, &[(0.0, Greater)])[1] < 20.01);
    }

    #[test]
    fn nine_players_in_ten_are_placed_within_four_units_by_twenty_even_games() {
        let mut rng = StdRng::seed_from_u64(1);
        for strength in [0.0, 10.0, 20.0, 25.0] {
            let is_placed = |_: &u32| {
                let mut rating = Rating::new(0.0);
                for day in 0..20 {
                    let chance = 1.0 / (1.0 + (SLOPE * (rating.value() - strength)).exp());
                    rating.note(rating.value(), chance.total_cmp(&rng.random()), day, SCALE);
                }
                (rating.value() - strength).abs() <= 4.0
            };
            let placed = (0..200).filter(is_placed).count();
            assert!(placed >= 180, "{placed} of 200 at {strength}");
        }
    }
}
