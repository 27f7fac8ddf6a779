//! The dialog that picks a file. A system's own cannot be worked with a gamepad.

use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::button::Button;
use super::button_face::buttons;
use super::dialog::cancel;
use super::element::{Element, column, row};
use super::field::field;
use super::label::caption;
use super::list::{ListPlace, list};
use super::loading::Loading;
use super::screen::Screen;
use super::theme::RED;
use crate::app::shell::input::{Device, Intent, PadButton};
use crate::store::{Entry, documents_folder, list_folder, typed_path};

/// A folder's contents, and a name that can be typed.
pub struct FileBrowser {
    pub purpose: Purpose,
    /// A name in the folder, or a whole path.
    pub name: String,
    is_listed: fn(&Path) -> bool,
    folder: PathBuf,
    listing: Loading<io::Result<Vec<Entry>>>,
    place: ListPlace,
    /// Whether it was opened with the keyboard, so that the focus starts in the name.
    starts_typing: Option<bool>,
}

enum Choice<A> {
    Parent,
    Home,
    Row(usize),
    Named,
    Leave(Picked<A>),
}

/// How the player left the dialog.
pub enum Picked<A> {
    File(PathBuf),
    Cancel,
    /// By one of the controls that its owner added.
    Other(A),
}

/// What the file is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    /// With no name typed, the folder itself can be chosen.
    OpenFileOrFolder,
    /// The same, for something that is kept.
    Add,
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
        let (name, listing, place) = (String::new(), listing_of(&folder, is_listed), ListPlace::default());
        FileBrowser { purpose, name, is_listed, folder, listing, place, starts_typing: None }
    }

    /// Shows the dialog under `heading`, with any `extra` controls above the folder.
    pub fn show<'a, A: 'a>(
        &mut self,
        screen: &mut Screen,
        heading: &'static str,
        extra: Option<Element<'a, A>>,
    ) -> Option<Picked<A>> {
        let listed = self.listing.get(screen);
        let (entries, place) = match listed {
            Some(Err(error)) => (&[][..], caption(screen.text().cause(error)).colour(RED)),
            Some(Ok(entries)) => (&entries[..], caption(shortened(&self.folder))),
            None => (&[][..], caption(shortened(&self.folder))),
        };
        let up = Button::new("parent-folder", Choice::Parent).shortcuts(&[Intent::Pad(PadButton::West)]);
        let (up, home) =
            (up.enabled(self.folder.parent().is_some()), Button::new("home-folder", Choice::Home));
        let describe = |row: usize| match &entries[row] {
            Entry { name, is_folder: true } => format!("{}{MAIN_SEPARATOR}", name.display()),
            Entry { name, .. } => name.display().to_string(),
        };

        let (is_saving, is_named) = (self.purpose == Purpose::Save, !self.name.trim().is_empty());
        let takes_folder = matches!(self.purpose, Purpose::OpenFileOrFolder | Purpose::Add) && !is_named;
        let verb = match self.purpose {
            Purpose::Add if takes_folder => "add-folder",
            Purpose::Add => "add",
            _ if takes_folder => "open-folder",
            Purpose::Open | Purpose::OpenFileOrFolder => "open",
            Purpose::Save => "save",
            Purpose::Choose => "choose",
        };
        let starts_typing =
            *self.starts_typing.get_or_insert(!matches!(screen.controls.device, Device::Pad(_)));
        let is_empty = listed.is_some() && entries.is_empty();
        let accept =
            Button::new(verb, Choice::Named).shortcuts(&[Intent::Menu]).enabled(is_named || takes_folder);
        let cancel = cancel().map(|_| Choice::Leave(Picked::Cancel));
        let contents = column![
            extra.map(|extra| extra.map(|chosen| Choice::Leave(Picked::Other(chosen)))),
            row![place, up.compact(), home.compact()].height(38.0),
            // As tall as can be for every folder, so that the buttons stay in place.
            list("folder-contents", &mut self.place, entries.len(), describe).height(1000.0).map(Choice::Row),
            field("file-name", &mut self.name, starts_typing || !is_saving && is_empty)
                .map(|()| Choice::Named),
            buttons([accept.home(is_saving && !starts_typing).main(true), cancel]),
        ];
        let path = match screen.wide_dialog(heading, contents)? {
            Choice::Leave(picked) => return Some(picked),
            Choice::Parent => self.folder.parent()?.to_owned(),
            Choice::Home => std::env::home_dir()?,
            Choice::Row(row) => self.folder.join(&entries.get(row)?.name),
            Choice::Named if takes_folder => return Some(Picked::File(self.folder.clone())),
            Choice::Named if is_named => self.named_path(),
            Choice::Named => return None,
        };
        if !path.is_dir() {
            return Some(Picked::File(path));
        }
        self.folder = if path.ends_with("..") { path.canonicalize().unwrap_or(path) } else { path };
        (self.listing, self.place) = (listing_of(&self.folder, self.is_listed), ListPlace::default());
        None
    }

    fn named_path(&mut self) -> PathBuf {
        let path = self.folder.join(typed_path(&self.name));
        if path.is_dir() {
            self.name.clear();
        }
        path
    }
}

fn listing_of(folder: &Path, is_listed: fn(&Path) -> bool) -> Loading<io::Result<Vec<Entry>>> {
    let folder = folder.to_owned();
    Loading::new(move || list_folder(&folder, is_listed))
}

/// The end of a long path, which says more than its start.
fn shortened(folder: &Path) -> String {
    const ROOM: usize = 48;
    let path = folder.display().to_string();
    match path.chars().count().checked_sub(ROOM) {
        Some(extra @ 1..) => format!("…{}", path.chars().skip(extra).collect::<String>()),
        _ => path,
    }
}
