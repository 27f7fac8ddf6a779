//! The Go scene's dialogs, which can lie one on another.

mod browser;
mod details;
mod engines;
mod finished;
mod new_game;

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::Receiver;

use bevy::prelude::*;

use super::action::{Action, Edit, Question, Request, Way};
use super::engines::Engines;
use super::files::Successor;
use super::{Go, warnings, words};
use crate::app::shell::core::{Options, Text};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{CREAM, MUTED};
use crate::app::shell::ui::{Button, ListPlace, Pane, Screen};
use crate::games::go::record::{Collection, Field, Mark, NodeId, Record};
use crate::games::go::{Colour, Point};
use crate::store::FileError;

pub use browser::Browser;

pub enum Dialog {
    NewGame(new_game::Form),
    Engines(engines::EnginesForm),
    Resign,
    Unsaved(Successor),
    Files(Browser),
    Reading(PathBuf, Mutex<Receiver<Result<Collection, FileError>>>),
    Overwrite(PathBuf),
    Games(ListPlace),
    Finished(finished::Finished),
    Details(details::Details),
    Comment(NodeId, String),
    Label(NodeId, Point, String),
    Report { heading: &'static str, body: String },
}

/// What the player made of a dialog.
enum Answer {
    Close,
    CloseWith(Action),
    /// The dialog stays until the action has succeeded, so that a failure loses nothing typed.
    Try(Request),
    Open(Dialog),
    /// A file for the engines dialog beneath.
    Picked(browser::Purpose, PathBuf),
}

/// From the bottom up.
#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    /// Only one thing can wait to replace the record, so a newer one takes an older one's place.
    pub fn open(&mut self, dialog: Dialog) {
        let is_waiting = |dialog: &Dialog| matches!(dialog, Dialog::Unsaved(_));
        if is_waiting(&dialog)
            && let Some(older) = self.0.iter().position(is_waiting)
        {
            self.0.truncate(older);
        }
        self.0.push(dialog);
    }

    /// Gives what was waiting to replace the record, if anything was.
    pub fn close_all(&mut self) -> Option<Successor> {
        self.0.drain(..).find_map(|dialog| if let Dialog::Unsaved(next) = dialog { Some(next) } else { None })
    }

    pub fn report_engine(&mut self, failure: String) {
        self.open(Dialog::Report { heading: "engine-failed", body: failure });
    }

    /// The record that was being read in the background, once it has been.
    pub fn take_read(&mut self) -> Option<(PathBuf, Result<Collection, FileError>)> {
        let Some(Dialog::Reading(path, reading)) = self.0.last_mut() else { return None };
        let read = (path.clone(), reading.get_mut().ok()?.try_recv().ok()?);
        self.0.pop();
        Some(read)
    }

    pub fn is_quitting(&self) -> bool {
        matches!(self.0.last(), Some(Dialog::Unsaved(Successor::Nothing)))
    }
}

pub fn open_asked(
    mut actions: MessageReader<Action>,
    mut dialogs: ResMut<Dialogs>,
    (go, engines, options, text): (Res<Go>, Res<Engines>, Res<Options>, Res<Text>),
) {
    for action in actions.read() {
        let &Action::Ask(question) = action else { continue };
        dialogs.open(match question {
            Question::NewGame => Dialog::NewGame(new_game::Form::new(go.next_terms(), &engines)),
            Question::NewGameAgainstComputer => {
                Dialog::NewGame(new_game::Form::new(go.next_terms().against_computer(), &engines))
            }
            Question::Engines => Dialog::Engines(engines::EnginesForm::of(&engines)),
            Question::Resign => Dialog::Resign,
            Question::Open => Dialog::Files(Browser::opening(&go, &options)),
            Question::SaveAs => Dialog::Files(Browser::saving(&go, &options)),
            Question::Games => Dialog::games(&go),
            Question::FinishedGames => {
                Dialog::Finished(finished::Finished::in_folder(&options.data_folder()))
            }
            Question::Details => Dialog::Details(details::Details::of(&go)),
            Question::Comment => Dialog::Comment(go.node(), go.comment()),
            Question::Label(point) => match go.marks().remove(&point) {
                Some(Mark::Label(label)) => Dialog::Label(go.node(), point, label),
                _ => Dialog::Label(go.node(), point, String::new()),
            },
            Question::Warnings => Dialog::warnings(go.record(), &text),
        });
    }
}

/// Only the top dialog is drawn. Those beneath keep what was typed into them.
pub fn offer_dialogs(
    mut screen: Screen,
    mut dialogs: ResMut<Dialogs>,
    go: Res<Go>,
    mut actions: MessageWriter<Action>,
) {
    let Some(answer) = dialogs.0.last_mut().and_then(|dialog| dialog.offer(&mut screen, &go)) else { return };
    if !matches!(answer, Answer::Try(_) | Answer::Open(_)) {
        dialogs.0.pop();
    }
    match answer {
        Answer::Close => {}
        Answer::CloseWith(action) => {
            if let Action::Go(Way::ToGame(index)) = action
                && !go.games()[index].warnings().is_empty()
            {
                dialogs.open(Dialog::warnings(&go.games()[index], &screen.text));
            }
            actions.write(action);
        }
        Answer::Try(request) => _ = actions.write(Action::File(request)),
        Answer::Open(dialog) => dialogs.open(dialog),
        Answer::Picked(purpose, path) => {
            if let Some(Dialog::Engines(form)) = dialogs.0.last_mut() {
                form.fill(purpose, &path);
            }
        }
    }
}

