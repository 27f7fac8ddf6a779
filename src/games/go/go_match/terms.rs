//! The terms of a game, with who plays it.

use crate::games::go::engine::EngineChoice;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::session::NewGame;
use crate::games::go::{Colour, Size};

/// What the New game dialog sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub game: NewGame,
    /// `None` for two people.
    pub opponent: Option<EngineChoice>,
    /// The player's colour against the computer. `None` draws lots for it.
    pub side: Option<Colour>,
    /// In a teaching game, the points that a move may lose before the player is offered it back.
    pub teaching_margin: Option<u8>,
}

/// The side that an engine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub colour: Colour,
    pub engine: EngineChoice,
    /// How many moves have been played, for as long as the game is rated.
    pub rated_moves: Option<usize>,
}

impl Computer {
    /// Its game is unrated.
    pub fn new(colour: Colour, engine: EngineChoice) -> Computer {
        Computer { colour, engine, rated_moves: None }
    }
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { game: NewGame::default(), opponent: None, side: Some(Colour::Black), teaching_margin: None }
    }
}

impl Terms {
    /// These terms if they have an opponent. Otherwise a first game: 9×9 against the weakest rank.
    pub fn against_computer(self) -> Terms {
        match (self.opponent, Size::new(9, 9)) {
            (None, Some(size)) => Terms {
                game: NewGame { size, ..NewGame::default() },
                opponent: Some(EngineChoice::Ranked(Ranked::WEAKEST)),
                ..self
            },
            _ => self,
        }
    }
}
