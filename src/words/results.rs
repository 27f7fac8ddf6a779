//! How a game of Go came out.

use super::Catalogue;
use crate::games::go::{Margin, Outcome};

/// Such as "White wins by 6.5".
pub fn outcome(outcome: Outcome, text: &Catalogue) -> String {
    let (winner, margin) = match outcome {
        Outcome::Win(winner, margin) => (winner, margin),
        Outcome::Draw => return text.get("drawn"),
        Outcome::NoResult => return text.get("no-result"),
    };
    let (name, points) = match margin {
        Margin::Points(points) => ("wins-by", text.number(points)),
        Margin::Resignation => ("wins-by-resignation", String::new()),
        Margin::Time => ("wins-on-time", String::new()),
        Margin::Forfeit => ("wins-by-forfeit", String::new()),
        Margin::Unknown => ("wins", String::new()),
    };
    text.with(name, [("side", text.get(winner.name()).into()), ("points", points.into())])
}
