//! The dialog that picks a file to open or to save to. A system's own cannot be worked with a gamepad.

use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use bevy_egui::egui::Align2;
use directories::UserDirs;

use super::super::Go;
use super::super::action::Request;
use super::super::files::is_sgf;
use super::{Answer, Dialog};
use crate::app::Options;
use crate::app::shell::input::{Device, Intent, PadButton};
use crate::app::shell::ui::theme::{self, MUTED, RED, SMALL};
use crate::app::shell::ui::{Button, ListPlace, Pane};
use crate::games::go::Colour;
use crate::games::go::record::Field;
use crate::store::{Entry, list_records};

pub struct Browser {
    is_saving: bool,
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

impl Browser {
    pub fn opening(go: &Go, options: &Options) -> Browser {
        let documents =
            || UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned());
        let beside_record =
            go.file.as_deref().and_then(|file| Some(std::path::absolute(file).ok()?.parent()?.to_owned()));
        let given = options.data_dir.as_deref().and_then(|folder| std::path::absolute(folder).ok());
        let folder = [beside_record, given, documents()].into_iter().flatten().find(|folder| folder.is_dir());
        let folder = folder.unwrap_or_else(|| ".".into());
        let entries = list_records(&folder);
        Browser {
            is_saving: false,
            folder,
            entries,
            place: ListPlace::default(),
            name: String::new(),
            starts_typing: None,
        }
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
        Browser { is_saving: true, name: format!("{stem}.sgf"), ..Browser::opening(go, options) }
    }

    pub(super) fn heading(&self) -> &'static str {
        if self.is_saving { "save-heading" } else { "open-heading" }
    }

    pub(super) fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        let (path, buttons) = pane.strip(38.0).split_left_right_at_fraction(0.68);
        let (line, colour) = match &self.entries {
            Ok(_) => (shortened(&self.folder), MUTED),
            Err(error) => (error.to_string(), RED),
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

        let by_pad = matches!(pane.device(), Device::Pad(_));
        let starts_typing = *self.starts_typing.get_or_insert(!by_pad);
        let entered =
            pane.field("file-name", &mut self.name, starts_typing || !self.is_saving && entries.is_empty());
        let accept = Button::new(if self.is_saving { "save" } else { "open" }, Choice::Named)
            .shortcuts(&[Intent::Menu]);
        let is_named = !self.name.trim().is_empty();
        let accept = accept.enabled(is_named).home(self.is_saving && !starts_typing);
        let closed = pane.row([accept, Button::new("cancel", Choice::Cancel).shortcuts(&[Intent::Back])]);

        let path = match moved.or(closed).or((entered && is_named).then_some(Choice::Named)) {
            Some(Choice::Cancel) => return Some(Answer::Close),
            Some(Choice::Parent) => self.folder.parent()?.to_owned(),
            Some(Choice::Home) => std::env::home_dir()?,
            Some(Choice::Named) => self.typed_path(),
            None => listed?,
        };
        self.choose(path)
    }

    /// The name as people type or paste it: in quotes, or from `~`.
    fn typed_path(&mut self) -> PathBuf {
        let typed = Path::new(self.name.trim().trim_matches('"'));
        let from_home = typed.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = from_home.unwrap_or_else(|| self.folder.join(typed));
        if path.is_dir() {
            self.name.clear();
        }
        path
    }

    fn choose(&mut self, mut path: PathBuf) -> Option<Answer> {
        if path.is_dir() {
            (self.entries, self.place) = (list_records(&path), ListPlace::default());
            self.folder = if path.ends_with("..") { path.canonicalize().unwrap_or(path) } else { path };
            return None;
        }
        if !self.is_saving {
            return Some(Answer::Try(Request::Open(path)));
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

/// The end of a long path, which is the part that tells.
fn shortened(folder: &Path) -> String {
    const ROOM: usize = 48;
    let path = folder.display().to_string();
    match path.chars().count().checked_sub(ROOM) {
        Some(extra @ 1..) => format!("…{}", path.chars().skip(extra).collect::<String>()),
        _ => path,
    }
}
