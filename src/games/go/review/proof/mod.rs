//! Finds the reason why one move is worse than another. A reason is given only if it can be shown.

mod aim;
mod cuts;
mod evidence;
mod fates;
mod ko;
mod overplay;
mod play_out;
mod size;
mod tactics;
#[cfg(test)]
mod tests;

use super::{Explanation, Kind, Loss, Reason};
use crate::games::go::engine::{Analyst, Effort, EngineError, Stop};
use crate::games::go::{Game, Move, Point};
use evidence::{Evidence, Future, Thinker};

/// A plainer move is taught in place of the best, for either side, if it keeps this share of the loss.
const NEARLY_BEST: f32 = 0.7;

/// A reason, with what it is about.
struct Proof {
    reason: Reason,
    stones: Vec<Point>,
    others: Vec<Point>,
    /// Lines that have been read out, or cut to where they make their point. Otherwise the analyst's are taken.
    punishment: Option<Vec<Move>>,
    follow_up: Option<Vec<Move>>,
}

impl Proof {
    fn of(reason: Reason, stones: Vec<Point>) -> Proof {
        Proof { reason, stones, others: Vec::new(), punishment: None, follow_up: None }
    }
}

/// Two moves from one position, each with what the analyst expects after it.
pub struct Comparison<'a> {
    thinker: Thinker<'a>,
    game: &'a Game,
    played: Future,
    better: Future,
}

