//! Fits the priors' weights to the moves of recorded games, by stochastic gradient descent.

use super::features::{FEATURES, Features, Scene};
use super::{FACTORS, Priors, Table, UNIT};
use crate::games::go::engine::board::{FastBoard, Vertex};
use crate::games::go::engine::dice::Dice;
use crate::games::go::engine::tactics::Ladders;
use crate::games::go::{Game, Komi, Move, Point, Rules, Size};

/// One game in so many is kept back, to measure the result.
const HELD_OUT: usize = 20;
const FIRST_RATE: f32 = 0.012;
/// The share of the moves far from the last one that each step compares with the move played.
const SAMPLED: f32 = 0.15;
/// A move whose probability is off by less than this is not worth an update.
const NEGLIGIBLE: f32 = 0.004;
/// What is left of each weight after a round at the first rate.
const DECAY: f32 = 0.94;

type Row = [f32; FACTORS];

pub struct Trainer {
    lessons: Vec<Game>,
    held_out: Vec<Game>,
    rows: Vec<Row>,
    rating: Row,
    dice: Dice,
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
struct Rival {
    room: Features,
    features: usize,
    factors: Row,
    weight: f32,
}

impl Trainer {
    pub const ROUNDS: u32 = 30;

    pub fn new(games: Vec<Game>) -> Trainer {
        let mut dice = Dice::new(0);
        let mut row = |spread: f32| std::array::from_fn(|_| (dice.fraction() - 0.5) * spread);
        let (rows, rating) = ((0..FEATURES).map(|_| row(0.1)).collect(), row(0.8));
        let mut trainer = Trainer { lessons: Vec::new(), held_out: Vec::new(), rows, rating, dice };
        for (game, number) in games.into_iter().zip(1..) {
            if number % HELD_OUT == 0 { &mut trainer.held_out } else { &mut trainer.lessons }.push(game);
        }
        trainer
    }

    /// Goes once through every game, turned or mirrored at random. Later rounds take smaller steps.
    pub fn study(&mut self, round: u32) {
        let pace = 1.0 - round as f32 / Trainer::ROUNDS as f32;
        // Games are interleaved and entered at different moves, so that neighbouring steps are unrelated.
        let mut replays = Vec::new();
        for game in &self.lessons {
            let (start, moves) = replay(game, self.dice.below(8));
            let (opening, ending) = moves.split_at(self.dice.below(moves.len()));
            let mut middle = start.clone();
            opening.iter().for_each(|&vertex| middle.play(vertex));
            let stack = |moves: &[Vertex]| moves.iter().rev().copied().collect::<Vec<_>>();
            replays.push(vec![(start, stack(opening)), (middle, stack(ending))]);
        }
        let mut readers: Vec<(Size, Ladders)> = Vec::new();
        let mut rivals = Vec::new();
        while !replays.is_empty() {
            let index = self.dice.below(replays.len());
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
                self.gather(board, played, &mut readers[reader].1, &mut rivals);
                self.descend(&rivals, FIRST_RATE * pace);
            }
            board.play(played);
        }
        self.rows.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 1.0 - (1.0 - DECAY) * pace);
    }

    /// Rates the move played, which comes first, and a sample of the others.
    fn gather(&mut self, board: &FastBoard, played: Vertex, ladders: &mut Ladders, rivals: &mut Vec<Rival>) {
        let scene = Scene::new(board, ladders);
        rivals.clear();
        let others = board.vacant().iter().copied().filter(|&vertex| vertex != played);
        for vertex in [played].into_iter().chain(others) {
            let (dx, dy) = vertex.offset_to(board.recent()[0]);
            let share = if vertex == played || dx.abs() + dy.abs() <= 3 { 1.0 } else { SAMPLED };
            if self.dice.chance(share) && board.is_legal(vertex) {
                let (mut room, mut factors) = ([0; _], [0.0; FACTORS]);
                let features = scene.features(vertex, &mut room);
                features.iter().for_each(|&feature| add(&mut factors, &self.rows[usize::from(feature)]));
                let features = features.len();
                let factors = factors.map(|factor| factor.max(0.0));
                let rating: f32 = factors.iter().zip(&self.rating).map(|(factor, part)| factor * part).sum();
                rivals.push(Rival {
                    room,
                    features,
                    factors,
                    weight: rating.clamp(-60.0, 60.0).exp() / share,
                });
            }
        }
    }

    fn descend(&mut self, rivals: &[Rival], rate: f32) {
        let total: f32 = rivals.iter().map(|rival| rival.weight).sum();
        let rating = self.rating;
        for (index, rival) in rivals.iter().enumerate() {
            let error = f32::from(index == 0) - rival.weight / total;
            // Small errors are applied now and then at a larger size, which is the same on average.
            if !self.dice.chance(error.abs() / NEGLIGIBLE) {
                continue;
            }
            let step = rate * error.abs().max(NEGLIGIBLE).copysign(error);
            let change =
                std::array::from_fn(|at| if rival.factors[at] > 0.0 { step * rating[at] } else { 0.0 });
            for &feature in &rival.room[..rival.features] {
                add(&mut self.rows[usize::from(feature)], &change);
            }
            add(&mut self.rating, &rival.factors.map(|factor| 0.1 * step * factor));
        }
    }

    pub fn table(&self) -> Table {
        let mut weights = self.rows.as_flattened().iter().chain(&self.rating);
        std::array::from_fn(|_| {
            weights.next().map_or(0, |weight| ((weight * UNIT).round() as i8).cast_unsigned())
        })
    }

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
