//! Starts games, and suggests the terms of the next.

use rand::RngExt;

use super::engines::Engines;
use super::{Go, words};
use crate::app::shell::core::Text;
use crate::games::go::engine::Level;
use crate::games::go::session::{NewGame, Phase, Session};
use crate::games::go::terms::{Brand, Computer, Terms};
use crate::games::go::{ByColour, Colour};

impl Go {
    pub fn start(terms: Terms, engines: &mut Engines, text: &Text) -> Go {
        let Some(brand) = terms.opponent else {
            return Go { session: Session::new(&terms.game), terms, ..Go::default() };
        };
        let side =
            terms.side.unwrap_or_else(|| if engines.rng.random() { Colour::Black } else { Colour::White });
        let computer = Computer { colour: !side, brand, level: terms.level };
        let session = Session::new(&NewGame { names: names(side, brand, text), ..terms.game.clone() });
        Go { session, computer: Some(computer), terms, ..Go::default() }
    }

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
        let side = self.own_side().unwrap_or(self.game().to_play());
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
    names[!side] = words::brand(opponent, text);
    names
}
