//! A command's arguments, read one at a time as the protocol's types.

use std::str::FromStr;

use super::Failure;
use crate::games::go::{Colour, Move, Point, Size};

pub struct Arguments<'a>(std::slice::Iter<'a, String>);

impl<'a> Arguments<'a> {
    pub fn new(words: &'a [String]) -> Arguments<'a> {
        Arguments(words.iter())
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_slice().is_empty()
    }

    pub fn word(&mut self) -> Result<&'a str, Failure> {
        self.0.next().map(String::as_str).ok_or(Failure::Syntax)
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, Failure> {
        self.word()?.parse().map_err(|_| Failure::Syntax)
    }

    pub fn colour(&mut self) -> Result<Colour, Failure> {
        match self.word()?.to_ascii_lowercase().as_str() {
            "b" | "black" => Ok(Colour::Black),
            "w" | "white" => Ok(Colour::White),
            _ => Err(Failure::Syntax),
        }
    }

    pub fn vertex(&mut self, size: Size) -> Result<Move, Failure> {
        size.parse_move(self.word()?).ok_or(Failure::InvalidCoordinate)
    }

    /// All the remaining arguments.
    pub fn points(self, size: Size) -> Result<Vec<Point>, Failure> {
        self.0.map(|word| size.parse_point(word).ok_or(Failure::BadVertexList)).collect()
    }
}
