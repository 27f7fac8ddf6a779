//! The dialog that lists what has been added, and takes it out again.

use crate::app::go::library::shelf::{GoLibrary, ShelfAction};
use crate::app::shell::ui::theme::MUTED;
use crate::app::shell::ui::{
    Answer, Button, Column, Dialog, ListPlace, Screen, Table, buttons, cell, close, column, note, paragraph,
};
use crate::store::{Source, SourceKind};

pub struct SourceList {
    sources: Vec<Source>,
    duplicates: usize,
    place: ListPlace,
}

enum Choice {
    Remove,
    Rebuild,
    Close,
}

impl SourceList {
    pub fn of(library: &GoLibrary) -> SourceList {
        SourceList {
            sources: library.sources.clone(),
            duplicates: library.duplicates,
            place: ListPlace::default(),
        }
    }
}

impl Dialog for SourceList {
    fn heading(&self) -> &'static str {
        "sources"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (text, sources) = (screen.text(), &self.sources);
        let columns = vec![Column::left(2.0), Column::left(3.0), Column::right(1.2)];
        let cells = |row: usize| {
            let Source { path, kind } = &sources[row];
            let [name, folder] = [path.file_name().map(AsRef::as_ref), path.parent()]
                .map(|part| part.unwrap_or(path).display().to_string());
            let kind = if *kind == SourceKind::Book { text.get("joseki-book") } else { String::new() };
            vec![cell(name), cell(folder).colour(MUTED), cell(kind).colour(MUTED)]
        };
        let list = match sources.len() {
            0 => paragraph("no-sources").colour(MUTED),
            count => Table { name: "sources", columns, selects_first: true }
                .rows(&mut self.place, count, cells)
                .ignored(),
        };
        let answers = [
            Button::new("remove-source", Choice::Remove).enabled(!sources.is_empty()).irreversible(),
            Button::new("rebuild-index", Choice::Rebuild),
            close().map(|()| Choice::Close),
        ];
        let duplicates =
            (self.duplicates > 0).then(|| note(text.with("duplicates", [("count", self.duplicates.into())])));
        Some(
            match screen.wide_dialog(
                "sources",
                column![list, note("removing-explained"), duplicates, buttons(answers)],
            )? {
                Choice::Close => Answer::Close,
                Choice::Rebuild => Answer::CloseWith(ShelfAction::Rebuild.into()),
                Choice::Remove => {
                    let removed = self.sources.remove(std::mem::take(&mut self.place).selected);
                    Answer::Send(ShelfAction::Remove(removed.path).into())
                }
            },
        )
    }
}
