//! Whether stones are joined, and how far apart they are if not.

use std::collections::VecDeque;

use crate::games::go::{Board, Grid, Point};

/// The stones that cannot be cut from the one on `stone` by a single move: its chain, and every chain with which
/// that shares two liberties, or one on which a cutting stone would be in atari. Those are followed in turn.
pub fn joined(board: &Board, stone: Point) -> Vec<Point> {
    let (size, colour) = (board.size(), board.get(stone));
    let mut stones = board.group(stone);
    let mut waiting = vec![stones.clone()];
    let is_guarded = |point: Point| {
        let mut around = size.neighbours(point).map(|next| board.get(next)).filter(|&next| next != colour);
        matches!((around.next(), around.next()), (None | Some(None), None))
    };
    while let Some(chain) = waiting.pop() {
        let liberties = board.liberties(&chain);
        for next in liberties.iter().flat_map(|&liberty| size.neighbours(liberty)) {
            if board.get(next) != colour || stones.contains(&next) {
                continue;
            }
            let other = board.group(next);
            let mut shared = board.liberties(&other);
            shared.retain(|point| liberties.contains(point));
            if shared.len() >= 2 || shared.into_iter().any(is_guarded) {
                stones.extend(&other);
                waiting.push(other);
            }
        }
    }
    stones
}

/// Whether both stones are on the board and not joined, and it would take three more at least to make them one chain.
pub fn are_parted(board: &Board, one: Point, other: Point) -> bool {
    board.get(one).is_some()
        && board.get(one) == board.get(other)
        && gap(board, one, other).is_none_or(|gap| gap >= 3)
        && !joined(board, one).contains(&other)
}

/// The fewest stones that would make one chain of two stones of a colour. `None` if a wall stands between them.
pub fn gap(board: &Board, one: Point, other: Point) -> Option<u8> {
    let (size, colour) = (board.size(), board.get(one)?);
    let mut seen = Grid::filled(size, false);
    let mut waiting = VecDeque::from([(one, 0_u8)]);
    while let Some((point, stones)) = waiting.pop_front() {
        if point == other {
            return Some(stones);
        }
        for next in size.neighbours(point).filter(|&next| !std::mem::replace(&mut seen[next], true)) {
            match board.get(next) {
                None => waiting.push_back((next, stones.saturating_add(1))),
                Some(owner) if owner == colour => waiting.push_front((next, stones)),
                Some(_) => {}
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::Rules;
    use crate::games::go::testing::{diagram, marked};

    /// Of the two stones in lower case.
    fn standing(text: &str) -> (bool, Option<u8>) {
        let (game, stones) = (diagram(Rules::Chinese, text), Vec::from_iter(marked(text).points()));
        (joined(game.board(), stones[0]).contains(&stones[1]), gap(game.board(), stones[0], stones[1]))
    }

    #[test]
    fn a_diagonal_a_bamboo_joint_and_a_tigers_mouth_are_joined_and_a_jump_is_not() {
        assert_eq!(standing(".....\n.x...\n..x..\n....."), (true, Some(1)));
        assert_eq!(standing(".....\n.x.x.\n.X.X.\n....."), (true, Some(1)));
        assert_eq!(standing(".....\n.OXO.\n.x.x.\n....."), (true, Some(1)));
        assert_eq!(standing(".....\n.x.x.\n.....\n....."), (false, Some(1)));
        assert_eq!(standing(".....\n.xO..\n.Ox..\n....."), (false, Some(5)));
        assert_eq!(standing("..O..\n.xOx.\n..O..\n..O.."), (false, None));
    }
}
