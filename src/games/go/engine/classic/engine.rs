//! The built-in engine, as a player and as an analyst.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::endgame::Endgame;
use super::level::Strength;
use super::life_and_death;
use super::ownership::OwnershipEstimate;
use super::rng::Rng;
use super::root_moves::root_moves;
use super::search::{Node, Search, Tree};
use super::utility::Utility;
use crate::games::go::engine::{Analyst, Decision, Effort, EngineError, Player, Report, Stop};
use crate::games::go::engine::{EngineId, EngineInfo, Reports};
use crate::games::go::{Clock, DeadStones, Game, Move};

/// The playouts that tell which territory is settled, before a move.
const ENDGAME_PLAYOUTS: u32 = 128;
/// The playouts that tell which stones are dead.
const DEAD_STONE_PLAYOUTS: u32 = 1000;
/// The chance of winning below which a game is given up.
const RESIGN_THRESHOLD: f32 = 0.04;
/// The playouts between reports, times the board's points: a few reports a second on any board.
const REPORT_WORK: usize = 400_000;

/// The classic engine, which keeps its search tree from one move to the next.
pub struct Classic {
    strength: Strength,
    threads: NonZeroUsize,
    rng: Rng,
    /// From the last search.
    tree: Option<Tree>,
}

impl Classic {
    /// `strength` is a [`Level`](super::Level) or an [`Effort`]. On one thread, a seed always gives the same play.
    pub fn new(strength: impl Into<Strength>, threads: NonZeroUsize, seed: u64) -> Classic {
        Classic { strength: strength.into(), threads, rng: Rng::new(seed), tree: None }
    }

    /// Estimates ownership once territory could be settled.
    fn endgame_ownership(&mut self, game: &Game, stop: &Stop) -> Option<OwnershipEstimate> {
        let is_crowded = 4 * game.board().stones().count() >= game.size().area();
        let follows_pass = matches!(game.last_move(), Some((_, Move::Pass)));
        // A large handicap looks like a finished game, but White is there to see whether Black can keep it.
        let is_early = !is_crowded || Utility::allowing_for_handicap(game).has_dynamic_komi();
        if is_early && !follows_pass {
            return None;
        }
        let mut estimate = OwnershipEstimate::of(game, ENDGAME_PLAYOUTS, &mut self.rng, stop);
        if follows_pass {
            // A pass now would end the game, so the groups are judged as the count will judge them.
            life_and_death::settle(game, &mut estimate, stop);
        }
        Some(estimate)
    }

    /// The tree for `game`, which reuses what it can of the last one.
    fn new_tree(&mut self, game: &Game, endgame: Option<&Endgame>, strength: Strength) -> Tree {
        Tree::new(game, &root_moves(game, endgame, strength, &mut self.rng), self.tree.take())
    }
}

impl Player for Classic {
    fn choose(&mut self, game: &Game, _: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        stop.check()?;
        let estimate = self.endgame_ownership(game, stop);
        let endgame = estimate.as_ref().map(|estimate| Endgame::new(game, estimate));
        if endgame.as_ref().is_some_and(Endgame::is_won_by_passing) {
            return stop.check().map(|()| Decision::Play(Move::Pass));
        }
        let tree = self.new_tree(game, endgame.as_ref(), self.strength);
        let (utility, playouts) = (Utility::allowing_for_handicap(game), budget(self.strength.effort));
        tree.search(&Search { utility, playouts, threads: self.threads, stop }, &mut self.rng, |counts| {
            if tree.is_decided(playouts - counts.playouts()) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let best = self.tree.insert(tree).best();
        stop.check()?;
        let is_lost =
            best.zip(estimate.as_ref()).is_some_and(|(best, estimate)| is_hopeless(game, best, estimate));
        Ok(match best {
            _ if is_lost && endgame.is_some_and(|endgame| endgame.is_over()) => Decision::Play(Move::Pass),
            _ if is_lost && !utility.has_dynamic_komi() => Decision::Resign,
            best => Decision::Play(best.map_or(Move::Pass, |best| best.vertex.into())),
        })
    }

    fn dead_stones(&mut self, game: &Game, stop: &Stop) -> Result<DeadStones, EngineError> {
        // A fixed seed makes the verdict on a position the same each time that it is asked for.
        let mut estimate = OwnershipEstimate::of(game, DEAD_STONE_PLAYOUTS, &mut Rng::new(0), stop);
        life_and_death::settle(game, &mut estimate, stop);
        stop.check().map(|()| estimate.dead_stones(game))
    }
}

impl Analyst for Classic {
    fn info(&self) -> EngineInfo {
        EngineInfo {
            id: EngineId::Classic,
            name: EngineId::CLASSIC_NAME.into(),
            reports: Reports::Everything,
        }
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        stop.check()?;
        let estimate = self.endgame_ownership(game, stop);
        let endgame = estimate.as_ref().map(|estimate| Endgame::new(game, estimate));
        let tree = self.new_tree(game, endgame.as_ref(), effort.into());
        let (utility, playouts) = (Utility::of(game), budget(effort).max(1));
        let interval = (REPORT_WORK / game.size().area()).min(5000) as u32;
        let mut due = interval / 4;
        let counts = tree.search(
            &Search { utility, playouts, threads: self.threads, stop },
            &mut self.rng,
            |counts| {
                if (due..playouts).contains(&counts.playouts()) {
                    due = counts.playouts() + interval;
                    on_report(tree.report(utility, counts));
                }
                ControlFlow::Continue(())
            },
        );
        let tree = self.tree.insert(tree);
        stop.check().map(|()| on_report(tree.report(utility, &counts)))
    }
}

fn budget(effort: Effort) -> u32 {
    match effort {
        Effort::Playouts(playouts) => playouts,
        Effort::UntilStopped => u32::MAX,
    }
}

/// Pools the search with the ownership estimate, since a weak level's few playouts prove nothing.
fn is_hopeless(game: &Game, best: &Node, estimate: &OwnershipEstimate) -> bool {
    let (searched, estimated) = (best.visits() as f32, estimate.playouts as f32);
    let black = (best.win_rate() * searched + estimate.win_rate * estimated) / (searched + estimated);
    game.to_play().chance(black) < RESIGN_THRESHOLD
}
