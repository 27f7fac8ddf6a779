//! Dialogs that any plugin can open, and that lie one on another.

use bevy::prelude::*;

use super::button::Button;
use super::button_face::buttons;
use super::element::column;
use super::list::reader;
use super::screen::Screen;
use crate::app::shell::core::{BoxedMessage, Quit};
use crate::app::shell::input::{Controls, Intent};

/// A dialog that holds all that it shows, and answers with a message.
pub trait Dialog: Send + Sync + 'static {
    /// The message that heads it.
    fn heading(&self) -> &'static str;

    /// Draws it, and gives what the player made of it.
    fn show(&mut self, screen: &mut Screen) -> Option<Answer>;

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
    /// If one with the same heading is open, that one and those above it are closed first.
    pub fn open(&mut self, dialog: impl Dialog) {
        self.close(dialog.heading());
        self.0.push(Box::new(dialog));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_open(&self, heading: &str) -> bool {
        self.0.iter().any(|dialog| dialog.heading() == heading)
    }

    /// Closes the dialog with this heading, and those above it.
    pub fn close(&mut self, heading: &str) {
        self.0.truncate(self.0.iter().take_while(|dialog| dialog.heading() != heading).count());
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
    fn heading(&self) -> &'static str {
        self.heading
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let body = (!self.body.is_empty()).then(|| reader(self.heading, self.body.clone()));
        let width = if self.buttons.len() > 3 { 768.0 } else { 628.0 };
        screen.dialog(self.heading, width, column![body, buttons(self.buttons.clone())].gap(14.0))
    }
}

/// The one button of a dialog that only has to be read.
pub fn close() -> Button<()> {
    Button::new("close", ()).shortcuts(&[Intent::Back]).home(true)
}

/// The button that keeps what a dialog has changed.
pub fn ok<A>(action: A) -> Button<A> {
    Button::new("ok", action).shortcuts(&[Intent::Menu]).main(true)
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

pub fn show_top_dialog(mut screen: Screen, mut dialogs: ResMut<Dialogs>) {
    let Some(answer) = dialogs.0.last_mut().and_then(|dialog| dialog.show(&mut screen)) else { return };
    if !matches!(answer, Answer::Send(_)) {
        dialogs.0.pop();
    }
    if let Answer::CloseWith(message) | Answer::Send(message) = answer {
        screen.send(Some(message));
    }
    screen.controls.redraw();
}

/// A dialog that opened after this frame's were drawn needs a frame of its own.
pub fn redraw_for_new_dialog(
    dialogs: Res<Dialogs>,
    mut controls: ResMut<Controls>,
    mut top: Local<Option<&'static str>>,
) {
    let now = dialogs.0.last().map(|dialog| dialog.heading());
    if std::mem::replace(&mut *top, now) != now {
        controls.redraw();
    }
}
