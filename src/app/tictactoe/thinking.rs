//! The computer's moves, and Ultimate's hints, which are thought about off the main thread.

use std::time::Duration;

use bevy::prelude::*;
use rand::rngs::StdRng;

use super::state::{BoardState, Current, ONE_PLAYER, TicTacToe};
use crate::app::shell::core::{Scene, Seed, Task, Wake, Waker};
use crate::app::shell::input::Controls;
use crate::games::tictactoe::{Question, Spot, Variant};

/// An instant answer would be hard to follow.
const THINKING: Duration = Duration::from_millis(400);

/// A question that has been put. The answer comes with the generator as it left it.
pub struct Thought {
    question: Question,
    due: Duration,
    task: Task<(Option<Spot>, StdRng)>,
}

impl Thought {
    fn begin(question: Question, mut rng: StdRng, due: Duration, waker: &Waker) -> Thought {
        Thought { question, due, task: Task::spawn(waker, move |answer| answer((question.answer(&mut rng), rng))) }
    }
}

#[derive(Default)]
pub struct Mind {
    rng: Option<StdRng>,
    thought: Option<Thought>,
}

pub fn let_computer_answer(
    mut games: ResMut<TicTacToe>,
    scene: Res<State<Scene>>,
    seed: Res<Seed>,
    waker: Res<Waker>,
    mut mind: Local<Mind>,
    mut controls: ResMut<Controls>,
    mut wake: Wake,
) {
    let (Mind { rng, thought }, question) = (&mut *mind, games.one_player.computers_question());
    thought.take_if(|thought| Some(thought.question) != question || scene.is_changed());
    let Some(question) = question.filter(|_| **scene == ONE_PLAYER) else { return };
    let rng = rng.get_or_insert_with(|| seed.rng());
    let begin = || Thought::begin(question, StdRng::clone(rng), wake.now() + THINKING, &waker);
    let Thought { due, task, .. } = thought.get_or_insert_with(begin);
    if wake.is_due(*due)
        && let Some((Some(spot), used)) = controls.await_task(task)
    {
        games.one_player.play_computer(spot);
        (*rng, *thought) = (used, None);
    }
}

pub fn find_hint(
    series: Current,
    seed: Res<Seed>,
    waker: Res<Waker>,
    mut board_state: ResMut<BoardState>,
    mut thought: Local<Option<(Thought, Option<Spot>)>>,
) {
    let question = series.hint_question().filter(|_| board_state.shows_hint && series.variant() == Variant::Ultimate);
    thought.take_if(|(thought, _)| Some(thought.question) != question);
    board_state.suggestion = question.and_then(|question| {
        let begin = || (Thought::begin(question, seed.rng(), Duration::ZERO, &waker), None);
        let (thought, found) = thought.get_or_insert_with(begin);
        *found = found.or_else(|| thought.task.poll()?.0);
        *found
    });
}
