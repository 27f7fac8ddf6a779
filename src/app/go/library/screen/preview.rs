//! The Games tab: the selected game, with a small board to step through.

use bevy_egui::egui::{Painter, Rect, Stroke, Vec2, vec2};

use super::frame::player;
use crate::app::go::library::listing::{ListAction, Listing};
use crate::app::go::library::opening::OpenGame;
use crate::app::go::library::shelf::GoLibrary;
use crate::app::go::view::{BROWN, WOOD, draw_stone};
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::{
    Element, button, buttons, caption, column, line, ornament, picture, row, spacer,
};
use crate::games::go::{Board, Colour, Point};

/// The moves in one step of the preview.
const STEP: usize = 10;

pub fn contents<'a>(library: &GoLibrary, listing: &Listing, text: &Text) -> Element<'a, BoxedMessage> {
    let Some((place, game)) = listing.selected().map(|place| (place, &library.games.games()[place])) else {
        return spacer();
    };
    let moves = game.trace.move_count();
    let shown = listing.previewed_move(game.id).min(moves);
    let board = game.trace.board_after(shown);
    let step =
        |name, to: usize| button(name, ListAction::PreviewAt(to)).enabled(to != shown).element().width(44.0);
    let steps = row![
        step("to-start", 0),
        step("step-back", shown.saturating_sub(STEP)),
        caption(text.with("move-of", [("move", shown.into()), ("moves", moves.into())])).centred(),
        step("step-forward", moves.min(shown + STEP)),
        step("to-end", moves),
    ];
    let side = |colour| {
        let stone =
            ornament(move |painter, rect| draw_stone(painter, rect.center(), 10.0, colour)).width(22.0);
        row![stone, line(player(game, colour, text)).strong()].height(24.0)
    };
    let result = game.outcome().map_or(game.result.clone(), |outcome| words::outcome(outcome, text));
    let set_up = Vec::from_iter(game.trace.board_after(0).stones().map(|(_, colour)| colour));
    let is_handicap = (2..=9).contains(&set_up.len()) && !set_up.contains(&Colour::White);
    let handicap =
        if is_handicap { text.with("handicap-of", [("stones", set_up.len().into())]) } else { String::new() };
    let occasion =
        Vec::from_iter([&*game.date, &handicap, &game.event].into_iter().filter(|part| !part.is_empty()))
            .join(" · ");
    let file = game.location.path().file_name().unwrap_or_default().display().to_string();
    let card = column![
        picture("preview", move |pane, rect| {
            draw_board(pane.painter(), rect, &board);
            None
        })
        .grow(1.0),
        steps.gap(6.0).height(34.0),
        Vec::from(Colour::BOTH.map(side)),
        column![Vec::from([result, occasion, file].map(|words| caption(words).height(22.0)))].gap(0.0),
    ];
    let ways = [
        button("search-position", OpenGame::Explore(place, shown)).weight(1.4),
        button("open", OpenGame::At(place, shown)).main(true),
    ];
    column![card.card().padding(16.0, 14.0).grow(1.0), buttons(ways).height(48.0)]
}

fn draw_board(painter: &Painter, room: Rect, board: &Board) {
    let (size, lines) = (board.size(), vec2(board.size().width().into(), board.size().height().into()));
    let pitch = (room.size() / (lines + Vec2::splat(0.5))).min_elem().floor();
    let wood = Rect::from_center_size(room.center().round(), (lines + Vec2::splat(0.5)) * pitch);
    let at = |Point { x, y }| wood.min + (vec2(x.into(), y.into()) + Vec2::splat(0.75)) * pitch;
    let grid =
        Rect::from_min_max(at(Point { x: 0, y: 0 }), at(Point { x: size.width() - 1, y: size.height() - 1 }));
    painter.rect_filled(wood, 6.0, WOOD);
    let stroke = Stroke::new(1.0, BROWN);
    (0..size.width()).for_each(|x| _ = painter.vline(at(Point { x, y: 0 }).x, grid.y_range(), stroke));
    (0..size.height()).for_each(|y| _ = painter.hline(grid.x_range(), at(Point { x: 0, y }).y, stroke));
    size.star_points().into_iter().for_each(|star| _ = painter.circle_filled(at(star), 2.2, BROWN));
    board.stones().for_each(|(point, colour)| draw_stone(painter, at(point), pitch * 0.47, colour));
}
