//! How each rank plays. The figures come from matches: see `docs/measurements.md`.

use crate::games::go::{Rank, Size};

/// A rank that draws from the policy, with its care from 13×13 up and on 9×9. People have a care of 1.
type Rung = (Rank, f32, f32);

/// On 19×19 a rank is worth about a stone, and 7 kyu is level with GNU Go. On 9×9 the first ranks are weaker
/// still, so that a newcomer can win. The ranks between two rungs are evenly spaced.
const DRAWING: [Rung; 6] = [
    (Rank::kyu(25), 0.68, 0.06),
    (Rank::kyu(18), 0.85, 0.65),
    (Rank::kyu(12), 0.86, 0.86),
    (Rank::kyu(7), 1.08, 1.08),
    (Rank::kyu(1), 1.3, 1.3),
    (Rank::dan(3), 1.7, 1.7),
];

/// The visits of each rank above those, in far wider steps. The last take two or three seconds on one thread.
const SEARCHING: [(Rank, u32); 3] = [(Rank::dan(4), 8), (Rank::dan(5), 80), (Rank::dan(6), 2000)];

pub const WEAKEST: Rank = DRAWING[0].0;
pub const STRONGEST: Rank = SEARCHING[SEARCHING.len() - 1].0;

/// The ranks that levels 1 to 7 stand for.
pub const LEVELS: [Rank; 7] =
    [Rank::kyu(25), Rank::kyu(18), Rank::kyu(12), Rank::kyu(6), Rank::kyu(1), Rank::dan(3), Rank::dan(4)];

/// `None` for a rank that searches. On a board between 9×9 and 13×13, the care is between theirs.
pub fn care(rank: Rank, size: Size) -> Option<f32> {
    let &[weaker, stronger] = DRAWING.array_windows().find(|[_, stronger]| rank <= stronger.0)?;
    let lines = (size.area() as f32).sqrt();
    let on_board = |(rank, full, small): Rung| (rank.rating(), between((9.0, small), (13.0, full), lines));
    Some(between(on_board(weaker), on_board(stronger), rank.rating()))
}

/// A rank that draws from the policy needs just one visit.
pub fn visits(rank: Rank) -> u32 {
    SEARCHING.iter().rfind(|&&(least, _)| least <= rank).map_or(1, |&(_, visits)| visits)
}

/// The height at `x` of the line between two points, which is level beyond them.
pub fn between((x0, y0): (f32, f32), (x1, y1): (f32, f32), x: f32) -> f32 {
    y0 + (y1 - y0) * ((x - x0) / (x1 - x0)).clamp(0.0, 1.0)
}
