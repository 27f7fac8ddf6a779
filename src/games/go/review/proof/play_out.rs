//! Carries a line on until the stones that it dooms are plainly dead.

use super::evidence::{Future, Thinker};
use crate::games::go::engine::{Effort, EngineError};
use crate::games::go::reading::ladder::Chase;
use crate::games::go::{Move, Point};

/// A line is not carried on beyond this, but for a last chase that takes the stones.
const LONGEST: usize = 7;
/// Each further move gets this part of a search.
const PARTS: u32 = 4;
/// So short a search overrules the first only if the stones are this surely alive.
const ALIVE: f32 = 0.4;

pub struct PlayedOut {
    pub line: Vec<Move>,
    /// On the way, the analyst came to think that the stones live.
    pub is_doubted: bool,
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
            return Ok(PlayedOut { line, is_doubted: false });
        };
        let (mut shown, brief) =
            (line.len(), effort.visits().map_or(effort, |all| Effort::Visits(all.div_ceil(PARTS) + 1)));
        let mut is_doubted = false;
        while game.board().get(target).is_some() {
            let is_attackers_turn = game.to_play() != defender;
            if is_attackers_turn && let Some(chase) = Chase::Ladder.capture_line(&game, target) {
                return Ok(PlayedOut { line: [line, chase].concat(), is_doubted: false });
            }
            if line.len() >= LONGEST {
                break;
            }
            let place = [stones, &game.board().group(target), &game.board().liberties_of(target)].concat();
            let report = self.report_near(&game, &place, is_attackers_turn, brief)?;
            let hold = report.ownership.and_then(|blacks| Some(defender.lead(*blacks.get(target)?)));
            let is_dead = hold.is_some_and(|hold| hold < 0.0);
            is_doubted = hold.is_some_and(|hold| hold >= ALIVE);
            let next = report.candidates.first().map(|best| best.play).filter(|&play| play != Move::Pass);
            let Some(play) = next.filter(|&play| is_dead && game.play(play).is_ok()) else { break };
            line.push(play);
            if is_attackers_turn {
                shown = line.len();
            }
        }
        line.truncate(shown);
        Ok(PlayedOut { line, is_doubted })
    }
}
