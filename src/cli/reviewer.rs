//! The engine that `review` asks, and how long that thinks.

use super::engine_options::Engines;
use crate::games::go::Size;
use crate::games::go::engine::{Effort, Engine, EngineId, Level};
use crate::games::go::record::Record;
use crate::games::go::review::{Depth, Judge, Review, judge_of, visits_of};

pub struct Reviewer {
    pub engines: Engines,
    /// For each position, if they were asked for.
    pub visits: Option<u32>,
}

impl Reviewer {
    /// An engine with its visits. Each game gets its own, so that its review does not depend on the games before it.
    pub fn start(&self, size: Size) -> (Box<dyn Engine>, u32) {
        let engine = self.engines.start(size, Effort::UntilStopped, Level::Strongest.into());
        let id = Judge::of(engine.as_ref()).id;
        // Visits that were meant for a network would be far too few playouts.
        let is_stand_in = self.engines.network.is_some() && id == EngineId::Classic;
        (engine, self.visits.filter(|_| !is_stand_in).unwrap_or(Depth::Usual.playouts(id)))
    }

    /// Names the judge of a review that this game has, unless ours would be at least as good.
    pub fn better_judge_of(&self, game: &Record) -> Option<String> {
        let earlier = judge_of(game).filter(|_| Review::of(game).progress() > 0)?;
        let (engine, visits) = self.start(game.size());
        let (present, earlier_visits) =
            (Judge::of(engine.as_ref()), visits_of(game).unwrap_or(Depth::Usual.playouts(earlier.id)));
        if earlier.name() == present.name() {
            return (earlier_visits > visits).then(|| format!("the same judge at {earlier_visits} visits"));
        }
        (!earlier.is_outdone_by(present.id)).then(|| earlier.name().into())
    }
}
