//! The dialogs that pick a record to open, or a name to save one under.

use super::actions::{Load, Save};
use crate::app::shell::core::Options;
use crate::app::shell::ui::{Answer, Dialog, FileBrowser, Picked, Purpose, Screen};
use crate::games::go::Colour;
use crate::games::go::record::{Field, Record};
use crate::store::{RecordFile, holds_records, is_record, is_sgf};

/// A file browser that lists records, and asks for one to be opened or saved.
pub struct RecordBrowser(FileBrowser);

impl RecordBrowser {
    pub fn new(purpose: Purpose, file: Option<&RecordFile>, options: &Options) -> RecordBrowser {
        RecordBrowser(FileBrowser::new(
            purpose,
            if purpose == Purpose::Save { is_record } else { holds_records },
            file.map(|file| file.path.as_path()),
            options.data_dir.as_deref(),
        ))
    }

    /// Suggests the file's own name, or one made of the players'.
    pub fn saving(record: &Record, file: Option<&RecordFile>, options: &Options) -> RecordBrowser {
        let names = Colour::BOTH.into_iter().filter_map(|colour| record.detail(Field::name_of(colour)));
        let players = names.collect::<Vec<_>>().join("-");
        let stem = match file.and_then(|file| file.path.file_stem()) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None if players.is_empty() => "game".into(),
            None => players
                .chars()
                .map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' })
                .take(60)
                .collect(),
        };
        let mut browser = RecordBrowser::new(Purpose::Save, file, options);
        browser.0.name = format!("{stem}.sgf");
        browser
    }
}

impl Dialog for RecordBrowser {
    fn heading(&self) -> &'static str {
        match self.0.purpose {
            Purpose::Save => "save-heading",
            Purpose::OpenFileOrFolder => "open-problems",
            Purpose::Open | Purpose::Add | Purpose::Choose => "open-heading",
        }
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let purpose = self.0.purpose;
        Some(match self.0.show(screen, self.heading(), None)? {
            Picked::Cancel => Answer::Close,
            Picked::Other(answer) => answer,
            Picked::File(path) => Answer::Send(match purpose {
                Purpose::OpenFileOrFolder => Load::OpenProblems(path).into(),
                Purpose::Open | Purpose::Add | Purpose::Choose => Load::Open(path).into(),
                Purpose::Save if is_sgf(&path) => Save::As(path).into(),
                Purpose::Save => Save::As(path.with_added_extension("sgf")).into(),
            }),
        })
    }
}
