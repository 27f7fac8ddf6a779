//! The commands that set the clocks.

use std::time::Duration;

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::{Caps, Server};
use crate::games::go::engine::thinking_time;
use crate::games::go::{Clock, Game, TimeControl};

/// The kinds of clock that `kata-time_settings` takes.
const KINDS: &str = "none absolute byoyomi canadian fischer fischer-capped";

/// `time_settings MAIN PERIOD STONES`, which also resets both clocks.
pub fn time_settings(server: &mut Server, mut arguments: Arguments) -> Reply {
    let control = canadian(&mut arguments)?;
    set_control(server, control, Caps::default(), arguments)
}

/// `kgs-time_settings none|absolute MAIN|canadian MAIN PERIOD STONES|byoyomi MAIN PERIOD PERIODS`
pub fn kgs_time_settings(server: &mut Server, mut arguments: Arguments) -> Reply {
    let control = match arguments.word()?.to_ascii_lowercase().as_str() {
        "none" => TimeControl::None,
        "absolute" => TimeControl::Absolute { main: arguments.seconds()? },
        "canadian" => canadian(&mut arguments)?,
        "byoyomi" | "byo-yomi" => match (arguments.seconds()?, arguments.seconds()?, arguments.number()?) {
            (main, Duration::ZERO, _) | (main, _, 0) => TimeControl::Absolute { main },
            (main, period, periods) => TimeControl::ByoYomi { main, periods, period },
        },
        _ => return Err(Failure::Syntax),
    };
    set_control(server, control, Caps::default(), arguments)
}

/// KGS's kinds, and `fischer MAIN INCREMENT` or `fischer-capped MAIN INCREMENT MOST_MAIN MOST_FOR_A_MOVE`.
pub fn kata_time_settings(server: &mut Server, all: Arguments) -> Reply {
    let mut arguments = all.clone();
    let is_capped = match arguments.word()?.to_ascii_lowercase().as_str() {
        "fischer" => false,
        "fischer-capped" => true,
        _ => return kgs_time_settings(server, all),
    };
    let control = TimeControl::Fischer { main: arguments.seconds()?, increment: arguments.seconds()? };
    let mut caps = Caps::default();
    if is_capped {
        // A negative number, which reads as no time, stands for no cap.
        let mut cap = || arguments.seconds().map(|cap| Some(cap).filter(|cap| !cap.is_zero()));
        caps = Caps { main_time: cap()?, one_move: cap()? };
    }
    set_control(server, control, caps, arguments)
}

pub fn list_time_settings(_: &mut Server, _: Arguments) -> Reply {
    Ok(KINDS.to_owned())
}

fn canadian(arguments: &mut Arguments) -> Result<TimeControl, Failure> {
    let (main, period, stones) = (arguments.seconds()?, arguments.seconds()?, arguments.number()?);
    Ok(match stones {
        _ if period.is_zero() && !main.is_zero() => TimeControl::Absolute { main },
        1.. if !period.is_zero() => TimeControl::Canadian { main, stones, period },
        _ => TimeControl::None,
    })
}

fn set_control(server: &mut Server, control: TimeControl, caps: Caps, rest: Arguments) -> Reply {
    rest.end()?;
    (server.time_control, server.caps) = (Some(control), caps);
    server.reset_clocks();
    server.fit_engine_to(server.game.to_play());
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
    server.clocks[colour] = clock_reading(control, left, stones);
    Ok(String::new())
}

/// Some controllers give the main time, which is 0, at the start of a period. That period is still whole.
fn clock_reading(control: TimeControl, left: Duration, count: u32) -> Clock {
    let or_whole = |period| if left.is_zero() { period } else { left };
    match control {
        TimeControl::ByoYomi { period, .. } if count > 0 => {
            Clock::showing(control, or_whole(period), Some(count))
        }
        // A count above the period's stones is of byo-yomi periods, which `time_settings` cannot tell.
        TimeControl::Canadian { stones, period, .. } if count >= stones => {
            Clock::showing(control, or_whole(period), Some(stones))
        }
        _ => Clock::showing(control, left, (count > 0).then_some(count)),
    }
}

impl Caps {
    /// The clock that an engine is to go by: `clock`, or the cap on one move if that leaves less time.
    pub(super) fn tighten(self, clock: Clock, game: &Game) -> Clock {
        let one_move = |period| Clock::new(TimeControl::ByoYomi { main: Duration::ZERO, periods: 1, period });
        let capped = self.one_move.map(one_move);
        capped.filter(|capped| thinking_time(capped, game) < thinking_time(&clock, game)).unwrap_or(clock)
    }
}

/// Keeps the clock for a controller that never sends `time_left`.
pub fn spend(clock: &mut Clock, time: Duration, caps: Caps) {
    clock.tick(time);
    clock.press();
    // Only the controller can call a loss on time. If it lets the game go on, so does the overtime.
    if clock.is_expired() {
        *clock = Clock::showing(clock.control(), Duration::ZERO, None);
    }
    if let Some(most) = caps.main_time.filter(|&most| clock.time_left() > Some(most)) {
        *clock = Clock::showing(clock.control(), most, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::{Komi, Rules, Size};

    const MAIN: Duration = Duration::from_secs(60);
    const PERIOD: Duration = Duration::from_secs(10);

    fn milliseconds_to_think(clock: Clock, caps: Caps) -> u128 {
        let game = Game::new(Size::FULL, Rules::Chinese, Komi::ZERO);
        thinking_time(&caps.tighten(clock, &game), &game).unwrap().as_millis()
    }

    #[test]
    fn no_time_left_at_the_start_of_a_period_is_the_whole_period() {
        let byo_yomi = TimeControl::ByoYomi { main: MAIN, periods: 5, period: PERIOD };
        let canadian = |stones| TimeControl::Canadian { main: MAIN, stones, period: PERIOD };
        for (control, seconds, count, expected) in [
            (byo_yomi, 0, 5, 9750),
            (byo_yomi, 0, 1, 9750),
            (byo_yomi, 0, 0, 9750),
            (byo_yomi, 4, 5, 3750),
            (canadian(1), 0, 1, 9750),
            (canadian(1), 10, 5, 9750),
            (canadian(5), 0, 5, 1750),
            (canadian(5), 0, 2, 0),
        ] {
            let clock = clock_reading(control, Duration::from_secs(seconds), count);
            assert_eq!(
                milliseconds_to_think(clock, Caps::default()),
                expected,
                "{control:?} {seconds} {count}"
            );
        }
    }

    #[test]
    fn a_capped_fischer_clock_keeps_to_both_caps() {
        let mut clock = Clock::new(TimeControl::Fischer { main: MAIN, increment: PERIOD });
        let caps = Caps { main_time: Some(MAIN), one_move: Some(PERIOD / 5) };
        assert_eq!([caps, Caps::default()].map(|caps| milliseconds_to_think(clock, caps)), [1750, 10_490]);
        spend(&mut clock, PERIOD / 10, caps);
        assert_eq!(clock.time_left(), Some(MAIN));
    }
}
