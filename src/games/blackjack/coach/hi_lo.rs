//! The Hi-Lo count: 2 to 6 count +1 when seen, and tens and aces −1.

use super::super::Composition;

/// The count as a player who missed no card would have it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HiLo {
    pub running: i32,
    /// The running count for each deck that is unseen.
    pub true_count: f64,
}

impl HiLo {
    /// A whole shoe counts zero, so the cards seen count the opposite of those unseen.
    pub fn of(unseen: &Composition) -> HiLo {
        let low: u16 = (2..=6).map(|points| unseen[points]).sum();
        let running = i32::from(unseen[1] + unseen[10]) - i32::from(low);
        HiLo { running, true_count: f64::from(running) * 52.0 / f64::from(unseen.total().max(1)) }
    }

    /// The decks left have to be judged by eye, so a true count within one is right.
    pub fn accepts_true_count(self, guess: i32) -> bool {
        (f64::from(guess) - self.true_count).abs() <= 1.0
    }
}