impl<'a> Comparison<'a> {
    /// Searches the position after each of the moves.
    pub fn new(
        game: &'a Game,
        [played, better]: [Move; 2],
        analyst: &'a mut dyn Analyst,
        effort: Effort,
        stop: &'a Stop,
    ) -> Result<Comparison<'a>, EngineError> {
        let mut thinker = Thinker { analyst, effort, stop };
        let (better, played) = (thinker.future(game, better)?, thinker.future(game, played)?);
        Ok(Comparison { thinker, game, played, better })
    }

    pub fn loss(&self) -> Loss {
        self.played.loss_against(&self.better)
    }

    /// Like [`Comparison::explain`], but it may name another move than the better one, if that is nearly as good
    /// and has a plainer reason. It also says what that move is for.
    pub fn teach(mut self) -> Result<Explanation, EngineError> {
        let (loss, key_point) = (self.loss(), self.played.reply().map(Move::Place));
        let is_other = |&play: &Move| play != self.better.play && self.game.check(play).is_ok();
        if self.evidence().by_the_rules().is_none()
            && let Some(play) = key_point.filter(is_other)
        {
            let other = self.thinker.future(self.game, play)?;
            let (now, instead) = (self.evidence(), Evidence { better: &other, ..self.evidence() });
            // The best move may be only a forcing one, before the same player goes to the key point.
            let is_elsewhere = !now.is_answered_there() && !now.is_forcing();
            let is_plainer = || {
                instead.by_the_rules().is_some()
                    || now.fight().is_none() && (is_elsewhere || instead.fight().is_some())
            };
            if instead.loss() >= NEARLY_BEST * loss.in_points() && is_plainer() {
                self.better = other;
            }
        }
        let found = self.explain()?;
        Ok(Explanation { aim: self.evidence().aim(found.reason), ..found })
    }

    /// It may take a few more searches.
    pub fn explain(&mut self) -> Result<Explanation, EngineError> {
        let (loss, mut fight) = (self.loss(), self.evidence().fight());
        if fight.as_ref().is_none_or(|proof| proof.punishment.is_none())
            && let Some(there) = self.answered_at_better_point()?
        {
            let fight_there = Evidence { played: &there, ..self.evidence() }.fight();
            if fight_there.is_some() || fight.is_none() {
                (fight, self.played) = (fight_there, there);
            }
        }
        let (mut proof, worth) = match fight {
            Some(proof) => (proof, None),
            None => {
                let pass = self.thinker.future(self.game, Move::Pass)?;
                let worth = pass.loss_against(&self.played).points.map(|points| points.max(0.0));
                (self.evidence().without_fight(&pass, worth), worth)
            }
        };
        let (punishment, follow_up) = self.lines(&mut proof)?;
        let Proof { reason, stones, others, .. } = proof;
        let (colour, played, better) = (self.game.to_play(), self.played.play, self.better.play);
        let worth = worth.filter(|_| reason == Reason::TooSmall);
        Ok(Explanation {
            colour,
            played,
            better,
            loss,
            reason,
            stones,
            others,
            worth,
            punishment,
            follow_up,
            aim: None,
        })
    }

    fn evidence(&self) -> Evidence<'_> {
        Evidence { game: self.game, played: &self.played, better: &self.better }
    }

    /// What follows if the opponent answers where the better move was. `None` if it does so anyway, or if that is far
    /// worse than its answer elsewhere.
    fn answered_at_better_point(&mut self) -> Result<Option<Future>, EngineError> {
        let Some(point) = self.better.play.point().filter(|_| !self.evidence().is_answered_there()) else {
            return Ok(None);
        };
        let there = self.thinker.kept_near(&self.played, &[point])?;
        Ok((there.loss_against(&self.better).in_points() >= NEARLY_BEST * self.loss().in_points())
            .then_some(there))
    }

    /// What follows the move played and the better one. The line in which stones die is played out, and if it raises
    /// a doubt, they are only called weak.
    fn lines(&mut self, proof: &mut Proof) -> Result<(Vec<Move>, Vec<Move>), EngineError> {
        let (Comparison { thinker, played, better, .. }, stones) = (self, &proof.stones);
        let place = Vec::from_iter(stones.iter().chain(&proof.others).copied().chain(better.play.point()));
        let punished_at = match proof.reason.kind() {
            Kind::Overplay => Vec::from_iter(played.play.point()),
            Kind::Other => [&place[..], played.play.point().as_slice()].concat(),
            _ => place.clone(),
        };
        let punishment = match (&proof.punishment, proof.reason) {
            (Some(line), _) => line.clone(),
            (None, Reason::StonesLost | Reason::CuttingStonesLost | Reason::GroupDies | Reason::Race) => {
                let out = thinker.play_out(played, played.line_near(&place, stones), stones)?;
                if out.casts_doubt_on(proof.reason) {
                    (proof.reason, proof.others) = (Reason::WeakGroup, Vec::new());
                }
                out.line
            }
            (None, reason) => match played.line_near(&punished_at, stones) {
                line if line.is_empty()
                    && matches!(reason.kind(), Kind::TooSmall | Kind::WeakGroup | Kind::Territory) =>
                {
                    played.taking(better.play)
                }
                line => line,
            },
        };
        let follow_up = match (&proof.follow_up, proof.reason) {
            (Some(line), _) => line.clone(),
            (None, Reason::CatchMissed | Reason::KillMissed) => {
                let out = thinker.play_out(better, better.follow_up_near(&place, stones), stones)?;
                if out.casts_doubt_on(proof.reason) {
                    proof.reason = Reason::AttackMissed;
                }
                out.line
            }
            (None, reason) if reason.kind() == Kind::Overplay => {
                better.follow_up_near(better.play.point().as_slice(), &[])
            }
            (None, reason) => match better.follow_up_near(&place, &proof.others) {
                // The opponent would give up here, so it is made to try.
                line if line.is_empty()
                    && matches!(reason.kind(), Kind::GroupDies | Kind::Race | Kind::WeakGroup) =>
                {
                    thinker
                        .kept_near(better, better.play.point().as_slice())?
                        .follow_up_near(&place, &proof.others)
                }
                line => line,
            },
        };
        // Stones that have no move left are dead enough.
        let until_pass = |line: Vec<Move>| line.into_iter().take_while(|&play| play != Move::Pass).collect();
        Ok((until_pass(punishment), until_pass(follow_up)))
    }
}

impl Evidence<'_> {
    /// The reasons that have to do with stones, the plainest first.
    fn fight(&self) -> Option<Proof> {
        (self.by_the_rules())
            .or_else(|| match self.life_and_death() {
                Some(proof) if proof.reason != Reason::Race => Some(proof),
                race => self.wrong_atari().or(race),
            })
            .or_else(|| self.chase())
            .or_else(|| self.cut())
            .or_else(|| self.few_stones())
    }

    fn by_the_rules(&self) -> Option<Proof> {
        self.own_fault().or_else(|| self.ko()).or_else(|| self.atari_overlooked())
    }

    fn without_fight(&self, pass: &Future, worth: Option<f32>) -> Proof {
        (self.thrown_away())
            .or_else(|| self.on_the_edge(worth?))
            .or_else(|| self.wasted(pass, worth?))
            .or_else(|| self.atari_left())
            .or_else(|| self.cut_at_once())
            .or_else(|| self.atari_allowed(self.weak_group()))
            .or_else(|| self.overplay())
            .or_else(|| self.too_small(worth?, size::TINY))
            .or_else(|| self.territory())
            .or_else(|| self.too_small(worth?, size::SMALL))
            .unwrap_or(Proof::of(Reason::Other, Vec::new()))
    }
}
