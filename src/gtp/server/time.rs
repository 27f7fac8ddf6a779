//! The commands that set the clocks.

use std::time::Duration;

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::Server;
use crate::games::go::{Clock, TimeControl};

/// `time_settings MAIN PERIOD STONES`, which also resets both clocks.
pub fn time_settings(server: &mut Server, mut arguments: Arguments) -> Reply {
    set_control(server, canadian(&mut arguments)?)
}

/// `kgs-time_settings none|absolute MAIN|canadian MAIN PERIOD STONES|byoyomi MAIN PERIOD PERIODS`
pub fn kgs_time_settings(server: &mut Server, mut arguments: Arguments) -> Reply {
    let control = match arguments.word()?.to_ascii_lowercase().as_str() {
        "none" => TimeControl::None,
        "absolute" => TimeControl::Absolute { main: arguments.seconds()? },
        "canadian" => canadian(&mut arguments)?,
        "byoyomi" => match (arguments.seconds()?, arguments.seconds()?, arguments.number()?) {
            (main, Duration::ZERO, _) | (main, _, 0) => TimeControl::Absolute { main },
            (main, period, periods) => TimeControl::ByoYomi { main, periods, period },
        },
        _ => return Err(Failure::Syntax),
    };
    set_control(server, control)
}

fn canadian(arguments: &mut Arguments) -> Result<TimeControl, Failure> {
    let (main, period, stones) = (arguments.seconds()?, arguments.seconds()?, arguments.number()?);
    Ok(match stones {
        _ if period.is_zero() && !main.is_zero() => TimeControl::Absolute { main },
        1.. if !period.is_zero() => TimeControl::Canadian { main, stones, period },
        _ => TimeControl::None,
    })
}

fn set_control(server: &mut Server, control: TimeControl) -> Reply {
    server.time_control = Some(control);
    server.reset_clocks();
    Ok(String::new())
}

/// `time_left COLOUR SECONDS STONES`, where no stones means main time.
pub fn time_left(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (colour, left, stones) = (arguments.colour()?, arguments.seconds()?, arguments.number::<u32>()?);
    // Without `time_settings`, all that is known of the clock is what it reads now.
    let control = server.time_control.unwrap_or(match stones {
        0 => TimeControl::Absolute { main: left },
        _ => TimeControl::Canadian { main: Duration::ZERO, stones, period: left },
    });
    server.clocks[colour] = Clock::showing(control, left, (stones > 0).then_some(stones));
    Ok(String::new())
}

/// Keeps the clock for a controller that never sends `time_left`.
pub fn spend(clock: &mut Clock, time: Duration) {
    clock.tick(time);
    clock.press();
    // Only the controller can call a loss on time. If it lets the game go on, so does the overtime.
    if clock.is_expired() {
        *clock = Clock::showing(clock.control(), Duration::ZERO, None);
    }
}
