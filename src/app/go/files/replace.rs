//! Putting another game on the board, or quitting, once that would lose nothing unasked.

use std::path::Path;

use bevy::prelude::*;

use super::actions::Save;
use super::games::introduce;
use crate::app::go::state::{GameReplaced, Go, SCENE};
use crate::app::shell::core::{BoxedMessage, Players, Quit, Saves, Text};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{Answer, Button, Dialogs, Navigate, Prompt, cancel};
use crate::games::go::go_match::Match;
use crate::practice::{Pastime, PlayerId};
use crate::store::RecordFile;

const UNSAVED: &str = "unsaved-question";
const UNFINISHED: &str = "unfinished-question";

/// The record's own file, and what waits to take the record's place.
#[derive(Resource, Default)]
pub struct Files {
    pub file: Option<RecordFile>,
    pub(super) waiting: Option<(Next, Consent)>,
}

/// What follows the game on the board.
pub(super) enum Next {
    Game(Box<NextGame>),
    Quit,
}

pub(super) struct NextGame {
    pub game: Match,
    pub file: Option<RecordFile>,
    pub guest: Option<PlayerId>,
    /// It is sent once the game is on the board.
    pub on_arrival: Option<BoxedMessage>,
}

impl NextGame {
    pub fn of(game: Match) -> NextGame {
        NextGame { game, file: None, guest: None, on_arrival: None }
    }

    pub fn is_from(&self, path: &Path) -> bool {
        self.file.as_ref().is_some_and(|file| file.is_at(path))
    }
}

/// Whether the game on the board may go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Consent {
    NotAsked,
    Asked,
    Given,
}

impl Files {
    /// Whether there is anything on the board to come back to.
    pub fn has_game(&self, go: &Match) -> bool {
        go.can_go_back() || go.is_dirty() || self.file.is_some() || go.computer().is_some()
    }

    /// Whether the game is among the finished games, and so nothing would be lost if it were replaced.
    pub fn is_all_in_archive(&self, go: &Match) -> bool {
        go.archive_name().is_some() && go.games().len() == 1 && (self.file.is_none() || !go.is_dirty())
    }

    /// Lets the game that is waiting replace the one on the board, or lets the window close.
    pub(super) fn consent(&mut self) {
        self.waiting.iter_mut().for_each(|(_, consent)| *consent = Consent::Given);
    }
}

/// A window that cannot autosave asks about the game before it closes. Closing it a second time skips the question.
pub fn hold_quit(mut quit: ResMut<Quit>, mut files: ResMut<Files>, go: Res<Go>, saves: Res<Saves>) {
    // A few stones put down to try the board are not worth a question.
    let is_worth_saving = || go.is_dirty() && (files.file.is_some() || go.layout().column_count() > 10);
    if quit.is_wanted
        && !saves.is_saving()
        && is_worth_saving()
        && !matches!(files.waiting, Some((Next::Quit, _)))
    {
        (quit.is_wanted, files.waiting) = (false, Some((Next::Quit, Consent::NotAsked)));
    }
}

/// Asks about unsaved work. Once there is none, or it is given up, what was waiting goes ahead.
pub fn replace_game(
    mut go: ResMut<Go>,
    mut files: ResMut<Files>,
    mut quit: ResMut<Quit>,
    mut dialogs: ResMut<Dialogs>,
    saves: Res<Saves>,
    text: Res<Text>,
    mut commands: Commands,
) {
    let Some((next, consent)) = files.waiting.take() else { return };
    match (next, consent) {
        (next, Consent::Asked) => {
            files.waiting =
                (dialogs.is_open(UNSAVED) || dialogs.is_open(UNFINISHED)).then_some((next, consent));
        }
        (next, Consent::NotAsked)
            if go.is_dirty() && !(files.is_all_in_archive(&go) && saves.is_saving()) =>
        {
            let is_just_play = go.is_only_played()
                && go.move_number() > 0
                && !go.is_over()
                && files.file.is_none()
                && !matches!(next, Next::Quit);
            files.waiting = Some((next, Consent::Asked));
            dialogs.open(if is_just_play { unfinished_prompt(&text) } else { unsaved_prompt(&text) });
            commands.write_message(Navigate::To(SCENE));
        }
        (Next::Quit, _) => quit.is_wanted = true,
        (Next::Game(next), _) => {
            let NextGame { game, file, guest, on_arrival } = *next;
            files.file = file;
            let old = Box::new(std::mem::replace(&mut go.0, game));
            // Guests with other names are other people.
            let is_another_pair = guest.is_none() && go.terms().game.names != old.terms().game.names;
            commands.queue(move |world: &mut World| {
                let mut players = world.resource_mut::<Players>();
                let owner = players.current().id;
                players.seat_guest(Pastime::Go, guest);
                if is_another_pair {
                    players.clear_tally(Pastime::Go, owner, None);
                }
                world.write_message(GameReplaced { old: Some((old, owner)) });
            });
            on_arrival.into_iter().for_each(|message| message.send(&mut commands));
            dialogs.close_all();
            introduce(&go, &mut dialogs, &text);
            commands.write_message(Navigate::To(SCENE));
        }
    }
}

fn unsaved_prompt(text: &Text) -> Prompt {
    let save = Button::new("save", Answer::Send(Save::ToItsFile.into())).home(true);
    let discard = Button::new("discard", Answer::Send(Save::Discard.into())).irreversible();
    Prompt { heading: UNSAVED, body: text.get("unsaved-explained"), buttons: vec![save, discard, cancel()] }
}

/// For someone who was only playing, and has no thought of files.
fn unfinished_prompt(text: &Text) -> Prompt {
    let answer =
        |name, label, action: Save| Button::new(name, Answer::Send(action.into())).label(text.get(label));
    let buttons = vec![
        answer("discard", "give-it-up", Save::Discard).irreversible(),
        answer("save", "save-as-a-file", Save::ToItsFile),
        answer("cancel", "keep-playing", Save::KeepPlaying).shortcuts(&[Intent::Back]).home(true),
    ];
    Prompt { heading: UNFINISHED, body: text.get("unfinished-explained"), buttons }
}
