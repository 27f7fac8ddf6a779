//! The panel of Positions: the region, the next moves, the book's comment and the games.

use bevy::prelude::*;

use super::board::MOVES;
use super::frame::{add_games, player, short_result, tabs};
use crate::app::go::library::explorer::{Answers, Drawing, ExploreAction, Positions};
use crate::app::go::library::opening::OpenGame;
use crate::app::go::library::shelf::GoLibrary;
use crate::app::go::state::SCENE;
use crate::app::go::view::{BoardCursor, choose_point, draw_stone};
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Status, Text};
use crate::app::shell::input::{Direction, Intent, PadButton};
use crate::app::shell::ui::theme::{GOLD, GREEN, MUTED, RED, TEXT};
use crate::app::shell::ui::{
    Button, Column, Element, Icon, ListPlace, Navigate, Screen, Table, back_icon, button, buttons, caption,
    cell, column, heading, note, paragraph, reader, row, row_of, spacer,
};
use crate::games::go::library::{Explorer, NextMove};
use crate::games::go::problems::View;
use crate::games::go::record::Mark;
use crate::games::go::{ByColour, Colour};

const STONES: ByColour<Icon> = ByColour {
    black: |painter, centre, _| draw_stone(painter, centre, 9.0, Colour::Black),
    white: |painter, centre, _| draw_stone(painter, centre, 9.0, Colour::White),
};

pub fn show(
    mut screen: Screen,
    mut positions: ResMut<Positions>,
    library: Res<GoLibrary>,
    mut cursor: ResMut<BoardCursor>,
) {
    let (text, explorer) = (screen.text(), &positions.explorer);
    let (mut move_place, mut game_place) = (positions.move_place, positions.game_place);
    let is_drawing = positions.drawing != Drawing::No;
    cursor.cursor.keeps_aside = false;
    let (board, verb) =
        (View::whole(explorer.game().size()), if is_drawing { "hint-corner" } else { "hint-place" });
    let point = choose_point(&mut screen, board, None, &mut cursor, Some(verb));
    let regions = [
        button("whole-board", ExploreAction::WholeBoard)
            .on(!is_drawing && explorer.is_whole_board())
            .weight(1.2),
        button("corner", ExploreAction::NextCorner).on(!is_drawing && explorer.is_corner()),
        button("draw-region", ExploreAction::SwitchDrawing)
            .on(is_drawing || !explorer.is_whole_board() && !explorer.is_corner()),
    ];
    let body = match &positions.answers {
        _ if is_drawing => column![paragraph("drawing-explained").colour(GOLD), spacer()].card(),
        None => column![heading("searching", 20.0).height(30.0), spacer()],
        Some(answers) => column![
            row![
                heading(found(answers, text), 20.0),
                caption(words::about("to-play", explorer.game().to_play(), text)).compact()
            ]
            .height(30.0),
            next_moves(&positions, &mut move_place, text),
            book(answers, text),
            games(answers, explorer, &library, &mut game_place, text).grow(1.0),
        ]
        .gap(4.0),
    };
    let name = if positions.came_from == SCENE { "back-to-game" } else { "back-to-library" };
    let leave = back_icon(name, Navigate::To(positions.came_from));
    let [start, back, forward, pass] = steps(explorer);
    let foot =
        row![start.element().width(52.0), back.clone(), forward.clone(), pass.weight(1.6)].height(44.0);
    let chosen = screen.panel(
        "panel",
        column![tabs(None, leave.clone()), row_of(regions).height(38.0), body.grow(1.0), foot],
    );
    let escape = if is_drawing { button("cancel", ExploreAction::SwitchDrawing) } else { leave };
    let keys = [
        back.label(text.get("back"))
            .shortcuts(&[
                Intent::Key(','),
                Intent::Pad(PadButton::LeftBumper),
                Intent::Wheel(Direction::Up),
                Intent::Key('u'),
                Intent::Erase,
            ])
            .repeating(),
        forward
            .label(text.get("forward"))
            .shortcuts(&[
                Intent::Key('.'),
                Intent::Pad(PadButton::RightBumper),
                Intent::Wheel(Direction::Down),
            ])
            .repeating(),
        escape.shortcuts(&[Intent::Back]),
    ];
    let chosen = chosen.or(screen.shortcuts(keys)).or(point.map(|point| ExploreAction::Choose(point).into()));
    screen.send(chosen);
    (positions.move_place, positions.game_place) = (move_place, game_place);
}

