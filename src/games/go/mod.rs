//! Go: the rules, game records, and a session that plays and studies them.

mod colour;
mod point;

pub use colour::{ByColour, Colour};
pub use point::{Move, Point, Size};
