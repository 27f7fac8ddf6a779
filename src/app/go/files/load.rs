//! Makes the next game: from terms, a file or the clipboard. It then waits to replace the one on the board.

use std::path::PathBuf;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::actions::Load;
use super::opened::{Opened, Wanted};
use super::replace::{Consent, Files, Next, NextGame};
use crate::app::go::engines::Engines;
use crate::app::go::errors;
use crate::app::go::seats;
use crate::app::go::state::{Go, GoProgress, LIBRARY, POSITIONS, ProblemSource, SCENE, StartProblems};
use crate::app::shell::core::{Options, Players, Scene, Task, Text, Wake, Waker};
use crate::app::shell::input::{Controls, PATIENCE};
use crate::app::shell::ui::{Dialogs, Navigate, Prompt, cancel};
use crate::games::go::engine::EngineChoice;
use crate::games::go::go_match::{Match, Terms};
use crate::games::go::problems::Question;
use crate::games::go::session::Session;
use crate::store::{FileError, ProblemFiles, todays_date};

const READING: &str = "reading";

/// The file that is being read in the background, if any.
#[derive(Resource, Default)]
pub struct Reading(Option<Read>);

struct Read {
    task: Task<Result<Opened, FileError>>,
    consent: Consent,
    /// When to say that it is being read, with its path. A quick read needs no dialog.
    to_announce: Option<(Duration, String)>,
}

/// What it takes to line a game up, or to say why there is none.
#[derive(SystemParam)]
pub struct Loader<'w> {
    go: Res<'w, Go>,
    files: ResMut<'w, Files>,
    reading: ResMut<'w, Reading>,
    dialogs: ResMut<'w, Dialogs>,
    problems: MessageWriter<'w, StartProblems>,
    navigate: MessageWriter<'w, Navigate>,
    waker: Res<'w, Waker>,
    wake: Wake<'w>,
    text: Res<'w, Text>,
}

impl Loader<'_> {
    fn line_up(&mut self, next: NextGame, consent: Consent) {
        self.files.waiting = Some((Next::Game(Box::new(next)), consent));
    }

    fn take_opened(&mut self, opened: Result<Opened, FileError>, consent: Consent) {
        let (games, file) = match opened {
            Ok(Opened::Record(games, file)) => (games, Some(file)),
            Ok(Opened::Pasted(Ok(games))) => (games, None),
            Ok(Opened::Problems(found, path)) => return self.start_problems(found, path),
            Ok(Opened::Pasted(Err(error))) => {
                let cause = [("cause", errors::read_error(&error, &self.text).into())];
                return self.ask(Prompt::report("cannot-open", self.text.with("clipboard-refused", cause)));
            }
            Err(error) => {
                return self.ask(Prompt::report("cannot-open", errors::file_error(&error, &self.text)));
            }
        };
        let game = Match::of(Session::open(games), self.go.terms().clone());
        self.line_up(NextGame { file, ..NextGame::of(game) }, consent)
    }

    fn start_problems(&mut self, ProblemFiles { problems, failures }: ProblemFiles, path: PathBuf) {
        let text = &self.text;
        let failures = failures.iter().map(|failure| errors::file_error(failure, text));
        if problems.is_empty() {
            let none = text.with("no-problems-in", [("path", path.display().to_string().into())]);
            let lines: Vec<_> = [none].into_iter().chain(failures).collect();
            return self.ask(Prompt::report("cannot-open", lines.join("\n")));
        }
        let failures: Vec<_> = failures.collect();
        self.dialogs.close_all();
        if !failures.is_empty() {
            self.ask(Prompt::report("files-left-out", failures.join("\n")));
        }
        let questions = problems.into_iter().map(Question::Problem).collect();
        self.problems.write(StartProblems(ProblemSource::File(path), questions));
    }

    fn open(&mut self, path: PathBuf, wanted: Wanted, consent: Consent) {
        self.read(path.display().to_string(), consent, move || Opened::read(&path, wanted));
    }

    fn read(
        &mut self,
        what: String,
        consent: Consent,
        job: impl FnOnce() -> Result<Opened, FileError> + Send + 'static,
    ) {
        let task = Task::spawn(&self.waker, |answer| answer(job()));
        self.reading.0 = Some(Read { task, consent, to_announce: Some((self.wake.now() + PATIENCE, what)) });
    }

    fn ask(&mut self, prompt: Prompt) {
        self.dialogs.open(prompt);
        self.navigate.write(Navigate::To(SCENE));
    }
}

