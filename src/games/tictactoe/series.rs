//! One game after another between the same two players, with undo and a running score.

use rand::Rng;

use super::{Board, Cell, Illegal, Level, Mark, Outcome};

/// The side that the computer takes, and how well it plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub mark: Mark,
    pub level: Level,
}

impl Default for Computer {
    fn default() -> Computer {
        Computer { mark: Mark::O, level: Level::default() }
    }
}

/// The games that each mark has won, and those drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

/// The game on the board, with the score of those before it. The default is between two people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    computer: Option<Computer>,
    /// The position after each move of the game on the board.
    positions: Vec<Board>,
    earlier_games: Score,
}

impl Series {
    pub fn against(computer: Computer) -> Series {
        Series { computer: Some(computer), ..Series::default() }
    }

    /// Takes up a series in which these moves, by either side, have been made on the board.
    pub fn resume(
        computer: Option<Computer>,
        earlier_games: Score,
        moves: &[Cell],
    ) -> Result<Series, Illegal> {
        let mut series = Series { computer, positions: Vec::new(), earlier_games };
        for &cell in moves {
            series.positions.push(series.board().play(cell)?);
        }
        Ok(series)
    }

    /// The moves of the game on the board.
    pub fn moves(&self) -> impl Iterator<Item = Cell> {
        let before = [Board::default()].into_iter().chain(self.positions.iter().copied());
        before
            .zip(&self.positions)
            .filter_map(|(before, after)| Cell::all().find(|&cell| before.at(cell) != after.at(cell)))
    }

    /// The score without the game on the board.
    pub fn earlier_games(&self) -> Score {
        self.earlier_games
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    pub fn board(&self) -> Board {
        self.positions.last().copied().unwrap_or_default()
    }

    /// The score, with the game on the board counted for as long as it is finished.
    pub fn score(&self) -> Score {
        let mut score = self.earlier_games;
        match self.board().outcome() {
            Some(Outcome::Win(Mark::X)) => score.x += 1,
            Some(Outcome::Win(Mark::O)) => score.o += 1,
            Some(Outcome::Draw) => score.draws += 1,
            None => {}
        }
        score
    }

    pub fn is_computers_turn(&self) -> bool {
        self.board().outcome().is_none() && self.is_computer(self.board().to_move())
    }

    /// The position that a person's move would lead to.
    pub fn check(&self, cell: Cell) -> Result<Board, Illegal> {
        if self.is_computers_turn() { Err(Illegal::ComputersTurn) } else { self.board().play(cell) }
    }

    /// Makes a person's move. The computer answers only in [`Series::play_computer`].
    pub fn play(&mut self, cell: Cell) -> Result<(), Illegal> {
        self.positions.push(self.check(cell)?);
        Ok(())
    }

    /// Lets the computer move, if it is its turn.
    pub fn play_computer(&mut self, rng: &mut impl Rng) {
        let board = self.board();
        let computer = self.computer.filter(|_| self.is_computers_turn());
        let cell = computer.and_then(|computer| computer.level.choose(board, rng));
        self.positions.extend(cell.and_then(|cell| board.play(cell).ok()));
    }

    pub fn can_undo(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// Takes back the last move that a person made, and the computer's answer to it.
    pub fn undo(&mut self) {
        if let Some(index) = self.last_human_move() {
            self.positions.truncate(index);
        }
    }

    /// Clears the board. A finished game stays in the score.
    pub fn reset(&mut self) {
        self.earlier_games = self.score();
        self.positions.clear();
    }

    /// Also clears the board.
    pub fn clear_score(&mut self) {
        self.positions.clear();
        self.earlier_games = Score::default();
    }

    pub fn set_level(&mut self, level: Level) {
        if let Some(computer) = &mut self.computer {
            computer.level = level;
        }
    }

    /// Starts a game with the computer on the other side. Each player's wins go with them.
    pub fn swap_sides(&mut self) {
        if let Some(computer) = self.computer {
            self.reset();
            self.computer = Some(Computer { mark: !computer.mark, ..computer });
            std::mem::swap(&mut self.earlier_games.x, &mut self.earlier_games.o);
        }
    }

    fn is_computer(&self, mark: Mark) -> bool {
        self.computer.is_some_and(|computer| computer.mark == mark)
    }

    fn last_human_move(&self) -> Option<usize> {
        self.positions.iter().rposition(|after| !self.is_computer(!after.to_move()))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn cell(column: u8, row: u8) -> Cell {
        Cell::new(column, row).unwrap()
    }

    #[test]
    fn the_score_follows_an_undo_and_survives_a_reset() {
        let mut series = Series::default();
        for (column, row) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)] {
            series.play(cell(column, row)).unwrap();
        }
        assert_eq!(series.score(), Score { x: 1, o: 0, draws: 0 });
        series.undo();
        assert_eq!(series.score(), Score::default());
        series.play(cell(2, 2)).unwrap();
        series.play(cell(2, 1)).unwrap();
        series.reset();
        series.reset();
        assert_eq!((series.score(), series.board()), (Score { x: 0, o: 1, draws: 0 }, Board::default()));
    }

    #[test]
    fn undo_against_the_computer_takes_back_both_moves() {
        let mut series = Series::against(Computer::default());
        series.play(cell(1, 1)).unwrap();
        assert_eq!(series.play(cell(0, 0)), Err(Illegal::ComputersTurn));
        series.play_computer(&mut StdRng::seed_from_u64(1));
        assert_eq!(series.board().moves().count(), 7);
        series.undo();
        assert_eq!(series.board(), Board::default());
    }

    #[test]
    fn the_computers_opening_cannot_be_taken_back() {
        let mut series = Series::against(Computer::default());
        series.swap_sides();
        series.play_computer(&mut StdRng::seed_from_u64(1));
        assert_eq!(series.board().to_move(), Mark::O);
        assert!(!series.can_undo());
    }

    #[test]
    fn wins_go_with_the_player_who_swaps() {
        let mut series = Series::against(Computer::default());
        series.earlier_games = Score { x: 3, o: 1, draws: 2 };
        series.swap_sides();
        assert_eq!(series.score(), Score { x: 1, o: 3, draws: 2 });
    }
}
