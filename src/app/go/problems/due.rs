//! Reads the problems that are due from the data folder, in the background.

use bevy::prelude::*;

use crate::app::go::state::{GoProgress, ProblemSource, StartProblems};
use crate::app::shell::core::{Saves, Task, Waker};
use crate::app::shell::input::Controls;
use crate::games::go::problems::{Question, QuestionId};
use crate::store::today;

/// More would be too many for one sitting.
const MOST_AT_ONCE: usize = 40;

/// Asks for the problems that are due today.
#[derive(Message, Clone)]
pub struct StartDue;

/// One that cannot be read just now is in neither list, and so stays due.
#[derive(Default)]
pub struct Read {
    questions: Vec<Question>,
    gone: Vec<QuestionId>,
}

pub fn read_due(
    mut asked: MessageReader<StartDue>,
    mut reading: Local<Option<Task<Read>>>,
    mut progress: ResMut<GoProgress>,
    saves: Res<Saves>,
    waker: Res<Waker>,
    mut controls: ResMut<Controls>,
    mut starts: MessageWriter<StartProblems>,
) {
    if asked.read().count() > 0 {
        let (due, read_question) = (Vec::from_iter(progress.problems.due(today())), saves.question_reader());
        *reading = Some(Task::spawn(&waker, move |answer| {
            let mut read = Read::default();
            for id in due {
                match read_question(id) {
                    Ok(Some(question)) => read.questions.push(question),
                    Ok(None) => read.gone.push(id),
                    Err(_) => {}
                }
                if read.questions.len() == MOST_AT_ONCE {
                    break;
                }
            }
            answer(read)
        }));
    }
    if let Some(Read { questions, gone }) = reading.as_mut().and_then(|task| controls.await_task(task)) {
        *reading = None;
        gone.into_iter().for_each(|id| progress.problems.forget(id));
        starts.write(StartProblems(ProblemSource::Due, questions));
    }
}