pub fn apply_actions(
    mut asked: MessageReader<Load>,
    mut loader: Loader,
    mut engines: ResMut<Engines>,
    progress: Res<GoProgress>,
    players: Res<Players>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for load in asked.read() {
        let text = &*Res::clone(&loader.text);
        let name_of = |engine: Option<EngineChoice>| {
            let own = || players.current().name.clone().unwrap_or_else(|| text.get("you"));
            engine.map_or_else(own, |engine| seats::name_of(engine, text))
        };
        let ratings = &progress.ratings;
        let mut start = |terms| Match::start(terms, &mut engines.rng, name_of);
        let dated = |next: Match| NextGame::of(next.with_date_and_ranks(&todays_date(), ratings));
        match load.clone() {
            Load::Start(terms, guest) => {
                loader.line_up(NextGame { guest, ..dated(start(terms)) }, Consent::NotAsked)
            }
            Load::FirstGame => {
                let next = start(Terms::default().against_computer().made_fair(ratings));
                loader.line_up(dated(next), Consent::NotAsked)
            }
            Load::FromHere => {
                loader.line_up(dated(loader.go.new_game_from_here(ratings, name_of)), Consent::NotAsked)
            }
            Load::Open(path) => loader.open(path, Wanted::Either, Consent::NotAsked),
            Load::OpenRecord(path) => loader.open(path, Wanted::Record, Consent::NotAsked),
            Load::OpenProblems(path) => loader.open(path, Wanted::Problems, Consent::NotAsked),
            Load::Ready(record, node, file, on_arrival) => {
                let mut session = Session::open(*record);
                session.go_to(node);
                let game = Match::of(session, loader.go.terms().clone());
                loader.line_up(
                    NextGame { file, on_arrival: Some(on_arrival), ..NextGame::of(game) },
                    Consent::NotAsked,
                )
            }
            Load::Reload => loader
                .files
                .file
                .clone()
                .into_iter()
                .for_each(|file| loader.open(file.path, Wanted::Record, Consent::Given)),
            Load::Paste => {
                let pasted = clipboard.get_text().unwrap_or_default();
                loader.read(String::new(), Consent::NotAsked, move || Ok(Opened::pasted(&pasted)));
            }
        }
    }
}

/// Takes up a file once it has been read, unless the player has cancelled.
pub fn finish_reading(mut loader: Loader, mut controls: ResMut<Controls>) {
    let is_wanted = |read: &Read| read.to_announce.is_some() || loader.dialogs.is_open(READING);
    let Some(mut read) = loader.reading.0.take().filter(is_wanted) else { return };
    if let Some(opened) = controls.await_task(&mut read.task) {
        loader.dialogs.close(READING);
        return loader.take_opened(opened, read.consent);
    }
    if let Some((_, body)) = read.to_announce.take_if(|(time, _)| loader.wake.is_due(*time)) {
        loader.ask(Prompt { heading: READING, body, buttons: vec![cancel()] });
    }
    loader.reading.0 = Some(read);
}

pub fn open_named_record(options: Res<Options>, mut loads: MessageWriter<Load>) {
    loads.write_batch(options.record.clone().map(Load::Open));
}

/// Opens a file that is dropped on the window. Any text that was being typed goes into the record first,
/// so that the question about unsaved work covers it.
pub fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialogs: ResMut<Dialogs>,
    scene: Res<State<Scene>>,
    mut commands: Commands,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    // The library adds what is dropped on it.
    if let Some(path) = dropped.last().filter(|_| ![LIBRARY, POSITIONS].contains(&**scene)) {
        dialogs.keep_drafts(&mut commands);
        commands.write_message(Load::Open(path));
    }
}
