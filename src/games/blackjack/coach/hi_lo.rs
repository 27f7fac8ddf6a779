//! The Hi-Lo count: 2 to 6 count +1 when seen, and tens and aces −1.

use super::super::Composition;
use super::super::counting::System;

/// The count as a player who missed no card would have it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HiLo {
    pub running: i32,
    /// The running count for each deck that is unseen.
    pub true_count: f64,
}

impl HiLo {
    pub fn of(unseen: &Composition) -> HiLo {
        let running = System::HI_LO.running(unseen);
        HiLo { running, true_count: f64::from(running) * 52.0 / f64::from(unseen.total().max(1)) }
    }

    /// The decks left have to be judged by eye, so a true count within one is right.
    pub fn accepts_true_count(self, guess: i32) -> bool {
        (f64::from(guess) - self.true_count).abs() <= 1.0
    }
}
