//! A card for each player: name, prisoners and clock.

use bevy_egui::egui::{Rect, Vec2};

use crate::app::go::seats::Seating;
use crate::app::go::view::{draw_stone, lid_name};
use crate::app::go::words;
use crate::app::shell::core::{Picture, Text};
use crate::app::shell::ui::theme::{GOLD, MUTED, RED, TEXT};
use crate::app::shell::ui::{
    Element, caption, column, column_of, heading, line, ornament, paint_art, picture, row, row_of, spacer,
};
use crate::games::go::go_match::Match;
use crate::games::go::record::Field;
use crate::games::go::session::Phase;
use crate::games::go::{Clock, Colour, Rank, TimeControl};

/// How much each of two cards side by side shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    NameOnly,
    Captures,
}

/// One card over the other, each with a face and a lid. The player's own is the nearer.
///
/// While the teacher `objects`, it is the player who is waited for.
pub fn seats<'a, A: 'a>(seating: &Seating, objects: bool, text: &Text) -> Element<'a, A> {
    let near = seating.go.host().unwrap_or(Colour::Black);
    column_of([!near, near].map(|colour| seat(seating, colour, objects, text).grow(1.0)))
}

fn seat<'a, A: 'a>(seating: &Seating, colour: Colour, objects: bool, text: &Text) -> Element<'a, A> {
    let (go, avatar) = (&seating.go, seating.avatar(colour, text));
    let computer = go.computer().filter(|computer| computer.colour == colour);
    let rank = go.record().detail(Field::rank_of(colour)).and_then(|rank| Rank::from_name(&rank));
    let rank = rank.filter(|_| !go.is_gentle());
    let about = [
        Some(words::side(colour, text)).filter(|side| *side != avatar.name),
        rank.map(|rank| words::rank(rank, text)).or(computer.map(|_| text.get("computer"))),
    ];
    let badge = ornament(move |painter, rect| {
        let face = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
        paint_art(painter, avatar.face, face);
        draw_stone(painter, face.lerp_inside([0.86, 0.86]), 12.0, colour);
    });
    let who =
        column![heading(avatar.name, 24.0), caption(Vec::from_iter(about.into_iter().flatten()).join(" · "))];
    let turn = if computer.is_some() { "thinking" } else { "your-move" };
    let state = match clock(go, colour) {
        Some((face, clock)) => row![face.type_size(30.0).compact(), caption(overtime(clock, text))],
        None => line(if has_turn(go, colour) != objects { text.get(turn) } else { String::new() })
            .strong()
            .colour(GOLD),
    };
    let prisoners = go.game().prisoners()[colour];
    let lid = picture(lid_name(colour), |pane, rect| {
        paint_art(
            pane.painter(),
            Picture::file("go/lid"),
            Rect::from_center_size(rect.center(), Vec2::splat(rect.width())),
        );
        None
    });
    let tally = caption(if prisoners > 0 {
        text.with("captured", [("stones", prisoners.into())])
    } else {
        String::new()
    });
    row![
        column![
            row![badge.size(Vec2::splat(54.0)), who.gap(0.0).centred_vertically()].gap(16.0),
            spacer(),
            state
        ]
        .gap(2.0),
        column![lid.size(Vec2::splat(104.0)), tally.centred()].gap(2.0).centred_vertically().width(116.0),
    ]
    .highlighted(has_turn(go, colour))
    .card()
}

pub fn cards<'a, A: 'a>(seating: &Seating, detail: Detail, text: &Text) -> Element<'a, A> {
    row_of(Colour::BOTH.map(|colour| card(&seating.go, colour, detail, text)))
}

fn card<'a, A: 'a>(go: &Match, colour: Colour, detail: Detail, text: &Text) -> Element<'a, A> {
    let captures = (detail != Detail::NameOnly).then(|| {
        let figures = [
            ("stones", go.game().prisoners()[colour].into()),
            ("komi", text.number(go.game().komi()).into()),
        ];
        caption(text.with(if colour == Colour::Black { "captured" } else { "captured-and-komi" }, figures))
    });
    let time = clock(go, colour).map(|(face, clock)| row![face.compact(), caption(overtime(clock, text))]);
    column![row![stone(colour), line(name(go, colour, text)).strong()], time, captures]
        .gap(6.0)
        .highlighted(has_turn(go, colour))
        .card()
        .padding(12.0, 10.0)
}

fn has_turn(go: &Match, colour: Colour) -> bool {
    matches!(go.phase(), Phase::Playing | Phase::PlacingHandicap { .. }) && go.game().to_play() == colour
}

/// The time that a side has left.
fn clock<'a, A: 'a>(go: &Match, colour: Colour) -> Option<(Element<'a, A>, Clock)> {
    let clock = go.clocks()?[colour];
    let left = clock.time_left()?;
    let tone = match go.running_clock() == Some(colour) {
        true if words::seconds(left) <= words::COUNTDOWN => RED,
        true => TEXT,
        false => MUTED,
    };
    Some((line(words::clock_face(left)).strong().colour(tone), clock))
}

/// With the computer's rank, also where the record leaves that out.
pub fn name(go: &Match, colour: Colour, text: &Text) -> String {
    let computer = go.computer().filter(|computer| computer.colour == colour);
    words::player(go.record(), colour, computer.and_then(|computer| computer.engine.nominal_rank()), text)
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
