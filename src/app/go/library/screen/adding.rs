//! The dialog that picks a folder, an archive or a book to add.

use std::path::PathBuf;

use crate::app::go::library::shelf_job::ShelfAction;
use crate::app::shell::core::Options;
use crate::app::shell::ui::{Answer, Button, Dialog, FileBrowser, Picked, Purpose, Screen, note, row};
use crate::store::{Source, SourceKind, holds_records};

pub struct AddBrowser {
    kind: SourceKind,
    browser: FileBrowser,
    on_offer: Option<PathBuf>,
}

/// The button that adds a collection which is installed on this machine.
pub fn add_installed(path: PathBuf) -> Button<ShelfAction> {
    Button::new("add-installed", ShelfAction::Add(vec![path], None))
}

impl AddBrowser {
    /// It starts beside what was added last.
    pub fn new(kind: SourceKind, sources: &[Source], options: &Options) -> AddBrowser {
        let (last, folder) = (sources.last().map(|source| &*source.path), options.data_dir.as_deref());
        let browser = match kind {
            SourceKind::Games => FileBrowser::new(Purpose::Add, holds_records, last, folder),
            SourceKind::Book => FileBrowser::new(Purpose::Choose, holds_records, last, folder),
        };
        AddBrowser {
            kind,
            browser,
            on_offer: Source::on_offer(sources).filter(|_| kind == SourceKind::Games),
        }
    }
}

impl Dialog for AddBrowser {
    fn heading(&self) -> &'static str {
        if self.kind == SourceKind::Book { "add-book" } else { "add-games" }
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (heading, book) = (self.heading(), Some(self.kind).filter(|&kind| kind == SourceKind::Book));
        let installed =
            self.on_offer.clone().map(|path| add_installed(path).compact().element().height(38.0));
        let explained = note(if book.is_some() { "book-explained" } else { "only-read" });
        Some(match self.browser.show(screen, heading, Some(row![explained, installed]))? {
            Picked::Cancel => Answer::Close,
            Picked::Other(action) => Answer::CloseWith(action.into()),
            Picked::File(path) => Answer::CloseWith(ShelfAction::Add(vec![path], book).into()),
        })
    }
}
