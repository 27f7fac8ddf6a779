//! Saves the record, and asks before anything in a file would be lost.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::actions::{Load, Save};
use super::browser::RecordBrowser;
use super::replace::{Files, Next};
use crate::app::go::errors;
use crate::app::go::state::Go;
use crate::app::shell::core::{Notices, Options, Text};
use crate::app::shell::ui::{
    Answer, Button, Dialogs, Prompt, cancel, overwrite, overwrite_prompt, say_saved,
};
use crate::games::go::review::{Moment, with_notes};
use crate::store::RecordFile;
use crate::words::moments::Voice;

pub fn apply_actions(
    mut asked: MessageReader<Save>,
    mut go: ResMut<Go>,
    mut files: ResMut<Files>,
    mut dialogs: ResMut<Dialogs>,
    options: Res<Options>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: Notices,
) {
    let text = Res::clone(&notices.text);
    let note = |moment: &Moment, size| Voice { text: &text, size, listener: None }.note(moment);
    for save in asked.read() {
        let mut write =
            |path: &Path| match RecordFile::save(path, &with_notes(go.collection(), note).to_sgf()) {
                Ok(file) => {
                    say_saved(path, &mut notices);
                    go.mark_saved();
                    Ok(file)
                }
                Err(error) => Err(Prompt::report("cannot-save", errors::file_error(&error, &text))),
            };
        let written = match (save, files.file.as_ref()) {
            (Save::ToItsFile, Some(file)) if file.is_safe_to_replace() => {
                if file.has_changed() {
                    Err(changed_prompt(&file.path, &text))
                } else {
                    write(&file.path)
                }
            }
            (Save::As(path), own) if path.exists() => {
                let mut prompt = overwrite_prompt(path, Save::Over(path.clone()));
                if own.is_some_and(|own| own.is_at(path) && !own.is_safe_to_replace()) {
                    prompt.body = text.with("not-read-for-certain", [("path", prompt.body.as_str().into())]);
                }
                Err(prompt)
            }
            (Save::As(path) | Save::Over(path), _) => write(path),
            (Save::ToItsFile | Save::AskForName, _) => {
                dialogs.open(RecordBrowser::saving(go.record(), files.file.as_ref(), &options));
                continue;
            }
            (Save::Copy, _) => {
                clipboard.set_text(&with_notes(&go.record().clone().into(), note).to_sgf());
                notices.say("copied");
                continue;
            }
            (Save::KeepPlaying, _) => {
                dialogs.close_all();
                continue;
            }
            (Save::Discard, _) => {
                files.consent();
                continue;
            }
        };
        match written {
            Ok(file) => {
                // A copy of this file that waits to be opened was read before the save, and is out of date.
                files
                    .waiting
                    .take_if(|(next, _)| matches!(next, Next::Game(next) if next.is_from(&file.path)));
                files.consent();
                files.file = Some(file);
                dialogs.close_all();
            }
            Err(prompt) => dialogs.open(prompt),
        }
    }
}

fn changed_prompt(path: &Path, text: &Text) -> Prompt {
    let buttons = vec![
        overwrite(Save::Over(path.into())),
        Button::new("save-as", Answer::CloseWith(Save::AskForName.into())).home(true),
        Button::new("reload", Answer::CloseWith(Load::Reload.into())).irreversible(),
        cancel(),
    ];
    Prompt {
        heading: "file-changed",
        body: text.with("file-changed-explained", [("path", path.display().to_string().into())]),
        buttons,
    }
}
