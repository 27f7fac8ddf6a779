//! The commands that set the clocks.

use std::time::Duration;

use super::{Arguments, Reply, Server};
use crate::games::go::{ByColour, Clock, Colour, TimeControl};

pub fn time_settings(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (main, period, stones) = (arguments.seconds()?, arguments.seconds()?, arguments.number()?);
    let control = match stones {
        _ if period.is_zero() && !main.is_zero() => TimeControl::Absolute { main },
        1.. if !period.is_zero() => TimeControl::Canadian { main, stones, period },
        _ => TimeControl::None,
    };
    let was_timed = server.clocks.black.control() != TimeControl::None;
    if was_timed != (control != TimeControl::None) {
        server.engine = server.options.engine(control);
    }
    server.wind_clocks(control);
    Ok(String::new())
}

pub fn time_left(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (colour, left, stones) = (arguments.colour()?, arguments.seconds()?, arguments.number::<u32>()?);
    server.clocks[colour] =
        Clock::showing(server.clocks[colour].control(), left, (stones > 0).then_some(stones));
    Ok(String::new())
}

impl Server {
    pub(super) fn wind_clocks(&mut self, control: TimeControl) {
        self.clocks = ByColour::from_fn(|_| Clock::new(control));
    }

    /// Keeps the clock for a controller that never sends `time_left`.
    pub(super) fn spend(&mut self, colour: Colour, time: Duration) {
        let clock = &mut self.clocks[colour];
        clock.tick(time);
        clock.press();
        // Only the controller can call a loss on time. If it lets the game go on, so does the overtime.
        if clock.is_expired() {
            *clock = Clock::showing(clock.control(), Duration::ZERO, None);
        }
    }
}
