//! Where the player is in the course, and the way on from there.

use bevy::prelude::*;
use rand::rngs::StdRng;

use super::super::charts::Charts;
use super::super::state::Blackjack;
use crate::app::shell::core::{Saves, Scene, Seed, Sound, Wake};
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::train::{Answer, Countdown, Course, Drill, FlashCard, Progress, Topic};

pub const SCENE: Scene = Scene { name: "train", file: include_str!("../../../../scenes/train.ron") };

/// A step of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Strategy,
    RunningCount,
    Decks,
    TrueCount,
    Indices,
    Betting,
}

impl Lesson {
    pub const ALL: [Lesson; 6] = [
        Lesson::Strategy,
        Lesson::RunningCount,
        Lesson::Decks,
        Lesson::TrueCount,
        Lesson::Indices,
        Lesson::Betting,
    ];

    /// The message that names it. With `-text` it is the lesson's own.
    pub fn name(self) -> &'static str {
        match self {
            Lesson::Strategy => "train-strategy",
            Lesson::RunningCount => "train-running-count",
            Lesson::Decks => "train-decks",
            Lesson::TrueCount => "train-true-count",
            Lesson::Indices => "train-indices",
            Lesson::Betting => "train-betting",
        }
    }

    /// Those of its flash cards. The running count has a countdown instead.
    pub fn topics(self) -> &'static [Topic] {
        match self {
            Lesson::Strategy => &[Topic::Hard, Topic::Soft, Topic::Pairs, Topic::Surrender],
            Lesson::RunningCount => &[],
            Lesson::Decks => &[Topic::Decks],
            Lesson::TrueCount => &[Topic::TrueCount],
            Lesson::Indices => &[Topic::Indices],
            Lesson::Betting => &[Topic::Betting],
        }
    }
}

/// What is on the felt.
pub enum Page {
    Lesson,
    Drill(Drill),
    Countdown(Countdown),
}

/// The course, as far as the player has come.
#[derive(Resource)]
pub struct Train {
    pub lesson: Lesson,
    pub page: Page,
    pub progress: Progress,
    rng: StdRng,
}

impl FromWorld for Train {
    fn from_world(world: &mut World) -> Train {
        let (progress, seed) =
            (world.resource::<Saves>().load().unwrap_or_default(), world.resource::<Seed>());
        Train {
            lesson: Lesson::Strategy,
            page: Page::Lesson,
            progress,
            rng: Seed(seed.0.wrapping_add(1)).rng(),
        }
    }
}

/// What a player can ask of the course.
#[derive(Message, Clone, Copy)]
pub enum TrainAction {
    Read(Lesson),
    Drill(Topic),
    Countdown,
    Answer(Answer),
    /// To the next card, or the next pair.
    GoOn,
}

/// A topic's flash cards. Those of the indices are there only once those have been worked out.
pub fn flash_cards(topic: Topic, session: &Blackjack, charts: &mut Charts) -> Vec<FlashCard> {
    let preferences = &session.preferences;
    let indices = if topic == Topic::Indices { charts.peek_indices(preferences) } else { None };
    Course { preferences, chart: charts.wait_for(&preferences.rules), indices: indices.as_deref() }
        .cards(topic)
}

/// A drill ends when the scene is left, or when its answers no longer hold.
pub fn end_stale_drill(
    mut train: ResMut<Train>,
    (session, scene): (Res<Blackjack>, Res<State<Scene>>),
    mut last: Local<Option<Preferences>>,
) {
    if last.replace(session.preferences) != Some(session.preferences) || scene.is_changed() {
        train.page = Page::Lesson;
    }
}

pub fn carry_out(
    mut actions: MessageReader<TrainAction>,
    (mut train, mut charts, mut saves): (ResMut<Train>, ResMut<Charts>, ResMut<Saves>),
    (session, wake): (Res<Blackjack>, Wake),
    mut sounds: MessageWriter<Sound>,
) {
    for &action in actions.read() {
        let Train { lesson, page, progress, rng } = &mut *train;
        let before = progress.clone();
        match (action, &mut *page) {
            (TrainAction::Read(chosen), _) => (*lesson, *page) = (chosen, Page::Lesson),
            (TrainAction::Drill(topic), _) => {
                *page =
                    Page::Drill(Drill::new(topic, flash_cards(topic, &session, &mut charts), progress, rng));
            }
            (TrainAction::Countdown, _) => {
                *page = Page::Countdown(Countdown::new(session.preferences.system, wake.now(), rng));
            }
            (TrainAction::Answer(answer), Page::Drill(drill)) => drill.answer(answer, progress),
            (TrainAction::Answer(Answer::Number(count)), Page::Countdown(countdown)) => {
                countdown.answer(count, wake.now(), progress);
            }
            (TrainAction::GoOn, Page::Drill(drill)) => drill.go_on(),
            (TrainAction::GoOn, Page::Countdown(countdown)) => {
                countdown.turn(wake.now());
                sounds.write(Sound("card"));
            }
            (TrainAction::Answer(_) | TrainAction::GoOn, _) => {}
        }
        if *progress != before {
            saves.save(progress.clone());
        }
    }
}
