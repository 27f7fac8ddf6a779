//! A game in the terms that the protocol has for it.

use crate::games::go::{Board, Colour, Game, History, Komi, Move, Rules, Score, Scoring};

/// What an engine is sent of a game.
pub struct SentGame {
    pub setup: Setup,
    pub moves: Vec<(Colour, Move)>,
}

/// All that comes before the moves. Any change in it takes a new game on the engine's side.
#[derive(PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub board: Board,
    pub handicap: u16,
    /// White's lead in the points that the board does not show: komi, compensation and earlier prisoners.
    pub komi: Komi,
}

impl SentGame {
    /// The game since its last set-up, with what the protocol cannot say folded into the komi.
    pub fn of(game: &Game) -> SentGame {
        let (History { start, moves }, rules, handicap) = (game.history(), game.rules(), game.handicap());
        let mut komi = game.komi() + u32::from(rules.compensation(handicap)).into();
        if rules.scoring() == Scoring::Territory {
            let prisoners = game.captures_before_history();
            komi = komi + prisoners.white.into() - prisoners.black.into();
        }
        SentGame { setup: Setup { rules, board: start, handicap, komi }, moves }
    }
}

impl Setup {
    /// Whether the stones on the board are the handicap and nothing else.
    pub fn is_handicap(&self) -> bool {
        self.handicap >= 2
            && self.board.stones().count() == usize::from(self.handicap)
            && self.board.stones().all(|(_, colour)| colour == Colour::Black)
    }
}

/// The multiple of a half that gives every game the same winner as `komi`: 6.5 for all between 6 and 7.
pub fn round_to_half(komi: Komi) -> Komi {
    let points = komi.to_f64();
    Score::from_halves((points.floor() + points.ceil()) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_a_komi_never_makes_or_unmakes_a_draw() {
        let rounded =
            ["7", "6.5", "6.01", "6.99", "-0.25", "-3"].map(|komi| round_to_half(komi.parse().unwrap()));
        assert_eq!(rounded.map(Score::to_f64), [7.0, 6.5, 6.5, 6.5, -0.5, -3.0]);
    }
}
