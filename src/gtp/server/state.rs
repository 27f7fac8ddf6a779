//! What the server remembers between requests.

use std::time::Duration;

use super::info_line::LineFormat;
use crate::games::go::engine::Engine;
use crate::games::go::engine::fits_network;
use crate::games::go::engine::neural::Evaluator;
use crate::games::go::{ByColour, Clock, Colour, Game, Rules, Size, TimeControl};

/// Makes the engine, given the board and whether it is to play with a clock.
type StartEngine = Box<dyn Fn(Size, bool) -> Box<dyn Engine> + Send>;

/// What `lz-analyze` or one of its kin asked for.
#[derive(Clone, Copy)]
pub struct Analysis {
    pub colour: Colour,
    pub interval: Duration,
    pub format: LineFormat,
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
    pub(super) clocks: ByColour<Clock>,
    start: StartEngine,
    pub(super) engine: Box<dyn Engine>,
    /// Whether `engine` was made for play with a clock.
    is_timed: bool,
    /// Whether `engine` was made for a board that is too large for the network.
    is_stand_in: bool,
    /// For the engine's network, if it has one.
    evaluator: Option<Evaluator>,
    /// Asked for by the request in hand.
    pub(super) analysis: Option<Analysis>,
    pub(super) quitting: bool,
}

impl Server {
    /// A server with an empty 19×19 board, the usual komi and no clock.
    ///
    /// With an `evaluator` it also knows KataGo's and KGS's commands.
    pub fn new(rules: Rules, start: StartEngine, evaluator: Option<Evaluator>) -> Server {
        Server {
            name: None,
            game: Game::new(Size::FULL, rules, rules.usual_komi(0)),
            time_control: None,
            clocks: ByColour::from_fn(|_| Clock::new(TimeControl::None)),
            engine: start(Size::FULL, false),
            start,
            is_timed: false,
            is_stand_in: false,
            evaluator,
            analysis: None,
            quitting: false,
        }
    }

    pub(super) fn reset_clocks(&mut self) {
        self.clocks = ByColour::from_fn(|_| Clock::new(self.time_control.unwrap_or_default()));
    }

    /// The engine, at the strength that suits `clock`.
    pub(super) fn engine_for(&mut self, clock: &Clock) -> &mut dyn Engine {
        self.fit_engine(clock.time_left().is_some());
        self.engine.as_mut()
    }

    /// Replaces the game, and the engine too if the new board calls for another.
    pub(super) fn set_game(&mut self, game: Game) {
        self.game = game;
        self.fit_engine(self.is_timed);
    }

    fn fit_engine(&mut self, is_timed: bool) {
        let is_stand_in = self.has_network() && self.evaluator().is_none();
        if (is_timed, is_stand_in) != (self.is_timed, self.is_stand_in) {
            self.engine = (self.start)(self.game.size(), is_timed);
            (self.is_timed, self.is_stand_in) = (is_timed, is_stand_in);
        }
    }

    pub(super) fn has_network(&self) -> bool {
        self.evaluator.is_some()
    }

    /// `None` without a network, or on a board that is too large for it.
    pub(super) fn evaluator(&mut self) -> Option<&mut Evaluator> {
        self.evaluator.as_mut().filter(|_| fits_network(self.game.size()))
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
