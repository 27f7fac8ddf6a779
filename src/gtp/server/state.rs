//! What the server remembers between requests.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::info_line::LineFormat;
use crate::games::go::engine::neural::Evaluator;
use crate::games::go::engine::{Effort, Engine, Restrictions, SearchOptions, Stop};
use crate::games::go::{ByColour, Clock, Colour, Game, Rules, Size, TimeControl};

/// For a move that nothing else limits.
const USUAL_VISITS: u32 = 500;

type StartEngine = Box<dyn Fn(EngineRequest) -> Box<dyn Engine> + Send>;

/// The engine that the server needs. When this changes, a new one is started.
#[derive(Clone, Copy, PartialEq)]
pub struct EngineRequest {
    /// For each move.
    pub effort: Effort,
    pub threads: NonZeroUsize,
    /// How often `clear_cache` has asked for a fresh one.
    pub restarts: u64,
}

/// What `kata-set-param` can change.
#[derive(Clone)]
pub struct Parameters {
    pub most_visits: Option<u32>,
    pub most_time: Option<Duration>,
    pub threads: NonZeroUsize,
    pub search: SearchOptions,
}

impl Parameters {
    fn request(&self, has_clock: bool) -> EngineRequest {
        let is_timed = has_clock || self.most_time.is_some();
        let is_limited = is_timed || self.search.most_new_visits < u32::MAX;
        let visits = self.most_visits.or((!is_limited).then_some(USUAL_VISITS));
        let effort = visits.map_or(Effort::UntilStopped, Effort::Visits);
        EngineRequest { effort, threads: self.threads, restarts: 0 }
    }
}

/// The limits that `fischer-capped` adds to a Fischer clock.
#[derive(Clone, Copy, Default)]
pub(super) struct Caps {
    pub main_time: Option<Duration>,
    pub one_move: Option<Duration>,
}

/// What `lz-analyze` or one of its kin asked for.
#[derive(Clone)]
pub struct Analysis {
    pub colour: Colour,
    pub interval: Duration,
    pub format: LineFormat,
    pub restrictions: Restrictions,
    pub until: Until,
}

/// What ends an analysis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    NextLine,
    /// The engine has chosen one, which is played.
    Move,
}

/// An engine behind the protocol.
pub struct Server {
    /// What `name` answers in place of the engine's own.
    pub name: Option<String>,
    pub(super) game: Game,
    /// From `time_settings`, if that was ever sent.
    pub(super) time_control: Option<TimeControl>,
    pub(super) caps: Caps,
    pub(super) clocks: ByColour<Clock>,
    pub(super) parameters: Parameters,
    start: StartEngine,
    pub(super) engine: Box<dyn Engine>,
    /// What `engine` was made for.
    pub(super) request: EngineRequest,
    /// Whether the side that `engine` is to move for has a clock.
    has_clock: bool,
    restarts: u64,
    /// The engine's network, for `kata-raw-nn`.
    pub(super) evaluator: Evaluator,
    /// What `kata-raw-human-nn` asks.
    pub human: Option<Evaluator>,
    /// Asked for by the request in hand.
    pub(super) analysis: Option<Analysis>,
    pub(super) quitting: bool,
}

impl Server {
    /// A server with an empty 19×19 board, the usual komi and no clock.
    pub fn new(rules: Rules, parameters: Parameters, start: StartEngine, evaluator: Evaluator) -> Server {
        let request = parameters.request(false);
        Server {
            name: None,
            human: None,
            game: Game::new(Size::FULL, rules, rules.usual_komi(0)),
            time_control: None,
            caps: Caps::default(),
            clocks: ByColour::from_fn(|_| Clock::new(TimeControl::None)),
            parameters,
            engine: start(request),
            start,
            request,
            has_clock: false,
            restarts: 0,
            evaluator,
            analysis: None,
            quitting: false,
        }
    }

    pub(super) fn reset_clocks(&mut self) {
        self.clocks = ByColour::from_fn(|_| Clock::new(self.time_control.unwrap_or_default()));
    }

    /// Gets the engine ready to move with the clock of `colour`.
    pub(super) fn fit_engine_to(&mut self, colour: Colour) {
        self.has_clock = self.clocks[colour].time_left().is_some();
        self.fit_engine();
    }

    /// Replaces the game, and gets the engine ready for its board.
    pub(super) fn set_game(&mut self, game: Game) {
        self.game = game;
        self.fit_engine();
    }

    /// Replaces the engine with one that remembers nothing.
    pub(super) fn restart_engine(&mut self) {
        self.restarts += 1;
        self.fit_engine();
    }

    /// Starts another engine if the clock or the parameters call for one.
    pub(super) fn fit_engine(&mut self) {
        let request = EngineRequest { restarts: self.restarts, ..self.parameters.request(self.has_clock) };
        if request != self.request {
            (self.engine, self.request) = ((self.start)(request), request);
        }
        if self.has_clock {
            // An engine that cannot get ready fails again when it is asked for a move.
            let _ = self.engine.prepare(&self.game, &Stop::default());
        }
    }

    /// Gives the engine the parameters, and what `analysis` adds to them.
    pub(super) fn set_search_options(&mut self, analysis: Option<&Analysis>) {
        let mut options = self.parameters.search.clone();
        if let Some(Analysis { restrictions, format, .. }) = analysis {
            options.restrictions.clone_from(restrictions);
            options.reports_move_ownership = format.moves_ownership;
        }
        self.engine.set_options(&options);
    }

    /// The game as the controller means it, with the turn given to `colour`.
    pub(super) fn game_for(&self, colour: Colour) -> Game {
        let mut game = self.game.clone();
        // Sabaki sends the black stones of any set-up as a handicap, and then the white ones as moves.
        // A second white move before Black's first gives that away.
        if matches!(game.history().moves[..], [(Colour::White, _), (Colour::White, _), ..]) {
            game.set_handicap(0);
        }
        if game.to_play() != colour {
            game.set_to_play(colour);
        }
        game
    }
}
