//! Makes the next game: from terms, a file or the clipboard. It then waits to replace the one on the board.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::actions::Load;
use super::replace::{Consent, Files, Next};
use crate::app::go::engines::Engines;
use crate::app::go::state::{Go, SCENE};
use crate::app::go::{errors, words};
use crate::app::shell::core::{Options, Task, Waker};
use crate::app::shell::ui::{Dialogs, Prompt, Screen, cancel};
use crate::games::go::engine::EngineId;
use crate::games::go::go_match::Match;
use crate::games::go::record::Collection;
use crate::games::go::session::Session;
use crate::store::{FileError, RecordFile};

const READING: &str = "reading";

type Opened = Result<(Collection, RecordFile), FileError>;

/// A file that is being read in the background.
#[derive(Resource, Default)]
pub struct Reading(Option<(Task<Opened>, Consent)>);

/// What it takes to put a game in line, or to say why there is none.
#[derive(SystemParam)]
pub struct Loader<'w, 's> {
    go: Res<'w, Go>,
    files: ResMut<'w, Files>,
    reading: ResMut<'w, Reading>,
    dialogs: ResMut<'w, Dialogs>,
    waker: Res<'w, Waker>,
    screen: Screen<'w, 's>,
}

impl Loader<'_, '_> {
    fn offer(&mut self, next: Match, file: Option<RecordFile>, consent: Consent) {
        self.files.waiting = Some((Next::Game(Box::new(next), file), consent));
    }

    fn offer_record(&mut self, read: Result<(Collection, Option<RecordFile>), String>, consent: Consent) {
        match read {
            Ok((games, file)) => {
                self.offer(Match::of(Session::open(games), self.go.terms.clone()), file, consent)
            }
            Err(cause) => self.ask(Prompt::report("cannot-open", cause)),
        }
    }

    fn offer_opened(&mut self, opened: Opened, consent: Consent) {
        let read = opened.map(|(games, file)| (games, Some(file)));
        self.offer_record(read.map_err(|error| errors::file_error(&error, &self.screen.text)), consent);
    }

    fn open(&mut self, path: PathBuf, consent: Consent) {
        // A large file would stall the window, and a pipe could for ever.
        if !path.metadata().is_ok_and(|found| !found.is_file() || found.len() > 1 << 20) {
            return self.offer_opened(RecordFile::open(&path), consent);
        }
        self.ask(Prompt { heading: READING, body: path.display().to_string(), buttons: vec![cancel()] });
        self.reading.0 =
            Some((Task::spawn(&self.waker, move |answer| answer(RecordFile::open(&path))), consent));
    }

    fn ask(&mut self, prompt: Prompt) {
        self.dialogs.open(prompt);
        self.screen.go_to(SCENE);
    }
}

pub fn carry_out(
    mut asked: MessageReader<Load>,
    mut loader: Loader,
    mut engines: ResMut<Engines>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for load in asked.read() {
        let text = &loader.screen.text;
        let name_of = |engine: Option<EngineId>| {
            engine.map_or_else(|| text.get("you"), |engine| words::engine(engine, text))
        };
        match load.clone() {
            Load::Start(terms) => {
                loader.offer(Match::start(terms, &mut engines.rng, name_of), None, Consent::NotAsked)
            }
            Load::TryAgain => loader.offer(loader.go.try_again(name_of), None, Consent::NotAsked),
            Load::Open(path) => loader.open(path, Consent::NotAsked),
            Load::Reload => {
                loader.files.file.clone().into_iter().for_each(|file| loader.open(file.path, Consent::Given))
            }
            Load::Paste => {
                let games = Collection::from_text(&clipboard.get_text().unwrap_or_default());
                let refused = |error| {
                    text.with("clipboard-refused", [("cause", errors::read_error(&error, text).into())])
                };
                loader.offer_record(games.map(|games| (games, None)).map_err(refused), Consent::NotAsked);
            }
        }
    }
}

/// Takes up a file once it has been read, unless the player has cancelled.
pub fn finish_reading(mut loader: Loader) {
    let Some((mut task, consent)) = loader.reading.0.take().filter(|_| loader.dialogs.is_open(READING))
    else {
        return;
    };
    match task.poll() {
        Some(opened) => {
            loader.dialogs.close(READING);
            loader.offer_opened(opened, consent);
        }
        None => loader.reading.0 = Some((task, consent)),
    }
}

pub fn open_named_record(options: Res<Options>, mut loads: MessageWriter<Load>) {
    loads.write_batch(options.record.clone().map(Load::Open));
}

/// Text that was being typed goes into the record first, so that it is asked about with the rest.
pub fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    if let Some(path) = dropped.last() {
        dialogs.keep_drafts(&mut commands);
        commands.write_message(Load::Open(path));
    }
}
