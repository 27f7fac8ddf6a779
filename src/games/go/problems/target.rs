//! Finds the chain that a problem is about, so that the solver can judge its moves.

use super::{Limits, Problem, Solver};
use crate::games::go::{Board, Colour, Game, Move, Point};

/// The steps from a move within which a chain may be what the problem is about.
const NEAR: u8 = 3;
/// Few enough positions to be read while a problem is being put on the board.
const QUICK: Limits = Limits { positions: 10_000, ..Limits::USUAL };
/// A smaller chain is as likely to be a sacrifice as to be what the problem is about.
const FEWEST_STONES: usize = 3;

/// The moves that win the fight over a chain.
pub struct Winners {
    pub target: Point,
    pub moves: Vec<Move>,
}

/// A solver for a chain that the `right` first moves win, and that the file's others and a pass lose.
pub fn agreeing_solver(problem: &Problem, right: &[Move]) -> Option<Solver> {
    let game = problem.start();
    let in_file = || problem.moves_at(problem.question(), problem.learner()).map(|(_, play)| play);
    likely_targets(problem, &game, right.first()?.point()?).into_iter().find_map(|target| {
        let mut solver = Solver::new(&game, target, Limits::USUAL)?;
        let mut tried = [Move::Pass].into_iter().chain(in_file());
        tried.all(|play| solver.wins_by(&game, play) == Some(right.contains(&play))).then_some(solver)
    })
}

/// Those of `choices` that win a chain which a pass and the `wrong` moves lose. The first is the main line's.
///
/// The chain may be beside the point, so its fate counts only where the file looks like a problem about it.
/// To overrule or add to the main line, the file must have every move that wins an enclosed chain.
/// In the open, it must single out one move, and the main line must lose and end with the opponent's move.
pub fn winners_among(
    problem: &Problem,
    game: &Game,
    choices: &[Move],
    wrong: &[Move],
    ends_badly: bool,
) -> Option<Winners> {
    let main = *choices.first()?;
    let near = choices.iter().find_map(|play| play.point())?;
    let found = likely_targets(problem, game, near).into_iter().filter_map(|target| {
        let is_enclosed = is_enclosed(game.board(), target);
        (is_enclosed || ends_badly).then_some(())?;
        let (mut solver, mut moves) = (solver_that_refutes(game, target, wrong)?, Vec::new());
        for &play in choices {
            moves.extend(solver.wins_by(game, play)?.then_some(play));
        }
        let counts = match moves[..] {
            [] => return None,
            [only] if only == main => is_enclosed,
            [_] if !is_enclosed => true,
            _ => is_enclosed && solver.winning_moves(game).is_some_and(|all| all.len() == moves.len()),
        };
        // A chain that bears the main line out keeps any other from overruling it, even if it does not count.
        (counts || moves.contains(&main)).then_some((Winners { target, moves }, counts))
    });
    let (winners, counts) =
        found.min_by_key(|(winners, counts)| (!winners.moves.contains(&main), !counts))?;
    counts.then_some(winners)
}

/// The moves that win a chain which a pass and the `wrong` moves lose. In the open, there must be only one.
pub fn winners_besides(problem: &Problem, game: &Game, wrong: &[Move]) -> Option<Winners> {
    let near = wrong.iter().find_map(|play| play.point())?;
    likely_targets(problem, game, near).into_iter().find_map(|target| {
        let points = solver_that_refutes(game, target, wrong)?.winning_moves(game)?;
        let moves = Vec::from_iter(points.into_iter().map(Move::Place));
        let most = if is_enclosed(game.board(), target) { Solver::MOST_ANSWERS } else { 1 };
        (1..=most).contains(&moves.len()).then_some(Winners { target, moves })
    })
}

/// Whether the other side walls a chain in, with no more room than the solver reads.
fn is_enclosed(board: &Board, target: Point) -> bool {
    let wall = board.get(target).map(|colour| !colour);
    let inside = board.size().flood(target, |point| board.get(point) != wall);
    inside.iter().filter(|&&point| board.get(point).is_none()).count() <= QUICK.empty_points
}

fn solver_that_refutes(game: &Game, target: Point, wrong: &[Move]) -> Option<Solver> {
    let is_large = game.board().group(target).len() >= FEWEST_STONES;
    let mut solver = is_large.then(|| Solver::new(game, target, QUICK))??;
    let mut losers = [Move::Pass].iter().chain(wrong);
    losers.all(|&play| solver.wins_by(game, play) == Some(false)).then_some(solver)
}

/// A stone of one chain of each colour: a marked one, or else the largest near `point`. The likelier is first.
fn likely_targets(problem: &Problem, game: &Game, point: Point) -> Vec<Point> {
    let marks = problem.marks();
    let is_marked = |chain: &[Point]| chain.iter().any(|stone| marks.contains_key(stone));
    let is_near = |stone: &Point| stone.distance(point) <= NEAR;
    let likeliest = |colour| {
        let chains = game.board().groups().filter(|&(_, own)| own == colour).map(|(chain, _)| chain);
        chains
            .filter(|chain| is_marked(chain) || chain.iter().any(is_near))
            .max_by_key(|chain| (is_marked(chain), chain.len()))
    };
    let mut chains: Vec<_> = Colour::BOTH.into_iter().filter_map(likeliest).collect();
    chains.sort_by_key(|chain| (!is_marked(chain), game.board().liberties(chain).len()));
    chains.into_iter().map(|chain| chain[0]).collect()
}
