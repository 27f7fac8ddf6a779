//! The list of games, with its search field and its foot, and the tab that stands beside it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::adding::add_installed;
use super::frame::{OpenLibraryDialog, add_games, open_file, player, short_result, tabs};
use super::{my_play, preview};
use crate::app::go::library::listing::{ListAction, Listing, Page, Query, Sort};
use crate::app::go::library::opening::OpenGame;
use crate::app::go::library::reviews::Reviews;
use crate::app::go::library::shelf::GoLibrary;
use crate::app::go::library::shelf_job::ShelfAction;
use crate::app::go::state::GoProgress;
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Players, Status, Text};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{GOLD, GREEN, MUTED, RED, SMALL, TEXT};
use crate::app::shell::ui::{
    self, Cell, Element, ListPlace, Screen, Table, bar, button, caption, cell, column, exit_button,
    exit_icon, heading, line, paragraph, row, search_field, spacer,
};
use crate::games::go::library::{Column, OwnGame};
use crate::games::go::{Colour, Outcome};
use crate::store::Source;

/// What the screen reads, besides its list.
#[derive(SystemParam)]
pub struct Shown<'w> {
    pub library: Res<'w, GoLibrary>,
    pub reviews: Res<'w, Reviews>,
    pub progress: Res<'w, GoProgress>,
    pub players: Res<'w, Players>,
}

/// What a column has in it.
#[derive(Clone, Copy, PartialEq)]
enum Shows {
    Detail(Column),
    /// Won or lost, for the player.
    OwnResult,
    LossAMove,
    Opponent,
    MoveNumber,
    PointsLost,
}

pub fn show(mut screen: Screen, shown: Shown, mut listing: ResMut<Listing>) {
    let (text, mut words, mut place) = (screen.text(), listing.query.words.clone(), listing.place);
    let Query { page, kind, .. } = listing.query;
    let open = |row: usize| open(&shown.library, &listing, row).map(BoxedMessage::from);
    let (selected, is_empty) = (place.selected, shown.library.games.games().is_empty());
    let field = search_field("search-games", &mut words, !is_empty).map(|()| open(selected));
    let games = match is_empty && shown.library.is_loaded() && shown.library.progress().is_none() {
        true => no_games(&shown.library).map(Some),
        false => table(&shown, &listing, &mut place, text),
    };
    let list = column![
        row![heading("library", 32.0).compact(), row![field].padding(10.0, 2.0)].height(44.0),
        games.grow(1.0),
        foot(&shown.library, &listing, text).map(Some),
    ];
    let chosen = screen.panel("list", list.named_column("list")).flatten();
    let beside = match page {
        Page::Games => preview::contents(&shown.library, &listing, text),
        Page::MyPlay => my_play::contents(&shown, &listing, text),
    };
    let panel = column![tabs(Some(page), exit_icon()), beside.grow(1.0)].named_column("panel");
    let back = match kind {
        _ if !listing.query.words.is_empty() => button("clear-words", ListAction::ClearWords),
        Some(_) => button("all-my-games", ListAction::Examine(None)),
        None => exit_button(),
    };
    let chosen =
        screen.panel("panel", panel).or(chosen).or(screen.shortcuts([back.shortcuts(&[Intent::Back])]));
    screen.send(chosen);
    (listing.query.words, listing.place) = (words, place);
}

/// What choosing a row does.
fn open(library: &GoLibrary, listing: &Listing, row: usize) -> Option<OpenGame> {
    let game = *listing.rows.get(row)?;
    let reviewed =
        listing.mine.own(game).filter(|own| own.losses.is_some() && listing.query.page == Page::MyPlay);
    let previewed = listing.previewed_move(library.games.games()[game].id);
    let plain = OpenGame::At(game, if listing.query.page == Page::Games { previewed } else { usize::MAX });
    let whole = reviewed.map_or(plain, |own| OpenGame::Review(game, own.colour));
    Some(listing.examples.get(row).map_or(whole, |&example| OpenGame::Example(example)))
}

