//! The engine that `review` asks, and how long that thinks.

use super::engine_options::Engines;
use crate::games::go::engine::{Effort, Engine};
use crate::games::go::record::Record;
use crate::games::go::review::{Depth, Judge, Review, judge_of, visits_of};

pub struct Reviewer {
    engines: Engines,
    /// For each position.
    pub effort: Effort,
}

impl Reviewer {
    /// Without an `effort` it takes the usual one for its network.
    pub fn new(engines: Engines, effort: Option<Effort>) -> Reviewer {
        Reviewer { effort: effort.unwrap_or(Effort::Visits(Depth::Usual.visits(engines.choice()))), engines }
    }

    /// Each game gets an engine of its own, so that its review does not depend on the games before it.
    pub fn start(&self) -> Box<dyn Engine> {
        self.engines.start(Effort::UntilStopped)
    }

    /// Names the judge of a review that this game has, unless ours is known to be at least as good.
    pub fn better_judge_of(&self, game: &Record) -> Option<String> {
        let earlier = judge_of(game).filter(|_| Review::of(game).progress() > 0)?;
        let choice = self.engines.choice();
        if !earlier.is_same_as(&Judge::of(self.start().as_ref())) {
            return (!earlier.is_outdone_by(choice)).then(|| earlier.name().into());
        }
        let visits = visits_of(game).unwrap_or(Depth::Usual.visits(choice));
        (Some(visits) > self.effort.visits()).then(|| format!("the same judge at {visits} visits"))
    }
}
