//! The dialog that chooses what to solve: what is due, one of our topics, or the player's own files.

use crate::app::go::files::OpenDialog;
use crate::app::go::problems::StartDue;
use crate::app::go::state::{ProblemSource, StartProblems};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{Answer, Button, Dialog, Loading, Screen, buttons, column, note, setting};
use crate::games::go::problems::{Problem, Question, Queue, Topic};
use crate::store::today;

pub struct ProblemSets {
    due: usize,
    topics: Loading<[(&'static str, Vec<Entry>); Topic::ALL.len()]>,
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
        let solved = queue.solved.clone();
        let entry = move |problem: Problem| {
            let (grade, question) = (problem.grade(), Question::Problem(problem));
            Entry { is_solved: solved.contains(&question.id()), question, grade }
        };
        let read =
            move || Topic::ALL.map(|topic| (topic.name, topic.problems().into_iter().map(&entry).collect()));
        ProblemSets { due: queue.due(today()).count(), topics: Loading::new(read), grade: None }
    }
}

impl Dialog for ProblemSets {
    fn heading(&self) -> &'static str {
        "problems"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (text, due, grade) = (screen.text(), self.due, self.grade);
        let topics =
            self.topics.get(screen).into_iter().flatten().enumerate().map(|(index, (name, entries))| {
                let chosen = entries.iter().filter(move |entry| grade.is_none() || grade == entry.grade);
                let (solved, all) =
                    (chosen.clone().filter(|entry| entry.is_solved).count(), chosen.clone().count());
                let topic = text.get(&format!("topic-{name}")).into();
                let label = text
                    .with("topic-solved", [("topic", topic), ("solved", solved.into()), ("all", all.into())]);
                let topic = Button::new("topic", ()).index(index).label(label).enabled(all > 0);
                buttons([topic.home(due == 0 && index == 0)]).map(|()| {
                    let questions = chosen.map(|entry| entry.question.clone()).collect();
                    Answer::CloseWith(StartProblems(ProblemSource::Topic(name), questions).into())
                })
            });
        let start_due = Button::new("due-today", Answer::CloseWith(StartDue.into())).home(true);
        let grades = [None].into_iter().chain((1..=Problem::HARDEST_GRADE).map(Some));
        let contents = column![
            (due > 0).then(|| buttons([start_due.label(text.with("due-today", [("count", due.into())]))])),
            note(if due > 0 { "due-explained" } else { "nothing-due" }),
            setting("difficulty", &mut self.grade, grades, |grade| match grade {
                None => text.get("any-difficulty"),
                Some(grade) => text.part_of(grade.into(), Problem::HARDEST_GRADE.into()),
            }),
            Vec::from_iter(topics),
            buttons([
                Button::new("open-problems", Answer::Send(OpenDialog::OpenProblems.into())).weight(1.6),
                Button::new("close", Answer::Close).shortcuts(&[Intent::Back]),
            ]),
        ];
        screen.dialog("problems", 610.0, contents)
    }
}
