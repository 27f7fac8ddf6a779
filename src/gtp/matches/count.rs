//! What to make of two engines' lists of dead stones, when neither is trusted.

use crate::games::go::{ByColour, Colour, DeadStones, Game, Margin, Outcome};

/// The stones that each side calls dead.
pub struct DeadStoneLists(pub ByColour<DeadStones>);

/// Which list the referee counts by.
pub enum Ruling {
    Agreed(DeadStones),
    /// The lists differ, but not on who won. This one gives the narrower win.
    SameWinner(DeadStones),
    /// They give different results.
    Undecided,
}

impl DeadStoneLists {
    /// Counts `game` by both lists, to see whether their difference matters.
    pub fn ruling(&self, game: &Game) -> Ruling {
        let ByColour { black, white } = &self.0;
        match [black, white].map(|dead| game.count(dead).outcome()) {
            _ if black == white => Ruling::Agreed(black.clone()),
            [Outcome::Win(one, Margin::Points(by_black)), Outcome::Win(other, Margin::Points(by_white))]
                if one == other =>
            {
                Ruling::SameWinner(if by_black <= by_white { black } else { white }.clone())
            }
            _ => Ruling::Undecided,
        }
    }

    /// The result by each list, for the game comment.
    pub fn describe(&self, game: &Game) -> String {
        let [black, white] = Colour::BOTH.map(|colour| game.count(&self.0[colour]).outcome());
        format!("after move {}, Black's dead stones give {black} and White's {white}.", game.move_count())
    }
}
