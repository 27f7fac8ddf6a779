//! Text that is typed into the record, and the dialogs for a comment and a label.

use bevy::prelude::*;

use crate::app::go::state::Go;
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{Answer, Button, Dialog, Pane, cancel};
use crate::games::go::Point;
use crate::games::go::record::{Field, Mark, NodeId};
use crate::games::go::session::Session;

/// Text to keep. It names its node, since the computer can move while it is being typed.
#[derive(Message, Clone)]
pub enum Typed {
    Comment(NodeId, String),
    Label(NodeId, Point, String),
    Details(Vec<(Field, String)>),
}

pub fn keep_typed(mut typed: MessageReader<Typed>, mut go: ResMut<Go>) {
    for typed in typed.read() {
        match typed.clone() {
            Typed::Comment(node, comment) => go.at_node(node, |session| session.set_comment(&comment)),
            Typed::Label(node, point, label) => {
                go.at_node(node, |session| session.set_mark(point, Some(Mark::Label(label))))
            }
            // The dialog lets no bad komi through, and nothing else can be refused.
            Typed::Details(details) => _ = go.set_details(&details),
        }
    }
}

/// The row that keeps a dialog's draft or drops it. `entered` keeps it too.
pub fn confirm(dialog: &impl Dialog, pane: &mut Pane, entered: bool) -> Option<Answer> {
    let keep = Button::new("ok", true).shortcuts(&[Intent::Menu]).main(true);
    let keeps = pane.row([keep, cancel().map(|_| false)]).or(entered.then_some(true))?;
    Some(dialog.draft().filter(|_| keeps).map_or(Answer::Close, Answer::CloseWith))
}

/// A node's comment, as it is being typed.
pub struct CommentForm(NodeId, String);

impl CommentForm {
    pub fn of(session: &Session) -> CommentForm {
        CommentForm(session.node(), session.comment())
    }
}

impl Dialog for CommentForm {
    fn frame(&self) -> (&'static str, f32) {
        ("comment", 660.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        pane.text_box("comment", &mut self.1, 320.0);
        confirm(self, pane, false)
    }

    fn draft(&self) -> Option<BoxedMessage> {
        Some(Typed::Comment(self.0, self.1.clone()).into())
    }
}

/// A point's label, as it is being typed.
pub struct LabelForm {
    node: NodeId,
    point: Point,
    before: String,
    text: String,
}

impl LabelForm {
    pub fn at(session: &Session, point: Point) -> LabelForm {
        let text =
            if let Some(Mark::Label(label)) = session.marks().remove(&point) { label } else { String::new() };
        LabelForm { node: session.node(), point, before: text.clone(), text }
    }
}

impl Dialog for LabelForm {
    fn frame(&self) -> (&'static str, f32) {
        ("label", 420.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        let entered = pane.field("label-text", &mut self.text, true);
        confirm(self, pane, entered)
    }

    /// With nothing typed, it would only erase a mark of another kind.
    fn draft(&self) -> Option<BoxedMessage> {
        (self.text != self.before)
            .then(|| Typed::Label(self.node, self.point, self.text.trim().into()).into())
    }
}
