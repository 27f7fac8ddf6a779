//! Many games at once: listing them, searching them for a position, and what a player loses in them.
//!
//! Nothing here reads a file. Each game is an [`Entry`], whose [`Trace`] is all that a search needs of its moves.

mod book;
mod entry;
mod explorer;
mod list;
mod losses;
mod my_play;
mod next_moves;
mod opinion;
mod pattern;
mod practice;
mod search;
#[cfg(test)]
mod tests;
mod trace;

pub use book::{Book, BookPage, Departure};
pub use entry::{Entry, GameId, Location};
pub use explorer::Explorer;
pub use list::{Column, Library};
pub use losses::{Cost, CostlyMoment, GameLosses, Losses, SideLosses};
pub use my_play::{Example, MyPlay, Names, OwnGame, Trend, Weakness};
pub use next_moves::NextMove;
pub use opinion::Opinion;
pub use pattern::Pattern;
pub use practice::practice_set;
pub use search::{Continuation, Found, Hit};
pub use trace::Trace;
