//! What a move lost, and why, in words.

use super::words;
use crate::app::shell::core::Text;
use crate::games::go::review::{Explanation, Loss, Reason, Third};
use crate::games::go::{Colour, Move, Point, Size};

/// A loss of fewer points is small.
const SMALL_LOSS: f32 = 1.95;

/// Such as "Move 42, G9, lost 7 points". A small loss is given to a tenth, and a gain is given as 0.
pub fn loss(number: usize, play: Move, loss: Loss, size: Size, text: &Text) -> String {
    let amount = loss.points.unwrap_or(loss.win_rate * 100.0).max(0.0);
    let (name, amount) = match loss.points {
        None => ("move-lost-chance", amount.round().into()),
        Some(_) if amount < SMALL_LOSS => ("move-lost-little", text.number(format!("{amount:.1}")).into()),
        Some(_) => ("move-lost-points", amount.round().into()),
    };
    text.with(
        name,
        [("move", number.into()), ("played", words::play(play, size, text).into()), ("loss", amount)],
    )
}

/// How far the chance to win fell, which explains why a loss of few points is a mistake in a close game.
/// `None` if the loss in points is large enough to need no explaining.
pub fn chance_fell(loss: Loss, text: &Text) -> Option<String> {
    (loss.points? < SMALL_LOSS)
        .then(|| text.with("chance-fell", [("chance", text.percent(loss.win_rate.into(), 0).into())]))
}

/// What the change in ownership shows. `None` if the analyst reports none.
pub fn reason(explanation: &Explanation, mover: Colour, size: Size, text: &Text) -> Option<String> {
    let stones = |name, owner, stones: &[Point]| {
        let (side, point) = (words::side(owner, text), size.point_name(*stones.get(stones.len() / 2)?));
        Some(
            text.with(name, [("side", side.into()), ("count", stones.len().into()), ("point", point.into())]),
        )
    };
    match &explanation.reason {
        None => explanation.shading.as_ref().map(|_| text.get("reason-spread")),
        Some(Reason::GroupDies(group)) => stones("reason-dies", mover, group),
        Some(Reason::GroupLives(group)) => stones("reason-lives", !mover, group),
        Some(Reason::AreaLost { across, down }) => {
            let word = |third: &Third, words: [&'static str; 3]| words[*third as usize];
            let area = [word(down, ["upper", "middle", "lower"]), word(across, ["left", "middle", "right"])];
            let (side, area) = (words::side(!mover, text), text.get(&format!("area-{}", area.join("-"))));
            Some(text.with("reason-area", [("side", side.into()), ("area", area.into())]))
        }
    }
}
