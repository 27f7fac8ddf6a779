//! The two sides.

use std::ops::{Index, IndexMut, Not};

/// A side, or its stones. `!colour` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub const BOTH: [Colour; 2] = [Colour::Black, Colour::White];

    /// The word in JSON, which also names its translation.
    pub fn name(self) -> &'static str {
        if self == Colour::Black { "black" } else { "white" }
    }

    /// This side's chance of winning, from Black's. The same flip turns this side's into Black's.
    pub fn chance(self, blacks: f32) -> f32 {
        if self == Colour::Black { blacks } else { 1.0 - blacks }
    }

    /// This side's lead, from Black's. The same flip turns this side's into Black's.
    pub fn lead(self, blacks: f32) -> f32 {
        if self == Colour::Black { blacks } else { -blacks }
    }
}

impl Not for Colour {
    type Output = Colour;

    fn not(self) -> Colour {
        match self {
            Colour::Black => Colour::White,
            Colour::White => Colour::Black,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColour<T> {
    pub black: T,
    pub white: T,
}

impl<T> ByColour<T> {
    pub fn from_fn(mut value: impl FnMut(Colour) -> T) -> ByColour<T> {
        ByColour { black: value(Colour::Black), white: value(Colour::White) }
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::Black => &self.black,
            Colour::White => &self.white,
        }
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::Black => &mut self.black,
            Colour::White => &mut self.white,
        }
    }
}
