//! The computer's side of a match: when it moves, and what it plays.

use super::{Computer, Match};
use crate::games::go::engine::Decision;
use crate::games::go::session::{Phase, Refusal, Session};
use crate::games::go::{Game, Goal, Move};

impl Match {
    /// Who answers the player's moves: the game's computer, or that of a trial.
    pub fn opponent(&self) -> Option<Computer> {
        self.trial.map(|trial| trial.computer).or(self.computer)
    }

    /// The computer plays only the game itself, or a trial. In any other variation, the player moves for both sides.
    pub fn is_computers_turn(&self) -> bool {
        let is_latest = self.trial.map_or(self.is_at_end(), |trial| trial.latest == self.node());
        matches!(self.phase(), Phase::Playing | Phase::PlacingHandicap { .. })
            && is_latest
            && self.opponent().is_some_and(|computer| computer.colour == self.game().to_play())
            && self.guess_score().is_none()
    }

    /// Plays what the engine chose, if it is the computer's turn. Undo takes it back with the move that it answered.
    pub fn computer_move(&mut self, decision: Decision) -> Result<(), Refusal> {
        if !self.is_computers_turn() {
            return Ok(());
        }
        let (colour, before, is_trial) = (self.game().to_play(), self.move_number(), self.is_trying_again());
        let reply = |session: &mut Session| match (decision, is_trial) {
            (Decision::Play(play), false) => session.play(play),
            (Decision::Resign, false) => {
                session.resign(colour);
                Ok(())
            }
            // A trial leaves the game and its result alone.
            (Decision::Play(play), true) => session.play_aside(play),
            (Decision::Resign, true) => session.play_aside(Move::Pass),
        };
        self.edit(|session| session.as_reply(reply))?;
        self.note_move(before);
        Ok(())
    }

    /// In a teaching game, the margin for the move that the computer is about to answer.
    pub fn teaching_margin(&self) -> Option<u8> {
        let has_moved = || self.record().tree().properties(self.node()).mover() == self.player();
        self.terms
            .teaching_margin
            .filter(|_| self.goal() == Goal::Territory)
            .filter(|_| self.is_computers_turn() && !self.is_trying_again() && has_moved())
    }

    /// The move of the current node, with the game as it stood before.
    pub fn last_move_in_context(&self) -> Option<(Game, Move)> {
        let (record, node) = (self.record(), self.node());
        let (colour, play) = record.tree().properties(node).played(self.size())?;
        let mut game = record.game_at(record.tree().parent(node)?);
        if game.to_play() != colour {
            game.set_to_play(colour);
        }
        Some((game, play))
    }

    /// While a free handicap is being placed, the next stone that the rules suggest.
    pub fn handicap_move(&self) -> Option<Move> {
        let Phase::PlacingHandicap { left } = self.phase() else { return None };
        let placed = self.game().board().stones().count() as u16;
        let suggested = self.size().free_handicap(placed + left).unwrap_or_default();
        suggested
            .into_iter()
            .chain(self.size().points())
            .map(Move::Place)
            .find(|&play| self.check(play).is_ok())
    }
}
