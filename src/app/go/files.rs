//! Opening, saving, copying and replacing the record, without losing unsaved work.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::action::{Action, Request};
use super::dialogs::{Browser, Dialog, Dialogs};
use super::engines::Engines;
use super::opponent::Opponent;
use super::proposal::Proposal;
use super::reviewer::Reviewer;
use super::teacher::Teacher;
use super::{Go, Looking, SCENE, warnings};
use crate::app::shell::core::{Notice, Options, Quit, Saves, Waker};
use crate::app::shell::ui::Screen;
use crate::games::go::record::Collection;
use crate::games::go::session::Session;
use crate::store::{FileError, open_record, save_record};

/// What takes the record's place, once the player agrees to lose it or has saved it.
pub enum Successor {
    Record(Box<Go>),
    Nothing,
}

pub fn open_named_record(options: Res<Options>, mut actions: MessageWriter<Action>) {
    actions.write_batch(options.record.clone().map(|path| Action::File(Request::Open(path))));
}

pub fn watch_window(
    mut drops: MessageReader<FileDragAndDrop>,
    mut quit: ResMut<Quit>,
    mut actions: MessageWriter<Action>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(Request::Open(path_buf.clone())),
        _ => None,
    });
    actions.write_batch(
        dropped.last().or(std::mem::take(&mut quit.is_wanted).then_some(Request::Quit)).map(Action::File),
    );
}

#[derive(SystemParam)]
pub struct Desk<'w, 's> {
    screen: Screen<'w, 's>,
    go: ResMut<'w, Go>,
    looking: ResMut<'w, Looking>,
    dialogs: ResMut<'w, Dialogs>,
    engines: ResMut<'w, Engines>,
    teacher: ResMut<'w, Teacher>,
    reviewer: ResMut<'w, Reviewer>,
    opponent: ResMut<'w, Opponent>,
    proposal: ResMut<'w, Proposal>,
    waker: Res<'w, Waker>,
    options: Res<'w, Options>,
    saves: Res<'w, Saves>,
    clipboard: ResMut<'w, EguiClipboard>,
    notices: MessageWriter<'w, Notice>,
    exit: MessageWriter<'w, AppExit>,
}

pub fn carry_out(mut actions: MessageReader<Action>, mut desk: Desk) {
    let mut results = Vec::from_iter(desk.dialogs.take_read().map(|(path, games)| desk.open(path, games)));
    for action in actions.read() {
        if let Action::File(request) = action {
            results.push(desk.grant(request.clone()));
        }
    }
    for (heading, cause) in results.into_iter().filter_map(Result::err) {
        desk.ask(Dialog::Report { heading, body: cause });
    }
}

