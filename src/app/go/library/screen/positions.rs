//! The panel of Positions: the region, the next moves, the book's comment and the games.

use bevy::prelude::*;

use super::board::MOVES;
use super::frame::{OpenLibraryDialog, add_games, player, short_result, tabs};
use crate::app::go::library::explorer::{Answers, Drawing, ExploreAction, Positions};
use crate::app::go::library::listing::{ListAction, Listing};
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
    cell, column, heading, note, paragraph, reader, row, spacer,
};
use crate::games::go::library::{Explorer, NextMove};
use crate::games::go::problems::View;
use crate::games::go::record::Mark;
use crate::games::go::{ByColour, Colour, Point};

const STONES: ByColour<Icon> = ByColour {
    black: |painter, centre, _| draw_stone(painter, centre, 9.0, Colour::Black),
    white: |painter, centre, _| draw_stone(painter, centre, 9.0, Colour::White),
};

pub fn show(
    mut screen: Screen,
    mut positions: ResMut<Positions>,
    library: Res<GoLibrary>,
    listing: Res<Listing>,
    mut cursor: ResMut<BoardCursor>,
) {
    let (text, explorer) = (screen.text(), &positions.explorer);
    let (mut move_place, mut game_place) = (positions.move_place, positions.game_place);
    let point = take_point(&mut screen, &positions, &mut cursor);
    let is_drawing = positions.drawing != Drawing::No;
    let body = match &positions.answers {
        _ if is_drawing => column![paragraph("drawing-explained").colour(GOLD), spacer()].card(),
        None => column![heading("searching", 20.0).height(30.0), spacer()],
        Some(answers) => {
            let to_play = caption(words::about("to-play", explorer.game().to_play(), text));
            column![
                row![heading(found(answers, text), 20.0), to_play.compact()].height(30.0),
                left_out(answers, explorer, &library, listing.query.words.trim(), text),
                next_moves(&positions, &mut move_place, text),
                book(answers, text),
                games(answers, explorer, &library, &mut game_place, text).grow(1.0),
            ]
            .gap(4.0)
        }
    };
    let name = if positions.came_from == SCENE { "back-to-game" } else { "back-to-library" };
    let leave = back_icon(name, Navigate::To(positions.came_from));
    let escape = if is_drawing { button("cancel", ExploreAction::SwitchDrawing) } else { leave.clone() };
    let panel = column![
        tabs(None, leave),
        regions(explorer, is_drawing, text),
        body.grow(1.0),
        steps(explorer, text)
    ];
    let chosen = screen.panel("panel", panel).or(screen.shortcuts(keys(explorer, escape)));
    screen.send(chosen.or(point.map(|point| ExploreAction::Choose(point).into())));
    (positions.move_place, positions.game_place) = (move_place, game_place);
}

/// While a region is drawn, the mouse chooses one corner as it is pressed, and the other where it is let go.
fn take_point(screen: &mut Screen, positions: &Positions, cursor: &mut BoardCursor) -> Option<Point> {
    let (is_drawing, aimed) = (positions.drawing != Drawing::No, cursor.aim);
    let (board, verb) = (
        View::whole(positions.explorer.game().size()),
        if is_drawing { "hint-corner" } else { "hint-place" },
    );
    cursor.cursor.keeps_aside = false;
    let chosen = choose_point(screen, board, None, cursor, Some(verb));
    let (is_pressed, is_let_go) =
        screen.context().input(|input| (input.pointer.primary_pressed(), input.pointer.primary_released()));
    match positions.drawing {
        Drawing::AwaitsFirst if is_pressed && !cursor.cursor.is_shown => cursor.aim,
        Drawing::From(_) if is_let_go && !cursor.cursor.is_shown => cursor.aim.or(aimed),
        _ => chosen,
    }
}

fn regions<'a>(explorer: &Explorer, is_drawing: bool, text: &Text) -> Element<'a, BoxedMessage> {
    let [is_whole, is_corner] = [explorer.is_whole_board(), explorer.is_corner()].map(|is| is && !is_drawing);
    let corner = text.get(if is_corner { "next-corner" } else { "corner" });
    row![
        button("whole-board", ExploreAction::WholeBoard).on(is_whole),
        button("corner", ExploreAction::NextCorner).label(corner).on(is_corner),
        button("draw-region", ExploreAction::SwitchDrawing).on(!is_whole && !is_corner).weight(0.8),
    ]
    .height(38.0)
}

