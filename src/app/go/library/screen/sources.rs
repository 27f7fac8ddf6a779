//! The dialog that lists what has been added, and takes it out again.

use crate::app::go::library::shelf::GoLibrary;
use crate::app::go::library::shelf_job::ShelfAction;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::MUTED;
use crate::app::shell::ui::{
    Answer, Button, Column, Dialog, ListPlace, Prompt, Screen, Table, buttons, cell, close, column, note,
    paragraph,
};
use crate::store::{Source, SourceKind};

pub struct SourceList {
    sources: Vec<Source>,
    duplicates: usize,
    place: ListPlace,
    /// Whether to take out the one that was chosen.
    question: Option<Prompt>,
}

enum Choice {
    Row(usize),
    Leave(Answer),
}

impl SourceList {
    pub fn of(library: &GoLibrary) -> SourceList {
        SourceList {
            sources: library.sources.clone(),
            duplicates: library.duplicates,
            place: ListPlace::default(),
            question: None,
        }
    }
}

impl Dialog for SourceList {
    fn heading(&self) -> &'static str {
        "sources"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        if let Some(question) = &mut self.question {
            let answer = question.show(screen)?;
            self.question = None;
            screen.controls.redraw();
            return Some(answer).filter(|answer| !matches!(answer, Answer::Close));
        }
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
            count => Table { name: "sources", columns, selects_first: false }
                .rows(&mut self.place, count, cells)
                .map(Choice::Row),
        };
        let answers = [
            Button::new("rebuild-index", Answer::CloseWith(ShelfAction::Rebuild.into())),
            close().map(|()| Answer::Close),
        ];
        let duplicates =
            (self.duplicates > 0).then(|| note(text.with("duplicates", [("count", self.duplicates.into())])));
        let contents = column![
            (!sources.is_empty()).then(|| note("choose-to-remove")),
            list,
            duplicates,
            buttons(answers).map(Choice::Leave)
        ];
        let path = match screen.wide_dialog("sources", contents)? {
            Choice::Leave(answer) => return Some(answer),
            Choice::Row(row) => sources[row].path.clone(),
        };
        let body = text.with("removing-explained", [("path", path.display().to_string().into())]);
        let remove =
            Button::new("remove-source", Answer::CloseWith(ShelfAction::Remove(path).into())).irreversible();
        let keep = Button::new("cancel", Answer::Close).shortcuts(&[Intent::Back]).home(true);
        self.question = Some(Prompt { heading: "take-out-question", body, buttons: vec![remove, keep] });
        screen.controls.redraw();
        None
    }
}
