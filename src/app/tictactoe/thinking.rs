//! The computer's moves, and Ultimate's hints, which are thought about off the main thread.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::rngs::StdRng;

use super::state::{BoardState, Current, ONE_PLAYER, TicTacToe};
use crate::app::shell::core::{Scene, Seed, Task, Wake, Waker};
use crate::app::shell::input::Controls;
use crate::games::tictactoe::{Question, Spot, Variant};

/// An instant answer would be hard to follow.
const THINKING: Duration = Duration::from_millis(400);

/// A question that has been put, with its answer once that has come.
pub struct Thought {
    question: Question,
    began: Duration,
    task: Task<Option<Spot>>,
    answer: Option<Spot>,
}

/// What a system needs to think about one question at a time.
#[derive(SystemParam)]
pub struct Mind<'w, 's> {
    seed: Res<'w, Seed>,
    waker: Res<'w, Waker>,
    wake: Wake<'w>,
    rng: Local<'s, Option<Arc<Mutex<StdRng>>>>,
    thought: Local<'s, Option<Thought>>,
}

impl Mind<'_, '_> {
    /// Drops any other question, and takes up this one.
    fn think(&mut self, question: Option<Question>) -> Option<&mut Thought> {
        self.thought.take_if(|thought| Some(thought.question) != question);
        let (question, rng) =
            (question?, self.rng.get_or_insert_with(|| Arc::new(Mutex::new(self.seed.rng()))));
        Some(self.thought.get_or_insert_with(|| {
            let rng = rng.clone();
            let task = Task::spawn(&self.waker, move |answer| {
                answer(rng.lock().ok().and_then(|mut rng| question.answer(&mut *rng)))
            });
            Thought { question, began: self.wake.now(), task, answer: None }
        }))
    }
}

pub fn let_computer_answer(
    mut games: ResMut<TicTacToe>,
    scene: Res<State<Scene>>,
    mut mind: Mind,
    mut controls: ResMut<Controls>,
) {
    let question = games.one_player.computers_question().filter(|_| **scene == ONE_PLAYER);
    let Some(thought) = mind.think(question) else { return };
    let began = thought.began;
    if mind.wake.is_due(began + THINKING)
        && let Some(spot) =
            mind.thought.as_mut().and_then(|thought| controls.await_task(&mut thought.task)?)
    {
        games.one_player.play_computer(spot);
        *mind.thought = None;
    }
}

pub fn find_hint(series: Current, mut mind: Mind, mut board_state: ResMut<BoardState>) {
    let is_wanted = board_state.shows_hint && series.variant() == Variant::Ultimate;
    board_state.suggestion = mind.think(series.hint_question().filter(|_| is_wanted)).and_then(|thought| {
        thought.answer = thought.answer.or_else(|| thought.task.poll()?);
        thought.answer
    });
}
