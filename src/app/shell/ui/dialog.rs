//! Dialogs that any plugin can open, and that lie one on another.

use bevy::prelude::*;

use super::button::Button;
use super::pane::Pane;
use super::screen::Screen;
use super::theme::CREAM;
use crate::app::shell::core::{BoxedMessage, Quit};
use crate::app::shell::input::{Controls, Intent};

/// A dialog that holds all that it shows, and answers with a message.
pub trait Dialog: Send + Sync + 'static {
    /// The message that heads it, and its width.
    fn frame(&self) -> (&'static str, f32);

    /// The part that it fills, with no heading, in a scene that has one of this name.
    fn dock(&self) -> Option<&'static str> {
        None
    }

    /// Draws it, and gives what the player made of it.
    fn offer(&mut self, pane: &mut Pane) -> Option<Answer>;

    /// The message that keeps what has been typed, for when the dialog has to go without an answer.
    fn draft(&self) -> Option<BoxedMessage> {
        None
    }
}

/// What the player made of a dialog.
#[derive(Clone)]
pub enum Answer {
    Close,
    CloseWith(BoxedMessage),
    /// The dialog stays until the message's reader closes it, so that a failure loses nothing typed.
    Send(BoxedMessage),
}

/// From the bottom up. Only the top one is drawn, and those beneath keep what was typed into them.
#[derive(Resource, Default)]
pub struct Dialogs(Vec<Box<dyn Dialog>>);

impl Dialogs {
    /// It takes the place of an older one with its heading, and of all that lies on that.
    pub fn open(&mut self, dialog: impl Dialog) {
        self.close(dialog.frame().0);
        self.0.push(Box::new(dialog));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_open(&self, heading: &str) -> bool {
        self.0.iter().any(|dialog| dialog.frame().0 == heading)
    }

    /// Closes the dialog with this heading, and all that lies on it.
    pub fn close(&mut self, heading: &str) {
        self.0.truncate(self.0.iter().take_while(|dialog| dialog.frame().0 != heading).count());
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }

    /// Closes each dialog that text is being typed into, and keeps that text.
    pub fn keep_drafts(&mut self, commands: &mut Commands) {
        self.0.retain(|dialog| dialog.draft().map(|draft| draft.send(commands)).is_none());
    }
}

/// A dialog that is only some words and a row of answers.
pub struct Prompt {
    pub heading: &'static str,
    pub body: String,
    pub buttons: Vec<Button<Answer>>,
}

impl Prompt {
    /// One that only has to be read.
    pub fn report(heading: &'static str, body: String) -> Prompt {
        Prompt { heading, body, buttons: vec![close().map(|()| Answer::Close)] }
    }
}

impl Dialog for Prompt {
    fn frame(&self) -> (&'static str, f32) {
        (self.heading, if self.buttons.len() > 3 { 720.0 } else { 580.0 })
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        if !self.body.is_empty() {
            let rect = pane.strip(pane.height_of(&self.body).min(360.0));
            pane.reader(self.heading, rect, &self.body, CREAM);
        }
        pane.row(self.buttons.clone())
    }
}

/// The one button of a dialog that only has to be read.
pub fn close() -> Button<()> {
    Button::new("close", ()).shortcuts(&[Intent::Back]).home(true)
}

/// The button that closes a dialog and does nothing.
pub fn cancel() -> Button<Answer> {
    Button::new("cancel", Answer::Close).shortcuts(&[Intent::Back])
}

pub fn keep_drafts_on_quitting(quit: Res<Quit>, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    if quit.is_wanted {
        dialogs.keep_drafts(&mut commands);
    }
}

pub fn offer_top_dialog(mut screen: Screen, mut dialogs: ResMut<Dialogs>) {
    let Some(dialog) = dialogs.0.last_mut() else { return };
    let (heading, width) = dialog.frame();
    let answer = match dialog.dock().filter(|part| screen.layout.has(part)) {
        Some(part) => screen.docked_dialog(heading, part, |pane| dialog.offer(pane)),
        None => screen.dialog(heading, width, |pane| dialog.offer(pane)),
    };
    let Some(answer) = answer else { return };
    if !matches!(answer, Answer::Send(_)) {
        dialogs.0.pop();
    }
    if let Answer::CloseWith(message) | Answer::Send(message) = answer {
        screen.send(Some(message));
    }
    screen.controls.redraw();
}

/// A dialog that opened after this frame's were drawn needs a frame of its own.
pub fn show_new_dialog(
    dialogs: Res<Dialogs>,
    mut controls: ResMut<Controls>,
    mut top: Local<Option<&'static str>>,
) {
    let now = dialogs.0.last().map(|dialog| dialog.frame().0);
    if std::mem::replace(&mut *top, now) != now {
        controls.redraw();
    }
}
