//! Asks KataGo, which searches the whole board, about a sample of the problems.

use std::error::Error;
use std::fmt;

use parlour::internals::go::engine::{Analyst, Effort, Report, Stop};
use parlour::internals::go::problems::{Attempt, Problem, Verdict};
use parlour::internals::go::record::NodeId;
use parlour::internals::go::{Colour, Game, Move, Point};

use crate::lines::after;

/// What KataGo says of one problem.
pub struct Check {
    /// After the first right move, the marked stones' points are Black's.
    right_move_works: bool,
    /// After the likeliest wrong move and its refutation, they are White's.
    wrong_move_fails: bool,
    /// Its own move is one of the right ones. It may well prefer a larger point elsewhere.
    plays_it: bool,
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Check { right_move_works, wrong_move_fails, plays_it } = self;
        write!(
            f,
            "the right move works: {right_move_works}; the wrong one fails: {wrong_move_fails}; plays it: {plays_it}"
        )
    }
}

pub fn check(problem: &Problem, katago: &mut dyn Analyst, visits: u32) -> Result<Check, Box<dyn Error>> {
    let (game, record) = (problem.position(), problem.record());
    let (mut right, mut refuted) = (Vec::new(), Vec::new());
    for first in record.tree().children(NodeId::ROOT) {
        let (_, play) = record.tree().properties(first).played(record.size()).ok_or("no move")?;
        let mut attempt = Attempt::new(problem.clone());
        match attempt.play(play)?.verdict {
            Some(Verdict::Wrong) => refuted.push(attempt.game().clone()),
            _ => right.push(play),
        }
    }
    let mut ask = |game: &Game| katago.report(game, Effort::Visits(visits), &Stop::default());
    let marked: Vec<Point> = problem.marks().into_keys().collect();
    let owns = |colour: Colour, report: Report| {
        report
            .ownership
            .is_some_and(|owners| colour.lead(marked.iter().map(|&stone| owners[stone]).sum()) > 0.0)
    };
    let key: Move = *right.first().ok_or("no right move")?;
    Ok(Check {
        right_move_works: owns(Colour::Black, ask(&after(&game, key))?),
        wrong_move_fails: owns(Colour::White, ask(refuted.first().ok_or("no wrong move")?)?),
        plays_it: ask(&game)?.candidates.first().is_some_and(|best| right.contains(&best.play)),
    })
}
