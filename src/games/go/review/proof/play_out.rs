//! Carries a line on until the stones that it dooms are plainly dead.

use super::evidence::{Future, Thinker};
use crate::games::go::engine::{Effort, EngineError};
use crate::games::go::reading::ladder::Chase;
use crate::games::go::review::{Kind, Reason};
use crate::games::go::{Move, Point};

/// A line is not carried on beyond this, but for a last chase that takes the stones.
const LONGEST: usize = 7;
/// Each further move gets this part of a search.
const PARTS: u32 = 4;
/// So short a search overrules the first about a group only if that is this surely alive.
const ALIVE: f32 = 0.4;
/// A few stones that end with so many liberties do not look trapped.
const LOOSE: usize = 4;

pub struct PlayedOut {
    pub line: Vec<Move>,
    /// How surely the stones live, from -1 to 1, by the last search on the way.
    hold: Option<f32>,
    /// Theirs at the end of the line.
    liberties: usize,
}

impl PlayedOut {
    /// Whether the stones may live after all, against this `reason`.
    pub fn casts_doubt_on(&self, reason: Reason) -> bool {
        let is_over = |least| self.hold.is_some_and(|hold| hold >= least);
        match reason.kind() {
            Kind::StonesLost | Kind::CatchMissed => is_over(0.0) || self.liberties >= LOOSE,
            _ => is_over(ALIVE),
        }
    }
}

impl Thinker<'_> {
    /// `line` follows the move of `future`. The `stones` then try to get out, and the line ends on their attacker's
    /// move: with the capture, or when nothing more is needed, or before the analyst comes to doubt that they die.
    pub fn play_out(
        &mut self,
        future: &Future,
        mut line: Vec<Move>,
        stones: &[Point],
    ) -> Result<PlayedOut, EngineError> {
        let (mut game, effort) = (future.after.clone(), self.effort);
        line.iter().for_each(|&play| _ = game.play(play));
        let Some((target, defender)) =
            stones.first().and_then(|&stone| Some((stone, game.board().get(stone)?)))
        else {
            return Ok(PlayedOut { line, hold: None, liberties: 0 });
        };
        let (mut shown, brief) =
            (line.len(), effort.visits().map_or(effort, |all| Effort::Visits(all.div_ceil(PARTS) + 1)));
        let (mut hold, mut liberties) = (None, game.board().liberties_of(target).len());
        while game.board().get(target).is_some() {
            let is_attackers_turn = game.to_play() != defender;
            if is_attackers_turn && let Some(chase) = Chase::Ladder.capture_line(&game, target) {
                return Ok(PlayedOut { line: [line, chase].concat(), hold: None, liberties: 0 });
            }
            if line.len() >= LONGEST {
                break;
            }
            let place = [stones, &game.board().group(target), &game.board().liberties_of(target)].concat();
            let report = self.report_near(&game, &place, is_attackers_turn, brief)?;
            hold = report.ownership.and_then(|blacks| Some(defender.lead(*blacks.get(target)?)));
            let is_dead = hold.is_some_and(|hold| hold < 0.0);
            let next = report.candidates.first().map(|best| best.play).filter(|&play| play != Move::Pass);
            let Some(play) = next.filter(|&play| is_dead && game.play(play).is_ok()) else { break };
            line.push(play);
            if is_attackers_turn {
                (shown, liberties) = (line.len(), game.board().liberties_of(target).len());
            }
        }
        line.truncate(shown);
        Ok(PlayedOut { line, hold, liberties })
    }
}
