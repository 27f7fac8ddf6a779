//! Makes a problem of one chain in one position, or says why that would be a poor one.

use std::error::Error;

use parlour::internals::go::problems::{Limits, Problem, Solver, View};
use parlour::internals::go::record::Collection;
use parlour::internals::go::{Colour, Game, Move, Point};
use serde::{Deserialize, Serialize};

use crate::kind::{Kind, Outcomes};
use crate::lines::{Reader, Right, after};
use crate::sgf;
use crate::teacher::{Opinion, Teacher};

const MOST_FIRST_MOVES: usize = 2;
const MOST_RIGHT_MOVES: usize = 40;
/// Few positions, so that the tests can prove every problem again.
const LIMITS: Limits = Limits { positions: 50_000, ..Limits::USUAL };
/// The answer must not depend on where the region ends.
const WIDER: Limits = Limits { empty_points: Limits::USUAL.empty_points + 7, positions: 60_000 };
/// A look that drops settled chains before more is spent on them.
const FIRST_LOOK: Limits = Limits { positions: 6_000, ..Limits::USUAL };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rejection {
    Settled,
    TooHard,
    TooManyAnswers,
    TooLong,
    Ko,
    TeacherDisagrees,
    DependsOnRegion,
    Unwanted,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct Candidate {
    /// Its game's.
    pub seed: u64,
    pub kind: Kind,
    /// The moves of both sides in the shortest right line.
    pub length: usize,
    pub difficulty: f32,
    pub sgf: String,
}

impl Candidate {
    pub fn problem(&self) -> Result<Problem, Box<dyn Error>> {
        Ok(Problem::all_in(&Collection::from_text(&self.sgf)?)
            .pop()
            .ok_or("the pool has a game with no problem")?)
    }

    /// `game` has Black to play.
    pub fn compose(
        teacher: &mut Teacher,
        game: &Game,
        target: Point,
        seed: u64,
        wanted: &[Kind],
    ) -> Result<Candidate, Rejection> {
        if game.board().liberties_of(target).len() == 1 && !wanted.contains(&Kind::Capturing) {
            return Err(Rejection::Unwanted);
        }
        let new_solver = |limits| Solver::new(game, target, limits).ok_or(Rejection::Settled);
        let mut solver = new_solver(FIRST_LOOK)?;
        let passed = after(game, Move::Pass);
        for (position, winner) in [(game, Colour::Black), (&passed, Colour::White)] {
            if solver.winner(position).ok_or(Rejection::TooHard)? != winner {
                return Err(Rejection::Settled);
            }
        }

        let (mut solver, opinion) = (new_solver(LIMITS)?, teacher.opinion(game));
        let region = solver.region(game);
        let (moves, view) = (opinion.ranked(region.clone()), View::around(game.size(), &region));
        let first_moves = few_winning(&mut solver, game, &moves)?;
        let effort = (LIMITS.positions - solver.budget()) as f32;
        let mut reader = Reader { teacher, solver, room: MOST_RIGHT_MOVES };
        let right = first_moves.iter().map(|&point| reader.right(game, point));
        let right: Vec<_> = right.collect::<Result<_, _>>()?;

        let after_pass = reader.teacher.opinion(&passed);
        let failure = reader.refutation(&passed, &after_pass)?;
        let outcomes = Outcomes::of(reader.teacher, game, &right[0], failure);
        let kind = Kind::of(game, target, &region, &right[0], &outcomes);
        let kind = kind.filter(|kind| wanted.contains(kind)).ok_or(Rejection::Unwanted)?;
        agree(&outcomes.success, Colour::Black, target, 0.6)?;
        agree(&outcomes.failure, Colour::White, target, 0.4)?;
        for &point in &first_moves {
            agree(&reader.teacher.opinion(&after(game, Move::Place(point))), Colour::Black, target, 0.2)?;
        }

        let mut wrong = Vec::new();
        for point in opinion.ranked(view.points().filter(|point| !first_moves.contains(point)).collect()) {
            let tried = after(game, Move::Place(point));
            if reader.solver.winner(&tried).ok_or(Rejection::TooHard)? == Colour::Black {
                return Err(Rejection::TooManyAnswers);
            }
            let own_opinion = region.contains(&point).then(|| reader.teacher.opinion(&tried));
            let refutation = reader.refutation(&tried, own_opinion.as_ref().unwrap_or(&after_pass))?;
            // A move that the teacher would play may work in a way that the region leaves out.
            if opinion.prior(point) >= 0.005 {
                agree(&reader.teacher.opinion(&after(&tried, refutation)), Colour::White, target, 0.0)?;
            }
            wrong.push((point, refutation));
        }
        if few_winning(&mut new_solver(WIDER)?, game, &moves).as_ref() != Ok(&first_moves) {
            return Err(Rejection::DependsOnRegion);
        }

        let length = right.iter().map(Right::length).min().unwrap_or(1);
        let later = right[0].main_line().filter_map(|right| Some(right.reply.as_ref()?.share));
        let shares = later.chain([opinion.share(&first_moves, &moves)]);
        let surprise: f32 = shares.map(|share| -share.max(0.01).log2()).sum();
        let breadth = game.board().liberties_of(target).len().min(5) as f32;
        let difficulty = length.min(9) as f32 / 2.0 + surprise + breadth + (1.0 + effort).log2() / 2.0;
        Ok(Candidate { seed, kind, length, difficulty, sgf: sgf::write(game, target, view, &right, &wrong) })
    }
}

fn few_winning(solver: &mut Solver, game: &Game, moves: &[Point]) -> Result<Vec<Point>, Rejection> {
    let mut winning = Vec::new();
    for &point in moves {
        winning.extend(solver.wins_by(game, Move::Place(point)).ok_or(Rejection::TooHard)?.then_some(point));
        if winning.len() > MOST_FIRST_MOVES {
            return Err(Rejection::TooManyAnswers);
        }
    }
    if winning.is_empty() { Err(Rejection::Settled) } else { Ok(winning) }
}

fn agree(opinion: &Opinion, winner: Colour, target: Point, least: f32) -> Result<(), Rejection> {
    if opinion.ownership(winner, target) >= least { Ok(()) } else { Err(Rejection::TeacherDisagrees) }
}
