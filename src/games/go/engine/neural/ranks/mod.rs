//! Opponents by rank. The weaker draw from the network's policy, and the stronger search. See `docs/engine.md`.

mod habits;
mod ladder;
mod sampling;
#[cfg(test)]
mod tests;
mod traits;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Neural;
use super::engine::best_move;
use super::search::handicap;
use crate::games::go::engine::{
    Analyst, Decision, Effort, EngineError, EngineInfo, Player, Report, SearchOptions, Stop,
};
use crate::games::go::{Clock, DeadStones, Game, Move, Rank};
use sampling::Sampling;

/// A rank that does not search gives up only when it is behind by this share of the board's points.
const HOPELESS_DEFICIT: f32 = 1.0 / 9.0;
/// The short search that checks a decision to resign, or to play in settled territory at the end.
const SECOND_LOOK: Effort = Effort::Visits(16);

/// The weakest rank that reads ladders out. Those below it misread them, as people do.
const READS_LADDERS: Rank = Rank::kyu(10);

/// The neural engine, held to a rank when it plays. It analyses as well as ever.
pub struct Ranked {
    neural: Neural,
    rank: Rank,
    rng: StdRng,
}

impl Ranked {
    pub const WEAKEST: Rank = ladder::WEAKEST;
    pub const STRONGEST: Rank = ladder::STRONGEST;
    pub const LEVELS: [Rank; 7] = ladder::LEVELS;

    /// `start` makes the engine with a given effort. A rank beyond the ladder plays as the nearest one on it.
    pub fn new(rank: Rank, seed: u64, start: impl FnOnce(Effort) -> Neural) -> Ranked {
        Ranked { neural: start(Effort::Visits(ladder::visits(rank))), rank, rng: StdRng::seed_from_u64(seed) }
    }

    /// A weak opponent may yet throw a large lead away, so it plays on for longer than a search would.
    fn gives_up(&mut self, game: &Game, lead: f32, stop: &Stop) -> Result<bool, EngineError> {
        let area = game.size().area();
        let is_far_behind = game.to_play().lead(lead) < -HOPELESS_DEFICIT * area as f32;
        if !(self.neural.may_resign() && 2 * game.move_count() >= area && is_far_behind) {
            return Ok(false);
        }
        let report = self.neural.report(game, SECOND_LOOK, stop)?;
        Ok(handicap::is_hopeless(game, &report))
    }
}

impl Player for Ranked {
    fn choose(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        let Some(care) = ladder::care(self.rank, game.size()) else {
            return self.neural.choose(game, clock, stop);
        };
        let tree = self.neural.evaluate_root(game, self.rank >= READS_LADDERS, stop)?;
        if self.gives_up(game, tree.lead(), stop)? {
            return Ok(Decision::Resign);
        }
        let moves = tree.useful_moves();
        let drawn = Sampling::of(self.rank, care).draw(game, &moves, &mut self.rng);
        if !tree.is_tempted_to_play_on() {
            return Ok(Decision::Play(drawn));
        }
        Ok(Decision::Play(match best_move(&self.neural.report(game, SECOND_LOOK, stop)?) {
            // The network may take a whole group for dead that the count would leave standing.
            Move::Pass if game.open_borders(&self.dead_stones(game, stop)?).is_empty() => Move::Pass,
            searched @ Move::Place(_) if drawn == moves[0].0 => searched,
            _ => drawn,
        }))
    }

    fn clean_up(&mut self, game: &Game, clock: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        self.neural.clean_up(game, clock, stop)
    }

    fn dead_stones(&mut self, game: &Game, stop: &Stop) -> Result<DeadStones, EngineError> {
        self.neural.dead_stones(game, stop)
    }
}

impl Analyst for Ranked {
    fn info(&self) -> EngineInfo {
        self.neural.info()
    }

    fn set_options(&mut self, options: &SearchOptions) {
        self.neural.set_options(options);
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        self.neural.analyse(game, effort, stop, on_report)
    }
}
