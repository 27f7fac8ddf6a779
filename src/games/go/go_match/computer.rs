//! The computer's side of a match: its turns, and its say in the count.

use super::Match;
use crate::games::go::engine::Decision;
use crate::games::go::session::{Phase, Refusal};
use crate::games::go::{DeadStones, Move, Point};

impl Match {
    /// The computer plays only the game itself. In a variation, the player moves for both sides.
    pub fn is_computers_turn(&self) -> bool {
        let is_live =
            matches!(self.phase(), Phase::Playing | Phase::PlacingHandicap { .. }) && self.is_at_end();
        is_live && self.player() == Some(!self.game().to_play()) && self.guess_score().is_none()
    }

    /// Carries out what the engine chose. Undoing an edit takes it back along with what it answered.
    pub fn computer_move(&mut self, decision: Decision) -> Result<(), Refusal> {
        let (colour, before) = (self.game().to_play(), self.move_number());
        match decision {
            Decision::Play(play) => self.as_reply(|session| session.play(play))?,
            Decision::Resign => self.as_reply(|session| session.resign(colour)),
        }
        self.count_rated_move(before);
        Ok(())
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
