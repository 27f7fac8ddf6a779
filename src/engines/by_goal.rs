//! Hands games of Capture Go to the one player that knows that goal, whichever engine was chosen.

use crate::games::go::capture_go::CapturePlayer;
use crate::games::go::engine::{
    Analyst, Decision, Effort, Engine, EngineError, EngineInfo, Player, Report, SearchOptions, Stop,
};
use crate::games::go::{Clock, DeadStones, Game, Goal};

/// An engine for each goal.
pub struct ByGoal {
    pub territory: Box<dyn Engine>,
    pub first_capture: CapturePlayer,
}

impl ByGoal {
    fn engine_for(&mut self, game: &Game) -> &mut dyn Engine {
        match game.goal() {
            Goal::Territory => self.territory.as_mut(),
            Goal::FirstCapture => &mut self.first_capture,
        }
    }
}

impl Player for ByGoal {
    fn prepare(&mut self, game: &Game, stop: &Stop) -> Result<(), EngineError> {
        self.engine_for(game).prepare(game, stop)
    }

    fn choose(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        self.engine_for(game).choose(game, clock, stop)
    }

    fn choose_reporting(
        &mut self,
        game: &Game,
        clock: &Clock,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<Decision, EngineError> {
        self.engine_for(game).choose_reporting(game, clock, stop, on_report)
    }

    fn clean_up(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        self.engine_for(game).clean_up(game, clock, stop)
    }

    fn dead_stones(&mut self, game: &Game, stop: &Stop) -> Result<DeadStones, EngineError> {
        self.engine_for(game).dead_stones(game, stop)
    }
}

impl Analyst for ByGoal {
    fn info(&self) -> EngineInfo {
        self.territory.info()
    }

    fn set_options(&mut self, options: &SearchOptions) {
        self.territory.set_options(options);
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        self.engine_for(game).analyse(game, effort, stop, on_report)
    }

    fn report(&mut self, game: &Game, effort: Effort, stop: &Stop) -> Result<Report, EngineError> {
        self.engine_for(game).report(game, effort, stop)
    }

    fn breadth(&self) -> usize {
        self.territory.breadth()
    }

    /// The positions of one record all have the same goal.
    fn reports(&mut self, games: &[Game], effort: Effort, stop: &Stop) -> Result<Vec<Report>, EngineError> {
        games.first().map_or(Ok(Vec::new()), |game| self.engine_for(game).reports(games, effort, stop))
    }
}
