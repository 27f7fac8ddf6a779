//! Finding one true thing that a side did well.

use super::grid::Cell;
use super::outcome::{Mark, Outcome};
use super::position::{Position, Variant};
use super::spot::Spot;

/// Something done well in a finished game. In Ultimate, the lines are those within small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// Won so many small boards, at least one.
    BoardsWon(u8),
    /// Made two threats with one move.
    Fork,
    /// Stopped a line so many times, at least once.
    Blocked(u8),
    /// Always chose a move with the best prospect. Only on the classic board.
    NoMistake,
    /// Made the line that won the game.
    TookTheWin,
    /// Took the centre of the classic board.
    Centre,
    /// Had two in a line whose third cell was free.
    TwoInARow,
    /// Took a corner of the classic board.
    Corner,
}

impl Praise {
    /// The best that can be said of `mark`, from each move of a game with the position before it.
    pub(super) fn find(
        mark: Mark,
        game: impl Iterator<Item = (Position, Spot)>,
        end: Position,
    ) -> Option<Praise> {
        let (outcome, won) = (end.outcome()?, Outcome::Win(mark));
        let turns: Vec<_> = game.filter(|(before, _)| before.to_move() == mark).map(Turn::new).collect();
        let most_threats = turns.iter().map(Turn::new_threats).max().unwrap_or(0);
        let blocks = turns.iter().filter(|turn| turn.blocks()).count() as u8;
        let boards = Cell::all().filter(|&board| end.small_outcome(board) == Some(won)).count() as u8;
        let is_classic = end.variant() == Variant::Classic;
        let took =
            |is_wanted: fn(Cell) -> bool| is_classic && turns.iter().any(|turn| is_wanted(turn.spot.cell()));
        let best_first = [
            (boards > 0, Praise::BoardsWon(boards)),
            (most_threats > 1, Praise::Fork),
            (blocks > 1, Praise::Blocked(blocks)),
            (is_classic && turns.iter().all(Turn::is_best), Praise::NoMistake),
            (blocks > 0, Praise::Blocked(blocks)),
            (outcome == won, Praise::TookTheWin),
            (took(|cell| cell == Cell::CENTRE), Praise::Centre),
            (most_threats > 0, Praise::TwoInARow),
            (took(Cell::is_corner), Praise::Corner),
        ];
        best_first.into_iter().find_map(|(is_true, praise)| is_true.then_some(praise))
    }
}

/// A move, and the position that it was made in.
struct Turn {
    before: Position,
    spot: Spot,
}

impl Turn {
    fn new((before, spot): (Position, Spot)) -> Turn {
        Turn { before, spot }
    }

    /// A move that completes a line leaves nothing to threaten.
    fn new_threats(&self) -> usize {
        let (mover, Some(before)) = (self.before.to_move(), self.before.grid_around(self.spot)) else {
            return 0;
        };
        let after = before.with(self.spot.cell(), mover);
        if after.outcome().is_some() { 0 } else { (after.threats(mover) & !before.threats(mover)).count() }
    }

    fn blocks(&self) -> bool {
        let grid = self.before.grid_around(self.spot);
        grid.is_some_and(|grid| grid.threats(!self.before.to_move()).has(self.spot.cell()))
    }

    fn is_best(&self) -> bool {
        self.before.spots().all(|other| self.before.prospect(other) <= self.before.prospect(self.spot))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::games::tictactoe::Series;

    /// For X and for O, after moves on cells that are numbered in rows from 0.
    fn praise(cells: &[u8]) -> [Option<Praise>; 2] {
        let mut series = Series::default();
        cells.iter().for_each(|cell| series.play(Spot::new(cell % 3, cell / 3).unwrap()).unwrap());
        Mark::ALL.map(|mark| series.praise(mark))
    }

    #[test]
    fn each_side_is_praised_for_what_it_did() {
        assert_eq!(praise(&[0, 4, 8, 2, 6, 3, 7]), [Praise::Fork, Praise::Blocked(1)].map(Some));
        assert_eq!(praise(&[0, 4, 8, 1, 7, 6, 2, 5, 3]), [Praise::Blocked(3), Praise::Blocked(2)].map(Some));
        assert_eq!(praise(&[0, 3, 1, 4, 2]), [Praise::NoMistake, Praise::Centre].map(Some));
        assert_eq!(praise(&[0, 6, 1, 7, 2])[1], Some(Praise::TwoInARow));
        assert_eq!(praise(&[0, 3, 1, 8, 2])[1], Some(Praise::Corner));
        assert_eq!(praise(&[0, 3, 1, 7, 5, 6, 2])[0], Some(Praise::TookTheWin));
    }

    #[test]
    fn nothing_is_made_up() {
        assert_eq!(praise(&[4, 0, 8]), [None, None]);
        assert_eq!(praise(&[0, 3, 1, 7, 2])[1], None);
    }

    #[test]
    fn nearly_every_side_of_a_random_game_is_praised_and_no_loser_as_faultless() {
        let mut rng = StdRng::seed_from_u64(1);
        for (variant, games) in [(Variant::Classic, 300), (Variant::Ultimate, 20)] {
            let (mut series, mut unpraised) = (Series::default(), 0);
            series.set_variant(variant);
            for _ in 0..games {
                while let Some(spot) =
                    variant.spots().filter(|&spot| series.check(spot).is_ok()).choose(&mut rng)
                {
                    series.play(spot).unwrap();
                }
                for mark in Mark::ALL {
                    let has_lost = series.position().outcome() == Some(Outcome::Win(!mark));
                    let praise = series.praise(mark);
                    assert!(!has_lost || !matches!(praise, Some(Praise::NoMistake | Praise::TookTheWin)));
                    unpraised += usize::from(praise.is_none());
                }
                series.reset();
            }
            assert!(unpraised <= games / 25, "{unpraised}");
        }
    }
}
