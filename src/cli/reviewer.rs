//! The engine that `review` asks, and how long that thinks.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::engine_options::{EngineOptions, Engines};
use crate::engines::NoNetwork;
use crate::games::go::engine::{Effort, Engine, EngineError};
use crate::games::go::record::{Collection, Record};
use crate::games::go::review::{Budget, Depth, Judge, Plan, Review, judge_of, review_afresh, visits_of};

pub struct Reviewer {
    engines: Engines,
    /// For each position, if that was asked for.
    effort: Option<Effort>,
    /// `None` for a review that counts visits, and repeats exactly.
    limit: Option<Duration>,
    moments: usize,
}

impl Reviewer {
    pub fn new(
        options: EngineOptions,
        effort: Option<Effort>,
        limit: Option<Duration>,
        moments: usize,
    ) -> Result<Reviewer, NoNetwork> {
        let is_counted = effort.is_some() || options.has_seed();
        let engines = if is_counted { options.repeatable() } else { options }.load()?;
        let limit = (!is_counted).then(|| limit.unwrap_or(Depth::Usual.time()));
        Ok(Reviewer { engines, effort, limit, moments })
    }

    pub fn review(&self, collection: &mut Collection, game: usize) -> Result<Review, EngineError> {
        // The bar is for the graph. How long the moments take is not known.
        let progress = ProgressBar::new(Review::of(&collection.games()[game]).positions.len() as u64 + 1);
        let advance = || progress.inc(u64::from(Some(progress.position() + 1) < progress.length()));
        let people = self.engines.human.as_ref().map(|file| self.engines.factory.place_lightly(file));
        let (mut engine, start) = (self.start(), Instant::now());
        let elapsed = || start.elapsed();
        let budget = match (self.effort, self.limit) {
            (Some(effort), _) => Budget::EachPosition(effort),
            (None, Some(limit)) => Budget::Time { limit, elapsed: &elapsed },
            (None, None) => Budget::Counted(Depth::Usual),
        };
        let plan = Plan { budget, moments: self.moments, people: people.as_ref() };
        let review = review_afresh(collection, game, engine.as_mut(), plan, advance);
        progress.finish_and_clear();
        review
    }

    /// Each game gets an engine of its own, so that its review does not depend on the games before it.
    fn start(&self) -> Box<dyn Engine> {
        self.engines.start(Effort::UntilStopped)
    }

    /// Names the judge of a review that this game has, unless ours is known to be at least as good.
    pub fn better_judge_of(&self, game: &Record) -> Option<String> {
        let review = Review::of(game);
        let earlier = judge_of(game).filter(|_| review.progress() > 0)?;
        if !earlier.is_same_as(&Judge::of(self.start().as_ref())) {
            return (!earlier.is_outdone_by(self.engines.choice())).then(|| earlier.name().into());
        }
        // A review that searched every position, and does not say how deeply, had the usual depth.
        let visits = visits_of(game).or(review.is_searched().then(|| earlier.visits(Depth::Usual)))?;
        let ours = self.effort.and_then(Effort::visits).unwrap_or(earlier.visits(Depth::Usual));
        (visits > ours).then(|| format!("the same judge at {visits} visits"))
    }
}
