//! The players' clocks, which run only while the game itself is on the board.

use std::collections::HashMap;
use std::time::Duration;

use super::{Phase, Session};
use crate::games::go::record::{Field, NodeId};
use crate::games::go::{ByColour, Clock, Colour, Margin, Outcome, TimeControl};

/// Both clocks, with their earlier readings so that taking a move back gives its time back.
#[derive(Clone, Debug)]
pub(crate) struct Clocks {
    pub now: ByColour<Clock>,
    /// The readings when each position of the game came up.
    pub at_turn: HashMap<NodeId, ByColour<Clock>>,
    /// The position whose turn `now` belongs to.
    pub turn: NodeId,
    pub paused: bool,
}

impl Clocks {
    /// `None` for a control that gives no time.
    pub fn new(control: TimeControl) -> Option<Clocks> {
        let now = ByColour::from_fn(|_| Clock::new(control));
        // A control that gives no time at all is no control.
        let gives_time = now.black.time_left().is_some_and(|left| !left.is_zero());
        gives_time.then(|| Clocks {
            now,
            at_turn: HashMap::from([(NodeId::ROOT, now)]),
            turn: NodeId::ROOT,
            paused: false,
        })
    }
}

impl Session {
    /// `None` in a game without clocks, which every opened record is, and after [`Session::play_on`].
    pub fn clocks(&self) -> Option<&ByColour<Clock>> {
        self.clocks.as_ref().filter(|_| !self.state.playing_on).map(|clocks| &clocks.now)
    }

    /// The side whose time [`Session::tick`] would spend.
    pub fn running_clock(&self) -> Option<Colour> {
        let runs = self.clocks().is_some() && !self.is_paused() && self.phase == Phase::Playing;
        (runs && self.guesses.is_none() && self.is_live()).then(|| self.game().to_play())
    }

    /// What the running clock shows.
    pub fn running_time_left(&self) -> Option<Duration> {
        self.clocks()?[self.running_clock()?].time_left()
    }

    /// Lets time pass. A player whose clock runs out loses.
    pub fn tick(&mut self, elapsed: Duration) {
        let (Some(colour), Some(clocks)) = (self.running_clock(), &mut self.clocks) else { return };
        clocks.now[colour].tick(elapsed);
        if clocks.now[colour].is_expired() {
            self.edit(|session| session.conclude(Outcome::Win(!colour, Margin::Time)));
        }
    }

    pub fn is_paused(&self) -> bool {
        self.clocks.as_ref().is_some_and(|clocks| clocks.paused)
    }

    /// A move starts the clocks again.
    pub fn set_paused(&mut self, paused: bool) {
        if let Some(clocks) = self.clocks.as_mut().filter(|clocks| clocks.paused != paused) {
            clocks.paused = paused;
            self.bump_revision();
        }
    }

    /// Only after a loss on time.
    pub fn can_play_on(&self) -> bool {
        self.clocks().is_some() && matches!(self.phase, Phase::Finished(Outcome::Win(_, Margin::Time)))
    }

    /// Withdraws a loss on time, and goes on without clocks.
    pub fn play_on(&mut self) {
        if self.can_play_on() {
            self.edit(|session| {
                session.write_detail(Field::Result, "");
                session.state.playing_on = true;
            });
        }
    }

    /// Ends a turn of `colour`, and writes the time left into the move's node.
    pub(super) fn press_clock(&mut self, colour: Colour, node: NodeId) {
        let Some(clocks) = self.clocks.as_mut().filter(|_| !self.state.playing_on) else { return };
        clocks.paused = false;
        clocks.now[colour].press();
        clocks.at_turn.insert(node, clocks.now);
        let clock = clocks.now[colour];
        let (time, overtime) = match colour {
            Colour::Black => ("BL", "OB"),
            Colour::White => ("WL", "OW"),
        };
        let seconds = clock.time_left().unwrap_or_default().as_millis() as f64 / 1000.0;
        self.change_node(node, |node| {
            node.set_text(time, &seconds.to_string());
            node.set_text(overtime, &clock.overtime_left().map(|left| left.to_string()).unwrap_or_default());
        });
    }

    /// Sets the clocks to the start of the turn, if the game has gone to another or a loss on time is undone.
    pub(super) fn sync_clocks(&mut self) {
        let Some(clocks) = &self.clocks else { return };
        let has_expired = Colour::BOTH.into_iter().any(|colour| clocks.now[colour].is_expired());
        let is_stale = if has_expired { !self.record().has_result() } else { self.state.end != clocks.turn };
        if let Some(clocks) = self.clocks.as_mut().filter(|_| is_stale) {
            // A position that no timed move led to carries on from the last one that was in play.
            let carried = if has_expired { clocks.at_turn.get(&clocks.turn).copied() } else { None };
            clocks.now = *clocks.at_turn.entry(self.state.end).or_insert(carried.unwrap_or(clocks.now));
            clocks.turn = self.state.end;
        }
    }
}
