//! The saves: their forms, what damage does to them, and their files.

mod archive;
mod blackjack;
mod damage;
mod ending;
mod fixtures;
mod go;
mod looks;
mod migration;
mod player_saves;
mod roster;
mod salvage;
mod save_files;

use std::fs;
use std::path::Path;
use std::sync::mpsc;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use super::document::{self, Document, DocumentError};
use super::*;
use crate::games::go::record::Collection;
use crate::games::go::session::Session;

fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn text_of(save: &impl Save) -> String {
    String::from_utf8(document::encode(&save.to_stored()).unwrap()).unwrap()
}

fn parse<S: Save>(text: impl AsRef<[u8]>) -> Result<S, DocumentError> {
    S::from_stored(document::decode(text.as_ref())?)
}

fn fixture_named(name: &str) -> String {
    fixture_of_version(1, name)
}

fn fixture_of_version(version: u64, name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/saves-{version}/{name}"));
    fs::read_to_string(path).unwrap().trim_end().replace('\r', "")
}

/// That of the version that is written.
fn fixture<S: Save>() -> String {
    fixture_of_version(S::Stored::VERSION, S::Stored::FILE)
}

fn open(folder: &Path) -> SaveFiles {
    SaveFiles::open(folder, || {})
}

/// Saves whose writer stands still until the sender is dropped.
fn held_up(folder: &Path) -> (SaveFiles, mpsc::Sender<()>) {
    let ((release, released), (stop, stopped)) = (mpsc::channel(), mpsc::channel());
    let files = SaveFiles::open(folder, move || {
        stop.send(()).ok();
        released.recv().ok();
    });
    files.save(TicTacToeSave::default());
    stopped.recv().unwrap();
    (files, release)
}

fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

fn session_of(sgf: &str) -> Session {
    Session::open(Collection::from_text(sgf).unwrap())
}

fn go_save(session: &Session) -> GoSave {
    GoSave { session: session.snapshot(), ..GoSave::default() }
}
