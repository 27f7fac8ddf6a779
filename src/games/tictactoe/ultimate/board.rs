//! One position, and the moves it allows.

use rand::{Rng, RngExt};

use crate::games::tictactoe::grid::{Cell, Cells, Grid};
use crate::games::tictactoe::outcome::{Illegal, Mark, Outcome};
use crate::games::tictactoe::spot::Spot;

/// A position. A move sends the opponent to the small board that matches its cell, or anywhere if that is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    small: [Grid; 9],
    /// Who has won each small board.
    large: Grid,
    /// The small boards that are won or full.
    closed: Cells,
    /// The small boards that the next move may be in: none once the game is over.
    open: Cells,
    to_move: Mark,
}

impl Board {
    pub fn new(starter: Mark) -> Board {
        let empty = Grid::default();
        Board { small: [empty; 9], large: empty, closed: Cells::NONE, open: !Cells::NONE, to_move: starter }
    }

    pub fn small(&self, board: Cell) -> Grid {
        self.small[board.index()]
    }

    pub fn large(&self) -> Grid {
        self.large
    }

    pub fn is_open(&self, board: Cell) -> bool {
        self.open.has(board)
    }

    pub fn to_move(self) -> Mark {
        self.to_move
    }

    pub fn outcome(&self) -> Option<Outcome> {
        (self.open == Cells::NONE).then(|| self.large.winner().map_or(Outcome::Draw, Outcome::Win))
    }

    pub fn play(mut self, spot: Spot) -> Result<Board, Illegal> {
        match spot.small_board() {
            _ if self.outcome().is_some() => Err(Illegal::GameOver),
            board if self.small(board).at(spot.cell()).is_some() => Err(Illegal::Taken),
            board if self.closed.has(board) => Err(Illegal::ClosedBoard),
            board if !self.is_open(board) => Err(Illegal::WrongBoard),
            _ => {
                self.play_legal(spot);
                Ok(self)
            }
        }
    }

    /// Makes one of [`Board::moves`], unchecked.
    pub(super) fn play_legal(&mut self, spot: Spot) {
        let (board, mover) = (spot.small_board(), self.to_move);
        let small = self.small(board).with(spot.cell(), mover);
        self.small[board.index()] = small;
        self.to_move = !mover;
        if small.outcome().is_some() {
            self.closed = self.closed | Cells::only(board);
            if small.winner().is_some() {
                self.large = self.large.with(board, mover);
            }
        }
        self.open = match spot.cell() {
            _ if self.large.winner().is_some() => Cells::NONE,
            sent_to if self.closed.has(sent_to) => !self.closed,
            sent_to => Cells::only(sent_to),
        };
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Spot> {
        self.open.flat_map(|board| self.small(board).free().map(move |cell| Spot::within(board, cell)))
    }

    /// A move that wins the whole game at once.
    pub(super) fn winning_move(&self) -> Option<Spot> {
        (self.large.threats(self.to_move) & self.open)
            .find_map(|board| Some(Spot::within(board, self.small(board).threats(self.to_move).next()?)))
    }

    /// Each legal move is as likely as the next.
    pub(super) fn random_move(&self, rng: &mut impl Rng) -> Option<Spot> {
        let count: usize = self.open.map(|board| self.small(board).free().count()).sum();
        self.moves().nth(rng.random_range(0..count.max(1)))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn play(moves: &[(u8, u8)]) -> Result<Board, Illegal> {
        let mut spots = moves.iter().map(|&(column, row)| Spot::new(column, row).unwrap());
        spots.try_fold(Board::new(Mark::X), Board::play)
    }

    fn games(board: Board, length: u8) -> usize {
        match length {
            1 => board.moves().count(),
            _ => board.moves().map(|spot| games(board.play(spot).unwrap(), length - 1)).sum(),
        }
    }

    #[test]
    fn the_game_tree_starts_with_the_known_sizes() {
        assert_eq!(
            [1, 2, 3, 4, 5].map(|length| games(Board::new(Mark::X), length)),
            [81, 720, 6_336, 55_080, 473_256]
        );
    }

    #[test]
    fn a_move_sends_the_opponent_to_the_matching_board() {
        assert!(play(&[(5, 3), (7, 1)]).is_ok());
        assert_eq!(play(&[(5, 3), (4, 4)]), Err(Illegal::WrongBoard));
        assert_eq!(play(&[(4, 4), (4, 4)]), Err(Illegal::Taken));
    }

    #[test]
    fn a_won_board_is_closed_and_sends_anywhere() {
        let board = play(&[(1, 0), (3, 0), (2, 0), (6, 0), (0, 0)]).unwrap();
        assert_eq!(board.large().at(Cell::TOP_LEFT), Some(Mark::X));
        assert!(board.open.eq(Cell::all().skip(1)));
        assert_eq!(board.play(Spot::new(1, 1).unwrap()), Err(Illegal::ClosedBoard));
    }

    #[test]
    fn random_games_end_with_three_boards_in_a_row_or_with_no_board_left() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..40 {
            let mut board = Board::new(Mark::X);
            while let Some(spot) = board.random_move(&mut rng) {
                let spots =
                    Cell::all().flat_map(|small| Cell::all().map(move |cell| Spot::within(small, cell)));
                assert!(board.moves().eq(spots.filter(|&spot| board.play(spot).is_ok())));
                let wins = |&spot: &Spot| board.play(spot).unwrap().large().winner().is_some();
                assert_eq!(board.winning_move(), board.moves().find(wins));
                board = board.play(spot).unwrap();
            }
            assert!(Cell::all().all(|small| board.large().at(small) == board.small(small).winner()));
            if board.large().winning_lines().next().is_some() {
                assert_eq!(board.outcome(), Some(Outcome::Win(!board.to_move())));
            } else {
                assert_eq!(board.outcome(), Some(Outcome::Draw));
                assert!(Cell::all().all(|small| board.small(small).outcome().is_some()));
            }
        }
    }
}
