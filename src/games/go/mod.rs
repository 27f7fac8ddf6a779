//! Go: the rules, game records, and a session that plays and studies them.

mod board;
pub mod capture_go;
mod clock;
mod colour;
mod diagram;
pub mod engine;
mod game;
pub mod go_match;
mod goal;
mod grid;
pub mod lessons;
mod line;
mod notation;
mod outcome;
mod point;
pub mod problems;
mod progress;
mod rank;
pub mod reading;
pub mod record;
pub mod review;
mod rules;
mod score;
mod scoring;
pub mod session;
mod split_mix;
mod stars;
#[cfg(test)]
mod testing;

pub use board::Board;
pub use clock::{Clock, TimeControl};
pub use colour::{ByColour, Colour};
pub use diagram::Diagram;
pub use game::{Ending, Game, History, Illegal};
pub use goal::Goal;
pub use grid::Grid;
pub use line::Line;
pub use outcome::{BadOutcome, Margin, Outcome};
pub use point::{Move, Point, Size};
pub use progress::Progress;
pub use rank::Rank;
pub use reading::DeadStones;
pub use rules::{KoRule, Rules, Scoring};
pub use score::{BadScore, Komi, Score};
pub use scoring::{Count, Tally};
