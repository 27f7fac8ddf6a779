//! How a game came out, and its notation in SGF's `RE`.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::{Colour, Score};

/// A game's result. It parses from and prints as SGF's `RE`, such as `B+3.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Colour, Margin),
    Draw,
    NoResult,
}

/// What a game was won by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    Points(Score),
    Resignation,
    Time,
    Forfeit,
    Unknown,
}

/// The error for text that names no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a result such as B+3.5, W+R, 0 or Void")]
pub struct BadOutcome;

impl Outcome {
    /// The outcome of a count in which Black is ahead by `lead`.
    pub fn from_black_lead(lead: Score) -> Outcome {
        match lead.cmp(&Score::ZERO) {
            Ordering::Greater => Outcome::Win(Colour::Black, Margin::Points(lead)),
            Ordering::Less => Outcome::Win(Colour::White, Margin::Points(-lead)),
            Ordering::Equal => Outcome::Draw,
        }
    }

    pub fn winner(self) -> Option<Colour> {
        match self {
            Outcome::Win(winner, _) => Some(winner),
            Outcome::Draw | Outcome::NoResult => None,
        }
    }
}

/// A win with a margin that makes no sense is still a win.
impl FromStr for Outcome {
    type Err = BadOutcome;

    fn from_str(text: &str) -> Result<Outcome, BadOutcome> {
        let text = text.trim().to_ascii_lowercase();
        let (who, margin) = text.split_once('+').unwrap_or((&text, ""));
        let winner = match who.trim() {
            "0" | "draw" | "jigo" => return Ok(Outcome::Draw),
            "void" | "no result" => return Ok(Outcome::NoResult),
            "b" | "black" => Colour::Black,
            "w" | "white" => Colour::White,
            _ => return Err(BadOutcome),
        };
        let margin = match margin.split_whitespace().next().unwrap_or_default() {
            "r" | "res" | "resign" | "resignation" => Margin::Resignation,
            "t" | "time" => Margin::Time,
            "f" | "forfeit" => Margin::Forfeit,
            points => {
                points.parse().ok().filter(|&p| p > Score::ZERO).map_or(Margin::Unknown, Margin::Points)
            }
        };
        Ok(Outcome::Win(winner, margin))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Win(Colour::Black, margin) => write!(f, "B+{margin}"),
            Outcome::Win(Colour::White, margin) => write!(f, "W+{margin}"),
            Outcome::Draw => f.write_str("0"),
            Outcome::NoResult => f.write_str("Void"),
        }
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Margin::Points(points) => points.fmt(f),
            Margin::Resignation => f.write_str("R"),
            Margin::Time => f.write_str("T"),
            Margin::Forfeit => f.write_str("F"),
            Margin::Unknown => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(text: &str) -> Result<String, BadOutcome> {
        text.parse().map(|outcome: Outcome| outcome.to_string())
    }

    #[test]
    fn every_kind_of_result_reads_back() {
        for text in ["B+3.5", "W+12", "B+R", "W+T", "B+F", "W+", "0", "Void"] {
            assert_eq!(rewritten(text).unwrap(), text);
        }
    }

    #[test]
    fn loose_spellings_are_understood() {
        for (text, tidy) in [("w+Resign", "W+R"), ("B + 2,50 moku", "B+2.5"), ("Jigo", "0"), ("B+-4", "B+")] {
            assert_eq!(rewritten(text).unwrap(), tidy);
        }
        assert_eq!(rewritten("?"), Err(BadOutcome));
    }
}