fn back(name: &'static str, explorer: &Explorer) -> Button<BoxedMessage> {
    button(name, ExploreAction::Back(1)).enabled(explorer.can_go_back())
}

fn forward(name: &'static str, explorer: &Explorer) -> Button<BoxedMessage> {
    button(name, ExploreAction::Forward(1)).enabled(explorer.next_move().is_some())
}

fn steps<'a>(explorer: &Explorer, text: &Text) -> Element<'a, BoxedMessage> {
    let start = button("to-start", ExploreAction::Back(usize::MAX)).enabled(explorer.can_go_back());
    let next = explorer.next_move().map(|(_, play)| words::play(play, explorer.game().size(), text));
    let label = format!("{} {}", next.unwrap_or_default(), text.get("step-forward"));
    row![
        start
            .shortcuts(&[Intent::Home, Intent::Pad(PadButton::LeftTrigger)])
            .unhinted()
            .element()
            .width(52.0),
        back("step-back", explorer).weight(0.8),
        forward("step-forward", explorer).label(label.trim().into()),
        button("tenuki", ExploreAction::Pass)
            .shortcuts(&[Intent::Key('p'), Intent::Pad(PadButton::West)])
            .weight(1.6),
    ]
    .height(44.0)
}

fn keys(explorer: &Explorer, escape: Button<BoxedMessage>) -> [Button<BoxedMessage>; 3] {
    use Intent::{Key, Pad, Wheel};
    [
        back("back", explorer)
            .shortcuts(&[Key(','), Pad(PadButton::LeftBumper), Wheel(Direction::Up), Key('u')])
            .repeating(),
        forward("forward", explorer)
            .shortcuts(&[Key('.'), Pad(PadButton::RightBumper), Wheel(Direction::Down)])
            .repeating(),
        escape.shortcuts(&[Intent::Back]),
    ]
}

/// Says why fewer games are found than one might expect.
fn left_out<'a>(
    answers: &Answers,
    explorer: &Explorer,
    library: &GoLibrary,
    words: &str,
    text: &Text,
) -> Option<Element<'a, BoxedMessage>> {
    if !words.is_empty() {
        let among = caption(text.with("among-games-with", [("words", words.to_owned().into())])).colour(GOLD);
        return Some(row![among, button("all-games", ListAction::ClearWords).compact()].height(32.0));
    }
    let is_start = explorer.is_whole_board() && explorer.game().board().is_empty();
    (is_start && answers.found.hits.len() < library.games.games().len()).then(|| note("no-handicap-games"))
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
        ("next-column", Column::left(1.35)),
        ("games-column", Column::right(1.0)),
        ("wins-column", Column::right(1.0)),
        ("engine-column", Column::right(1.1)),
    ];
    columns.extend(has_book.then_some(("book-column", Column::right(0.9))));
    let table =
        Table { name: MOVES, columns: columns.iter().map(|one| one.1).collect(), selects_first: false };
    let head = table.head(columns.iter().enumerate().map(|(index, one)| table.title(index, caption(one.0))));
    let cells = move |row: usize| {
        let next @ &NextMove { colour, point, played, is_in_book, is_ahead, loss } = &moves[row];
        let opinion = match loss {
            Some(0.0) => cell(text.get("candidate-best")).colour(GREEN),
            Some(loss) => cell(words::points(-loss, text)).colour(if loss < 2.0 { TEXT } else { RED }),
            None => cell(if positions.is_thinking() { "…" } else { "" }).colour(MUTED),
        };
        vec![
            cell(size.point_name(point) + if is_ahead { " →" } else { "" }).icon(STONES[colour]),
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
    let title = text.get(if page.swaps_colours { "book-with-colours-swapped" } else { "book-says" });
    let face = row![caption(title.clone()).colour(GOLD), caption("read-all").compact()]
        .padding(10.0, 0.0)
        .height(26.0);
    let enlarge =
        button("read-all", OpenLibraryDialog::Comment(format!("{title}\n\n{}", page.comment))).quiet();
    let comment = column![reader("book-comment", page.comment.clone()).grow(1.0)].padding(10.0, 2.0);
    Some(
        column![enlarge.with_face(face), comment.grow(1.0)]
            .gap(4.0)
            .card()
            .padding(6.0, 6.0)
            .grow(1.5)
            .height(100.0),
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
        let advice = if explorer.is_whole_board() { "try-a-corner" } else { "try-smaller" };
        return column![(!explorer.game().board().is_empty()).then(|| note(advice))].padding(0.0, 6.0);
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
