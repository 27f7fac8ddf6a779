//! Monte Carlo tree search, which also proves results where it sees to the end.

use std::ops::Range;

use rand::Rng;
use rand::seq::SliceRandom;

use super::board::Board;
use crate::games::tictactoe::outcome::{Mark, Outcome};
use crate::games::tictactoe::spot::Spot;

/// How much a move's being little tried counts, against its results so far.
const EXPLORATION: f32 = 0.7;

/// The best move that so many playouts find. `None` once the game is over.
pub fn best_move(board: Board, playouts: u32, rng: &mut impl Rng) -> Option<Spot> {
    let mut tree = Tree(Vec::new());
    let moves = tree.add_moves(&board, rng);
    for visits in 0..playouts {
        if tree.proof(moves.clone(), board.to_move()).is_some() {
            break;
        }
        tree.explore(board, moves.clone(), visits, rng);
    }
    let merit =
        |node: &&Node| (node.proven.map_or(DRAW, |proven| points(proven, board.to_move())), node.visits);
    tree.0[moves].iter().max_by_key(merit).map(|node| node.spot)
}

/// Takes a win that is there, and otherwise plays anywhere.
pub fn careless_move(board: &Board, rng: &mut impl Rng) -> Option<Spot> {
    board.winning_move().or_else(|| board.random_move(rng))
}

fn play_out(mut board: Board, rng: &mut impl Rng) -> Outcome {
    while let Some(spot) = careless_move(&board, rng) {
        board.play_legal(spot);
    }
    board.outcome().unwrap_or(Outcome::Draw)
}

const LOSS: u32 = 0;
const DRAW: u32 = 1;
const WIN: u32 = 2;

fn points(outcome: Outcome, mark: Mark) -> u32 {
    match outcome {
        Outcome::Win(winner) if winner == mark => WIN,
        Outcome::Win(_) => LOSS,
        Outcome::Draw => DRAW,
    }
}

/// A move, and what has come of it.
struct Node {
    spot: Spot,
    visits: u32,
    /// For the side that makes the move.
    points: u32,
    /// The result with best play, once it is known.
    proven: Option<Outcome>,
    /// Empty until the second visit.
    replies: Range<usize>,
}

impl Node {
    /// The upper confidence bound, given the logarithm of the visits to this move and its rivals.
    fn promise(&self, mover: Mark, log_visits: f32) -> f32 {
        let visits = self.visits as f32;
        match self.proven {
            Some(proven) if points(proven, mover) == LOSS => f32::MIN,
            _ if self.visits == 0 => f32::MAX,
            _ => self.points as f32 / (WIN as f32 * visits) + EXPLORATION * (log_visits / visits).sqrt(),
        }
    }
}

/// The moves from one position lie side by side.
struct Tree(Vec<Node>);

impl Tree {
    fn add_moves(&mut self, board: &Board, rng: &mut impl Rng) -> Range<usize> {
        let first = self.0.len();
        let node = |spot, proven| Node { spot, visits: 0, points: 0, proven, replies: 0..0 };
        match board.winning_move() {
            Some(spot) => self.0.push(node(spot, Some(Outcome::Win(board.to_move())))),
            None => self.0.extend(board.moves().map(|spot| node(spot, None))),
        }
        self.0[first..].shuffle(rng);
        first..self.0.len()
    }

    /// Follows the most promising of `moves` to the end of one game, and notes how that came out.
    fn explore(&mut self, mut board: Board, moves: Range<usize>, visits: u32, rng: &mut impl Rng) -> Outcome {
        let (mover, log_visits) = (board.to_move(), (visits.max(1) as f32).ln());
        let promises = moves.map(|index| (index, self.0[index].promise(mover, log_visits)));
        // Only a drawn game runs out of moves, since a winning move is proven as it is added.
        let Some((index, _)) = promises.max_by(|a, b| a.1.total_cmp(&b.1)) else { return Outcome::Draw };
        let Node { spot, visits, proven, .. } = self.0[index];
        board.play_legal(spot);
        let outcome = match proven {
            Some(proven) => proven,
            None if visits == 0 && board.winning_move().is_none() => play_out(board, rng),
            None => {
                if self.0[index].replies.is_empty() {
                    self.0[index].replies = self.add_moves(&board, rng);
                }
                let replies = self.0[index].replies.clone();
                let outcome = self.explore(board, replies.clone(), visits, rng);
                self.0[index].proven = self.proof(replies, !mover);
                outcome
            }
        };
        self.0[index].visits += 1;
        self.0[index].points += points(outcome, mover);
        outcome
    }

    /// The result of a position with these moves, if one is proven to win or all are proven.
    fn proof(&self, moves: Range<usize>, mover: Mark) -> Option<Outcome> {
        let proofs = self.0[moves].iter().map(|node| node.proven);
        let best = proofs.clone().flatten().max_by_key(|&proven| points(proven, mover));
        let is_settled = best == Some(Outcome::Win(mover)) || proofs.clone().all(|proven| proven.is_some());
        is_settled.then(|| best.unwrap_or(Outcome::Draw))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::games::tictactoe::grid::Cell;

    /// The points of the side that makes this move, with best play.
    fn worth(board: Board, spot: Spot) -> u32 {
        let next = board.play(spot).unwrap();
        match next.outcome() {
            Some(outcome) => points(outcome, board.to_move()),
            None => WIN - next.moves().map(|reply| worth(next, reply)).max().unwrap(),
        }
    }

    fn cells_left(board: &Board) -> usize {
        let grids = Cell::all().map(|small| board.small(small));
        grids.filter(|grid| grid.outcome().is_none()).map(|grid| grid.free().count()).sum()
    }

    #[test]
    fn endings_are_played_as_well_as_by_trying_every_line() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..100 {
            let mut board = Board::new(Mark::X);
            while let Some(spot) = board.random_move(&mut rng) {
                if cells_left(&board) <= 7 {
                    let chosen = best_move(board, 20_000, &mut rng).map(|spot| worth(board, spot));
                    assert_eq!(chosen, board.moves().map(|spot| worth(board, spot)).max());
                }
                board.play_legal(spot);
            }
            assert_eq!(best_move(board, 10, &mut rng), None);
        }
    }
}
