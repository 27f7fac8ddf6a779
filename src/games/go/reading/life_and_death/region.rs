//! Chooses the points on which a fight over one chain is read out.

use std::collections::BTreeSet;

use crate::games::go::reading::ladder::ladder_path;
use crate::games::go::{Board, Colour, Game, Point};

/// A chain of the defender's with so many liberties outside the region is safe: the target lives by joining it.
const STRONG_LIBERTIES: usize = 4;
/// The most empty points that are taken in because stones enclose them.
const POCKET: usize = 4;

/// The empty points near the target, and the stones that may be captured in the fight.
#[derive(Clone, Debug, Default)]
pub struct Region(BTreeSet<Point>);

impl Region {
    /// Spreads from the target's liberties a step at a time, while it has at most `most_empty` empty points.
    /// Then it takes in the path of a ladder that works, the weak chains around, and small enclosed spaces.
    pub fn around(game: &Game, target: Point, most_empty: usize) -> Option<Region> {
        let (board, defender) = (game.board(), game.board().get(target)?);
        let mut region = Region(board.group(target).into_iter().collect());
        region = region.grown(board, defender);
        loop {
            let grown = region.grown(board, defender);
            if grown.0.len() == region.0.len() || grown.empty_points(board) > most_empty {
                break;
            }
            region = grown;
        }
        region.0.extend(ladder_path(game, target).unwrap_or_default());
        let near = region.clone();
        for point in near.border(board) {
            match board.get(point) {
                None => region.0.extend(near.pocket(board, [point]).unwrap_or_default()),
                Some(_) => region.0.extend(near.weak_chain(board, point).unwrap_or_default()),
            }
        }
        Some(region)
    }

    /// Its points on this board, in order, with every chain that has no liberty outside it.
    /// So no stone that is left out can be captured by moves inside.
    pub fn points_on(&self, board: &Board) -> Vec<Point> {
        let chains = board.groups().map(|(chain, _)| chain);
        let enclosed =
            chains.filter(|chain| board.liberties(chain).iter().all(|point| self.0.contains(point)));
        let points: BTreeSet<_> = enclosed.flatten().chain(self.0.iter().copied()).collect();
        points.into_iter().collect()
    }

    fn empty_points(&self, board: &Board) -> usize {
        self.0.iter().filter(|&&point| board.get(point).is_none()).count()
    }

    fn border(&self, board: &Board) -> BTreeSet<Point> {
        let around = self.0.iter().flat_map(|&point| board.size().neighbours(point));
        around.filter(|point| !self.0.contains(point)).collect()
    }

    /// The region with the empty points next to it, and with the defender's weak chains that touch those.
    fn grown(&self, board: &Board, defender: Colour) -> Region {
        let mut grown = self.clone();
        grown.0.extend(self.border(board).into_iter().filter(|&point| board.get(point).is_none()));
        for point in grown.border(board).into_iter().filter(|&point| board.get(point) == Some(defender)) {
            let chain = board.group(point);
            let liberties = board.liberties(&chain);
            if liberties.iter().filter(|point| !grown.0.contains(point)).count() < STRONG_LIBERTIES {
                grown.0.extend(chain);
            }
        }
        grown
    }

    /// The chain on `stone` with its liberties, if it could run short of them in the fight.
    fn weak_chain(&self, board: &Board, stone: Point) -> Option<Vec<Point>> {
        let chain = board.group(stone);
        let liberties = board.liberties(&chain);
        let outside: Vec<_> = liberties.iter().copied().filter(|point| !self.0.contains(point)).collect();
        let is_short = liberties.len() <= 2 || (liberties.len() == 3 && outside.len() == 1);
        let room = self.pocket(board, outside.iter().copied()).or(is_short.then_some(outside))?;
        Some([chain, room].concat())
    }

    /// The empty points outside the region that are joined to `start`, if they are few.
    fn pocket(&self, board: &Board, start: impl IntoIterator<Item = Point>) -> Option<Vec<Point>> {
        let (mut pocket, mut next): (Vec<_>, _) = (start.into_iter().collect(), 0);
        while let Some(&point) = pocket.get(next).filter(|_| pocket.len() <= POCKET) {
            for neighbour in board.size().neighbours(point) {
                if board.get(neighbour).is_none()
                    && !self.0.contains(&neighbour)
                    && !pocket.contains(&neighbour)
                {
                    pocket.push(neighbour);
                }
            }
            next += 1;
        }
        (pocket.len() <= POCKET).then_some(pocket)
    }
}
