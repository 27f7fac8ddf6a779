//! The two roles that an engine can fill, whether it is built in or another program.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::choice::EngineChoice;
use super::info::EngineInfo;
use super::search_options::SearchOptions;
use crate::games::go::{Clock, DeadStones, Game, Grid, Illegal, Move};

/// An opponent.
pub trait Player: Send {
    /// Gets ready to move in `game`. An engine may take long to start, so its clock should wait for this.
    fn prepare(&mut self, _game: &Game, _stop: &Stop) -> Result<(), EngineError> {
        Ok(())
    }

    /// A legal move for the side to play, whose clock reads `clock`.
    ///
    /// The caller watches the time, and calls [`Stop::hurry`] after [`thinking_time`](super::thinking_time).
    fn choose(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError>;

    /// Like [`Player::choose`], but an engine that knows how also reports on its search as it goes.
    fn choose_reporting(
        &mut self,
        game: &Game,
        clock: &Clock,
        stop: &Stop,
        _on_report: &mut dyn FnMut(Report),
    ) -> Result<Decision, EngineError> {
        self.choose(game, clock, stop)
    }

    /// Like [`Player::choose`], but an engine that knows how captures what it thinks dead before it passes.
    fn clean_up(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        self.choose(game, clock, stop)
    }

    /// The stones that would come off the board if the game were counted now.
    fn dead_stones(&mut self, game: &Game, stop: &Stop) -> Result<DeadStones, EngineError>;
}

/// A judge of positions.
pub trait Analyst: Send {
    /// Which engine this is.
    fn info(&self) -> EngineInfo;

    /// Sets the options of the searches to come, for play as for analysis. An outside engine ignores them.
    fn set_options(&mut self, _options: &SearchOptions) {}

    /// Thinks for the side to play, and hands over a fuller report from time to time.
    ///
    /// Unless it fails or is cancelled it reports at least once, and its last report is its best.
    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError>;

    /// The last report of [`Analyst::analyse`].
    fn report(&mut self, game: &Game, effort: Effort, stop: &Stop) -> Result<Report, EngineError> {
        let mut last = None;
        self.analyse(game, effort, stop, &mut |report| last = Some(report))?;
        last.ok_or(EngineError::NoAnswer)
    }

    /// How many positions it evaluates in one go: a graphics card's batch, or one on each thread.
    fn breadth(&self) -> usize {
        1
    }

    /// A report on each game, which may be quicker than asking for them one by one.
    fn reports(&mut self, games: &[Game], effort: Effort, stop: &Stop) -> Result<Vec<Report>, EngineError> {
        games.iter().map(|game| self.report(game, effort, stop)).collect()
    }
}

/// Both roles at once, as every engine has them.
pub trait Engine: Player + Analyst {}

impl<E: Player + Analyst> Engine for E {}

/// What a player does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Play(Move),
    Resign,
}

/// How long to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Until the position has so many, with any that were kept from earlier searches.
    Visits(u32),
    /// So many on top of those that were kept.
    NewVisits(u32),
    UntilStopped,
}

impl Effort {
    /// The fewest visits that a search ends with, unless it is stopped. `None` if only a stop ends it.
    pub fn visits(self) -> Option<u32> {
        match self {
            Effort::Visits(visits) | Effort::NewVisits(visits) => Some(visits),
            Effort::UntilStopped => None,
        }
    }
}

/// What an analyst makes of a position. Every figure is from Black's side.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// From 0 to 1.
    pub win_rate: f32,
    /// In points, after komi.
    pub lead: Option<f32>,
    /// From -1, surely White's, to 1, surely Black's.
    pub ownership: Option<Grid<f32>>,
    pub visits: u32,
}

/// A move worth considering, with Black's prospects after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub play: Move,
    pub visits: u32,
    pub win_rate: f32,
    pub lead: Option<f32>,
    /// The expected continuation, which starts with `play`.
    pub line: Vec<Move>,
    pub details: Option<SearchDetails>,
}

/// What else Parlour's engine knows of a candidate. Every figure is from Black's side.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchDetails {
    pub prior: f32,
    /// The final score's mean and standard deviation.
    pub score_mean: f32,
    pub score_deviation: f32,
    /// What the search maximises, and how far that may be off.
    pub utility: f32,
    pub utility_margin: f32,
    /// After each move of the line.
    pub line_visits: Vec<u32>,
    /// If [`SearchOptions::reports_move_ownership`] asked for it.
    pub ownership: Option<Grid<f32>>,
}

impl Candidate {
    /// Whether it was searched too little, beside the best, for its figures to mean much.
    pub fn is_barely_searched(&self, best: &Candidate) -> bool {
        self.play != best.play && self.visits < (best.visits / 12).max(4)
    }
}

/// Lets one thread end another's thinking. Clones share one flag, which cannot be cleared once it is set.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicU8>);

impl Stop {
    const HURRIED: u8 = 1;
    const CANCELLED: u8 = 2;

    /// Asks for the best answer so far.
    pub fn hurry(&self) {
        self.0.fetch_max(Stop::HURRIED, Ordering::Relaxed);
    }

    /// Says that no answer is wanted: the engine gives up with [`EngineError::Stopped`].
    pub fn cancel(&self) {
        self.0.fetch_max(Stop::CANCELLED, Ordering::Relaxed);
    }

    /// Whether it is hurried or cancelled.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed) >= Stop::HURRIED
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed) == Stop::CANCELLED
    }

    /// Fails once cancelled.
    pub fn check(&self) -> Result<(), EngineError> {
        if self.is_cancelled() { Err(EngineError::Stopped) } else { Ok(()) }
    }
}

/// Why an engine gave no usable answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("the engine is not set up")]
    NotSetUp(EngineChoice),
    #[error("cannot start {program}: {cause}")]
    CannotStart { program: String, cause: String },
    /// With why its file cannot be opened.
    #[error("{0}")]
    NoNetwork(String),
    /// With the last line that it wrote to standard error.
    #[error("the engine crashed{}", last_words.as_ref().map(|line| format!(": {line}")).unwrap_or_default())]
    Crashed { last_words: Option<String> },
    #[error("the engine knows neither kata-analyze nor lz-analyze")]
    CannotAnalyse,
    #[error("the engine does not answer")]
    NoAnswer,
    #[error("the engine refused `{command}`: {reason}")]
    Refused { command: String, reason: String },
    #[error("the engine cannot set up this position")]
    RefusedSetUp,
    #[error("the engine played {answer}, but {cause}")]
    IllegalAnswer { answer: String, cause: Illegal },
    #[error("the engine's answer makes no sense: {answer}")]
    Garbled { answer: String },
    #[error("the engine was stopped")]
    Stopped,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hurrying_does_not_undo_a_cancellation() {
        let stop = Stop::default();
        assert!(!stop.is_set());
        stop.clone().hurry();
        assert_eq!((stop.is_set(), stop.check()), (true, Ok(())));
        stop.cancel();
        stop.hurry();
        assert_eq!(stop.check(), Err(EngineError::Stopped));
    }
}
