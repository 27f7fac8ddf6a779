//! Telling an engine its time. The protocol knows only main time and Canadian overtime.

use std::time::Duration;

use super::instance::Instance;
use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::{Clock, Colour, TimeControl};
use crate::gtp::wire::colour_name;

impl Instance {
    /// Sends the time control if it is new, and the time that `colour` has left.
    pub fn send_time(&mut self, colour: Colour, clock: &Clock, stop: &Stop) -> Result<(), EngineError> {
        let is_unspent = *clock == Clock::new(clock.control());
        let starts_afresh = is_unspent && clock.control() != TimeControl::None;
        if self.supports("time_settings") && (self.time != clock.control() || starts_afresh) {
            self.time = clock.control();
            self.connection.try_request(&time_settings(clock.control()), stop)?;
        }
        if self.supports("time_left") && !is_unspent {
            self.connection.try_request(&time_left(colour, clock), stop)?;
        }
        Ok(())
    }
}

fn time_settings(control: TimeControl) -> String {
    let (main, period, stones) = match control {
        // A period with no stones to play in it means no limit.
        TimeControl::None => (Duration::ZERO, Duration::from_secs(1), 0),
        TimeControl::Absolute { main } | TimeControl::Fischer { main, .. } => (main, Duration::ZERO, 0),
        TimeControl::ByoYomi { main, period, .. } => (main, period, 1),
        TimeControl::Canadian { main, stones, period } => (main, period, stones),
    };
    format!("time_settings {} {} {stones}", main.as_secs(), period.as_secs_f64())
}

fn time_left(colour: Colour, clock: &Clock) -> String {
    let stones = match (clock.control(), clock.overtime_left()) {
        (_, None) => 0,
        (TimeControl::Canadian { .. }, Some(stones)) => stones,
        (_, Some(_)) => 1,
    };
    format!("time_left {} {} {stones}", colour_name(colour), clock.time_left().unwrap_or_default().as_secs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byo_yomi_period_is_told_as_one_stone_of_overtime() {
        let (main, period) = (Duration::from_secs(60), Duration::from_secs(10));
        let control = TimeControl::ByoYomi { main, periods: 3, period };
        assert_eq!(time_settings(control), "time_settings 60 10 1");
        let mut clock = Clock::new(control);
        clock.tick(Duration::from_millis(20_500));
        assert_eq!(time_left(Colour::White, &clock), "time_left W 39 0");
        clock.tick(Duration::from_secs(41));
        assert_eq!(time_left(Colour::Black, &clock), "time_left B 8 1");
    }
}
