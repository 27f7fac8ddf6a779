//! A network's first impression of a position: which moves look natural, and whose stones look alive.

use std::error::Error;
use std::path::Path;

use parlour::internals::NetworkFile;
use parlour::internals::go::engine::neural::{Evaluate, Evaluation, Evaluator};
use parlour::internals::go::{Colour, Game, Point, Size};

pub struct Teacher(Evaluator);

pub struct Opinion {
    size: Size,
    evaluation: Evaluation,
}

impl Teacher {
    pub fn open(network: &Path) -> Result<Teacher, Box<dyn Error>> {
        Ok(Teacher(Evaluator::new(NetworkFile::open(network)?.network)))
    }

    pub fn opinion(&mut self, game: &Game) -> Opinion {
        let mut evaluation = Evaluation::default();
        self.0.evaluate(game, 0, 0.0, &mut evaluation);
        Opinion { size: game.size(), evaluation }
    }
}

impl Opinion {
    /// 0 for an illegal move.
    pub fn prior(&self, point: Point) -> f32 {
        self.evaluation.policy[self.size.index_of(point)].max(0.0)
    }

    pub fn pass_prior(&self) -> f32 {
        self.evaluation.policy[self.size.area()]
    }

    /// The share of the prior on `all` that is on `some`.
    pub fn share(&self, some: &[Point], all: &[Point]) -> f32 {
        let sum = |points: &[Point]| points.iter().map(|&point| self.prior(point)).sum::<f32>();
        sum(some) / sum(all).max(f32::MIN_POSITIVE)
    }

    /// The legal moves among `points`, the most natural first.
    pub fn ranked(&self, mut points: Vec<Point>) -> Vec<Point> {
        points.retain(|&point| self.prior(point) > 0.0);
        points.sort_by(|&a, &b| self.prior(b).total_cmp(&self.prior(a)));
        points
    }

    /// From -1 to 1, where the point is surely `colour`'s.
    pub fn ownership(&self, colour: Colour, point: Point) -> f32 {
        colour.lead(self.evaluation.ownership[self.size.index_of(point)])
    }
}