fn columns(listing: &Listing) -> Vec<(Shows, &'static str, ui::Column)> {
    use Shows::*;
    let (left, right) = (ui::Column::left, ui::Column::right);
    let date = (Detail(Column::Date), "date", left(1.3));
    let players = [(Detail(Column::Black), "black", left(1.8)), (Detail(Column::White), "white", left(1.8))];
    let rest = match listing.query {
        Query { page: Page::MyPlay, kind: Some(_), .. } => {
            let (opponent, at) =
                ((Opponent, "opponent-column", left(2.6)), (MoveNumber, "move-column", right(0.9)));
            return vec![date, opponent, at, (PointsLost, "points-lost", right(1.4))];
        }
        Query { page: Page::MyPlay, .. } => {
            [Some((OwnResult, "result", left(1.3))), Some((LossAMove, "lost-a-move", right(1.4)))]
        }
        _ => [
            listing.has_events.then_some((Detail(Column::Event), "event", left(1.5))),
            Some((Detail(Column::Result), "result", left(1.1))),
        ],
    };
    [date].into_iter().chain(players).chain(rest.into_iter().flatten()).collect()
}

fn table<'a>(
    shown: &'a Shown,
    listing: &'a Listing,
    place: &'a mut ListPlace,
    text: &'a Text,
) -> Element<'a, Option<BoxedMessage>> {
    let (columns, query) = (columns(listing), &listing.query);
    let table = Table {
        name: "library-games",
        columns: columns.iter().map(|one| one.2).collect(),
        selects_first: query.page == Page::Games,
    };
    let kind = query.kind.filter(|_| query.page == Page::MyPlay);
    let titles = columns.iter().enumerate().map(|(index, &(shows, name, _))| {
        let sort = match shows {
            Shows::Detail(column) if kind.is_none() => Sort::By(column),
            Shows::LossAMove => Sort::Loss,
            _ => return table.title(index, caption(name)),
        };
        let is_falling = matches!(sort, Sort::Loss | Sort::By(Column::Date)) != query.is_reversed;
        let words = match sort == query.sort {
            true => {
                caption(format!("{} {}", text.get(name), if is_falling { '↓' } else { '↑' })).colour(TEXT)
            }
            false => caption(name),
        };
        let sort_by = button("sort-by", ListAction::Sort(sort)).index(index).label(text.get(name));
        sort_by.on(sort == query.sort).quiet().with_face(table.title(index, words))
    });
    let head = table.head(titles).map(Some);
    let examined = kind.map(|kind| {
        let back = button("all-my-games", ListAction::Examine(None)).compact();
        row![heading(words::kind(kind, text), 20.0), back].padding(12.0, 0.0).height(36.0).map(Some)
    });
    let rows = match listing.rows.len() {
        0 => column![paragraph(nothing_listed(shown, listing)).colour(MUTED).centred()]
            .centred_vertically()
            .well(),
        count => {
            let cells =
                move |row| columns.iter().map(|one| cell_of(one.0, row, shown, listing, text)).collect();
            table
                .rows(place, count, cells)
                .height(100.0)
                .map(|row| open(&shown.library, listing, row).map(Into::into))
        }
    };
    column![examined, head, rows.grow(1.0)].gap(2.0)
}

fn nothing_listed(shown: &Shown, listing: &Listing) -> &'static str {
    match &listing.query {
        _ if shown.library.games.games().is_empty() => "reading-games",
        query if query.words.trim().is_empty() => "own-games-come-here",
        _ => "no-game-matches",
    }
}

