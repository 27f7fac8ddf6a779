//! A time control as SGF's `TM` and `OT`, in the words that the Go servers use.

use std::time::Duration;

use super::TimeControl;

/// No real time control takes more bytes to describe.
const LONGEST: usize = 100;

impl TimeControl {
    /// The value of `TM`: the main time in seconds.
    pub fn sgf_time(self) -> Option<String> {
        self.main_time().map(|main| main.as_secs_f64().to_string())
    }

    /// The value of `OT`: `10 fischer`, `5x30 byo-yomi` or `25/600 Canadian`.
    pub fn sgf_overtime(self) -> Option<String> {
        Some(match self {
            TimeControl::None | TimeControl::Absolute { .. } => return None,
            TimeControl::Fischer { increment, .. } => format!("{} fischer", increment.as_secs_f64()),
            TimeControl::ByoYomi { periods, period, .. } => {
                format!("{periods}x{} byo-yomi", period.as_secs_f64())
            }
            TimeControl::Canadian { stones, period, .. } => {
                format!("{stones}/{} Canadian", period.as_secs_f64())
            }
        })
    }

    /// Reads `TM` and `OT`. Both are free text in practice, and what is not understood is left out.
    pub fn from_sgf(time: Option<&str>, overtime: Option<&str>) -> TimeControl {
        let tidy = |text: Option<&str>| text.filter(|text| text.len() <= LONGEST).map(str::to_lowercase);
        let main = tidy(time).and_then(|text| duration(&text)).unwrap_or_default();
        let plain = if main.is_zero() { TimeControl::None } else { TimeControl::Absolute { main } };
        tidy(overtime).and_then(|text| with_overtime(main, &text)).unwrap_or(plain)
    }
}

fn with_overtime(main: Duration, text: &str) -> Option<TimeControl> {
    let figures = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    if text.contains("fischer") {
        let increment = duration(figures)?;
        return (!main.is_zero()).then_some(TimeControl::Fischer { main, increment });
    }
    let (count, period) = figures.split_once(['x', '×', '*', '/'])?;
    let count = count.trim().parse().ok().filter(|&count| count > 0)?;
    let period = duration(period).filter(|period| !period.is_zero())?;
    Some(if figures.contains('/') {
        TimeControl::Canadian { main, stones: count, period }
    } else {
        TimeControl::ByoYomi { main, periods: count, period }
    })
}

/// The number that starts `text`: seconds, unless hours or minutes are named.
fn duration(text: &str) -> Option<Duration> {
    let text = text.trim();
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number: f64 = text.strip_suffix(unit)?.parse().ok()?;
    let seconds = match unit.trim_start().chars().next() {
        Some('h') => 3600.0,
        Some('m') => 60.0,
        _ => 1.0,
    };
    Duration::try_from_secs_f64(number * seconds).ok()
}
