//! The terms of a game, with who plays it.

use crate::games::go::engine::{EngineId, Level};
use crate::games::go::session::NewGame;
use crate::games::go::{Colour, Rank, Size};

/// What the New game dialog sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub game: NewGame,
    /// `None` for two people.
    pub opponent: Option<EngineId>,
    pub level: Level,
    /// What the embedded network plays at.
    pub rank: Option<Rank>,
    /// The player's colour against the computer. `None` leaves it to nigiri.
    pub side: Option<Colour>,
    /// In a teaching game, the points that a move may lose before the player is offered it back.
    pub teaching_margin: Option<u8>,
}

/// How well an engine is to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Any engine but the classic one plays its best.
    Level(Level),
    Rank {
        rank: Rank,
        may_resign: bool,
    },
}

/// The side that an engine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub colour: Colour,
    pub engine: EngineId,
    pub level: Level,
    pub rank: Option<Rank>,
    /// How many moves have been played, for as long as the game is rated.
    pub rated_moves: Option<usize>,
}

impl Computer {
    /// Its game is unrated.
    pub fn new(colour: Colour, engine: EngineId, level: Level) -> Computer {
        Computer { colour, engine, level, rank: None, rated_moves: None }
    }

    /// On a board that is too large for a network, the classic engine takes over at its best.
    pub(super) fn on(size: Size, colour: Colour, terms: &Terms) -> Computer {
        let wanted = terms.opponent.unwrap_or(EngineId::Classic);
        let engine = wanted.on(size);
        let level = if engine == wanted { terms.level } else { Level::Strongest };
        Computer {
            rank: terms.rank.filter(|_| engine == EngineId::Embedded),
            ..Computer::new(colour, engine, level)
        }
    }
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            game: NewGame::default(),
            opponent: None,
            level: Level::Beginner,
            rank: None,
            side: Some(Colour::Black),
            teaching_margin: None,
        }
    }
}

impl Terms {
    /// These terms if they have an opponent, and else a newcomer's.
    pub fn against_computer(self) -> Terms {
        match (self.opponent, Size::new(9, 9)) {
            (None, Some(size)) => Terms {
                game: NewGame { size, ..NewGame::default() },
                opponent: Some(EngineId::Embedded),
                ..self
            },
            _ => self,
        }
    }
}
