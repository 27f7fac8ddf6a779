//! Repeated positions: superko, and the long cycles of rules that have none.

use std::collections::HashMap;

use super::super::KoRule;
use super::{Colour, Game, Point};

/// A position's hash, and who is to play in it.
type Situation = (u64, Colour);

/// The latest visit to each situation of the game.
#[derive(Clone, Debug)]
pub(super) struct Situations(HashMap<Situation, Visit>);

/// When a situation last came up, and how often it had in that run of stones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    depth: usize,
    occurrences: u32,
}

impl Situations {
    pub fn starting_with(situation: Situation) -> Situations {
        Situations(HashMap::from([(situation, Visit { depth: 0, occurrences: 1 })]))
    }

    fn visit_since(&self, depth: usize, situation: Situation) -> Option<&Visit> {
        self.0.get(&situation).filter(|visit| visit.depth >= depth)
    }
}

impl Game {
    /// Whether superko forbids the side to play a stone on `point`, for a caller that knows what it removes.
    pub fn would_repeat(&self, point: Point, removed: impl Iterator<Item = (Point, Colour)>) -> bool {
        let changed = removed.chain([(point, self.to_play())]);
        self.breaks_superko(self.board.hash_toggling(changed), !self.to_play())
    }

    pub(super) fn breaks_superko(&self, hash: u64, to_play: Colour) -> bool {
        let seen = |colour| self.situations.visit_since(self.state.set_up_at, (hash, colour)).is_some();
        match self.rules.ko_rule() {
            KoRule::Simple => false,
            KoRule::Situational => seen(to_play),
            KoRule::Positional => seen(to_play) || seen(!to_play),
        }
    }

    /// One lap of a cycle may be a test of the opponent's will; a second shows that neither side gives way.
    pub(super) fn is_in_long_cycle(&self) -> bool {
        self.rules.ko_rule() == KoRule::Simple && self.state.occurrences >= 3
    }

    /// Notes that the present situation was reached at `depth`, and returns the visit that this replaces.
    pub(super) fn note_visit(&mut self, depth: usize) -> Option<Visit> {
        let earlier = self.situations.visit_since(self.state.unbroken_since, self.situation());
        let occurrences = earlier.map_or(1, |visit| visit.occurrences + 1);
        self.state.occurrences = occurrences;
        self.situations.0.insert(self.situation(), Visit { depth, occurrences })
    }

    pub(super) fn forget_visit(&mut self, earlier: Option<Visit>) {
        match earlier {
            Some(visit) => self.situations.0.insert(self.situation(), visit),
            None => self.situations.0.remove(&self.situation()),
        };
    }

    fn situation(&self) -> Situation {
        (self.board.hash(), self.to_play())
    }
}
