//! Looking through a match's record, annotating it and editing it. [`Session`] says what each of these does.

use super::Match;
use crate::games::go::record::{Field, Mark, MoveAnnotation, NodeId};
use crate::games::go::review::Finding;
use crate::games::go::session::{Session, Tool, Way};
use crate::games::go::{BadScore, Colour, Move, Point};

impl Match {
    pub fn go(&mut self, way: Way) {
        self.session.go(way);
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.session.go_to(node);
    }

    /// A trial belongs to the game that it was started in.
    pub fn switch_game(&mut self, index: usize) {
        self.forget_trial();
        self.edit(|session| session.switch_game(index));
    }

    pub fn start_guessing(&mut self) {
        self.session.start_guessing();
    }

    pub fn stop_guessing(&mut self) {
        self.session.stop_guessing();
    }

    /// The node is named, since the computer may have moved while the comment was typed.
    pub fn set_comment_at(&mut self, node: NodeId, comment: &str, annotation: Option<MoveAnnotation>) {
        self.session.at_node(node, |session| {
            session.set_comment(comment);
            session.set_move_annotation(annotation);
        });
    }

    pub fn set_label_at(&mut self, node: NodeId, point: Point, label: String) {
        self.session.at_node(node, |session| session.set_mark(point, Some(Mark::Label(label))));
    }

    pub fn set_details(&mut self, details: &[(Field, impl AsRef<str>)]) -> Result<(), BadScore> {
        self.session.set_details(details)
    }

    pub fn use_tool(&mut self, tool: &Tool, point: Point) {
        self.edit(|session| session.use_tool(tool, point));
    }

    pub fn set_to_play(&mut self, colour: Colour) {
        self.edit(|session| session.set_to_play(colour));
    }

    /// A variation makes the game unrated.
    pub fn add_line(&mut self, line: &[Move]) {
        self.stop_rating();
        self.session.add_line(line);
    }

    pub fn promote_branch(&mut self) {
        self.edit(Session::promote_branch);
    }

    pub fn delete_branch(&mut self) {
        self.edit(Session::delete_branch);
    }

    pub fn undo_edit(&mut self) {
        self.edit(Session::undo_edit);
    }

    pub fn redo_edit(&mut self) {
        self.edit(Session::redo_edit);
    }

    pub fn add_finding(&mut self, finding: &Finding) -> bool {
        self.session.add_finding(finding)
    }

    pub fn take_unsaved_review(&mut self) -> bool {
        self.session.take_unsaved_review()
    }

    pub fn forget_review(&mut self) {
        self.session.forget_review();
    }

    pub fn mark_saved(&mut self) {
        self.session.mark_saved();
    }
}
