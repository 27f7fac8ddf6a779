//! The built-in engine, as a player and as an analyst.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::dice::Dice;
use super::endgame::Endgame;
use super::goal::Goal;
use super::openings::openings;
use super::search::{Node, Search, Tree};
use super::survey::Survey;
use super::{Analyst, Decision, Effort, EngineError, Player, Report, Stop, Strength};
use crate::games::go::{Clock, DeadStones, Game, Move};

/// The playouts that tell which territory is settled, before a move.
const GLANCE: u32 = 128;
/// The playouts that tell which stones are dead.
const INQUEST: u32 = 1000;
/// The chance of winning below which a game is given up.
const HOPELESS: f32 = 0.04;
/// The playouts between reports, times the board's points: a few reports a second on any board.
const REPORT_WORK: usize = 400_000;

pub struct BuiltIn {
    strength: Strength,
    threads: NonZeroUsize,
    dice: Dice,
    /// From the last search.
    tree: Option<Tree>,
}

impl BuiltIn {
    /// Saved reviews name their judge by this.
    pub const NAME: &str = "Parlour";

    /// `strength` is a [`Level`](super::Level) or an [`Effort`]. On one thread, a seed always gives the same play.
    pub fn new(strength: impl Into<Strength>, threads: NonZeroUsize, seed: u64) -> BuiltIn {
        BuiltIn { strength: strength.into(), threads, dice: Dice::new(seed), tree: None }
    }

    /// Surveys the board once territory could be settled.
    fn glance(&mut self, game: &Game, stop: &Stop) -> Option<Survey> {
        let is_crowded = 4 * game.board().stones().count() >= game.size().area();
        let follows_pass = matches!(game.last_move(), Some((_, Move::Pass)));
        // A large handicap looks like a finished game, but White is there to see whether Black can keep it.
        let is_early = !is_crowded || Goal::allowing_for_handicap(game).has_dynamic_komi();
        (follows_pass || !is_early).then(|| Survey::of(game, GLANCE, &mut self.dice, stop))
    }

    fn plant(&mut self, game: &Game, endgame: Option<&Endgame>, strength: Strength) -> Tree {
        Tree::new(game, &openings(game, endgame, strength, &mut self.dice), self.tree.take())
    }
}

impl Player for BuiltIn {
    fn choose(&mut self, game: &Game, _: &Clock, stop: &Stop) -> Result<Decision, EngineError> {
        stop.check()?;
        let survey = self.glance(game, stop);
        let endgame = survey.as_ref().map(|survey| Endgame::new(game, survey));
        if endgame.as_ref().is_some_and(Endgame::is_won_by_passing) {
            return stop.check().map(|()| Decision::Play(Move::Pass));
        }
        let tree = self.plant(game, endgame.as_ref(), self.strength);
        let (goal, playouts) = (Goal::allowing_for_handicap(game), budget(self.strength.effort));
        tree.search(&Search { goal, playouts, threads: self.threads, stop }, &mut self.dice, |census| {
            if tree.is_decided(playouts - census.playouts()) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let best = self.tree.insert(tree).best();
        stop.check()?;
        let is_lost = best.zip(survey.as_ref()).is_some_and(|(best, survey)| is_hopeless(game, best, survey));
        Ok(match best {
            _ if is_lost && endgame.is_some_and(|endgame| endgame.is_over()) => Decision::Play(Move::Pass),
            _ if is_lost && !goal.has_dynamic_komi() => Decision::Resign,
            best => Decision::Play(best.map_or(Move::Pass, |best| best.vertex.into())),
        })
    }

    fn dead_stones(&mut self, game: &Game, stop: &Stop) -> Result<DeadStones, EngineError> {
        // Dice of its own make the verdict on a position the same each time that it is asked for.
        let survey = Survey::of(game, INQUEST, &mut Dice::new(0), stop);
        stop.check().map(|()| survey.dead_stones(game))
    }
}

impl Analyst for BuiltIn {
    fn name(&self) -> String {
        BuiltIn::NAME.to_owned()
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        stop.check()?;
        let survey = self.glance(game, stop);
        let endgame = survey.as_ref().map(|survey| Endgame::new(game, survey));
        let tree = self.plant(game, endgame.as_ref(), effort.into());
        let (goal, playouts) = (Goal::of(game), budget(effort).max(1));
        let interval = (REPORT_WORK / game.size().area()).min(5000) as u32;
        let mut due = interval / 4;
        let census =
            tree.search(&Search { goal, playouts, threads: self.threads, stop }, &mut self.dice, |census| {
                if (due..playouts).contains(&census.playouts()) {
                    due = census.playouts() + interval;
                    on_report(tree.report(goal, census));
                }
                ControlFlow::Continue(())
            });
        let tree = self.tree.insert(tree);
        stop.check().map(|()| on_report(tree.report(goal, &census)))
    }
}

fn budget(effort: Effort) -> u32 {
    match effort {
        Effort::Playouts(playouts) => playouts,
        Effort::UntilStopped => u32::MAX,
    }
}

/// Pools the search with the survey, since a weak level's few playouts prove nothing.
fn is_hopeless(game: &Game, best: &Node, survey: &Survey) -> bool {
    let (searched, surveyed) = (best.visits() as f32, survey.playouts as f32);
    let black = (best.win_rate() * searched + survey.win_rate * surveyed) / (searched + surveyed);
    game.to_play().chance(black) < HOPELESS
}
