//! The problem mode, which borrows the board and leaves the game on it untouched.

mod due;

use std::cmp::Ordering;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::engines::{EngineTask, Engines, Role, Thinking};
use super::state::Go;
use super::state::{GoProgress, GoStep, Mode, ProblemSource, SCENE, StartProblems};
use super::tab::{SelectTab, Tab};
use super::view::{Annotation, BoardCursor, BoardPosition, BoardView, Refused, Source};
use crate::app::shell::core::{Notices, Saves, Sound};
use crate::app::shell::ui::Navigate;
use crate::games::go::engine::EngineChoice;
use crate::games::go::problems::{Answered, ProblemSet, Question, Verdict};
use crate::games::go::record::NodeId;
use crate::games::go::{Illegal, Move};
use crate::store::today;

pub use due::StartDue;

/// Between the moves of an answer.
const PACE: Duration = Duration::from_millis(350);

/// What a learner can ask of the problems.
#[derive(Message, Clone, Copy)]
pub enum ProblemAction {
    /// Starts a new try at one of the set.
    Open(usize),
    Play(Move),
    ShowSolution,
}

/// Asks for the review's moment at this node as a problem.
#[derive(Message, Clone, Copy)]
pub struct TryMoment(pub NodeId);

/// The set that is open.
#[derive(Resource)]
pub struct Problems {
    pub set: ProblemSet,
    pub source: ProblemSource,
    /// Why the learner's last move was not taken.
    pub refusal: Option<Illegal>,
    /// The answer is taking long enough to say so.
    pub is_thinking: bool,
    task: Option<EngineTask<Answered>>,
    /// When the board last changed.
    shown_at: Duration,
}

/// What takes in the first try at a question.
#[derive(SystemParam)]
struct Results<'w> {
    progress: ResMut<'w, GoProgress>,
    saves: Res<'w, Saves>,
}

impl Results<'_> {
    /// Enters the result. A question that is to come back is copied to the data folder, and else its copy is deleted.
    fn note(&mut self, question: &Question, result: Option<bool>) {
        let Some(is_right) = result else { return };
        let (id, queue) = (question.id(), &mut self.progress.problems);
        queue.note(id, is_right, today());
        match queue.schedule.get(&id) {
            Some(_) => self.saves.keep_question(question.clone()),
            None => self.saves.forget_question(id),
        };
    }
}

pub fn plugin(app: &mut App) {
    let in_mode = (take_answer.in_set(GoStep::Computer), show_problem.in_set(GoStep::Annotate));
    app.add_message::<ProblemAction>()
        .add_message::<StartDue>()
        .add_message::<TryMoment>()
        .add_systems(Update, (due::read_due, try_moment).in_set(GoStep::Actions))
        .add_systems(Update, apply_actions.in_set(GoStep::Actions))
        .add_systems(Update, start.after(GoStep::Reset).before(GoStep::Computer))
        .add_systems(Update, in_mode.run_if(in_state(Mode::Problem)));
}

fn try_moment(mut asked: MessageReader<TryMoment>, go: Res<Go>, mut start: MessageWriter<StartProblems>) {
    let moments = asked.read().filter_map(|&TryMoment(node)| go.review().moments.as_ref()?.at(node));
    let questions = moments.map(|moment| vec![Question::of_moment(go.record(), moment)]);
    start.write_batch(questions.map(|one| StartProblems(ProblemSource::Review, one)));
}

/// A topic or a file is taken up at its first problem that has not been tried. A missed one comes back by itself.
fn start(
    mut asked: MessageReader<StartProblems>,
    mut tabs: MessageWriter<SelectTab>,
    mut cursor: ResMut<BoardCursor>,
    progress: Res<GoProgress>,
    mut notices: Notices,
    mut commands: Commands,
) {
    for StartProblems(source, questions) in asked.read().cloned() {
        let skips = matches!(source, ProblemSource::Topic(_) | ProblemSource::File(_));
        let is_done = |question: &Question| skips && progress.problems.has_met(question.id());
        if let Some(set) = ProblemSet::new(questions, is_done) {
            commands.insert_resource(Problems {
                set,
                source,
                refusal: None,
                is_thinking: false,
                task: None,
                shown_at: default(),
            });
            *cursor = default();
            tabs.write(SelectTab(Tab::Problems));
            commands.write_message(Navigate::To(SCENE));
        } else {
            notices.say("due-are-gone");
        }
    }
}