impl Dialog {
    pub fn games(go: &Go) -> Dialog {
        Dialog::Games(ListPlace::at(go.game_index()))
    }

    pub fn warnings(record: &Record, text: &Text) -> Dialog {
        let lines: Vec<_> =
            record.warnings().iter().map(|warning| warnings::warning(warning, text)).collect();
        Dialog::Report { heading: "warnings", body: lines.join("\n") }
    }

    fn offer(&mut self, screen: &mut Screen, go: &Go) -> Option<Answer> {
        match self {
            Dialog::NewGame(form) => screen.dialog("new-game", 560.0, |pane| form.offer(pane)),
            Dialog::Engines(form) => screen.dialog("engines", 680.0, |pane| form.offer(pane)),
            Dialog::Files(browser) => screen.dialog(browser.heading(), 660.0, |pane| browser.offer(pane)),
            Dialog::Details(details) => screen.dialog("details", 620.0, |pane| details.offer(pane)),
            Dialog::Finished(games) => screen.dialog("finished-games", 820.0, |pane| games.offer(pane)),
            Dialog::Resign => screen.dialog("resign-question", 500.0, |pane| {
                let resign = |loser: Colour| {
                    let button = Button::new("resigns", Answer::CloseWith(Action::Resign(loser)));
                    button.index(loser as usize).label(words::about("resigns", loser, pane.text))
                };
                let to_play = go.game().to_play();
                let people = [!to_play, to_play]
                    .into_iter()
                    .filter(|&side| go.own_side().is_none_or(|own| own == side));
                let buttons: Vec<_> = people.map(resign).chain([cancel().home(true)]).collect();
                pane.row(buttons)
            }),
            Dialog::Unsaved(_) => screen.dialog("unsaved-question", 500.0, |pane| {
                pane.paragraph(pane.text.get("unsaved-explained"), MUTED);
                let save = Button::new("save", Answer::Try(Request::Save)).home(true);
                pane.row([save, Button::new("discard", Answer::Try(Request::Discard)), cancel()])
            }),
            Dialog::Reading(path, _) => screen.dialog("reading", 500.0, |pane| {
                pane.paragraph(path.display().to_string(), MUTED);
                pane.row([cancel()])
            }),
            Dialog::Overwrite(path) => screen.dialog("overwrite-question", 500.0, |pane| {
                pane.paragraph(path.display().to_string(), MUTED);
                let replace = Answer::CloseWith(Action::File(Request::SaveTo(path.clone())));
                pane.row([Button::new("overwrite", replace), cancel().home(true)])
            }),
            Dialog::Games(place) => screen.dialog("games", 760.0, |pane| {
                let (games, text) = (go.games(), pane.text);
                let describe = |index: usize| describe_game(index, &games[index], text);
                let chosen = pane.list("games", place, (games.len().min(12), games.len()), describe);
                let current = || Answer::CloseWith(Action::Go(Way::ToGame(go.game_index())));
                let close = pane.row([Button::new("close", current()).shortcuts(&[Intent::Back])]);
                chosen.map(|index| Answer::CloseWith(Action::Go(Way::ToGame(index)))).or(close)
            }),
            Dialog::Comment(node, comment) => screen.dialog("comment", 660.0, |pane| {
                pane.text_box("comment", comment, 320.0);
                confirm(pane, false, || Edit::Comment(*node, comment.clone()))
            }),
            Dialog::Label(node, point, label) => screen.dialog("label", 420.0, |pane| {
                let entered = pane.field("label-text", label, true);
                confirm(pane, entered, || Edit::Label(*node, *point, label.trim().into()))
            }),
            Dialog::Report { heading, body } => screen.dialog(heading, 620.0, |pane| {
                let rect = pane.strip(pane.height_of(body).min(360.0));
                pane.reader(heading, rect, body, CREAM);
                pane.row([Button::new("close", Answer::Close).shortcuts(&[Intent::Back]).home(true)])
            }),
        }
    }
}

fn cancel() -> Button<Answer> {
    Button::new("cancel", Answer::Close).shortcuts(&[Intent::Back])
}

/// The row that keeps an edit or drops it. `entered` keeps it too.
fn confirm(pane: &mut Pane, entered: bool, edit: impl FnOnce() -> Edit) -> Option<Answer> {
    let keep = Button::new("ok", true).shortcuts(&[Intent::Menu]);
    let keeps = pane
        .row([keep, Button::new("cancel", false).shortcuts(&[Intent::Back])])
        .or(entered.then_some(true))?;
    Some(if keeps { Answer::CloseWith(Action::Edit(edit())) } else { Answer::Close })
}

fn describe_game(index: usize, game: &Record, text: &Text) -> String {
    let [black, white] = Colour::BOTH.map(|colour| words::player(game, colour, text));
    let players = text.with(
        "game-in-list",
        [("number", (index + 1).into()), ("black", black.into()), ("white", white.into())],
    );
    let details = [Field::Result, Field::Date, Field::GameName, Field::Event]
        .into_iter()
        .filter_map(|field| game.detail(field));
    [players].into_iter().chain(details).collect::<Vec<_>>().join(" · ")
}
