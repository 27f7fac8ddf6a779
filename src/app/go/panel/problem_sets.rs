//! The dialog that chooses what to solve: what is due, one of our topics, or the player's own files.

use crate::app::go::files::OpenDialog;
use crate::app::go::problems::ProblemAction;
use crate::app::go::state::{ProblemSource, StartProblems};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{MUTED, SMALL};
use crate::app::shell::ui::{Answer, Button, Dialog, Pane};
use crate::games::go::problems::{Problem, Question, Queue, Topic};
use crate::store::today;

pub struct ProblemSets {
    due: usize,
    topics: [(&'static str, Vec<Entry>); Topic::ALL.len()],
    /// `None` for all of them.
    grade: Option<u8>,
}

struct Entry {
    question: Question,
    grade: Option<u8>,
    is_solved: bool,
}

impl ProblemSets {
    pub fn new(queue: &Queue) -> ProblemSets {
        let entry = |problem: Problem| {
            let (grade, question) = (problem.grade(), Question::Problem(problem));
            Entry { is_solved: queue.solved.contains(&question.id()), question, grade }
        };
        let topics = Topic::ALL.map(|topic| (topic.name, topic.problems().into_iter().map(entry).collect()));
        ProblemSets { due: queue.due(today()).count(), topics, grade: None }
    }

    fn offer_topic(&self, pane: &mut Pane, index: usize) -> Option<Answer> {
        let (name, entries) = &self.topics[index];
        let chosen =
            || entries.iter().filter(|entry| self.grade.is_none_or(|grade| Some(grade) == entry.grade));
        let (solved, all) = (chosen().filter(|entry| entry.is_solved).count(), chosen().count());
        let topic = pane.text.get(&format!("topic-{name}")).into();
        let label = pane
            .text
            .with("topic-solved", [("topic", topic), ("solved", solved.into()), ("all", all.into())]);
        let button = Button::new("topic", ()).index(index).label(label).enabled(all > 0);
        pane.row([button.home(self.due == 0 && index == 0)])?;
        let questions = chosen().map(|entry| entry.question.clone()).collect();
        Some(Answer::CloseWith(StartProblems(ProblemSource::Topic(name), questions).into()))
    }
}

impl Dialog for ProblemSets {
    fn frame(&self) -> (&'static str, f32) {
        ("problems", 560.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        let text = pane.text;
        let due = Button::new("due-today", Answer::CloseWith(ProblemAction::StartDue.into())).home(true);
        let chosen = (self.due > 0)
            .then(|| pane.row([due.label(text.with("due-today", [("count", self.due.into())]))]));
        pane.paragraph_at_size(
            text.get(if self.due > 0 { "due-explained" } else { "nothing-due" }),
            SMALL,
            MUTED,
        );
        let grades = Vec::from_iter([None].into_iter().chain((1..=Problem::HARDEST_GRADE).map(Some)));
        pane.stepper("difficulty", &mut self.grade, &grades, |grade| {
            grade.map_or_else(
                || text.get("any-difficulty"),
                |grade| text.part_of(grade.into(), Problem::HARDEST_GRADE.into()),
            )
        });
        let topic = (0..self.topics.len()).fold(None, |topic, index| self.offer_topic(pane, index).or(topic));
        pane.ui.add_space(6.0);
        let open = Button::new("open-problems", Answer::Send(OpenDialog::OpenProblems.into())).weight(1.6);
        pane.row([open, Button::new("close", Answer::Close).shortcuts(&[Intent::Back])])
            .or(topic)
            .or(chosen.flatten())
    }
}
