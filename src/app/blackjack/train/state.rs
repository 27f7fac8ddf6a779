//! Where the player is in the course, and the way on from there.

use bevy::prelude::*;
use rand::rngs::StdRng;

use super::super::state::Blackjack;
use crate::app::shell::core::{Saves, Scene, Seed, Text};
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::train::{Answer, Countdown, Drill, Progress, Topic};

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

impl Page {
    /// How far a drill has come, while it is under way.
    pub fn progress(&self, text: &Text) -> Option<String> {
        match self {
            Page::Lesson => None,
            Page::Drill(drill) => {
                drill.card().map(|_| text.with("cards-to-go", [("count", drill.left().into())]))
            }
            Page::Countdown(deck) => Some(text.part_of(deck.shown().0 as u64, deck.shown().1 as u64)),
        }
    }
}

/// The course, as far as the player has come.
#[derive(Resource)]
pub struct Train {
    pub lesson: Lesson,
    pub page: Page,
    pub progress: Progress,
    pub(super) rng: StdRng,
}

pub fn load(saves: Res<Saves>, seed: Res<Seed>, mut commands: Commands) {
    let (progress, rng) = (saves.load().unwrap_or_default(), Seed(seed.0.wrapping_add(1)).rng());
    commands.insert_resource(Train { lesson: Lesson::Strategy, page: Page::Lesson, progress, rng });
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

/// A drill ends when the scene is left, or when its answers no longer hold.
pub fn end_stale_drill(
    mut train: ResMut<Train>,
    session: Res<Blackjack>,
    scene: Res<State<Scene>>,
    mut last: Local<Option<Preferences>>,
) {
    if last.replace(session.preferences) != Some(session.preferences) || scene.is_changed() {
        train.page = Page::Lesson;
    }
}
