//! The terms of a game, and the computer's side, on disk.

use serde::{Deserialize, Serialize};

use super::clocks::StoredControl;
use crate::games::go::engine::EngineChoice;
use crate::games::go::engine::neural::HumanStyle;
use crate::games::go::go_match::{Computer, Terms};
use crate::games::go::session::{NewGame, Placement};
use crate::games::go::{ByColour, Colour, Goal, Komi, Rank, Rules, Size};
use crate::store::saves::values::{Word, WordForm, words};

words!(Colour { Black = "black", White = "white" });
words!(Goal { Territory = "territory", FirstCapture = "first-capture" });
words!(Placement { Fixed = "fixed", Free = "free" });
words!(Rules {
    Japanese = "japanese", Korean = "korean", Chinese = "chinese",
    Aga = "aga", NewZealand = "new-zealand", TrompTaylor = "tromp-taylor",
});

/// A rank is stored beside its engine's word. Parlour's own ranks have that of the embedded network.
impl WordForm for EngineChoice {
    fn to_word(&self) -> String {
        match *self {
            EngineChoice::Ranked(_) | EngineChoice::EMBEDDED => "embedded",
            EngineChoice::HumanStyle(_) => "human-style",
            EngineChoice::NETWORK_FILE => "neural",
            EngineChoice::GNU_GO => "gnu-go",
            EngineChoice::KATAGO => "katago",
            EngineChoice::OTHER_PROGRAM => "other",
        }
        .into()
    }

    fn from_word(word: &str) -> Option<EngineChoice> {
        let all = [
            EngineChoice::EMBEDDED,
            EngineChoice::HumanStyle(HumanStyle::WEAKEST),
            EngineChoice::NETWORK_FILE,
            EngineChoice::GNU_GO,
            EngineChoice::KATAGO,
            EngineChoice::OTHER_PROGRAM,
        ];
        all.into_iter().find(|engine| engine.to_word() == word)
    }
}

fn engine_at(Word(engine): Word<EngineChoice>, rank: Option<&Word<Rank>>) -> EngineChoice {
    match (engine, rank) {
        (EngineChoice::EMBEDDED | EngineChoice::HumanStyle(_), Some(&Word(rank))) => engine.at_rank(rank),
        _ => engine,
    }
}

impl WordForm for Rank {
    fn to_word(&self) -> String {
        self.to_string()
    }

    fn from_word(word: &str) -> Option<Rank> {
        Rank::from_name(word)
    }
}

/// The `terms` of `go.json`.
#[derive(Serialize, Deserialize)]
pub struct StoredTerms {
    width: u8,
    height: u8,
    black_name: String,
    white_name: String,
    handicap: u16,
    placement: Word<Placement>,
    komi: f64,
    rules: Word<Rules>,
    time: StoredControl,
    opponent: Option<Word<EngineChoice>>,

    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<Word<Rank>>,
    side: Option<Word<Colour>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teaching_margin: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Word<Goal>>,
}

impl StoredTerms {
    pub fn of(Terms { game, opponent, side, teaching_margin }: &Terms) -> StoredTerms {
        StoredTerms {
            width: game.size.width(),
            height: game.size.height(),
            black_name: game.names.black.clone(),
            white_name: game.names.white.clone(),
            handicap: game.handicap,
            placement: Word(game.placement),
            komi: game.komi.to_f64(),
            rules: Word(game.rules),
            time: StoredControl::of(game.time),
            opponent: opponent.map(Word),
            rank: opponent.and_then(EngineChoice::nominal_rank).map(Word),
            side: side.map(Word),
            teaching_margin: *teaching_margin,
            goal: Some(game.goal).filter(|&goal| goal != Goal::default()).map(Word),
        }
    }

    /// `None` for a board size or a komi that no game can have.
    pub fn restore(self) -> Option<Terms> {
        let game = NewGame {
            goal: self.goal.map(|word| word.0).unwrap_or_default(),
            size: Size::new(self.width, self.height)?,
            names: ByColour { black: self.black_name, white: self.white_name },
            handicap: self.handicap,
            placement: self.placement.0,
            komi: Komi::from_f64(self.komi).ok()?,
            rules: self.rules.0,
            time: self.time.restore(),
        };
        Some(Terms {
            game,
            opponent: self.opponent.map(|engine| engine_at(engine, self.rank.as_ref())),
            side: self.side.map(|word| word.0),
            teaching_margin: self.teaching_margin,
        })
    }
}

/// The `computer` of `go.json`.
#[derive(Serialize, Deserialize)]
pub struct StoredComputer {
    colour: Word<Colour>,
    engine: Word<EngineChoice>,

    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<Word<Rank>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rated_moves: Option<usize>,
}

impl StoredComputer {
    pub fn of(Computer { colour, engine, rated_moves }: Computer) -> StoredComputer {
        StoredComputer {
            colour: Word(colour),
            engine: Word(engine),
            rank: engine.nominal_rank().map(Word),
            rated_moves,
        }
    }

    pub fn restore(self) -> Computer {
        Computer {
            colour: self.colour.0,
            engine: engine_at(self.engine, self.rank.as_ref()),
            rated_moves: self.rated_moves,
        }
    }
}
