//! Opens the dialogs that lead to another game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::actions::OpenDialog;
use super::browser::RecordBrowser;
use super::export::{DiagramForm, ShareForm};
use super::games::{GamesInFile, warnings};
use super::new_game::NewGameForm;
use super::replace::Files;
use crate::app::go::engines::Engines;
use crate::app::go::state::{Go, GoProgress};
use crate::app::shell::core::{Options, Players, Text};
use crate::app::shell::ui::{Dialogs, Purpose};
use crate::games::go::go_match::Terms;

/// What decides the opponents on offer, and a fair rank for them.
#[derive(SystemParam)]
pub struct NewGames<'w> {
    engines: Res<'w, Engines>,
    progress: Res<'w, GoProgress>,
    players: Res<'w, Players>,
}

impl NewGames<'_> {
    fn form(&self, terms: Terms) -> NewGameForm {
        NewGameForm::new(terms, &self.engines.factory, &self.progress.ratings, &self.players)
    }
}

pub fn open(
    mut asked: MessageReader<OpenDialog>,
    mut dialogs: ResMut<Dialogs>,
    go: Res<Go>,
    files: Res<Files>,
    new_game: NewGames,
    options: Res<Options>,
    text: Res<Text>,
) {
    for dialog in asked.read() {
        match dialog {
            OpenDialog::NewGame => dialogs.open(new_game.form(go.terms().clone())),
            OpenDialog::NewGameAgainstComputer => {
                dialogs.open(new_game.form(go.terms().clone().against_computer()))
            }
            OpenDialog::TwoPlayers => dialogs.open(new_game.form(go.terms().clone().between_people())),
            OpenDialog::CaptureGo => dialogs.open(new_game.form(go.terms().clone().capture_go(true))),
            OpenDialog::Open => {
                dialogs.open(RecordBrowser::new(Purpose::Open, files.file.as_ref(), &options))
            }
            OpenDialog::OpenProblems => {
                dialogs.open(RecordBrowser::new(Purpose::OpenFileOrFolder, files.file.as_ref(), &options))
            }
            OpenDialog::ExportDiagram => {
                dialogs.open(DiagramForm::new(go.move_number(), files.file.as_ref(), &options))
            }
            OpenDialog::ShareReview => dialogs.open(ShareForm::new(files.file.as_ref(), &options)),
            OpenDialog::GamesInFile => dialogs.open(GamesInFile::of(&go)),
            OpenDialog::Warnings => dialogs.open(warnings(go.record(), &text)),
        }
    }
}
