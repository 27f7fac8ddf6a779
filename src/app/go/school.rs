//! The lessons, which borrow the board and leave the game on it untouched.

use bevy::prelude::*;

use super::action::{Action, Study};
use super::{Looking, words};
use crate::app::shell::core::Text;
use crate::games::go::Move;
use crate::games::go::lessons::{Attempt, LESSONS, Verdict};

#[derive(Resource, Default)]
pub struct School {
    /// `Some` while a lesson is on the board.
    pub attempt: Option<Attempt>,
    /// The lesson that is open or, if none is, the one to come back to.
    pub index: usize,
    /// Why the learner's last move was not right.
    pub correction: Option<String>,
    pub shows_answer: bool,
}

pub fn carry_out(
    mut actions: MessageReader<Action>,
    mut school: ResMut<School>,
    mut looking: ResMut<Looking>,
    text: Res<Text>,
) {
    for action in actions.read() {
        match *action {
            Action::Study(Study::Resume) => school.open(None, &mut looking),
            Action::Study(Study::Open(index)) => school.open(Some(index), &mut looking),
            Action::Study(Study::ShowAnswer) => school.shows_answer ^= true,
            Action::Study(Study::Play(play)) => school.judge(play, &text),
            Action::Study(Study::Leave) | Action::Ask(_) | Action::File(_) => school.attempt = None,
            _ => {}
        }
    }
}

pub fn leave(mut school: ResMut<School>) {
    school.attempt = None;
}

impl School {
    fn open(&mut self, index: Option<usize>, looking: &mut Looking) {
        let index = index.unwrap_or(self.index);
        *self = School { attempt: LESSONS.get(index).map(Attempt::new), index, ..default() };
        looking.cursor = default();
    }

    fn judge(&mut self, play: Move, text: &Text) {
        let Some(attempt) = &mut self.attempt else { return };
        self.correction = match attempt.play(play) {
            Verdict::Right | Verdict::Continue => None,
            Verdict::Wrong { reason } => Some(text.get(&reason)),
            Verdict::Illegal(cause) => Some(words::refusal(cause.into(), text)),
        };
        self.shows_answer &= self.correction.is_some();
    }
}
