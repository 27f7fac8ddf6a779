//! Reads ladders by playing them out on spare boards.

use super::{FastBoard, Vertex};

/// The forks that one reading can hold open. Beyond them only one atari is tried.
const SPARE_BOARDS: usize = 4;
/// The ataris that one reading may play, which bounds the time that a contrived position takes.
const MAX_ATARIS: u32 = 120;

/// A ladder reader, with the boards that it plays on.
pub struct Ladders(Vec<FastBoard>);

impl Ladders {
    /// A reader for boards of the same size as `board`.
    pub fn new(board: &FastBoard) -> Ladders {
        Ladders(vec![board.clone(); SPARE_BOARDS])
    }

    /// Whether the chain of `prey`, which is in atari, gets away by extending.
    pub fn escapes(&mut self, board: &FastBoard, prey: Vertex) -> bool {
        let exit = board.liberties(prey).only();
        match board.liberties_after(exit, board.colour(prey)) {
            ..=1 => false,
            2 => {
                self.0[0].copy_from(board);
                self.0[0].give_turn_to(board.colour(prey));
                !is_caught_extending(&mut self.0, prey, &mut { MAX_ATARIS })
            }
            _ => true,
        }
    }

    /// Whether `atari`, one of the two liberties of the chain of `prey`, catches it.
    pub fn catches(&mut self, board: &FastBoard, prey: Vertex, atari: Vertex) -> bool {
        if !is_promising(board, prey, atari) {
            return false;
        }
        self.0[0].copy_from(board);
        self.0[0].give_turn_to(!board.colour(prey));
        is_caught_by(&mut self.0, prey, atari, &mut { MAX_ATARIS })
    }
}

/// Whether the prey would still be short of liberties after extending from `atari`.
fn is_promising(board: &FastBoard, prey: Vertex, atari: Vertex) -> bool {
    let (exit, colour) = (board.liberties(prey).without(atari).only(), board.colour(prey));
    board.liberties_despite(exit, colour, atari) < 3 && board.liberties_after(atari, !colour) > 1
}

/// The hunter is to play on the first of `boards`.
fn is_caught_by(boards: &mut [FastBoard], prey: Vertex, atari: Vertex, ataris_left: &mut u32) -> bool {
    let board = &mut boards[0];
    if *ataris_left == 0 || !board.is_legal(atari) {
        return false;
    }
    *ataris_left -= 1;
    board.play(atari);
    board.liberties(prey).count() == 1
        && board.weak_attackers(prey, 1).next().is_none()
        && is_caught_extending(boards, prey, ataris_left)
}

/// The prey is in atari and to play on the first of `boards`.
fn is_caught_extending(boards: &mut [FastBoard], prey: Vertex, ataris_left: &mut u32) -> bool {
    let board = &mut boards[0];
    let exit = board.liberties(prey).only();
    if !board.is_legal(exit) {
        return true;
    }
    board.play(exit);
    let liberties = board.liberties(prey);
    if liberties.count() != 2 {
        return liberties.count() < 2;
    }
    let [one, other] = liberties.pair();
    match [one, other].map(|atari| is_promising(board, prey, atari)) {
        [false, false] => false,
        [true, false] => is_caught_by(boards, prey, one, ataris_left),
        [false, true] => is_caught_by(boards, prey, other, ataris_left),
        [true, true] => {
            if let [board, spare, ..] = boards {
                spare.copy_from(board);
                if is_caught_by(&mut boards[1..], prey, one, ataris_left) {
                    return true;
                }
            }
            is_caught_by(boards, prey, other, ataris_left)
        }
    }
}
