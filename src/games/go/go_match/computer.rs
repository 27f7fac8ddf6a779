//! The computer's side of a match: its turns, and its say in the count.

use super::{Computer, Match};
use crate::games::go::engine::Decision;
use crate::games::go::session::{Phase, Refusal};
use crate::games::go::{DeadStones, Game, Move, Point};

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

    /// Carries out what the engine chose. Undoing an edit takes it back along with what it answered.
    pub fn computer_move(&mut self, decision: Decision) -> Result<(), Refusal> {
        let (colour, before) = (self.game().to_play(), self.move_number());
        match (decision, self.is_trying_again()) {
            (Decision::Play(play), false) => self.as_reply(|session| session.play(play))?,
            (Decision::Resign, false) => self.as_reply(|session| session.resign(colour)),
            // A trial leaves the game and its result alone.
            (Decision::Play(play), true) => self.as_reply(|session| session.play_aside(play))?,
            (Decision::Resign, true) => self.as_reply(|session| session.play_aside(Move::Pass))?,
        }
        self.note_move(before);
        Ok(())
    }

    /// In a teaching game, the margin for the move that the computer is about to answer.
    pub fn teaching_margin(&self) -> Option<u8> {
        let has_moved = || self.record().tree().properties(self.node()).mover() == self.player();
        self.terms
            .teaching_margin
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

    /// Settles the count as it is marked. If that changes who wins by the computer's `opinion`, it is not rated.
    pub fn accept_count_against(&mut self, opinion: &DeadStones) {
        if self.game().count(opinion).outcome().winner() != self.count().outcome().winner() {
            self.stop_rating();
        }
        self.accept_count();
    }

    /// The stones whose marking the computer objects to, if it holds `opinion` to be the dead ones.
    ///
    /// They are its living stones that are marked, and the player's dead ones that are not.
    pub fn disputed_stones(&self, opinion: &DeadStones) -> Vec<Point> {
        let Some(player) = self.player().filter(|_| self.is_at_end()) else { return Vec::new() };
        let stones = self.game().board().stones().filter(|&(point, colour)| {
            let is_marked = self.dead_stones().contains(point);
            is_marked != opinion.contains(point) && is_marked != (colour == player)
        });
        stones.map(|(point, _)| point).collect()
    }
}
