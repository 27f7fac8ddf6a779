//! A line of play from a position, to be stepped through.

use std::collections::BTreeMap;

use super::record::Mark;
use super::{Game, Move, Point};

/// The sides take turns, from the one to play at its start.
#[derive(Clone, Debug)]
pub struct Line {
    start: Game,
    pub moves: Vec<Move>,
    shown: usize,
}

impl Line {
    /// With all of its moves shown.
    pub fn new(start: Game, moves: Vec<Move>) -> Line {
        Line { start, shown: moves.len(), moves }
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn shown(&self) -> &[Move] {
        &self.moves[..self.shown.min(self.moves.len())]
    }

    pub fn show(&mut self, count: usize) {
        self.shown = count.min(self.moves.len());
    }

    pub fn is_all_shown(&self) -> bool {
        self.shown >= self.moves.len()
    }

    /// After the moves that are shown. They are played as given, though one may take a ko back at once.
    pub fn game(&self) -> Game {
        let mut game = self.start.clone();
        self.shown().iter().for_each(|&play| _ = game.force(game.to_play(), play));
        game
    }

    /// A label, counted from 1, for each of their stones that is still on the board.
    pub fn numbers(&self) -> BTreeMap<Point, Mark> {
        let game = self.game();
        let label = |(&play, number): (&Move, usize)| {
            let point = play.point().filter(|&point| game.board().get(point).is_some())?;
            Some((point, Mark::Label(number.to_string())))
        };
        self.shown().iter().zip(1..).filter_map(label).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::Rules;
    use crate::games::go::testing::diagram;

    #[test]
    fn a_captured_stone_loses_its_number_and_a_point_played_again_has_the_later_one() {
        let start = diagram(Rules::Chinese, "...\n...\n...");
        let moves = ["A1", "A2", "pass", "B1", "C3", "A1"].map(|name| start.size().parse_move(name).unwrap());
        let mut line = Line::new(start, moves.into());
        let mut on_a1 = |count| {
            line.show(count);
            line.numbers().remove(&moves[0].point().unwrap())
        };
        let label = |text: &str| Some(Mark::Label(text.into()));
        assert_eq!([0, 3, 4, 99].map(&mut on_a1), [None, label("1"), None, label("6")]);
    }
}
