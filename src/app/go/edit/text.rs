//! Text that is typed into the record, and the dialogs for a comment and a label.

use bevy::prelude::*;

use crate::app::go::state::Go;
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::ui::{
    Answer, Dialog, Element, Screen, buttons, cancel, choice, column, field, ok, text_box,
};
use crate::games::go::Point;
use crate::games::go::record::{Field, Mark, MoveAnnotation, NodeId};
use crate::games::go::session::Session;

const ANNOTATIONS: [(Option<MoveAnnotation>, &str); 5] = [
    (None, "move-unmarked"),
    (Some(MoveAnnotation::Tesuji), "move-good"),
    (Some(MoveAnnotation::Bad), "move-bad"),
    (Some(MoveAnnotation::Doubtful), "move-doubtful"),
    (Some(MoveAnnotation::Interesting), "move-interesting"),
];

/// Text to keep. It names its node, since the computer can move while it is being typed.
#[derive(Message, Clone)]
pub enum Typed {
    Comment(NodeId, String, Option<MoveAnnotation>),
    Label(NodeId, Point, String),
    Details(Vec<(Field, String)>),
}

pub fn keep_typed(mut typed: MessageReader<Typed>, mut go: ResMut<Go>) {
    for typed in typed.read() {
        match typed.clone() {
            Typed::Comment(node, comment, annotation) => go.set_comment_at(node, &comment, annotation),
            Typed::Label(node, point, label) => go.set_label_at(node, point, label),
            // The dialog lets no bad komi through, and nothing else can be refused.
            Typed::Details(details) => _ = go.set_details(&details),
        }
    }
}

/// Gives whether to keep what was typed.
pub fn ok_or_cancel<'a>() -> Element<'a, bool> {
    buttons([ok(true), cancel().map(|_| false)])
}

/// Closes a dialog, and keeps or drops what was typed into it.
pub fn answer(dialog: &impl Dialog, keeps: bool) -> Answer {
    dialog.draft().filter(|_| keeps).map_or(Answer::Close, Answer::CloseWith)
}

/// The dialog beside the board for a node's comment, and for marking its move as good or bad.
pub struct CommentForm {
    node: NodeId,
    text: String,
    is_move: bool,
    annotation: Option<MoveAnnotation>,
}

impl CommentForm {
    pub fn of(session: &Session) -> CommentForm {
        let (node, text) = (session.node(), session.comment());
        let properties = session.record().tree().properties(node);
        CommentForm {
            node,
            text,
            is_move: properties.mover().is_some(),
            annotation: properties.move_annotation(),
        }
    }
}

impl Dialog for CommentForm {
    fn heading(&self) -> &'static str {
        "comment"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let contents = column![
            self.is_move.then(|| choice("this-move", &mut self.annotation, &ANNOTATIONS)),
            text_box("comment", &mut self.text).map(|()| true),
            ok_or_cancel(),
        ];
        screen.docked_dialog("comment", "this-move", contents).map(|keeps| answer(self, keeps))
    }

    fn draft(&self) -> Option<BoxedMessage> {
        Some(Typed::Comment(self.node, self.text.clone(), self.annotation).into())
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
    fn heading(&self) -> &'static str {
        "label"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let contents = column![field("label-text", &mut self.text, true).map(|()| true), ok_or_cancel()];
        screen.dialog("label", 470.0, contents).map(|keeps| answer(self, keeps))
    }

    /// Nothing is kept unless the text has changed, since an empty label would erase any other mark on the point.
    fn draft(&self) -> Option<BoxedMessage> {
        (self.text != self.before)
            .then(|| Typed::Label(self.node, self.point, self.text.trim().into()).into())
    }
}
