//! The computer's turns.

use std::time::Duration;

use bevy::prelude::*;

use super::teacher::Teacher;
use crate::app::go::engines::{EngineTask, Role, Thinking};
use crate::app::go::state::{Go, GoProgress};
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::words;
use crate::app::shell::core::Wake;
use crate::app::shell::ui::Prompt;
use crate::games::go::engine::{Decision, EngineError, SearchOptions, thinking_time};
use crate::games::go::go_match::{Computer, Match, Ratings};
use crate::games::go::{Clock, TimeControl};

/// An instant answer would be hard to follow.
const SHORTEST_TURN: Duration = Duration::from_millis(400);

/// The engine that plays the computer's side.
#[derive(Resource, Default)]
pub struct Opponent {
    turn: Option<Turn>,
    /// The engine failed, and is left alone until the player says.
    pub is_halted: bool,
}

struct Turn {
    position: u64,
    /// Answers `None` once the engine is ready, and then with its decision.
    task: EngineTask<Option<Decision>>,
    allowed: Option<Duration>,
    is_ready: bool,
    /// When the decision may be shown.
    earliest: Duration,
    decision: Option<Result<Decision, EngineError>>,
}

impl Opponent {
    /// Whether the engine is starting or loading, which its clock waits for.
    pub fn is_starting(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| !turn.is_ready)
    }

    pub(super) fn stop_thinking(&mut self) {
        self.turn = None;
    }

    pub(super) fn resume(&mut self, go: &mut Match) {
        self.is_halted = false;
        go.set_paused(false);
    }
}

impl Turn {
    fn begin(go: &Match, computer: Computer, ratings: &Ratings, thinking: &mut Thinking) -> Turn {
        let game = go.game().clone();
        let clock = go.clocks().map_or(Clock::new(TimeControl::None), |clocks| clocks[computer.colour]);
        let (position, allowed) = (game.position_key(), thinking_time(&clock, &game));
        let options = SearchOptions { may_resign: go.computer_may_resign(ratings), ..default() };
        let task = thinking.engines.get(Role::Opponent, computer.engine).ask(move |engine, stop, answer| {
            engine.set_options(&options);
            engine.prepare(&game, stop)?;
            answer(None);
            engine.choose(&game, &clock, stop).map(Some).map(answer)
        });
        let earliest = thinking.wake.now() + allowed.unwrap_or(SHORTEST_TURN).min(SHORTEST_TURN);
        Turn { position, task, allowed, is_ready: false, earliest, decision: None }
    }

    /// The decision, once it has been made and may be shown.
    fn poll(&mut self, wake: &mut Wake) -> Option<Result<Decision, EngineError>> {
        for answer in self.task.answers(wake) {
            self.decision = answer.transpose();
            if !std::mem::replace(&mut self.is_ready, true) {
                self.task.deadline = self.allowed.map(|time| wake.now() + time);
            }
        }
        if self.task.is_done() {
            self.decision.get_or_insert(Err(EngineError::NoAnswer));
        }
        self.decision.take_if(|_| wake.is_due(self.earliest))
    }
}

pub fn let_computer_play(
    mut go: ResMut<Go>,
    mut opponent: ResMut<Opponent>,
    mut thinking: Thinking,
    mut tabs: MessageWriter<SelectTab>,
    teacher: Res<Teacher>,
    progress: Res<GoProgress>,
) {
    if opponent.is_halted && !go.is_computers_turn() {
        opponent.resume(&mut go);
    }
    let may_think = go.is_computers_turn() && !go.is_paused() && !opponent.is_halted && !teacher.is_holding();
    opponent.turn.take_if(|turn| !may_think || turn.position != go.game().position_key());
    let Some(computer) = go.opponent().filter(|_| may_think) else { return };

    let decision = go.handicap_move().map(|play| Ok(Decision::Play(play))).or_else(|| {
        opponent
            .turn
            .get_or_insert_with(|| Turn::begin(&go, computer, &progress.ratings, &mut thinking))
            .poll(&mut thinking.wake)
    });
    let Some(decision) = decision else { return };
    opponent.turn = None;
    thinking.wake.again();
    match decision.map(|decision| go.computer_move(decision)) {
        Ok(Ok(())) => return,
        Ok(Err(refusal)) => {
            thinking.dialogs.open(Prompt::report("engine-failed", words::refusal(refusal, &thinking.text)))
        }
        Err(error) => thinking.report_failure(&error),
    }
    opponent.is_halted = true;
    tabs.write(SelectTab(Tab::Play));
    go.set_paused(true);
}
