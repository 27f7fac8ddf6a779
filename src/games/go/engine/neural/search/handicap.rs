//! How White makes a game of a handicap, and when a game is beyond hope.

use crate::games::go::engine::Report;
use crate::games::go::{Colour, Game, Size};

/// What a handicap stone is worth between equals, in points.
const STONE: f32 = 14.0;
/// Networks are trained with little more playout doubling advantage than this.
const MOST_ADVANTAGE: f32 = 2.75;
/// The advantage changes in steps, because the search tree is thrown away at each change.
const ADVANTAGE_STEP: f32 = 0.25;
/// The share of the board's points that have been played when White stops hoping to catch up.
const CATCH_UP_SPAN: f32 = 0.7;
const HOPELESS_WIN_RATE: f32 = 0.02;
/// It never resigns on fewer visits than this, which may have overlooked something.
const VISITS_TO_RESIGN: u32 = 8;

/// The points that the side to play has given away in handicap stones.
pub fn given(game: &Game) -> f32 {
    if game.to_play() == Colour::White { STONE * f32::from(game.handicap().saturating_sub(1)) } else { 0.0 }
}

/// The playout doubling advantage that White assumes when `deficit` points behind in a handicap game. The
/// network then expects a weaker opponent, and keeps the game open.
pub fn advantage(game: &Game, deficit: f32) -> f32 {
    let smallness = (Size::FULL.area() as f32 / game.size().area() as f32).powf(0.75);
    let advantage = (0.045 * deficit.min(given(game)) * smallness).clamp(0.0, MOST_ADVANTAGE);
    (advantage / ADVANTAGE_STEP).floor() * ADVANTAGE_STEP
}

/// Whether the side to play should resign. A close game is played out, and so is any opening.
pub fn is_hopeless(game: &Game, report: &Report) -> bool {
    let (colour, area) = (game.to_play(), game.size().area() as f32);
    let progress = game.move_count().max(game.board().stones().count()) as f32 / area;
    let margin = area.sqrt() / 2.0 + 2.0 * given(game) * (1.0 - progress / CATCH_UP_SPAN).max(0.0);
    report.visits >= VISITS_TO_RESIGN
        && progress >= 0.25
        && report.candidates.first().is_some_and(|best| {
            colour.chance(best.win_rate) < HOPELESS_WIN_RATE
                && best.lead.is_some_and(|lead| colour.lead(lead) < -margin)
        })
}
