//! Lines and columns in a file's text, for warnings to point at.

use std::fmt;

/// A line and a column, both counted from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}, column {}", self.line, self.column)
    }
}

/// Turns rising byte offsets into places, reading the text only once.
pub struct PlaceFinder<'a> {
    text: &'a [u8],
    offset: usize,
    place: Place,
}

impl<'a> PlaceFinder<'a> {
    pub fn new(text: &'a str) -> PlaceFinder<'a> {
        PlaceFinder { text: text.as_bytes(), offset: 0, place: Place { line: 1, column: 1 } }
    }

    /// An offset below an earlier one gets the earlier one's place.
    pub fn at(&mut self, offset: usize) -> Place {
        while self.offset < offset.min(self.text.len()) {
            match self.text[self.offset..] {
                [b'\r', b'\n', ..] | [0x80..0xc0, ..] => {}
                [b'\r' | b'\n', ..] => self.place = Place { line: self.place.line + 1, column: 1 },
                _ => self.place.column += 1,
            }
            self.offset += 1;
        }
        self.place
    }
}
