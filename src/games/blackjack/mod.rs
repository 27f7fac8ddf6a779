//! Blackjack: cards, the shoe, and a table that deals, referees and pays.

mod card;
mod chips;
mod hand;
mod mode;
mod shoe;
mod table;
#[cfg(test)]
mod tests;

pub use card::{Card, Rank, Suit};
pub use chips::Chips;
pub use hand::{Hand, Outcome, Total};
pub use mode::Mode;
pub use shoe::Shoe;
pub use table::{Action, Dealt, Phase, Refused, Seat, Table};
