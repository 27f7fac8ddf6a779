//! The terms of a game, with who plays it.

use crate::games::go::engine::{EngineId, Level};
use crate::games::go::session::NewGame;
use crate::games::go::{Colour, Size};

/// What the New game dialog sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub game: NewGame,
    /// `None` for two people.
    pub opponent: Option<EngineId>,
    pub level: Level,
    /// The player's colour against the computer. `None` leaves it to nigiri.
    pub side: Option<Colour>,
}

/// The side that an engine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub colour: Colour,
    pub engine: EngineId,
    pub level: Level,
}

impl Computer {
    /// On a board that is too large for a network, the classic engine takes over at its best.
    pub fn on(size: Size, colour: Colour, engine: EngineId, level: Level) -> Computer {
        let level = if engine.on(size) == engine { level } else { Level::Strongest };
        Computer { colour, engine: engine.on(size), level }
    }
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
            (None, Some(size)) => Terms {
                game: NewGame { size, ..NewGame::default() },
                opponent: Some(EngineId::Classic),
                ..self
            },
            _ => self,
        }
    }
}
