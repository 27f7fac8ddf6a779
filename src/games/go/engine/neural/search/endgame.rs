//! The moves that a search chooses among, and which of them would only drag out a finished game.

use super::ownership::{DEAD, SETTLED, dead_stones, is_every_fate_settled};
use super::prediction::Prediction;
use super::utility::Utility;
use crate::games::go::{DeadStones, Game, Move, Point};

/// The share of the board that is settled when a pass is worth a look, whatever the policy says.
const NEARLY_OVER: f32 = 0.85;
/// The least prior of a pass then.
const PASS_PRIOR: f32 = 0.05;

/// How dead stones leave the board.
#[derive(Clone, Debug)]
pub enum Removal {
    AtTheCount,
    /// These, and any of which the network is sure.
    ByCapture(DeadStones),
}

impl Removal {
    pub fn of(game: &Game) -> Removal {
        if game.rules().removes_dead_stones() {
            Removal::AtTheCount
        } else {
            Removal::ByCapture(DeadStones::default())
        }
    }
}

/// A move as the search sees it at the root.
#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    /// Among the prediction's moves.
    pub index: usize,
    pub prior: f32,
    /// The utility that a move in settled territory forfeits.
    pub penalty: f32,
}

impl RootMove {
    pub fn is_in_settled_territory(&self) -> bool {
        self.penalty > 0.0
    }
}

/// The moves in the policy's order, and whether the game is nearly over with no invasion to answer.
///
/// There is no pass while dead stones have to be captured, and can be approached.
pub fn root_moves(
    game: &Game,
    prediction: &Prediction,
    removal: &Removal,
    utility: &Utility,
) -> (Vec<RootMove>, bool) {
    let (size, ownership) = (game.size(), prediction.ownership(game.size()));
    let dead = dead_stones(game, &ownership, DEAD);
    let count = game.count(&dead);
    // A stone that has just been thrown in may need an answer, however dead it looks.
    let is_invaded =
        game.last_move().and_then(|(_, play)| play.point()).is_some_and(|stone| dead.contains(stone));
    let is_finished =
        !is_invaded && is_every_fate_settled(game, &ownership) && game.open_borders(&dead).is_empty();
    // Once the game is finished, a point is settled if the network merely agrees with the count.
    let least_ownership = if is_finished { 0.0 } else { SETTLED };
    let is_settled =
        |point| count.owner(point).is_some_and(|owner| owner.lead(ownership[point]) > least_ownership);

    let surely_dead = dead_stones(game, &ownership, SETTLED);
    let is_to_capture = |point: Point| {
        matches!(removal, Removal::ByCapture(dead) if dead.contains(point) || surely_dead.contains(point))
            && game.board().get(point) == Some(!game.to_play())
    };
    let approaches = |play| matches!(play, Move::Place(point) if size.neighbours(point).any(is_to_capture));
    let is_wasted = |play| matches!(play, Move::Place(point) if is_settled(point)) && !approaches(play);

    let may_pass = !prediction.moves.iter().any(|&(play, _)| approaches(play));
    let settled = size.points().filter(|&point| is_settled(point)).count();
    let is_nearly_over = settled as f32 >= NEARLY_OVER * size.area() as f32;
    let pass_prior = if is_nearly_over {
        let wasted = prediction.moves.iter().filter(|&&(play, _)| is_wasted(play));
        PASS_PRIOR.max(wasted.map(|&(_, prior)| prior).sum())
    } else {
        0.0
    };
    let root_move = |(index, &(play, prior)): (usize, &(Move, f32))| match play {
        Move::Pass => may_pass.then_some(RootMove { index, prior: prior.max(pass_prior), penalty: 0.0 }),
        _ => {
            Some(RootMove { index, prior, penalty: if is_wasted(play) { utility.half_point() } else { 0.0 } })
        }
    };
    (prediction.moves.iter().enumerate().filter_map(root_move).collect(), is_nearly_over && !is_invaded)
}
