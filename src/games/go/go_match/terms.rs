//! The terms of a game, with who plays it.

use crate::games::go::capture_go::Level;
use crate::games::go::engine::EngineChoice;
use crate::games::go::engine::neural::Ranked;
use crate::games::go::session::NewGame;
use crate::games::go::{Colour, Goal, Size};

const WEAKEST: EngineChoice = EngineChoice::Ranked(Ranked::WEAKEST);

/// What the New game dialog sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub game: NewGame,
    /// `None` for two people.
    pub opponent: Option<EngineChoice>,
    /// The player's own colour. `None` draws lots for it against the computer.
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
    /// Ordinary Go against the computer: these terms if they are that, or else 9×9 against the weakest rank.
    pub fn against_computer(self) -> Terms {
        match (self.opponent, self.game.goal) {
            (Some(_), Goal::Territory) => self,
            _ => Terms { game: self.first_game(Goal::Territory), opponent: Some(WEAKEST), ..self },
        }
    }

    /// Ordinary Go between two people: these terms if two have chosen them, or else 9×9.
    pub fn between_people(self) -> Terms {
        if self.opponent.is_none() && self.game.goal == Goal::Territory && self.game != NewGame::default() {
            return self;
        }
        let (game, side) = (self.first_game(Goal::Territory), Some(Colour::Black));
        Terms { game, opponent: None, side, teaching_margin: None }
    }

    /// Capture Go on 9×9. The level and the player's side carry over only from Capture Go.
    pub fn capture_go(self, against_computer: bool) -> Terms {
        let earlier = self.opponent.filter(|_| self.game.goal == Goal::FirstCapture);
        Terms {
            game: self.first_game(Goal::FirstCapture),
            opponent: against_computer.then(|| earlier.map_or(Level::Easy, Level::of).engine()),
            side: earlier.map_or(Some(Colour::Black), |_| self.side),
            teaching_margin: None,
        }
    }

    /// The way back from Capture Go: ordinary Go on 9×9 between the same players. Other terms stay as they are.
    pub fn ordinary_go(self) -> Terms {
        if self.game.goal == Goal::Territory {
            return self;
        }
        Terms { game: self.first_game(Goal::Territory), opponent: self.opponent.and(Some(WEAKEST)), ..self }
    }

    /// An even game on 9×9 with no clocks, which keeps the names.
    fn first_game(&self, goal: Goal) -> NewGame {
        let game = NewGame { goal, size: Size::SMALL, names: self.game.names.clone(), ..NewGame::default() };
        NewGame { komi: game.usual_komi(), ..game }
    }
}
