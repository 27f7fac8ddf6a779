//! What each play is worth.

use crate::games::blackjack::Play;

/// Expected winnings, per unit of the hand's stake.
#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    plays: [Option<f64>; Play::ALL.len()],
    /// The chance that the next card would bust the hand.
    pub bust_chance: f64,
}

impl Values {
    /// `None` where the rules don't allow the play.
    pub fn get(&self, play: Play) -> Option<f64> {
        self.plays[play as usize]
    }

    /// The best play. Of equally good ones, it is the one that does least.
    pub fn best(&self) -> Play {
        let better = |best, play| if self.get(play) > self.get(best) { play } else { best };
        Play::ALL.into_iter().fold(Play::Stay, better)
    }

    pub(super) fn staying(value: f64) -> Values {
        let mut values = Values { plays: Default::default(), bust_chance: 0.0 };
        values.set(Play::Stay, value);
        values
    }

    pub(super) fn set(&mut self, play: Play, value: f64) {
        self.plays[play as usize] = Some(value);
    }

    /// The value of the best play.
    pub fn of_best(&self) -> f64 {
        self.plays.into_iter().flatten().fold(f64::MIN, f64::max)
    }

    /// The values once something of this chance is known to have happened.
    pub(super) fn given(mut self, chance: f64) -> Values {
        if chance > 0.0 {
            self.plays.iter_mut().flatten().for_each(|value| *value /= chance);
        }
        self
    }
}
