//! The ways that a match ends: by resignation, on the clock, or by the count.

use std::time::Duration;

use super::Match;
use crate::games::go::session::Session;
use crate::games::go::{Colour, DeadStones, Point};

impl Match {
    /// Nobody can resign for the computer, and a trial has no result.
    pub fn can_resign_as(&self, loser: Colour) -> bool {
        self.can_resign() && !self.is_trying_again() && self.player().is_none_or(|player| player == loser)
    }

    pub fn resign(&mut self, loser: Colour) {
        if self.can_resign_as(loser) {
            self.edit(|session| session.resign(loser));
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.session.tick(elapsed);
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.session.set_paused(is_paused);
    }

    /// Withdraws a loss on time.
    pub fn play_on(&mut self) {
        self.edit(Session::play_on);
    }

    /// Goes back from the count to playing.
    pub fn resume(&mut self) {
        self.edit(Session::resume);
    }

    pub fn toggle_dead(&mut self, point: Point) {
        self.session.toggle_dead(point);
    }

    pub fn set_dead(&mut self, stones: &DeadStones) {
        self.session.set_dead(stones);
    }

    /// Marks an engine's dead stones, unless someone has marked some already. Undo takes them back with the last pass.
    pub fn propose_dead(&mut self, opinion: &DeadStones) {
        if self.awaits_dead_stones() {
            self.session.as_reply(|session| session.set_dead(opinion));
        }
    }

    /// Settles the count as it is marked, except in a trial. `opinion` is the computer's dead stones: marks that
    /// it disputes make the game unrated if they change the winner.
    pub fn accept_count(&mut self, opinion: &DeadStones) {
        if self.is_trying_again() {
            return;
        }
        let changes_winner = self.game().count(opinion).outcome().winner() != self.count().outcome().winner();
        if changes_winner && !self.disputed_stones(opinion).is_empty() {
            self.stop_rating();
        }
        self.edit(Session::accept_count);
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
