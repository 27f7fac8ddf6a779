//! The controls and the words around the board.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Shape, Stroke, Vec2};

use super::geometry::grid;
use super::menu::{level_name, switch_match, switch_variant};
use super::state::{Action, BoardState, Current};
use super::{marks, result};
use crate::app::shell::core::{BoxedMessage, Status, Text};
use crate::app::shell::input::{Intent, PadButton, Role, Widget};
use crate::app::shell::ui::theme::TEXT;
use crate::app::shell::ui::{
    Button, Element, Pane, Screen, button, buttons, canvas, caption, column, column_of, exit_button, heading,
    line, menu_button, note, ornament, paint_art, row, row_of, spacer,
};
use crate::games::tictactoe::{Level, Mark, Outcome, Series, Spot, Variant};

pub fn show_panels(mut screen: Screen, series: Current, mut board_state: ResMut<BoardState>) {
    let (text, position, variant) = (screen.text(), series.position(), series.variant());
    let (outcome, grid) = (position.outcome(), grid(&screen.layout, variant));
    let title = if variant == Variant::Classic { "tic-tac-toe" } else { "ultimate-title" };
    screen.write("title", heading(title, 48.0).centred());
    let tone = match outcome {
        Some(Outcome::Win(mark)) => marks::tone(mark),
        _ => TEXT,
    };
    screen.write("status", line(standing(&series, text)).strong().type_size(28.0).colour(tone).centred());
    let at = screen
        .draw(|pane| pane.board(grid, &mut board_state.cursor, outcome.is_none().then_some("hint-place")));
    screen.send(at.and_then(|at| Spot::new(at.x as u8, at.y as u8)).map(|spot| Action::Play(spot).into()));

    let actions = [
        button("undo", Action::Undo)
            .shortcuts(&[Intent::Key('u'), Intent::Pad(PadButton::West)])
            .enabled(series.can_undo()),
        button("reset", Action::Reset).shortcuts(&[Intent::Key('r'), Intent::Pad(PadButton::LeftBumper)]),
        button("hint", Action::SwitchHint)
            .shortcuts(&[Intent::Key('h'), Intent::Pad(PadButton::RightBumper)])
            .on(board_state.shows_hint),
    ];
    // The other ways to play are offered while there is no game to spoil.
    let draws = Some(series.running_score().draws).filter(|&draws| draws > 0);
    let under = match series.last_move() {
        None => row_of([switch_variant(variant), switch_match(&series)].map(Button::quiet)),
        _ => column![draws.map(|draws| caption(text.with("draws", [("count", draws.into())])).centred())],
    };
    if variant == Variant::Ultimate && outcome.is_none() {
        screen.write("rule", note("ultimate-rule").centred());
    }
    let mut chosen = screen.panel("buttons", column![buttons(actions), under.grow(1.0)].gap(5.0));
    if let Some(outcome) = outcome {
        let seats = column_of(Mark::ALL.map(|mark| seat(&series, mark, false, text))).gap(24.0);
        screen.panel("scores", seats.centred_vertically());
        let card = result::card(&series, outcome, text).element(screen.layout.rect("result").width());
        chosen = screen.panel("result", card).or(chosen);
    } else {
        for (part, mark) in [("score-x", Mark::X), ("score-o", Mark::O)] {
            let seat =
                seat(&series, mark, true, text).highlighted(position.to_move() == mark).padding(14.0, 16.0);
            chosen = screen.panel(part, seat).or(chosen);
        }
    }
    let exit = screen.panel("exits", row![menu_button(), exit_button()]);
    screen.send(chosen.or(exit));
}

/// A face, a name, a mark and a score. `with_button` adds the way to change who sits there.
fn seat<'a>(series: &Current, mark: Mark, with_button: bool, text: &Text) -> Element<'a, BoxedMessage> {
    let (avatar, name) = (series.avatar(mark, text), series.name(mark, text));
    let (who, change) = match series.computer() {
        Some(computer) if computer.mark == mark => {
            let next = Level::ALL[(computer.level as usize + 1) % Level::ALL.len()];
            let level = text.get(level_name(computer.level, series.variant()));
            let change =
                button("level", Action::SetLevel(next)).label(text.with("level", [("level", level.into())]));
            (if avatar.name == name { text.get("computer") } else { avatar.name.clone() }, Some(change))
        }
        Some(_) => (text.get("you"), Some(button("swap-sides", Action::SwapSides))),
        None => (String::new(), next_guest(series).filter(|_| mark == Mark::O)),
    };
    let own_mark = ornament(move |painter, rect| {
        let picture = marks::picture(mark, marks::tone(mark).on(painter), 1.0);
        paint_art(painter, picture, Rect::from_center_size(rect.center(), Vec2::splat(52.0)));
    });
    let score = match series.match_score() {
        Some(score) => match_pips(mark, score.wins(mark), text),
        None => heading(series.running_score().wins(mark).to_string(), 50.0).compact(),
    };
    column![
        avatar.portrait(76.0),
        line(name).strong().type_size(20.0).colour(marks::tone(mark)).centred(),
        caption(who).centred().height(20.0),
        row![spacer(), own_mark.width(44.0), score, spacer()].height(62.0),
        change.filter(|_| with_button).map(|change| column![spacer(), buttons([change])].grow(1.0)),
    ]
    .gap(6.0)
}

/// Goes round the other players, and then a guest.
fn next_guest(series: &Current) -> Option<Button<BoxedMessage>> {
    let (own, guest) = (series.players.current().id, series.player(Mark::O).map(|guest| guest.id));
    let others =
        Vec::from_iter(series.players.players().iter().map(|player| player.id).filter(|&id| id != own));
    let next = others.iter().position(|&id| Some(id) == guest).map_or(0, |at| at + 1);
    let change = button("change-player", Action::Seat(others.get(next).copied()));
    (!others.is_empty()).then(|| change.enabled(series.last_move().is_none()))
}

/// A diamond for each win that the match needs, filled once it is won.
fn match_pips<'a, A: 'a>(mark: Mark, wins: u32, text: &Text) -> Element<'a, A> {
    let label = text.part_of(wins.into(), Series::WINS_NEEDED.into());
    let draw = move |pane: &mut Pane, rect: Rect| {
        pane.add(Widget {
            name: "match-score",
            index: mark as usize,
            ..Widget::new(Role::Image, label, rect)
        });
        let (painter, colour) = (pane.painter(), marks::tone(mark).on(pane.painter()));
        for pip in 0..Series::WINS_NEEDED {
            let fill = if pip < wins { colour } else { Color32::TRANSPARENT };
            let centre = rect.center() + Vec2::X * 28.0 * (pip as f32 - 1.0);
            let diamond =
                [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|corner| centre + 10.0 * corner);
            painter.add(Shape::convex_polygon(diamond.into(), fill, Stroke::new(1.5, colour)));
        }
    };
    canvas(draw).width(92.0)
}

pub fn write_status(series: Current, text: Res<Text>, mut status: ResMut<Status>) {
    status.words = standing(&series, &text);
}

/// Whose turn it is, or who won.
fn standing(series: &Current, text: &Text) -> String {
    let about = |message, mark| text.with(message, [("player", series.name(mark, text).into())]);
    match series.position().outcome() {
        None => about("to-move", series.position().to_move()),
        Some(Outcome::Win(mark)) => about("player-wins", mark),
        Some(Outcome::Draw) => text.get("drawn"),
    }
}
