//! The lessons, which borrow the board and leave the game on it untouched.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::state::{GoProgress, GoStep, Mode};
use super::tab::{SelectTab, Tab};
use super::view::{Annotation, BoardCursor, BoardPosition, BoardView, Refused, Source};
use super::words;
use crate::app::shell::core::{Sound, Text};
use crate::games::go::Move;
use crate::games::go::lessons::{Attempt, LESSONS, Place, Verdict};

/// What a learner can ask of the lessons.
#[derive(Message, Clone, Copy)]
pub enum LessonAction {
    /// Opens the lesson that was last open.
    Resume,
    /// Opens the lesson of this name, from a review that it then leads back to.
    LookUp(&'static str),
    Open(Place),
    Play(Move),
    TakeBack,
    SwitchAnswer,
}

/// The exercise that is open. Outside the lessons, it remembers which lesson to come back to.
#[derive(Resource)]
pub struct Lessons {
    pub attempt: Attempt,
    /// Why the learner's last move was not right.
    pub correction: Option<String>,
    pub shows_answer: bool,
    pub is_from_review: bool,
    /// Counts the learner's actions.
    revision: u64,
}

impl Lessons {
    pub fn new(place: Place) -> Lessons {
        Lessons {
            attempt: Attempt::new(place),
            correction: None,
            shows_answer: false,
            is_from_review: false,
            revision: 0,
        }
    }

    pub fn lesson_index(&self) -> usize {
        self.attempt.place().lesson_index()
    }

    fn open(&mut self, place: Place) {
        (self.attempt, self.correction, self.shows_answer) = (Attempt::new(place), None, false);
    }

    /// Says whether that move solved the exercise.
    fn play(&mut self, play: Move, text: &Text) -> bool {
        let was_solved = self.attempt.is_solved();
        self.correction = match self.attempt.play(play) {
            Verdict::Right | Verdict::Continue => None,
            Verdict::Wrong { reason } => Some(text.get(&reason)),
            Verdict::Illegal(cause) => Some(words::refusal(cause.into(), text)),
        };
        self.shows_answer &= self.correction.is_some();
        self.attempt.is_solved() && !was_solved
    }

    fn take_back(&mut self) {
        self.attempt.take_back();
        self.correction = None;
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<LessonAction>()
        .add_systems(Update, apply_actions.in_set(GoStep::Actions))
        .add_systems(Update, show_lesson.in_set(GoStep::Annotate).run_if(in_state(Mode::Lesson)));
}

fn apply_actions(
    mut actions: MessageReader<LessonAction>,
    mut lessons: ResMut<Lessons>,
    mut tabs: MessageWriter<SelectTab>,
    mut cursor: ResMut<BoardCursor>,
    text: Res<Text>,
    mut progress: ResMut<GoProgress>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let lessons = &mut *lessons;
        lessons.revision += 1;
        match action {
            LessonAction::Resume | LessonAction::LookUp(_) => {
                let asked = LESSONS
                    .iter()
                    .position(|lesson| matches!(action, LessonAction::LookUp(name) if name == lesson.name));
                lessons.open(progress.lessons.start_of(asked.unwrap_or(lessons.lesson_index())));
                lessons.is_from_review = asked.is_some();
                tabs.write(SelectTab(Tab::Lessons));
                *cursor = default();
            }
            LessonAction::Open(place) => {
                lessons.open(place);
                *cursor = default();
            }
            LessonAction::TakeBack => lessons.take_back(),
            LessonAction::SwitchAnswer => {
                lessons.take_back();
                lessons.shows_answer ^= true;
            }
            LessonAction::Play(play) => {
                let refused =
                    Refused::of(lessons.attempt.game(), play).filter(|_| !lessons.attempt.is_marking());
                refused.map(|refused| commands.write_message(refused));
                if lessons.play(play, &text) {
                    progress.lessons.insert(lessons.attempt.place());
                    commands.write_message(Sound::of_result(Ordering::Greater));
                }
            }
        }
    }
}

fn show_lesson(lessons: Res<Lessons>, cursor: Res<BoardCursor>, mut view: ResMut<BoardView>) {
    let (attempt, game) = (&lessons.attempt, lessons.attempt.game());
    let source = Source::Lesson { place: attempt.place(), revision: lessons.revision };
    if view.position.source != source {
        let (marks, count, dead) = (attempt.marks(), attempt.count(), attempt.dead_stones());
        view.position = BoardPosition { marks, count, dead, ..BoardPosition::of(source, game) };
    }
    view.shows_numbers = false;
    let takes_stone = !attempt.is_refuted() && !attempt.is_marking();
    view.ghost = cursor
        .aim
        .filter(|&point| takes_stone && game.check(Move::Place(point)).is_ok())
        .map(|point| (point, game.to_play()));
    if let Some(Move::Place(point)) = attempt.hint().filter(|_| lessons.shows_answer && !attempt.is_refuted())
    {
        view.annotations.push(Annotation::Suggestion(point));
    }
}
