//! Exports the position on the board as an SVG diagram.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::save::{overwrite_prompt, say_saved};
use crate::app::go::errors;
use crate::app::go::state::Go;
use crate::app::shell::core::{Notices, Options};
use crate::app::shell::ui::{Answer, Dialog, Dialogs, FileBrowser, Picked, Prompt, Purpose, Screen, setting};
use crate::games::go::Diagram;
use crate::store::{FileError, RecordFile, replace};

const LAST_MOVES: [usize; 8] = [100, 50, 30, 20, 10, 5, 1, 0];

/// Asks for the file to be written.
#[derive(Message, Clone)]
pub struct Export {
    path: PathBuf,
    /// So many of the last moves are numbered.
    numbered: usize,
    may_replace: bool,
}

/// The dialog that asks which moves to number, and for a name.
pub struct DiagramForm {
    browser: FileBrowser,
    moves: usize,
    numbered: usize,
}

impl DiagramForm {
    pub fn new(moves: usize, file: Option<&RecordFile>, options: &Options) -> DiagramForm {
        let path = file.map(|file| file.path.as_path());
        let mut browser = FileBrowser::new(Purpose::Save, is_svg, path, options.data_dir.as_deref());
        let stem = path.and_then(Path::file_stem).map_or("diagram".into(), |stem| stem.to_string_lossy());
        browser.name = format!("{stem}-{moves}.svg");
        DiagramForm { browser, moves, numbered: moves }
    }
}

impl Dialog for DiagramForm {
    fn heading(&self) -> &'static str {
        "export-diagram"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (moves, text) = (self.moves, screen.text());
        let counts = [moves].into_iter().chain(LAST_MOVES.into_iter().filter(|&last| last < moves));
        let numbered = setting("numbered-moves", &mut self.numbered, counts, |count| {
            text.with(
                "moves-from-to",
                [("count", count.into()), ("first", (moves + 1 - count).into()), ("last", moves.into())],
            )
        });
        let Picked::File(path) = self.browser.show::<()>(screen, "export-diagram", Some(numbered))? else {
            return Some(Answer::Close);
        };
        let path = if is_svg(&path) { path } else { path.with_added_extension("svg") };
        Some(Answer::Send(Export { path, numbered: self.numbered, may_replace: false }.into()))
    }
}

fn is_svg(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
}

pub fn export(
    mut asked: MessageReader<Export>,
    go: Res<Go>,
    mut dialogs: ResMut<Dialogs>,
    mut notices: Notices,
) {
    for export @ Export { path, numbered, may_replace } in asked.read() {
        if path.exists() && !may_replace {
            dialogs.open(overwrite_prompt(path, Export { may_replace: true, ..export.clone() }));
            continue;
        }
        let diagram = Diagram::of(go.record(), go.node(), (go.move_number() + 1).saturating_sub(*numbered));
        match replace(path, diagram.to_string().as_bytes()) {
            Ok(()) => {
                say_saved(path, &mut notices);
                dialogs.close_all();
            }
            Err(cause) => {
                let error = FileError::Unwritable { path: path.clone(), cause };
                dialogs.open(Prompt::report("cannot-export", errors::file_error(&error, &notices.text)));
            }
        }
    }
}
