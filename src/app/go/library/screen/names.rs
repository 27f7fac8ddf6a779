//! The dialog in which the player says which names are theirs.

use std::sync::Arc;

use crate::app::go::library::listing::ListAction;
use crate::app::go::words;
use crate::app::shell::ui::theme::{self, GOLD, MUTED};
use crate::app::shell::ui::{
    Answer, Column, Dialog, Icon, ListPlace, Screen, Table, buttons, cancel, cell, column, note, ok,
    search_field,
};
use crate::games::go::library::Names;

const TICK: Icon = |painter, centre, _| theme::tick(painter, centre, GOLD.on(painter));
const NO_TICK: Icon = |_, _, _| ();

pub struct NamesForm {
    chosen: Names,
    /// Each with the number of its games. Those that were chosen come first.
    all: Vec<(String, usize)>,
    words: String,
    /// The places in `all` that are listed, with the words that they were found by.
    rows: Option<(String, Vec<usize>)>,
    place: ListPlace,
}

enum Choice {
    Row(usize),
    Leave(Answer),
}

impl NamesForm {
    pub fn new(chosen: Names, in_library: Arc<Vec<(String, usize)>>) -> NamesForm {
        let (mut all, others): (Vec<_>, Vec<_>) =
            in_library.iter().cloned().partition(|(name, _)| chosen.has(name));
        let listed = Names(all.iter().map(|(name, _)| name.clone()).collect());
        all.extend(
            chosen.0.iter().filter(|name| !listed.has(name)).map(|name| (name.clone(), 0)).chain(others),
        );
        NamesForm { chosen, all, words: String::new(), rows: None, place: ListPlace::default() }
    }
}

impl Dialog for NamesForm {
    fn heading(&self) -> &'static str {
        "my-names"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (text, words) = (screen.text(), self.words.trim().to_lowercase());
        self.rows.take_if(|(known, _)| *known != words);
        let (_, rows) = self.rows.get_or_insert_with(|| {
            self.place = ListPlace::default();
            let rows =
                (0..self.all.len()).filter(|&row| self.all[row].0.to_lowercase().contains(&words)).collect();
            (words, rows)
        });
        let cells = |row: usize| {
            let (name, games) = &self.all[rows[row]];
            let games = cell(words::games("so-many-games", *games, text)).colour(MUTED);
            vec![cell(name).icon(if self.chosen.has(name) { TICK } else { NO_TICK }), games]
        };
        let table = Table {
            name: "names",
            columns: vec![Column::left(2.0), Column::right(1.0)],
            selects_first: false,
        };
        let done = ok(Answer::CloseWith(ListAction::SetNames(self.chosen.clone()).into()));
        let contents = column![
            note("names-explained"),
            search_field("find-name", &mut self.words, true).height(40.0).map(|()| Choice::Row(0)),
            table.rows(&mut self.place, rows.len(), cells).height(350.0).map(Choice::Row),
            buttons([done, cancel()]).map(Choice::Leave),
        ];
        match screen.dialog("my-names", 620.0, contents)? {
            Choice::Leave(answer) => return Some(answer),
            Choice::Row(row) => self.chosen.toggle(&self.all[*rows.get(row)?].0),
        }
        None
    }
}
