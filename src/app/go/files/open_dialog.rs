//! Opens the dialogs that lead to another game.

use bevy::prelude::*;

use super::actions::OpenDialog;
use super::browser::RecordBrowser;
use super::diagram::DiagramForm;
use super::finished::FinishedGames;
use super::games::{GamesInFile, warnings};
use super::new_game::NewGameForm;
use super::replace::Files;
use crate::app::go::engines::Engines;
use crate::app::go::state::{Go, GoProgress};
use crate::app::shell::core::{Options, Text};
use crate::app::shell::ui::{Dialogs, Purpose};

pub fn open(
    mut asked: MessageReader<OpenDialog>,
    mut dialogs: ResMut<Dialogs>,
    (go, files, engines): (Res<Go>, Res<Files>, Res<Engines>),
    (progress, options, text): (Res<GoProgress>, Res<Options>, Res<Text>),
) {
    for dialog in asked.read() {
        let terms = || go.next_terms(&progress.ratings);
        let new_game = |terms| NewGameForm::new(terms, &engines.factory, &progress.ratings);
        match dialog {
            OpenDialog::NewGame => dialogs.open(new_game(terms())),
            OpenDialog::NewGameAgainstComputer => dialogs.open(new_game(terms().against_computer())),
            OpenDialog::Open => {
                dialogs.open(RecordBrowser::new(Purpose::Open, files.file.as_ref(), &options))
            }
            OpenDialog::OpenProblems => {
                dialogs.open(RecordBrowser::new(Purpose::OpenFileOrFolder, files.file.as_ref(), &options))
            }
            OpenDialog::ExportDiagram => {
                dialogs.open(DiagramForm::new(go.move_number(), files.file.as_ref(), &options))
            }
            OpenDialog::GamesInFile => dialogs.open(GamesInFile::of(&go)),
            OpenDialog::FinishedGames => dialogs.open(FinishedGames::in_folder(&options.data_folder())),
            OpenDialog::Warnings => dialogs.open(warnings(go.record(), &text)),
        }
    }
}