fn steps(explorer: &Explorer) -> [Button<BoxedMessage>; 4] {
    let start = button("to-start", ExploreAction::Back(usize::MAX)).enabled(explorer.can_go_back());
    [
        start.shortcuts(&[Intent::Home, Intent::Pad(PadButton::LeftTrigger)]).unhinted(),
        button("step-back", ExploreAction::Back(1)).enabled(explorer.can_go_back()),
        button("step-forward", ExploreAction::Forward(1)).enabled(explorer.can_go_forward()),
        button("tenuki", ExploreAction::Pass).shortcuts(&[Intent::Key('p'), Intent::Pad(PadButton::West)]),
    ]
}

fn found(answers: &Answers, text: &Text) -> String {
    words::games("games-found", answers.found.hits.len(), text)
}

fn next_moves<'a>(
    positions: &'a Positions,
    place: &'a mut ListPlace,
    text: &'a Text,
) -> Option<Element<'a, BoxedMessage>> {
    const SHOWN: f32 = 5.0;
    let (moves, size) =
        (Some(positions.moves()).filter(|moves| !moves.is_empty())?, positions.explorer.game().size());
    let marks = positions.answers.as_ref().and_then(|answers| answers.page.as_ref()).map(|page| &page.marks);
    let has_book = moves.iter().any(|next| next.is_in_book);
    let mut columns = vec![
        ("next-column", Column::left(1.1)),
        ("games-column", Column::right(1.0)),
        ("wins-column", Column::right(1.0)),
        ("engine-column", Column::right(1.2)),
    ];
    columns.extend(has_book.then_some(("book-column", Column::right(0.9))));
    let table =
        Table { name: MOVES, columns: columns.iter().map(|one| one.1).collect(), selects_first: false };
    let head = table.head(columns.iter().enumerate().map(|(index, one)| table.title(index, caption(one.0))));
    let cells = move |row: usize| {
        let next @ &NextMove { colour, point, played, is_in_book, loss } = &moves[row];
        let opinion = match loss {
            Some(0.0) => cell(text.get("candidate-best")).colour(GREEN),
            Some(loss) => cell(words::points(-loss, text)).colour(if loss < 2.0 { TEXT } else { RED }),
            None => cell(if positions.is_thinking() { "…" } else { "" }).colour(MUTED),
        };
        vec![
            cell(size.point_name(point)).icon(STONES[colour]),
            cell(text.grouped(played.map_or(0, |played| played.games as u64))),
            cell(next.win_rate().map(|rate| text.percent(rate, 0)).unwrap_or_default()),
            opinion,
            match marks.and_then(|marks| marks.get(&point)).filter(|_| is_in_book) {
                Some(Mark::Label(label)) => cell(label),
                _ => cell(if is_in_book { "✓" } else { "" }),
            }
            .colour(GOLD),
        ]
    };
    let rows = table.rows(place, moves.len(), cells).max_height(34.0 * SHOWN + 8.0);
    Some(
        column![head, rows.map(|row| ExploreAction::Play(moves[row].colour, moves[row].point).into())]
            .gap(0.0),
    )
}

fn book<'a>(answers: &Answers, text: &Text) -> Option<Element<'a, BoxedMessage>> {
    let page = answers.page.as_ref().filter(|page| !page.comment.is_empty())?;
    let title = caption(text.get(if page.swaps_colours { "book-with-colours-swapped" } else { "book-says" }))
        .colour(GOLD);
    Some(
        column![title, reader("book-comment", page.comment.clone()).grow(1.0)]
            .gap(2.0)
            .card()
            .grow(1.0)
            .height(110.0),
    )
}

fn games<'a>(
    answers: &'a Answers,
    explorer: &Explorer,
    library: &'a GoLibrary,
    place: &'a mut ListPlace,
    text: &'a Text,
) -> Element<'a, BoxedMessage> {
    let hits = &answers.found.hits;
    if library.games.games().is_empty() {
        return column![note("positions-need-games"), buttons([add_games()])].card();
    }
    if hits.is_empty() {
        return column![note(if explorer.is_whole_board() { "try-a-corner" } else { "try-smaller" })].card();
    }
    let columns = vec![Column::left(0.8), Column::left(3.4), Column::right(1.2)];
    let cells = |row: usize| {
        let game = &library.games.games()[hits[row].game];
        let players = Colour::BOTH.map(|colour| player(game, colour, text)).join(" – ");
        let year = game.date.split('-').next().unwrap_or_default();
        vec![cell(year).colour(MUTED), cell(players), cell(short_result(game, text)).colour(MUTED)]
    };
    let rows =
        Table { name: "games-found-list", columns, selects_first: false }.rows(place, hits.len(), cells);
    rows.height(76.0).map(|row| OpenGame::Found(hits[row]).into())
}

pub fn write_title(positions: Res<Positions>, text: Res<Text>, mut status: ResMut<Status>) {
    status.words =
        positions.answers.as_ref().map_or_else(|| text.get("searching"), |answers| found(answers, &text));
}
