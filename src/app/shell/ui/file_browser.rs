//! The dialog that picks a file. A system's own cannot be worked with a gamepad.

use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use bevy_egui::egui::Align2;

use super::button::Button;
use super::list::ListPlace;
use super::pane::Pane;
use super::theme::{self, MUTED, RED, SMALL};
use crate::app::shell::input::{Device, Intent, PadButton};
use crate::store::{Entry, documents_folder, list_folder, typed_path};

/// A folder's contents, and a name that can be typed.
pub struct FileBrowser {
    pub purpose: Purpose,
    /// A name in the folder, or a whole path.
    pub name: String,
    is_listed: fn(&Path) -> bool,
    folder: PathBuf,
    entries: io::Result<Vec<Entry>>,
    place: ListPlace,
    /// Whether it was opened with the keyboard, so that the focus starts in the name.
    starts_typing: Option<bool>,
}

enum Choice {
    Parent,
    Home,
    Named,
    Cancel,
}

/// What the file is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    /// With no name typed, the folder itself can be chosen.
    OpenFileOrFolder,
    Save,
    Choose,
}

impl FileBrowser {
    /// Starts beside `file`, or in `folder`, or among the player's documents.
    pub fn new(
        purpose: Purpose,
        is_listed: fn(&Path) -> bool,
        file: Option<&Path>,
        folder: Option<&Path>,
    ) -> FileBrowser {
        let absolute = |path| std::path::absolute(path).ok();
        let beside_file = file.and_then(|file| Some(absolute(file)?.parent()?.to_owned()));
        let folders = [beside_file, folder.and_then(absolute), documents_folder()];
        let folder =
            folders.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_else(|| ".".into());
        let (entries, place) = (list_folder(&folder, is_listed), ListPlace::default());
        FileBrowser { purpose, name: String::new(), is_listed, folder, entries, place, starts_typing: None }
    }

    /// Once the player has answered: the file, or `None` for Cancel.
    pub fn offer(&mut self, pane: &mut Pane) -> Option<Option<PathBuf>> {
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
        let is_named = !self.name.trim().is_empty();
        let takes_folder = self.purpose == Purpose::OpenFileOrFolder && !is_named;
        let verb = match self.purpose {
            _ if takes_folder => "open-folder",
            Purpose::Open | Purpose::OpenFileOrFolder => "open",
            Purpose::Save => "save",
            Purpose::Choose => "choose",
        };
        let by_pad = matches!(pane.device(), Device::Pad(_));
        let starts_typing = *self.starts_typing.get_or_insert(!by_pad);
        let entered =
            pane.field("file-name", &mut self.name, starts_typing || !is_saving && entries.is_empty());
        let accept = Button::new(verb, Choice::Named).shortcuts(&[Intent::Menu]);
        let accept = accept.enabled(is_named || takes_folder).home(is_saving && !starts_typing).main(true);
        let closed = pane.row([accept, Button::new("cancel", Choice::Cancel).shortcuts(&[Intent::Back])]);

        let path = match moved.or(closed).or((entered && is_named).then_some(Choice::Named)) {
            Some(Choice::Cancel) => return Some(None),
            Some(Choice::Parent) => self.folder.parent()?.to_owned(),
            Some(Choice::Home) => std::env::home_dir()?,
            Some(Choice::Named) if takes_folder => return Some(Some(self.folder.clone())),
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

    fn choose(&mut self, path: PathBuf) -> Option<Option<PathBuf>> {
        if path.is_dir() {
            (self.entries, self.place) = (list_folder(&path, self.is_listed), ListPlace::default());
            self.folder = if path.ends_with("..") { path.canonicalize().unwrap_or(path) } else { path };
            return None;
        }
        Some(Some(path))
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
