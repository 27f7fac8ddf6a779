//! Fits the priors' weights to the moves of recorded games, by stochastic gradient descent.

use super::features::{FEATURES, FeatureExtractor, Features};
use super::{FACTORS, Priors, Table, UNIT};
use crate::games::go::engine::classic::board::{FastBoard, Vertex};
use crate::games::go::engine::classic::rng::Rng;
use crate::games::go::engine::classic::tactics::Ladders;
use crate::games::go::{Game, Komi, Move, Point, Rules, Size};

/// One game in so many is kept back, to measure the result.
const HELD_OUT: usize = 20;
const FIRST_RATE: f32 = 0.012;
/// The share of the moves far from the last one that each step compares with the move played.
const SAMPLED: f32 = 0.15;
/// A move whose probability is off by less than this is not worth an update.
const NEGLIGIBLE: f32 = 0.004;
/// What is left of each weight after an epoch at the first rate.
const DECAY: f32 = 0.94;

type Row = [f32; FACTORS];

/// The priors' weights while they are being fitted, with the games to fit them to.
pub struct Trainer {
    training: Vec<Game>,
    held_out: Vec<Game>,
    rows: Vec<Row>,
    rating: Row,
    rng: Rng,
}

/// How well the priors foresee the moves of games that they were not fitted to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accuracy {
    pub moves: usize,
    /// How many were the priors' first choice.
    pub first: usize,
    /// How many were among the first ten.
    pub top_ten: usize,
}

/// A move that was open, as one step of the descent sees it.
struct Sample {
    buffer: Features,
    features: usize,
    factors: Row,
    weight: f32,
}

impl Trainer {
    /// The epochs of a full training.
    pub const EPOCHS: u32 = 30;

    /// Starts from small random weights, the same each time, and holds out some of `games`.
    pub fn new(games: Vec<Game>) -> Trainer {
        let mut rng = Rng::new(0);
        let mut row = |spread: f32| std::array::from_fn(|_| (rng.fraction() - 0.5) * spread);
        let (rows, rating) = ((0..FEATURES).map(|_| row(0.1)).collect(), row(0.8));
        let mut trainer = Trainer { training: Vec::new(), held_out: Vec::new(), rows, rating, rng };
        for (game, number) in games.into_iter().zip(1..) {
            if number % HELD_OUT == 0 { &mut trainer.held_out } else { &mut trainer.training }.push(game);
        }
        trainer
    }

    /// Goes once through every game, turned or mirrored at random. Later epochs take smaller steps.
    pub fn run_epoch(&mut self, epoch: u32) {
        let rate_scale = 1.0 - epoch as f32 / Trainer::EPOCHS as f32;
        // Games are interleaved and entered at different moves, so that neighbouring steps are unrelated.
        let mut replays = Vec::new();
        for game in &self.training {
            let (start, moves) = replay(game, self.rng.below(8));
            let (opening, ending) = moves.split_at(self.rng.below(moves.len()));
            let mut middle = start.clone();
            opening.iter().for_each(|&vertex| middle.play(vertex));
            let stack = |moves: &[Vertex]| moves.iter().rev().copied().collect::<Vec<_>>();
            replays.push(vec![(start, stack(opening)), (middle, stack(ending))]);
        }
        let mut readers: Vec<(Size, Ladders)> = Vec::new();
        let mut samples = Vec::new();
        while !replays.is_empty() {
            let index = self.rng.below(replays.len());
            let Some((board, moves)) = replays[index].last_mut() else {
                replays.swap_remove(index);
                continue;
            };
            let Some(played) = moves.pop() else {
                replays[index].pop();
                continue;
            };
            let reader = readers.iter().position(|(size, _)| *size == board.size()).unwrap_or_else(|| {
                readers.push((board.size(), Ladders::new(board)));
                readers.len() - 1
            });
            if played != Vertex::PASS {
                self.gather(board, played, &mut readers[reader].1, &mut samples);
                self.descend(&samples, FIRST_RATE * rate_scale);
            }
            board.play(played);
        }
        self.rows
            .as_flattened_mut()
            .iter_mut()
            .for_each(|weight| *weight *= 1.0 - (1.0 - DECAY) * rate_scale);
    }

