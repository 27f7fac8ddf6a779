//! Time controls, and one player's clock. The caller says how much time has passed.

mod sgf;
#[cfg(test)]
mod tests;

use std::time::Duration;

/// How much time each player gets, and what happens when the main time is spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimeControl {
    #[default]
    None,
    /// So much for the whole game.
    Absolute { main: Duration },
    /// Each move adds `increment`.
    Fischer { main: Duration, increment: Duration },
    /// After the main time, each move starts a fresh `period`, and only a period that runs out is lost.
    ByoYomi { main: Duration, periods: u32, period: Duration },
    /// After the main time, `stones` moves must be made in each `period`.
    Canadian { main: Duration, stones: u32, period: Duration },
}

impl TimeControl {
    pub fn main_time(self) -> Option<Duration> {
        match self {
            TimeControl::None => None,
            TimeControl::Absolute { main }
            | TimeControl::Fischer { main, .. }
            | TimeControl::ByoYomi { main, .. }
            | TimeControl::Canadian { main, .. } => Some(main),
        }
    }
}

/// One player's time under a [`TimeControl`]. It runs only when it is ticked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    left: Duration,
    overtime: Option<u32>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock::showing(control, control.main_time().unwrap_or_default(), None)
    }

    /// A clock set to an earlier reading of [`Clock::time_left`] and [`Clock::overtime_left`].
    pub fn showing(control: TimeControl, left: Duration, overtime: Option<u32>) -> Clock {
        let has_overtime = matches!(control, TimeControl::ByoYomi { .. } | TimeControl::Canadian { .. });
        // Only a clock that has run out has no periods or stones left: with time on it, 0 means main time.
        let overtime = overtime.filter(|&count| has_overtime && (count > 0 || left.is_zero()));
        let mut clock = Clock { control, left, overtime };
        if overtime.is_none() {
            // With no main time, overtime starts at once.
            clock.tick(Duration::ZERO);
        }
        clock
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// What is left of the main time or, in overtime, of the present period. `None` with no time control.
    pub fn time_left(&self) -> Option<Duration> {
        (self.control != TimeControl::None).then_some(self.left)
    }

    /// In overtime: the byo-yomi periods left, the present one included, or the Canadian stones to play.
    pub fn overtime_left(&self) -> Option<u32> {
        self.overtime
    }

    pub fn is_expired(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    /// Spends `elapsed`, which may reach across any number of periods.
    pub fn tick(&mut self, elapsed: Duration) {
        let Some(beyond) = elapsed.checked_sub(self.left) else {
            self.left -= elapsed;
            return;
        };
        self.left = Duration::ZERO;
        match self.control {
            TimeControl::ByoYomi { periods, period, .. } => {
                let in_hand = self.overtime.map_or(periods, |left| left.saturating_sub(1));
                let spent =
                    beyond.as_nanos().checked_div(period.as_nanos()).and_then(|n| u32::try_from(n).ok());
                let spent = spent.unwrap_or(in_hand).min(in_hand);
                self.overtime = Some(in_hand - spent);
                if spent < in_hand {
                    self.left = period - (beyond - period * spent);
                }
            }
            TimeControl::Canadian { stones, period, .. } if self.overtime.is_none() => {
                self.overtime = Some(stones);
                self.left = period.saturating_sub(beyond);
            }
            _ => {}
        }
    }

    /// The player has moved or passed. A clock that has run out stays so.
    pub fn press(&mut self) {
        match (self.control, self.overtime) {
            _ if self.is_expired() => {}
            (TimeControl::Fischer { increment, .. }, _) => self.left = self.left.saturating_add(increment),
            (TimeControl::ByoYomi { period, .. }, Some(_)) => self.left = period,
            (TimeControl::Canadian { stones, period, .. }, Some(..=1)) => {
                (self.left, self.overtime) = (period, Some(stones));
            }
            (TimeControl::Canadian { .. }, Some(stones)) => self.overtime = Some(stones - 1),
            _ => {}
        }
    }
}
