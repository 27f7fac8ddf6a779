//! A match between two engines, refereed by Parlour's rules and kept in a folder.

mod count;
mod referee;
mod standings;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

pub use standings::{GameResult, Standings};

use crate::games::go::engine::{Engine, EngineError};
use crate::games::go::record::{Field, NodeId};
use crate::games::go::session::{NewGame, Session};
use crate::games::go::{ByColour, Colour, Komi, Rules, Size, TimeControl};
use crate::store::{self, FileError};

/// The terms of a match.
pub struct Series {
    /// The two command lines. The first takes Black in games 1, 3, 5 and so on, or in all with a handicap.
    pub engines: [String; 2],
    pub size: Size,
    pub rules: Rules,
    pub komi: Komi,
    /// On the fixed points.
    pub handicap: u16,
    /// Told to the engines, but not enforced.
    pub time_per_move: Option<Duration>,
    pub games: u32,
    pub folder: PathBuf,
}

/// Why a match cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    #[error("{engine}: {cause}")]
    Engine { engine: String, cause: EngineError },
    #[error("cannot make {}: {cause}", folder.display())]
    NoFolder { folder: PathBuf, cause: io::Error },
    #[error("{} is not a finished game of this match: use another folder", .0.display())]
    OtherMatch(PathBuf),
    #[error("the most handicap for this board is {0}")]
    TooMuchHandicap(u16),
    #[error(transparent)]
    File(#[from] FileError),
}

impl Series {
    /// Plays the games that the folder lacks, and tells `on_game` of each once it is saved.
    ///
    /// `start` makes an engine of a command line.
    pub fn run(
        &self,
        start: impl Fn(&str) -> Result<Box<dyn Engine>, EngineError>,
        mut on_game: impl FnMut(&GameResult, &Standings),
    ) -> Result<Standings, MatchError> {
        let most = self.terms(1).max_handicap();
        if self.handicap > most {
            return Err(MatchError::TooMuchHandicap(most));
        }
        let (mut standings, mut missing) = (Standings::new(self.engines.clone()), Vec::new());
        for number in 1..=self.games {
            match self.path(number) {
                path if path.exists() => standings.add(&self.read(number, &path)?),
                _ => missing.push(number),
            }
        }
        if missing.is_empty() {
            return Ok(standings);
        }
        let start =
            |index: usize| start(&self.engines[index]).map_err(|cause| self.engine_error(index, cause));
        let mut engines = [start(0)?, start(1)?];
        fs::create_dir_all(&self.folder)
            .map_err(|cause| MatchError::NoFolder { folder: self.folder.clone(), cause })?;
        for number in missing {
            let terms = self.terms(number);
            let [first, second] = engines.each_mut().map(|engine| engine.as_mut());
            let (black, white) =
                if self.first_colour(number) == Colour::Black { (first, second) } else { (second, first) };
            let session = referee::play(&terms, ByColour { black, white })
                .map_err(|(colour, cause)| self.engine_error(self.engine_index(number, colour), cause))?;
            store::save_record(&self.path(number), &session.to_sgf())?;
            let result = GameResult::of(number, self.first_colour(number), session.record());
            standings.add(&result);
            on_game(&result, &standings);
        }
        Ok(standings)
    }

    fn first_colour(&self, number: u32) -> Colour {
        if self.handicap == 0 && number.is_multiple_of(2) { Colour::White } else { Colour::Black }
    }

    /// Which of the two engines has `colour` in a game.
    fn engine_index(&self, number: u32, colour: Colour) -> usize {
        usize::from(colour != self.first_colour(number))
    }

    fn engine_error(&self, index: usize, cause: EngineError) -> MatchError {
        MatchError::Engine { engine: self.engines[index].clone(), cause }
    }

    fn path(&self, number: u32) -> PathBuf {
        self.folder.join(format!("game-{number:03}.sgf"))
    }

    fn terms(&self, number: u32) -> NewGame {
        let each_move = |period| TimeControl::ByoYomi { main: Duration::ZERO, periods: 1, period };
        NewGame {
            size: self.size,
            names: ByColour::from_fn(|colour| self.engines[self.engine_index(number, colour)].clone()),
            handicap: self.handicap,
            komi: self.komi,
            rules: self.rules,
            time: self.time_per_move.map_or(TimeControl::None, each_move),
            ..NewGame::default()
        }
    }

    fn read(&self, number: u32, path: &Path) -> Result<GameResult, MatchError> {
        let (saved, fresh) = (Session::open(store::open_record(path)?), Session::new(&self.terms(number)));
        let terms = |session: &Session| {
            let details = [Field::BlackName, Field::WhiteName, Field::Rules, Field::Komi];
            (
                session.size(),
                details.map(|field| session.detail(field)),
                ["HA", "OT"].map(|name| session.record().tree().properties(NodeId::ROOT).text(name)),
            )
        };
        if terms(&saved) != terms(&fresh) || saved.record().outcome().is_none() {
            return Err(MatchError::OtherMatch(path.into()));
        }
        Ok(GameResult::of(number, self.first_colour(number), saved.record()))
    }
}
