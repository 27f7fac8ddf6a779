//! What `sgf info` says of one game, to scripts and to people.

use std::fmt;

use serde::Serialize;

use super::records::printable;
use crate::games::go::record::{Field, Record};
use crate::games::go::{Board, ByColour};

/// One game. Its fields are those of `--json`, and `Display` gives the text for people.
#[derive(Serialize)]
pub struct Info {
    width: u8,
    height: u8,
    komi: f64,
    handicap: u16,
    black: Option<String>,
    white: Option<String>,
    result: Option<String>,
    moves: usize,
    #[serde(serialize_with = "rows")]
    board: Board,
    captures: Captures,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Captures {
    black: u32,
    white: u32,
}

impl Info {
    pub fn of(record: &Record) -> Info {
        let game = record.final_position();
        let ByColour { black, white } = game.captures();
        Info {
            width: record.size().width(),
            height: record.size().height(),
            komi: record.komi().to_f64(),
            handicap: record.handicap(),
            black: record.detail(Field::BlackName),
            white: record.detail(Field::WhiteName),
            result: record.detail(Field::Result),
            moves: game.move_count(),
            board: game.board().clone(),
            captures: Captures { black, white },
            warnings: record.warnings().iter().map(ToString::to_string).collect(),
        }
    }
}

fn rows<S: serde::Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    board.rows().serialize(serializer)
}

impl fmt::Display for Info {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (label, text) in [("Black:", &self.black), ("White:", &self.white), ("Result:", &self.result)] {
            writeln!(f, "{label:10}{}", printable(text.as_deref().unwrap_or("not given")))?;
        }
        writeln!(f, "Board:    {}×{}", self.width, self.height)?;
        writeln!(f, "Komi:     {}", self.komi)?;
        writeln!(f, "Handicap: {}", self.handicap)?;
        writeln!(f, "Moves:    {}", self.moves)?;
        writeln!(f, "Captures: {} by Black, {} by White", self.captures.black, self.captures.white)?;
        for warning in &self.warnings {
            writeln!(f, "Warning:  {}", printable(warning))?;
        }
        writeln!(f, "\n{}", self.board)
    }
}
