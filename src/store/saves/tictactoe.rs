//! `tictactoe.json`: both series, each with the moves of its game.

use serde::{Deserialize, Serialize};

use super::values::{Count, Word, WordForm, words};
use super::{Document, DocumentError, Save};
use crate::games::tictactoe::{Cell, Computer, Level, Mark, Score, Series};

/// The series against the computer and the one between two people, which are kept side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToeSave {
    pub one_player: Series,
    pub two_player: Series,
}

impl Default for TicTacToeSave {
    fn default() -> TicTacToeSave {
        TicTacToeSave { one_player: Series::against(Computer::default()), two_player: Series::default() }
    }
}

/// All of `tictactoe.json` but its version. The fields' names are the file's keys.
#[derive(Serialize, Deserialize)]
pub struct Stored {
    computer: StoredComputer,
    one_player: StoredSeries,
    two_player: StoredSeries,
}

#[derive(Serialize, Deserialize)]
struct StoredComputer {
    mark: Word<Mark>,
    level: Word<Level>,
}

/// The score leaves out the game on the board.
#[derive(Serialize, Deserialize)]
struct StoredSeries {
    moves: Word<Vec<Cell>>,
    x_wins: Count,
    o_wins: Count,
    draws: Count,
}

words!(Mark { X = "x", O = "o" });
words!(Level { Easy = "easy", Classic = "classic", Perfect = "perfect" });

/// As on a Go board, `A1` is the bottom left.
impl WordForm for Cell {
    fn to_word(&self) -> String {
        format!("{}{}", char::from(b'A' + self.column()), 3 - self.row())
    }

    fn from_word(word: &str) -> Option<Cell> {
        Cell::all().find(|cell| cell.to_word() == word)
    }
}

impl Document for Stored {
    const FILE: &str = "tictactoe.json";
}

impl Save for TicTacToeSave {
    type Stored = Stored;

    fn to_stored(&self) -> Stored {
        let Computer { mark, level } = self.one_player.computer().unwrap_or_default();
        Stored {
            computer: StoredComputer { mark: Word(mark), level: Word(level) },
            one_player: StoredSeries::of(&self.one_player),
            two_player: StoredSeries::of(&self.two_player),
        }
    }

    fn from_stored(stored: Stored) -> Result<TicTacToeSave, DocumentError> {
        let computer = Computer { mark: stored.computer.mark.0, level: stored.computer.level.0 };
        Ok(TicTacToeSave {
            one_player: stored.one_player.resume(Some(computer))?,
            two_player: stored.two_player.resume(None)?,
        })
    }
}

impl StoredSeries {
    fn of(series: &Series) -> StoredSeries {
        let Score { x, o, draws } = series.earlier_games();
        StoredSeries {
            moves: Word(series.moves().collect()),
            x_wins: Count::of(x),
            o_wins: Count::of(o),
            draws: Count::of(draws),
        }
    }

    fn resume(self, computer: Option<Computer>) -> Result<Series, DocumentError> {
        let score = Score { x: self.x_wins.get(), o: self.o_wins.get(), draws: self.draws.get() };
        Series::resume(computer, score, &self.moves.0).or(Err(DocumentError::Invalid("a move")))
    }
}
