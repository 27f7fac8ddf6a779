//! Opens the dialogs that lead to another game.

use bevy::prelude::*;

use super::actions::OpenDialog;
use super::browser::RecordBrowser;
use super::finished::FinishedGames;
use super::games::{GamesInFile, warnings};
use super::new_game::NewGameForm;
use super::replace::Files;
use crate::app::go::engines::Engines;
use crate::app::go::state::Go;
use crate::app::shell::core::{Options, Text};
use crate::app::shell::ui::{Dialogs, Purpose};

pub fn open(
    mut asked: MessageReader<OpenDialog>,
    mut dialogs: ResMut<Dialogs>,
    (go, files, engines): (Res<Go>, Res<Files>, Res<Engines>),
    (options, text): (Res<Options>, Res<Text>),
) {
    for dialog in asked.read() {
        match dialog {
            OpenDialog::NewGame => dialogs.open(NewGameForm::new(go.next_terms(), &engines.factory)),
            OpenDialog::NewGameAgainstComputer => {
                dialogs.open(NewGameForm::new(go.next_terms().against_computer(), &engines.factory))
            }
            OpenDialog::Open => {
                dialogs.open(RecordBrowser::new(Purpose::Open, files.file.as_ref(), &options))
            }
            OpenDialog::GamesInFile => dialogs.open(GamesInFile::of(&go)),
            OpenDialog::FinishedGames => dialogs.open(FinishedGames::in_folder(&options.data_folder())),
            OpenDialog::Warnings => dialogs.open(warnings(go.record(), &text)),
        }
    }
}
