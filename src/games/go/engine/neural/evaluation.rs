//! What a network makes of one position.

use crate::games::go::Game;

/// Figures are from Black's side. Points are in the order of `Size::points`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// The prior of each point and then of passing, for the side to play. An illegal move has -1.
    pub policy: Vec<f32>,
    /// These three add up to 1.
    pub win: f32,
    pub loss: f32,
    pub no_result: f32,
    /// The final score's mean and standard deviation, after komi.
    pub score_mean: f32,
    pub score_deviation: f32,
    /// The points by which komi would have to change to make the game fair.
    pub lead: f32,
    /// From -1, surely White's, to 1, surely Black's.
    pub ownership: Vec<f32>,
}

/// A position to evaluate, on the terms of [`Evaluate::evaluate`].
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub game: &'a Game,
    pub symmetry: u8,
    pub advantage: f32,
}

/// One thread's means of evaluating positions.
pub trait Evaluate: Send {
    /// Fills `evaluation` for a position, as seen under one of the eight symmetries.
    ///
    /// `advantage` is KataGo's playout doubling advantage for the side to play, which is 0 in an even game.
    fn evaluate(&mut self, game: &Game, symmetry: u8, advantage: f32, evaluation: &mut Evaluation);

    /// How many positions it is best given at once. It drops to 1 if a graphics card fails.
    fn batch(&self) -> usize {
        1
    }

    fn evaluate_all(&mut self, queries: &[Query]) -> Vec<Evaluation> {
        let one = |query: &Query| {
            let mut evaluation = Evaluation::default();
            self.evaluate(query.game, query.symmetry, query.advantage, &mut evaluation);
            evaluation
        };
        queries.iter().map(one).collect()
    }
}
