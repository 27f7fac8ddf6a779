//! What the server remembers between requests.

use std::time::Duration;

use crate::games::go::engine::Engine;
use crate::games::go::{ByColour, Clock, Colour, Game, Rules, Size, TimeControl};

/// Makes the engine, given whether it is to play with a clock.
type StartEngine = Box<dyn Fn(bool) -> Box<dyn Engine> + Send>;

/// What `lz-analyze` asked for.
pub struct Analysis {
    pub colour: Colour,
    pub interval: Duration,
}

/// An engine behind the protocol.
pub struct Server {
    pub(super) game: Game,
    /// From `time_settings`, if that was ever sent.
    pub(super) time_control: Option<TimeControl>,
    pub(super) clocks: ByColour<Clock>,
    start: StartEngine,
    pub(super) engine: Box<dyn Engine>,
    /// Whether `engine` was made for play with a clock.
    is_timed: bool,
    /// Asked for by the request in hand.
    pub(super) analysis: Option<Analysis>,
    pub(super) quitting: bool,
}

impl Server {
    /// A server with an empty 19×19 board, the usual komi and no clock.
    pub fn new(rules: Rules, start: StartEngine) -> Server {
        Server {
            game: Game::new(Size::FULL, rules, rules.usual_komi(0)),
            time_control: None,
            clocks: ByColour::from_fn(|_| Clock::new(TimeControl::None)),
            engine: start(false),
            start,
            is_timed: false,
            analysis: None,
            quitting: false,
        }
    }

    pub(super) fn reset_clocks(&mut self) {
        self.clocks = ByColour::from_fn(|_| Clock::new(self.time_control.unwrap_or_default()));
    }

    /// The engine, at the strength that suits `clock`.
    pub(super) fn engine_for(&mut self, clock: &Clock) -> &mut dyn Engine {
        let is_timed = clock.time_left().is_some();
        if is_timed != self.is_timed {
            (self.engine, self.is_timed) = ((self.start)(is_timed), is_timed);
        }
        self.engine.as_mut()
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
