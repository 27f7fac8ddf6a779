//! The date and time, in the player's own time zone.

use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDateTime};

/// `Local::now` would panic on a clock that is set before 1970.
pub fn now() -> NaiveDateTime {
    local(SystemTime::now())
}

/// In days from 1 January 1970. Any earlier day is 0.
pub fn today() -> u32 {
    day_of(now())
}

/// As SGF writes it, such as 2026-03-01.
pub fn todays_date() -> String {
    now().date().to_string()
}

fn local(time: SystemTime) -> NaiveDateTime {
    DateTime::<Local>::from(time).naive_local()
}

fn day_of(time: NaiveDateTime) -> u32 {
    time.date().to_epoch_days().try_into().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_clock_before_1970_has_a_date_and_is_on_day_0() {
        let time = local(SystemTime::UNIX_EPOCH - Duration::from_secs(200 * 24 * 3600));
        assert_eq!((time.format("%Y-%m").to_string().as_str(), day_of(time)), ("1969-06", 0));
    }
}
