//! What learning any game needs. It knows none of them, and has no Bevy, files or wall clock.

mod players;
mod rating;
mod repetition;

pub use players::{
    BadName, LONGEST_NAME, Pastime, Player, PlayerId, Roster, RosterParts, RunningScore, Seat, Tally, Token,
    tidy_name,
};
pub use rating::{Rated, Rating};
pub use repetition::{Repetition, Schedule};
