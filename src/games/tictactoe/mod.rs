//! Tic-tac-toe: the classic and the Ultimate board, their opponents, and a series of games with a score.

mod classic;
mod grid;
mod level;
mod outcome;
mod position;
mod praise;
mod question;
mod series;
mod spot;
mod ultimate;

pub use classic::Prospect;
pub use grid::{Cell, Line};
pub use level::Level;
pub use outcome::{Illegal, Mark, Outcome, Score};
pub use position::{Position, Variant};
pub use praise::Praise;
pub use question::Question;
pub use series::{Computer, Series};
pub use spot::Spot;