    /// Rates the move played, which comes first, and a sample of the others.
    fn gather(
        &mut self,
        board: &FastBoard,
        played: Vertex,
        ladders: &mut Ladders,
        samples: &mut Vec<Sample>,
    ) {
        let extractor = FeatureExtractor::new(board, ladders);
        samples.clear();
        let others = board.vacant().iter().copied().filter(|&vertex| vertex != played);
        for vertex in [played].into_iter().chain(others) {
            let (dx, dy) = vertex.offset_to(board.recent()[0]);
            let share = if vertex == played || dx.abs() + dy.abs() <= 3 { 1.0 } else { SAMPLED };
            if self.rng.chance(share) && board.is_legal(vertex) {
                let (mut buffer, mut factors) = ([0; _], [0.0; FACTORS]);
                let features = extractor.features(vertex, &mut buffer);
                features.iter().for_each(|&feature| add(&mut factors, &self.rows[usize::from(feature)]));
                let features = features.len();
                let factors = factors.map(|factor| factor.max(0.0));
                let rating: f32 = factors.iter().zip(&self.rating).map(|(factor, part)| factor * part).sum();
                samples.push(Sample {
                    buffer,
                    features,
                    factors,
                    weight: rating.clamp(-60.0, 60.0).exp() / share,
                });
            }
        }
    }

    fn descend(&mut self, samples: &[Sample], rate: f32) {
        let total: f32 = samples.iter().map(|sample| sample.weight).sum();
        let rating = self.rating;
        for (index, sample) in samples.iter().enumerate() {
            let error = f32::from(index == 0) - sample.weight / total;
            // Small errors are applied now and then at a larger size, which is the same on average.
            if !self.rng.chance(error.abs() / NEGLIGIBLE) {
                continue;
            }
            let step = rate * error.abs().max(NEGLIGIBLE).copysign(error);
            let change =
                std::array::from_fn(|at| if sample.factors[at] > 0.0 { step * rating[at] } else { 0.0 });
            for &feature in &sample.buffer[..sample.features] {
                add(&mut self.rows[usize::from(feature)], &change);
            }
            add(&mut self.rating, &sample.factors.map(|factor| 0.1 * step * factor));
        }
    }

    /// The weights as `weights.bin` holds them.
    pub fn table(&self) -> Table {
        let mut weights = self.rows.as_flattened().iter().chain(&self.rating);
        std::array::from_fn(|_| {
            weights.next().map_or(0, |weight| ((weight * UNIT).round() as i8).cast_unsigned())
        })
    }

    /// Measured on the games held out.
    pub fn accuracy(&self) -> Accuracy {
        let priors = Priors::from_table(&self.table());
        let (mut accuracy, mut ranked) = (Accuracy::default(), Vec::new());
        for game in &self.held_out {
            let (mut board, moves) = replay(game, 0);
            let mut ladders = Ladders::new(&board);
            for played in moves {
                priors.rank(&board, &mut ladders, &mut ranked);
                if let Some(rank) = ranked.iter().position(|&(vertex, _)| vertex == played) {
                    accuracy.moves += 1;
                    accuracy.first += usize::from(rank == 0);
                    accuracy.top_ten += usize::from(rank < 10);
                }
                board.play(played);
            }
        }
        accuracy
    }
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
}

/// A game's start in one of eight orientations, and its moves for as long as they are legal and alternate.
fn replay(game: &Game, symmetry: usize) -> (FastBoard, Vec<Vertex>) {
    let (size, history) = (game.size(), game.history());
    let turn = |Point { x, y }| {
        let x = if symmetry & 1 == 0 { x } else { size.width() - 1 - x };
        let y = if symmetry & 2 == 0 { y } else { size.height() - 1 - y };
        if symmetry & 4 == 0 || size.width() != size.height() { Point { x, y } } else { Point { x: y, y: x } }
    };
    let stones: Vec<_> = history.start.stones().map(|(point, colour)| (turn(point), Some(colour))).collect();
    let mut start = Game::new(size, Rules::Japanese, Komi::ZERO);
    let is_set_up = start.set_up(&stones).is_ok();
    start.set_to_play(history.moves.first().map_or(game.to_play(), |&(colour, _)| colour));
    let start = FastBoard::of(&start);
    let mut board = start.clone();
    let moves = history.moves.iter().map_while(|&(colour, play)| {
        let vertex = if let Move::Place(point) = play { turn(point).into() } else { Vertex::PASS };
        let follows =
            is_set_up && colour == board.to_play() && (play == Move::Pass || board.is_legal(vertex));
        follows.then(|| board.play(vertex)).map(|()| vertex)
    });
    let moves = moves.collect();
    (start, moves)
}
