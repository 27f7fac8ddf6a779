//! Today, in the player's own time zone.

use chrono::Local;

/// In days from 1 January 1970.
pub fn today() -> u32 {
    Local::now().date_naive().to_epoch_days().try_into().unwrap_or(0)
}

/// As SGF writes it, such as 2026-03-01.
pub fn todays_date() -> String {
    Local::now().date_naive().to_string()
}
