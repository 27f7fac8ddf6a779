//! The people who play on this machine, who sits opposite whom, and the scores between them.

mod name;
mod player;
mod roster;
mod scores;
#[cfg(test)]
mod tests;

pub use name::{BadName, LONGEST_NAME, tidy_name};
pub use player::{Pastime, Player, PlayerId, Token};
pub use roster::{Roster, RosterParts, Seat};
pub use scores::{RunningScore, Tally};
