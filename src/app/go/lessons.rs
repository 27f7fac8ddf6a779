//! The lessons, which borrow the board and leave the game on it untouched.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::state::{GoStep, Mode, SCENE, Tab};
use super::view::{Annotation, BoardCursor, BoardView, Position, Quality, Source};
use super::words;
use crate::app::shell::core::{Sound, Text};
use crate::games::go::Move;
use crate::games::go::lessons::{Attempt, LESSONS, Verdict};

/// What a learner can ask of the lessons.
#[derive(Message, Clone, Copy)]
pub enum LessonAction {
    /// Opens the lesson that was last open.
    Resume,
    Open(usize),
    Play(Move),
    SwitchAnswer,
}

/// The lesson that is open or, outside the lessons, the one to come back to.
#[derive(Resource)]
pub struct Lessons {
    pub index: usize,
    pub attempt: Attempt,
    /// Why the learner's last move was not right.
    pub correction: Option<String>,
    pub shows_answer: bool,
}

impl Lessons {
    /// At the start of a lesson. After the last comes the first.
    pub fn at(index: usize) -> Lessons {
        let index = index % LESSONS.len();
        Lessons { index, attempt: Attempt::new(&LESSONS[index]), correction: None, shows_answer: false }
    }

    /// Says whether that move solved the lesson.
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
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Lessons::at(0))
        .add_message::<LessonAction>()
        .add_systems(OnExit(SCENE), leave)
        .add_systems(Update, carry_out.in_set(GoStep::Actions))
        .add_systems(Update, show_lesson.in_set(GoStep::Annotate).run_if(in_state(Mode::Lesson)));
}

fn leave(mut tab: ResMut<Tab>) {
    if *tab == Tab::Lessons {
        *tab = Tab::Play;
    }
}

fn carry_out(
    mut actions: MessageReader<LessonAction>,
    (mut lessons, mut tab, mut cursor): (ResMut<Lessons>, ResMut<Tab>, ResMut<BoardCursor>),
    text: Res<Text>,
    mut sounds: MessageWriter<Sound>,
) {
    for &action in actions.read() {
        match action {
            LessonAction::Resume => {
                (*lessons, *tab, *cursor) = (Lessons::at(lessons.index), Tab::Lessons, default())
            }
            LessonAction::Open(index) => (*lessons, *cursor) = (Lessons::at(index), default()),
            LessonAction::SwitchAnswer => lessons.shows_answer ^= true,
            LessonAction::Play(play) => {
                _ = sounds.write_batch(lessons.play(play, &text).then(|| Sound::of_result(Ordering::Greater)))
            }
        }
    }
}

fn show_lesson(lessons: Res<Lessons>, cursor: Res<BoardCursor>, mut view: ResMut<BoardView>) {
    let (attempt, game) = (&lessons.attempt, lessons.attempt.game());
    let source = Source::Lesson { index: lessons.index, moves: game.move_count() };
    if view.position.source != source {
        view.position =
            Position { marks: attempt.marks(), count: attempt.count(), ..Position::of(source, game) };
    }
    view.shows_numbers = false;
    view.ghost = cursor
        .aim
        .filter(|&point| game.check(Move::Place(point)).is_ok())
        .map(|point| (point, game.to_play()));
    if let Some(Move::Place(point)) = attempt.hint().filter(|_| lessons.shows_answer) {
        view.annotations.push(Annotation::Suggestion(point, Quality::Best, default()));
    }
}