fn cell_of(shows: Shows, row: usize, shown: &Shown, listing: &Listing, text: &Text) -> Cell {
    let (place, example) = (listing.rows[row], listing.examples.get(row));
    let (game, own) = (&shown.library.games.games()[place], listing.mine.own(place));
    let points = |points: f32| text.number(format!("{points:.1}"));
    match (shows, own, example) {
        (Shows::Detail(Column::Date), ..) => cell(&game.date).colour(MUTED),
        (Shows::Detail(Column::Black), ..) => cell(player(game, Colour::Black, text)),
        (Shows::Detail(Column::White), ..) => cell(player(game, Colour::White, text)),
        (Shows::Detail(Column::Event), ..) => cell(&game.event).colour(MUTED),
        (Shows::OwnResult, Some(own), _) if let Some(winner) = game.outcome().and_then(Outcome::winner) => {
            if winner == own.colour {
                cell(text.get("i-won")).colour(GREEN)
            } else {
                cell(text.get("i-lost")).colour(MUTED)
            }
        }
        (Shows::Detail(Column::Result) | Shows::OwnResult, ..) => {
            cell(short_result(game, text)).colour(MUTED)
        }
        (Shows::LossAMove, Some(OwnGame { losses: Some(losses), .. }), _) => {
            cell(losses.whole_game().points_a_move().map(points).unwrap_or_default())
        }
        (Shows::LossAMove, ..) if shown.reviews.current() == Some(game.id) => {
            cell(text.get("judging")).colour(MUTED)
        }
        (Shows::Opponent, _, Some(example)) => cell(player(game, !example.colour, text)),
        (Shows::MoveNumber, _, Some(example)) => cell(example.move_number.to_string()),
        (Shows::PointsLost, _, Some(example)) => cell(points(example.points)).colour(RED),
        _ => cell(""),
    }
}

fn no_games<'a>(library: &GoLibrary) -> Element<'a, BoxedMessage> {
    let installed = Source::on_offer(&library.sources).map(|path| {
        let offer = add_installed(path).map(BoxedMessage::from).compact();
        column![
            paragraph("installed-explained").colour(MUTED).centred(),
            row![spacer(), offer, spacer()].height(46.0)
        ]
    });
    column![heading("no-games-yet", 24.0).centred(), paragraph("library-explained").centred(), installed]
        .gap(22.0)
        .centred_vertically()
        .card()
        .padding(70.0, 10.0)
}

/// How many games there are or, while files are being read, how far that has come.
fn foot<'a>(library: &GoLibrary, listing: &Listing, text: &Text) -> Element<'a, BoxedMessage> {
    if let Some(share) = library.progress() {
        let reading =
            row![caption("reading-games"), caption(text.percent(share.into(), 0)).right().compact()];
        let cancel = button("cancel", ShelfAction::Cancel).compact();
        return row![column![reading, bar(share, GOLD)].gap(4.0).centred_vertically(), cancel]
            .gap(16.0)
            .height(48.0);
    }
    let unreadable = Some(library.unreadable().count()).filter(|&count| count > 0).map(|count| {
        let label = text.with("so-many-unreadable", [("count", count.into())]);
        let face =
            row![line(label.clone()).type_size(SMALL).colour(RED).right()].padding(6.0, 0.0).height(24.0);
        button("unreadable-files", OpenLibraryDialog::Unreadable).label(label).quiet().with_face(face)
    });
    let count = row![caption(count(library, listing, text)).right()].padding(6.0, 0.0);
    let is_empty = library.is_loaded() && library.games.games().is_empty();
    let ways = [add_games().home(is_empty).compact(), open_file().quiet().compact()];
    row![Vec::from(ways), column![count, unreadable].gap(0.0).centred_vertically()].height(48.0)
}

fn count(library: &GoLibrary, listing: &Listing, text: &Text) -> String {
    let (all, mine) = (library.games.games().len(), listing.mine.games.len());
    match listing.query.words.trim() {
        _ if all == 0 => String::new(),
        "" if mine == 0 => words::games("so-many-games", all, text),
        "" => text.with(
            "games-and-mine",
            [("count", all.into()), ("shown", text.grouped(all as u64).into()), ("mine", mine.into())],
        ),
        _ => words::games("games-found", listing.rows.len(), text),
    }
}

pub fn write_title(
    library: Res<GoLibrary>,
    listing: Res<Listing>,
    text: Res<Text>,
    mut status: ResMut<Status>,
) {
    status.words = match library.progress() {
        Some(_) => text.get("reading-games"),
        None => count(&library, &listing, &text),
    };
}
