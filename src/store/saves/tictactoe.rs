//! `tictactoe.json`: both series, each with the moves of its game.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::values::{Count, Word, words};
use super::{Document, DocumentError, Save};
use crate::games::tictactoe::{Computer, Level, Mark, Score, Series, Spot, Variant};
use crate::store::document::Migration;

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

/// The scores leave out the game on the board. Who started it follows from the match's score.
#[derive(Serialize, Deserialize)]
struct StoredSeries {
    variant: Word<Variant>,
    moves: String,
    #[serde(flatten)]
    score: StoredScore,
    #[serde(rename = "match")]
    match_score: Option<StoredScore>,
}

#[derive(Serialize, Deserialize)]
struct StoredScore {
    x_wins: Count,
    o_wins: Count,
    draws: Count,
}

words!(Mark { X = "x", O = "o" });
words!(Level { Easy = "easy", Classic = "classic", Perfect = "perfect" });
words!(Variant { Classic = "classic", Ultimate = "ultimate" });

/// `A1` is the bottom left of either board, and Ultimate's top right is `I9`.
fn name_of(spot: Spot, variant: Variant) -> String {
    format!("{}{}", char::from(b'A' + spot.column()), variant.side() - spot.row())
}

impl Document for Stored {
    const FILE: &str = "tictactoe.json";
    const MIGRATIONS: &[Migration] = &[name_the_variant];
}

/// Version 1 had only the classic board, and no matches.
fn name_the_variant(file: &mut Value) -> Result<(), DocumentError> {
    for name in ["one_player", "two_player"] {
        let series = file.get_mut(name).and_then(Value::as_object_mut);
        series.ok_or(DocumentError::Invalid("its shape"))?.insert("variant".into(), "classic".into());
    }
    Ok(())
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
        let variant = series.variant();
        StoredSeries {
            variant: Word(variant),
            moves: series.moves().map(|spot| name_of(spot, variant)).collect::<Vec<_>>().join(" "),
            score: StoredScore::of(series.earlier_games()),
            match_score: series.earlier_in_match().map(StoredScore::of),
        }
    }

    fn resume(self, computer: Option<Computer>) -> Result<Series, DocumentError> {
        let (variant, in_match) = (self.variant.0, self.match_score.map(StoredScore::get));
        let spot_named = |name| variant.spots().find(|&spot| name_of(spot, variant) == name);
        let moves: Option<Vec<_>> = self.moves.split_whitespace().map(spot_named).collect();
        let moves = moves.ok_or(DocumentError::Invalid("a move"))?;
        Series::resume(computer, variant, self.score.get(), in_match, &moves)
            .or(Err(DocumentError::Invalid("a move or the match")))
    }
}

impl StoredScore {
    fn of(Score { x, o, draws }: Score) -> StoredScore {
        StoredScore { x_wins: Count::of(x), o_wins: Count::of(o), draws: Count::of(draws) }
    }

    fn get(self) -> Score {
        Score { x: self.x_wins.get(), o: self.o_wins.get(), draws: self.draws.get() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::document::{decode, encode};

    const VERSION_1: &str = include_str!("../../../tests/fixtures/saves-1/tictactoe.json");
    const VERSION_2: &str = include_str!("../../../tests/fixtures/saves-2/tictactoe.json");

    fn parse(text: &str) -> Result<TicTacToeSave, DocumentError> {
        TicTacToeSave::from_stored(decode(text.as_bytes())?)
    }

    fn text_of(save: &TicTacToeSave) -> String {
        String::from_utf8(encode(&save.to_stored()).unwrap()).unwrap()
    }

    #[test]
    fn version_1_is_classic_with_no_match() {
        let save = parse(VERSION_1).unwrap();
        for series in [&save.one_player, &save.two_player] {
            assert_eq!((series.variant(), series.match_score()), (Variant::Classic, None));
        }
        assert_eq!(parse(&text_of(&save)).unwrap(), save);
    }

    #[test]
    fn version_2_has_a_match_of_ultimate_that_o_started() {
        let save = parse(VERSION_2).unwrap();
        let series = &save.one_player;
        assert_eq!(series.match_score(), Some(Score { x: 2, o: 0, draws: 1 }));
        assert_eq!((series.variant(), series.last_move()), (Variant::Ultimate, Spot::new(1, 2)));
        assert_eq!(series.position().at(Spot::new(4, 4).unwrap()), Some(Mark::O));
        assert!(text_of(&save).lines().eq(VERSION_2.lines()));
    }

    #[test]
    fn what_play_cannot_lead_to_is_refused() {
        for (sound, damaged) in [
            ("E5 D6", "E5 A1"),
            ("E5 D6", "J5 D6"),
            ("A3 A2", "D3 A2"),
            ("ultimate", "classic"),
            (r#""x_wins": 2"#, r#""x_wins": 3"#),
        ] {
            assert!(parse(&VERSION_2.replace(sound, damaged)).is_err(), "{damaged}");
        }
    }
}
