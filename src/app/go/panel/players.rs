//! A card for each player: name, prisoners and clock.

use bevy_egui::egui::Vec2;

use crate::app::go::view::draw_stone;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{CREAM, MUTED, RED};
use crate::app::shell::ui::{Element, caption, column, line, ornament, row, row_of};
use crate::games::go::go_match::Match;
use crate::games::go::session::Phase;
use crate::games::go::{Clock, Colour, TimeControl};

/// How much each card shows. One without a large clock has a small one beside the name.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    NameOnly,
    Captures,
    LargeClock,
}

pub fn cards<'a, A: 'a>(go: &Match, detail: Detail, text: &Text) -> Element<'a, A> {
    row_of(Colour::BOTH.map(|colour| card(go, colour, detail, text)))
}

fn card<'a, A: 'a>(go: &Match, colour: Colour, detail: Detail, text: &Text) -> Element<'a, A> {
    let (game, clock) = (go.game(), go.clocks().map(|clocks| clocks[colour]));
    let face = clock.and_then(|clock| clock.time_left()).map(|left| {
        line(words::clock_face(left)).strong().colour(match go.running_clock() == Some(colour) {
            true if words::seconds(left) <= words::COUNTDOWN => RED,
            true => CREAM,
            false => MUTED,
        })
    });
    let (small_clock, large_clock) = match face.zip(clock) {
        Some((face, clock)) if detail == Detail::LargeClock => {
            (None, Some(vec![face.type_size(58.0).height(62.0), caption(overtime(clock, text))]))
        }
        both => (both.map(|(face, _)| face.compact()), None),
    };
    let captures = (detail != Detail::NameOnly).then(|| {
        let figures =
            [("stones", game.prisoners()[colour].into()), ("komi", text.number(game.komi()).into())];
        caption(text.with(if colour == Colour::Black { "captured" } else { "captured-and-komi" }, figures))
    });
    let player = line(name(go, colour, text)).strong();
    let has_turn =
        matches!(go.phase(), Phase::Playing | Phase::PlacingHandicap { .. }) && game.to_play() == colour;
    column![row![stone(colour), player, small_clock], large_clock, captures]
        .gap(6.0)
        .highlighted(has_turn)
        .card()
        .padding(12.0, 10.0)
}

/// With the computer's rank, also where the record leaves that out.
pub fn name(go: &Match, colour: Colour, text: &Text) -> String {
    let computer = go.computer().filter(|computer| computer.colour == colour);
    words::player(go.record(), colour, computer.and_then(|computer| computer.engine.rank()), text)
}

pub fn stone<'a, A: 'a>(colour: Colour) -> Element<'a, A> {
    ornament(move |painter, rect| draw_stone(painter, rect.center(), 13.0, colour)).size(Vec2::splat(26.0))
}

/// The periods or stones left or, in the main time, what follows it.
fn overtime(clock: Clock, text: &Text) -> String {
    let (name, count, period) = match (clock.control(), clock.overtime_left()) {
        (TimeControl::None | TimeControl::Absolute { .. }, _) => return String::new(),
        (TimeControl::Fischer { increment, .. }, _) => ("then-increment", 0, increment),
        (TimeControl::ByoYomi { periods, period, .. }, None) => ("then-periods", periods, period),
        (TimeControl::ByoYomi { period, .. }, Some(left)) => ("periods-left", left, period),
        (TimeControl::Canadian { stones, period, .. }, None) => ("then-stones", stones, period),
        (TimeControl::Canadian { period, .. }, Some(left)) => ("stones-left", left, period),
    };
    text.with(name, [("count", count.into()), ("time", words::clock_face(period).into())])
}
