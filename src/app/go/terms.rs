//! The terms of a game, with who plays it.

use rand::RngExt;

use super::Go;
use super::engines::{Brand, Engines};
use crate::app::shell::text::Text;
use crate::games::go::engine::Level;
use crate::games::go::session::{NewGame, Phase, Session};
use crate::games::go::{ByColour, Colour, Size};

#[derive(Clone)]
pub struct Terms {
    pub game: NewGame,
    /// `None` for two people.
    pub opponent: Option<Brand>,
    pub level: Level,
    /// The player's colour against the computer. `None` leaves it to nigiri.
    pub side: Option<Colour>,
}

/// The side that an engine plays.
#[derive(Clone, Copy)]
pub struct Computer {
    pub colour: Colour,
    pub brand: Brand,
    pub level: Level,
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

    pub fn start(self, engines: &mut Engines, text: &Text) -> Go {
        let Some(brand) = self.opponent else {
            return Go { session: Session::new(&self.game), terms: self, ..Go::default() };
        };
        let side =
            self.side.unwrap_or_else(|| if engines.rng.random() { Colour::Black } else { Colour::White });
        let computer = Computer { colour: !side, brand, level: self.level };
        let session = Session::new(&NewGame { names: names(side, brand, text), ..self.game.clone() });
        Go { session, computer: Some(computer), terms: self, ..Go::default() }
    }
}

impl Go {
    /// The terms to suggest next: the same, but a level up after a win and down after a loss.
    pub fn next_terms(&self) -> Terms {
        let mut terms = self.terms.clone();
        if let (Some(Computer { colour, brand: Brand::BuiltIn, level }), Phase::Finished(outcome)) =
            (&self.computer, self.phase())
            && let Some(winner) = outcome.winner()
        {
            let number = if winner == *colour { level.number() - 1 } else { level.number() + 1 };
            terms.level = Level::from_number(number).unwrap_or(*level);
        }
        terms
    }

    /// A game against the computer that goes on from the position on the board.
    pub fn try_again(&self, text: &Text) -> Go {
        let side = self.computer.as_ref().map_or(self.game().to_play(), |computer| !computer.colour);
        let game = NewGame {
            size: self.size(),
            rules: self.game().rules(),
            komi: self.game().komi(),
            ..NewGame::default()
        };
        let terms = match self.computer {
            Some(_) => self.terms.clone(),
            None => Terms { game, side: Some(side), ..self.terms.clone().against_computer() },
        };
        let brand = terms.opponent.unwrap_or(Brand::BuiltIn);
        let computer = Computer { colour: !side, brand, level: terms.level };
        Go {
            session: self.fresh_start(&names(side, brand, text)),
            computer: Some(computer),
            terms,
            ..Go::default()
        }
    }
}

fn names(side: Colour, opponent: Brand, text: &Text) -> ByColour<String> {
    let mut names = ByColour::default();
    names[side] = text.get("you");
    names[!side] = text.get(opponent.name());
    names
}
