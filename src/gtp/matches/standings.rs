//! The results of a match, as its records give them.

use std::fmt;

use crate::games::go::record::{Field, Record};
use crate::games::go::{Colour, Margin, Outcome};

/// Opens the game comment of a record whose players disagreed on the dead stones.
pub const DISPUTED: &str = "Disputed:";

/// How one game of a match ended.
pub struct GameResult {
    pub number: u32,
    /// The colour that the first engine had.
    pub first: Colour,
    pub outcome: Outcome,
    /// The referee's, one a line.
    pub notes: String,
}

impl GameResult {
    pub fn of(number: u32, first: Colour, record: &Record) -> GameResult {
        let notes = record.detail(Field::GameComment).unwrap_or_default();
        GameResult { number, first, outcome: record.outcome().unwrap_or(Outcome::NoResult), notes }
    }
}

/// The tally of a match so far. It prints as the final report.
pub struct Standings {
    engines: [String; 2],
    /// Each engine's, as Black and as White.
    wins: [[u32; 2]; 2],
    games: u32,
    drawn: Vec<u32>,
    void: Vec<u32>,
    forfeited: Vec<u32>,
    disputed: Vec<u32>,
}

impl Standings {
    pub fn new(engines: [String; 2]) -> Standings {
        let [drawn, void, forfeited, disputed] = Default::default();
        Standings { engines, wins: [[0; 2]; 2], games: 0, drawn, void, forfeited, disputed }
    }

    pub fn add(&mut self, &GameResult { number, first, outcome, ref notes }: &GameResult) {
        self.games += 1;
        match outcome {
            Outcome::Win(winner, margin) => {
                self.wins[usize::from(winner != first)][usize::from(winner == Colour::White)] += 1;
                self.forfeited.extend((margin == Margin::Forfeit).then_some(number));
            }
            Outcome::Draw => self.drawn.push(number),
            Outcome::NoResult => self.void.push(number),
        }
        self.disputed.extend(notes.starts_with(DISPUTED).then_some(number));
    }

    /// The first engine's, and the second's.
    pub fn wins(&self) -> [u32; 2] {
        self.wins.map(|[as_black, as_white]| as_black + as_white)
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (engine, [as_black, as_white]) in self.engines.iter().zip(self.wins) {
            let (won, games) = (as_black + as_white, self.games);
            let share = 100.0 * f64::from(won) / f64::from(games.max(1));
            writeln!(
                f,
                "{won} of {games} won ({share:.0}%), {as_black} as Black and {as_white} as White: {engine}"
            )?;
        }
        let lists = [
            ("Drawn", &self.drawn),
            ("Void", &self.void),
            ("Forfeited", &self.forfeited),
            ("Disputed", &self.disputed),
        ];
        for (heading, numbers) in lists.into_iter().filter(|(_, numbers)| !numbers.is_empty()) {
            let names: Vec<_> = numbers.iter().map(u32::to_string).collect();
            writeln!(
                f,
                "{heading}: {} {}",
                if names.len() == 1 { "game" } else { "games" },
                names.join(", ")
            )?;
        }
        Ok(())
    }
}