fn apply_actions(
    mut actions: MessageReader<ProblemAction>,
    mut problems: Option<ResMut<Problems>>,
    mut results: Results,
    mut thinking: Thinking,
    mut cursor: ResMut<BoardCursor>,
    mut refusals: MessageWriter<Refused>,
) {
    for &action in actions.read() {
        match (action, problems.as_deref_mut()) {
            (_, None) => {}
            (ProblemAction::Open(index), Some(problems)) => {
                if index != problems.set.index() {
                    *cursor = default();
                }
                (problems.task, problems.refusal) = (None, None);
                problems.set.open(index);
            }
            (ProblemAction::Play(play), Some(problems)) => {
                problems.play(play, &mut thinking.engines, thinking.wake.now());
                refusals.write_batch(
                    play.point().zip(problems.refusal).map(|(point, cause)| Refused(point, cause)),
                );
            }
            (ProblemAction::ShowSolution, Some(problems)) => {
                (problems.task, problems.refusal, problems.shown_at) = (None, None, thinking.wake.now());
                let result = problems.set.show_solution();
                results.note(problems.set.question(), result);
            }
        }
    }
}

impl Problems {
    /// A mistake is judged by the analyst, as in its review. A problem seldom needs an engine, so the embedded one will do.
    fn play(&mut self, play: Move, engines: &mut Engines, now: Duration) {
        let choice = match self.set.question() {
            Question::Problem(_) => EngineChoice::EMBEDDED,
            Question::OwnMistake(_) => engines.factory.analyst(),
        };
        let played = self.set.play(play);
        self.refusal = played.as_ref().err().copied();
        if let Ok(Some(pending)) = played {
            let engine = engines.get(Role::Teacher, choice);
            self.task =
                Some(engine.ask(move |engine, stop, answer| pending.answer(engine, stop).map(answer)));
            self.shown_at = now;
        }
    }
}

/// The result is settled at once, and the answer's moves then come one by one.
fn take_answer(
    mut problems: ResMut<Problems>,
    mut results: Results,
    mut thinking: Thinking,
    mut sounds: MessageWriter<Sound>,
) {
    // Nothing is changed while the board waits for the learner, so that it need not be made again.
    if problems.task.is_none() && problems.set.line.is_all_shown() && !problems.is_thinking {
        return;
    }
    let Problems { set, task, shown_at, is_thinking, .. } = &mut *problems;
    let was_judged = set.shown_verdict().is_some();
    let answer = task.as_mut().and_then(|task| task.answers(&mut thinking.wake).pop());
    task.take_if(|task| task.is_done());
    match answer {
        Some(Ok(answered)) => {
            let result = set.take(answered);
            results.note(set.question(), result);
        }
        Some(Err(error)) => {
            set.open(set.index());
            thinking.report_failure(&error);
        }
        None => {}
    }
    let wake = &mut thinking.wake;
    let is_slow = set.awaits_answer() && wake.is_due(*shown_at + PACE);
    if std::mem::replace(is_thinking, is_slow) != is_slow {
        wake.again();
    }
    if !set.line.is_all_shown() && wake.is_due(*shown_at + PACE) {
        set.line.show(set.line.shown().len() + 1);
        *shown_at = wake.now();
        wake.again();
    }
    if !was_judged && matches!(set.shown_verdict(), Some((Verdict::Right, _))) {
        sounds.write(Sound::of_result(Ordering::Greater));
    }
}

/// The moves are numbered once the try is over.
fn show_problem(problems: Res<Problems>, cursor: Res<BoardCursor>, mut view: ResMut<BoardView>) {
    let set = &problems.set;
    let is_over = set.verdict().is_some() || set.shows_solution();
    let source = Source::Problem { revision: problems.last_changed().get() };
    if view.position.source != source {
        let game = set.line.game();
        let mut marks =
            if let Question::Problem(problem) = set.question() { problem.marks() } else { default() };
        marks.retain(|&point, _| game.board().get(point) == set.line.start().board().get(point));
        if is_over {
            marks.extend(set.line.numbers());
        }
        view.position = BoardPosition { marks, view: set.view, ..BoardPosition::of(source, &game) };
    }
    view.show_only_position(cursor.aim.filter(|_| set.is_asking()));
    if let Question::OwnMistake(mistake) = set.question()
        && set.line.moves.is_empty()
    {
        view.annotations.extend(mistake.played.point().map(Annotation::Cross));
    }
    if let Question::OwnMistake(mistake) = set.question()
        && let Some(found) = set.why_wrong.as_ref().or(mistake.explanation.as_ref()).filter(|_| is_over)
    {
        view.mark_subject(found);
    }
}
