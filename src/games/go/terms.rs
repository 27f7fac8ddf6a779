//! The terms of a game, with who plays it.

use super::engine::Level;
use super::session::NewGame;
use super::{Colour, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub game: NewGame,
    /// `None` for two people.
    pub opponent: Option<Brand>,
    pub level: Level,
    /// The player's colour against the computer. `None` leaves it to nigiri.
    pub side: Option<Colour>,
}

/// The side that an engine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub colour: Colour,
    pub brand: Brand,
    pub level: Level,
}

/// Which engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brand {
    BuiltIn,
    GnuGo,
    KataGo,
    Other,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { game: NewGame::default(), opponent: None, level: Level::Beginner, side: Some(Colour::Black) }
    }
}

impl Terms {
    /// These terms if they have an opponent, and else a newcomer's.
    pub fn against_computer(self) -> Terms {
        match (self.opponent, Size::new(9, 9)) {
            (None, Some(size)) => {
                Terms { game: NewGame { size, ..NewGame::default() }, opponent: Some(Brand::BuiltIn), ..self }
            }
            _ => self,
        }
    }
}
