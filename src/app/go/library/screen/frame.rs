//! What all three tabs have: the tabs themselves, the menu and its dialogs, and the words for a game.

use bevy::prelude::*;

use super::adding::AddBrowser;
use super::names::NamesForm;
use super::sources::SourceList;
use crate::app::go::files::OpenDialog;
use crate::app::go::library::explorer::ExploreAction;
use crate::app::go::library::listing::{ListAction, Page};
use crate::app::go::library::shelf::GoLibrary;
use crate::app::go::state::{GUIDE, GoProgress, LIBRARY, POSITIONS};
use crate::app::go::{errors, words};
use crate::app::shell::core::{BoxedMessage, Options, Scene, Text};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::PANEL;
use crate::app::shell::ui::{
    Button, Dialogs, Element, Item, Navigate, Prompt, Screen, button, item, menu_icon, row, row_of, submenu,
};
use crate::games::go::library::Entry;
use crate::games::go::{Colour, Size};
use crate::store::SourceKind;

/// More files than this are only counted.
const MOST_NAMED: usize = 200;

#[derive(Message, Clone)]
pub enum OpenLibraryDialog {
    Add(SourceKind),
    Sources,
    Names,
    Unreadable,
    /// The book's, with room to read it.
    Comment(String),
}

/// With `None`, Positions is the open one.
pub fn tabs<'a>(open: Option<Page>, leave: Button<BoxedMessage>) -> Element<'a, BoxedMessage> {
    let to = |name, page| {
        button(name, BoxedMessage::from(ListAction::Turn(page)).and(Navigate::To(LIBRARY)))
            .tab(open == Some(page))
    };
    let positions = button("positions", Navigate::To(POSITIONS)).tab(open.is_none());
    let tabs =
        row_of([to("games-tab", Page::Games), to("my-play", Page::MyPlay), positions]).gap(2.0).fill(PANEL);
    row![tabs, leave.element().width(46.0), menu_icon().element().width(46.0)].height(44.0)
}

pub fn add_games() -> Button<BoxedMessage> {
    button("add-games", OpenLibraryDialog::Add(SourceKind::Games))
}

pub fn open_file() -> Button<BoxedMessage> {
    button("open-a-file", OpenDialog::Open).shortcuts(&[Intent::Command('o')]).unhinted()
}

/// A name with its rank, or the side's name if the record has none.
pub fn player(game: &Entry, colour: Colour, text: &Text) -> String {
    let name = Some(game.players[colour].clone()).filter(|name| !name.is_empty());
    format!("{} {}", name.unwrap_or_else(|| words::side(colour, text)), game.ranks[colour]).trim_end().into()
}

/// Such as W+R.
pub fn short_result(game: &Entry, text: &Text) -> String {
    let Some(outcome) = game.outcome() else { return game.result.clone() };
    let written = text.number(outcome);
    match outcome.winner().zip(written.split_once('+')) {
        Some((winner, (_, margin))) => {
            let margin = if margin.starts_with(char::is_alphabetic) {
                text.get(&format!("margin-{margin}"))
            } else {
                margin.into()
            };
            format!("{}+{margin}", text.get(&format!("{}-initial", winner.name())))
        }
        None => words::outcome(outcome, text),
    }
}

pub fn show_menu(mut screen: Screen, scene: Res<State<Scene>>) {
    let sizes = [19, 13, 9].into_iter().filter_map(Size::square).enumerate().map(|(index, size)| {
        item(
            button("clear-board", ExploreAction::Clear(size))
                .index(index)
                .label(format!("{0}×{0}", size.width())),
        )
    });
    let items = [
        submenu("menu-empty-board", sizes).filter(|_| **scene == POSITIONS),
        item(add_games()),
        item(button("add-book", OpenLibraryDialog::Add(SourceKind::Book))),
        item(button("sources", OpenLibraryDialog::Sources)),
        item(button("my-names", OpenLibraryDialog::Names)),
        Some(Item::Rule),
        item(open_file()),
    ];
    screen.scene_menu(GUIDE, items);
}

pub fn open_dialog(
    mut asked: MessageReader<OpenLibraryDialog>,
    mut dialogs: ResMut<Dialogs>,
    library: Res<GoLibrary>,
    progress: Res<GoProgress>,
    options: Res<Options>,
    text: Res<Text>,
) {
    for dialog in asked.read().cloned() {
        match dialog {
            OpenLibraryDialog::Add(kind) => dialogs.open(AddBrowser::new(kind, &library.sources, &options)),
            OpenLibraryDialog::Comment(words) => dialogs.open(Prompt::report("book-comment", words)),
            OpenLibraryDialog::Sources => dialogs.open(SourceList::of(&library)),
            OpenLibraryDialog::Names => {
                dialogs.open(NamesForm::new(progress.names.clone(), library.names.clone()))
            }
            OpenLibraryDialog::Unreadable => {
                let lines =
                    library.unreadable().take(MOST_NAMED).map(|failure| errors::file_error(failure, &text));
                let more = library.unreadable().count().checked_sub(MOST_NAMED).filter(|&more| more > 0);
                let lines =
                    lines.chain(more.map(|more| text.with("and-more-files", [("count", more.into())])));
                dialogs.open(Prompt::report("unreadable-files", Vec::from_iter(lines).join("\n")))
            }
        }
    }
}
