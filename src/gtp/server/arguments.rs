//! A command's arguments, read one at a time as the protocol's types.

use std::str::FromStr;
use std::time::Duration;

use super::failure::Failure;
use crate::games::go::{Colour, Move, Point, Size};

/// The rest of a request's line. A `#` starts a comment.
#[derive(Clone)]
pub struct Arguments<'a>(&'a str);

impl<'a> Arguments<'a> {
    pub fn new(text: &'a str) -> Arguments<'a> {
        Arguments(text)
    }

    /// All the remaining arguments, with the spaces between them.
    pub fn rest(&self) -> &'a str {
        self.0.split('#').next().unwrap_or_default().trim_ascii()
    }

    pub fn is_empty(&self) -> bool {
        self.rest().is_empty()
    }

    /// Refuses any further argument, which would otherwise be dropped unnoticed.
    pub fn end(self) -> Result<(), Failure> {
        if self.is_empty() { Ok(()) } else { Err(Failure::Syntax) }
    }

    /// The next argument. A missing one is a syntax error.
    pub fn word(&mut self) -> Result<&'a str, Failure> {
        let text = self.0.trim_ascii_start();
        let (word, rest) = text.split_at(text.find([' ', '#']).unwrap_or(text.len()));
        self.0 = rest;
        if word.is_empty() { Err(Failure::Syntax) } else { Ok(word) }
    }

    /// The next argument if it is in double quotes, which keep its spaces and any `#`.
    pub fn quoted(&mut self) -> Option<&'a str> {
        let (text, rest) = self.0.trim_ascii_start().strip_prefix('"')?.split_once('"')?;
        self.0 = rest;
        Some(text)
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, Failure> {
        self.word()?.parse().map_err(|_| Failure::Syntax)
    }

    /// The protocol has only whole seconds, but some controllers send fractions, or less than none.
    pub fn seconds(&mut self) -> Result<Duration, Failure> {
        let seconds = Some(self.number::<f64>()?).filter(|seconds| seconds.is_finite());
        Ok(Duration::from_secs_f64(seconds.ok_or(Failure::Syntax)?.clamp(0.0, u32::MAX.into())))
    }

    /// The next argument if `read` takes it. If not, it stays next.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Failure>) -> Option<T> {
        let before = self.clone();
        read(self).inspect_err(|_| *self = before).ok()
    }

    pub fn colour(&mut self) -> Result<Colour, Failure> {
        match self.word()?.to_ascii_lowercase().as_str() {
            "b" | "black" => Ok(Colour::Black),
            "w" | "white" => Ok(Colour::White),
            _ => Err(Failure::Syntax),
        }
    }

    /// A point of a board of `size`, or `pass`.
    pub fn vertex(&mut self, size: Size) -> Result<Move, Failure> {
        size.parse_move(self.word()?).ok_or(Failure::InvalidCoordinate)
    }

    /// All the remaining arguments.
    pub fn points(self, size: Size) -> Result<Vec<Point>, Failure> {
        self.rest()
            .split_ascii_whitespace()
            .map(|word| size.parse_point(word).ok_or(Failure::BadVertexList))
            .collect()
    }
}
