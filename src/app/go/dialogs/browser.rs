//! The dialog that picks a file. A system's own cannot be worked with a gamepad.

use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use bevy_egui::egui::Align2;

use super::super::Go;
use super::super::action::Request;
use super::super::files::is_sgf;
use super::{Answer, Dialog};
use crate::app::shell::core::Options;
use crate::app::shell::input::{Device, Intent, PadButton};
use crate::app::shell::ui::theme::{self, MUTED, RED, SMALL};
use crate::app::shell::ui::{Button, ListPlace, Pane};
use crate::games::go::Colour;
use crate::games::go::record::Field;
use crate::store::{Entry, documents_folder, is_record, list_folder, typed_path};

pub struct Browser {
    purpose: Purpose,
    folder: PathBuf,
    entries: io::Result<Vec<Entry>>,
    place: ListPlace,
    /// A name in the folder, or a whole path.
    name: String,
    /// Whether it was opened with the keyboard, so that the focus starts in the name.
    starts_typing: Option<bool>,
}

enum Choice {
    Parent,
    Home,
    Named,
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    /// KataGo's program.
    Program,
    /// KataGo's network.
    Network,
}

impl Browser {
    /// Starts beside `file`, or in `folder`, or among the player's documents.
    fn new(purpose: Purpose, file: Option<&Path>, folder: Option<&Path>) -> Browser {
        let absolute = |path| std::path::absolute(path).ok();
        let beside_file = file.and_then(|file| Some(absolute(file)?.parent()?.to_owned()));
        let folders = [beside_file, folder.and_then(absolute), documents_folder()];
        let folder =
            folders.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_else(|| ".".into());
        let entries = list(purpose, &folder);
        Browser {
            purpose,
            folder,
            entries,
            place: ListPlace::default(),
            name: String::new(),
            starts_typing: None,
        }
    }

    pub fn opening(go: &Go, options: &Options) -> Browser {
        Browser::new(Purpose::Open, go.file.as_deref(), options.data_dir.as_deref())
    }

    pub fn picking(purpose: Purpose, typed: &str) -> Browser {
        Browser::new(purpose, Some(&typed_path(typed)), None)
    }

    pub fn saving(go: &Go, options: &Options) -> Browser {
        let names = Colour::BOTH.into_iter().filter_map(|colour| go.record().detail(Field::name_of(colour)));
        let players = names.collect::<Vec<_>>().join("-");
        let stem = match go.file.as_deref().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None if players.is_empty() => "game".into(),
            None => players
                .chars()
                .map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' })
                .take(60)
                .collect(),
        };
        Browser { purpose: Purpose::Save, name: format!("{stem}.sgf"), ..Browser::opening(go, options) }
    }

    pub(super) fn heading(&self) -> &'static str {
        match self.purpose {
            Purpose::Open => "open-heading",
            Purpose::Save => "save-heading",
            Purpose::Program | Purpose::Network => "pick-heading",
        }
    }

    pub(super) fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        let (path, buttons) = pane.strip(38.0).split_left_right_at_fraction(0.68);
        let (line, colour) = match &self.entries {
            Ok(_) => (shortened(&self.folder), MUTED),
            Err(error) => (pane.text.cause(error), RED),
        };
        pane.write_fitted(path, Align2::LEFT_CENTER, &line, theme::plain(SMALL), colour);
        let up = Button::new("parent-folder", Choice::Parent).shortcuts(&[Intent::Pad(PadButton::West)]);
        let moved = pane.row_at(
            buttons,
            [up.enabled(self.folder.parent().is_some()), Button::new("home-folder", Choice::Home)],
        );

        let entries = self.entries.as_deref().unwrap_or_default();
        let describe = |row: usize| {
            let Entry { name, is_folder } = &entries[row];
            if *is_folder {
                format!("{}{MAIN_SEPARATOR}", name.display())
            } else {
                name.display().to_string()
            }
        };
        let listed = pane.list("folder-contents", &mut self.place, (10, entries.len()), describe);
        let listed = listed.map(|row| self.folder.join(&entries[row].name));

        let is_saving = self.purpose == Purpose::Save;
        let verb = match self.purpose {
            Purpose::Open => "open",
            Purpose::Save => "save",
            Purpose::Program | Purpose::Network => "choose",
        };
        let by_pad = matches!(pane.device(), Device::Pad(_));
        let starts_typing = *self.starts_typing.get_or_insert(!by_pad);
        let entered =
            pane.field("file-name", &mut self.name, starts_typing || !is_saving && entries.is_empty());
        let accept = Button::new(verb, Choice::Named).shortcuts(&[Intent::Menu]);
        let is_named = !self.name.trim().is_empty();
        let accept = accept.enabled(is_named).home(is_saving && !starts_typing);
        let closed = pane.row([accept, Button::new("cancel", Choice::Cancel).shortcuts(&[Intent::Back])]);

        let path = match moved.or(closed).or((entered && is_named).then_some(Choice::Named)) {
            Some(Choice::Cancel) => return Some(Answer::Close),
            Some(Choice::Parent) => self.folder.parent()?.to_owned(),
            Some(Choice::Home) => std::env::home_dir()?,
            Some(Choice::Named) => self.named_path(),
            None => listed?,
        };
        self.choose(path)
    }

    fn named_path(&mut self) -> PathBuf {
        let path = self.folder.join(typed_path(&self.name));
        if path.is_dir() {
            self.name.clear();
        }
        path
    }

    fn choose(&mut self, mut path: PathBuf) -> Option<Answer> {
        if path.is_dir() {
            (self.entries, self.place) = (list(self.purpose, &path), ListPlace::default());
            self.folder = if path.ends_with("..") { path.canonicalize().unwrap_or(path) } else { path };
            return None;
        }
        match self.purpose {
            Purpose::Open => return Some(Answer::Try(Request::Open(path))),
            Purpose::Program | Purpose::Network => return Some(Answer::Picked(self.purpose, path)),
            Purpose::Save => {}
        }
        if !is_sgf(&path) {
            path.add_extension("sgf");
        }
        Some(if path.exists() {
            Answer::Open(Dialog::Overwrite(path))
        } else {
            Answer::Try(Request::SaveTo(path))
        })
    }
}

fn list(purpose: Purpose, folder: &Path) -> io::Result<Vec<Entry>> {
    list_folder(folder, |file| matches!(purpose, Purpose::Program | Purpose::Network) || is_record(file))
}

/// The end of a long path, which is the part that tells.
fn shortened(folder: &Path) -> String {
    const ROOM: usize = 48;
    let path = folder.display().to_string();
    match path.chars().count().checked_sub(ROOM) {
        Some(extra @ 1..) => format!("…{}", path.chars().skip(extra).collect::<String>()),
        _ => path,
    }
}
