//! The dialog that lists the lessons.

use crate::app::go::lessons::LessonAction;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{Answer, Button, Dialog, Screen, buttons, column};
use crate::games::go::lessons::{LESSONS, Solved};

pub struct LessonList {
    pub solved: Solved,
    /// The index of the one on the board.
    pub open: usize,
}

impl Dialog for LessonList {
    fn heading(&self) -> &'static str {
        "lessons"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let text = screen.text();
        let to_lesson = |index: usize| {
            let label = text.with(
                if self.solved.has_finished(index) { "lesson-finished" } else { "lesson-numbered" },
                [("number", (index + 1).into()), ("name", text.get(&LESSONS[index].title()).into())],
            );
            let open = Answer::CloseWith(LessonAction::Open(self.solved.start_of(index)).into());
            Button::new("lesson", open).index(index).label(label).home(index == self.open)
        };
        let pairs = (0..LESSONS.len()).step_by(2).map(|first| (first..LESSONS.len()).take(2).map(to_lesson));
        let close = Button::new("close", Answer::Close).shortcuts(&[Intent::Back]).quiet();
        screen.dialog("lessons", 680.0, column![Vec::from_iter(pairs.map(buttons)), buttons([close])])
    }
}