/// The heading's message, and the cause in words.
type Failure = (&'static str, String);

impl Desk<'_, '_> {
    fn grant(&mut self, request: Request) -> Result<(), Failure> {
        match request {
            Request::Start(terms) => {
                let next = Go::start(terms, &mut self.engines, &self.screen.text);
                self.offer(next);
            }
            Request::TryAgain => self.offer(self.go.try_again(&self.screen.text)),
            Request::SetUpEngines(setup) => self.engines.set_up(setup, &self.saves).map_err(|error| {
                (
                    "cannot-save-setup",
                    self.screen.text.with("setup-unsaved", [("cause", error.to_string().into())]),
                )
            })?,
            Request::Open(path) if may_be_slow(&path) => {
                let (sender, receiver) = mpsc::channel();
                self.ask(Dialog::Reading(path.clone(), Mutex::new(receiver)));
                let waker = self.waker.clone();
                std::thread::spawn(move || sender.send(open_record(&path)).is_ok() && waker.wake());
            }
            Request::Open(path) => self.open(path.clone(), open_record(&path))?,
            Request::Paste => {
                let games = Collection::from_text(&self.clipboard.get_text().unwrap_or_default());
                let games = games.map_err(|error| {
                    let cause = warnings::read_error(&error, &self.screen.text);
                    ("cannot-open", self.screen.text.with("clipboard-refused", [("cause", cause.into())]))
                })?;
                self.offer(Go { session: Session::open(games), terms: self.go.terms.clone(), ..default() });
            }
            Request::Copy => {
                self.clipboard.set_text(&self.go.record().to_sgf());
                self.notices.write(Notice(self.screen.text.get("copied")));
            }
            Request::Save => match self.go.file.clone().filter(|_| self.go.may_overwrite) {
                Some(path) => self.save(path)?,
                None => self.ask(Dialog::Files(Browser::saving(&self.go, &self.options))),
            },
            Request::SaveTo(path) => self.save(path)?,
            // A second request, while the question is open, is the answer.
            Request::Quit
                if !self.saves.is_saving() && self.go.is_worth_keeping() && !self.dialogs.is_quitting() =>
            {
                self.ask(Dialog::Unsaved(Successor::Nothing));
            }
            Request::Quit => self.succeed(Successor::Nothing),
            Request::Discard => self.dialogs.close_all().into_iter().for_each(|next| self.succeed(next)),
        }
        Ok(())
    }

    fn open(&mut self, path: PathBuf, games: Result<Collection, FileError>) -> Result<(), Failure> {
        let games =
            games.map_err(|error| ("cannot-open", warnings::file_error(&error, &self.screen.text)))?;
        let may_overwrite = is_sgf(&path) && games.games().iter().all(|game| game.warnings().is_empty());
        self.offer(Go {
            session: Session::open(games),
            file: Some(anchored(path)),
            may_overwrite,
            terms: self.go.terms.clone(),
            ..default()
        });
        Ok(())
    }

    fn save(&mut self, path: PathBuf) -> Result<(), Failure> {
        save_record(&path, &self.go.to_sgf())
            .map_err(|error| ("cannot-save", warnings::file_error(&error, &self.screen.text)))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.notices.write(Notice(self.screen.text.with("saved", [("name", name.into())])));
        self.go.mark_saved();
        // A copy of this file that waits to be opened was read before the save, and is out of date.
        let is_this_file =
            |file: &PathBuf| file.canonicalize().is_ok_and(|file| Some(file) == path.canonicalize().ok());
        match self.dialogs.close_all() {
            Some(Successor::Record(next)) if next.file.as_ref().is_some_and(is_this_file) => {}
            Some(next) => {
                self.succeed(next);
                return Ok(());
            }
            None => {}
        }
        (self.go.file, self.go.may_overwrite) = (Some(anchored(path)), true);
        Ok(())
    }

    fn offer(&mut self, next: Go) {
        let next = Successor::Record(Box::new(next));
        let is_in_archive = self.go.is_all_for_archive() && self.saves.is_saving();
        if self.go.is_dirty() && !is_in_archive {
            self.ask(Dialog::Unsaved(next))
        } else {
            self.succeed(next)
        }
    }

    fn succeed(&mut self, next: Successor) {
        let Successor::Record(next) = next else {
            self.exit.write(AppExit::Success);
            return;
        };
        *self.go = *next;
        (*self.reviewer, *self.opponent, *self.proposal) = default();
        self.teacher.switch_off();
        *self.looking = Looking { shows_numbers: self.looking.shows_numbers, ..default() };
        self.dialogs.close_all();
        self.screen.go_to(SCENE);
        if self.go.games().len() > 1 {
            self.ask(Dialog::games(&self.go));
        } else if !self.go.record().warnings().is_empty() {
            self.ask(Dialog::warnings(self.go.record(), &self.screen.text));
        }
    }

    fn ask(&mut self, dialog: Dialog) {
        self.dialogs.open(dialog);
        self.screen.go_to(SCENE);
    }
}

/// The record outlives this run, and the next may start in another folder.
fn anchored(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

/// A large file would stall the window, and a pipe could for ever.
fn may_be_slow(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() || found.len() > 1 << 20)
}

pub fn is_sgf(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf"))
}
