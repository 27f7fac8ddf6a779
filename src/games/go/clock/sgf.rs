//! A time control as SGF's `TM` and `OT`, in the words that the Go servers use.

use super::TimeControl;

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
}
