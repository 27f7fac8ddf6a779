//! The computer's turns.

use std::time::Duration;

use bevy::prelude::*;

use super::teacher::Teacher;
use crate::app::go::engines::{EngineTask, Engines, Role, engine_failed};
use crate::app::go::state::{Go, GoProgress, Tab};
use crate::app::go::words;
use crate::app::shell::core::{Text, Wake};
use crate::app::shell::ui::{Dialogs, Prompt};
use crate::games::go::engine::{Decision, EngineError, thinking_time};
use crate::games::go::go_match::{Computer, Match, Skill};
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
    fn begin(go: &Match, (computer, skill): (Computer, Skill), engines: &mut Engines, now: Duration) -> Turn {
        let game = go.game().clone();
        let clock = go.clocks().map_or(Clock::new(TimeControl::None), |clocks| clocks[computer.colour]);
        let (position, allowed) = (game.position_key(), thinking_time(&clock, &game));
        let task = engines.get(Role::Opponent, computer.engine.on(game.size()), skill).ask(
            move |engine, stop, answer| {
                engine.prepare(&game, stop)?;
                answer(None);
                engine.choose(&game, &clock, stop).map(Some).map(answer)
            },
        );
        let earliest = now + allowed.unwrap_or(SHORTEST_TURN).min(SHORTEST_TURN);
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
    (mut go, mut opponent, mut engines): (ResMut<Go>, ResMut<Opponent>, ResMut<Engines>),
    (mut dialogs, mut tab, text): (ResMut<Dialogs>, ResMut<Tab>, Res<Text>),
    (teacher, progress): (Res<Teacher>, Res<GoProgress>),
    mut wake: Wake,
) {
    if opponent.is_halted && !go.is_computers_turn() {
        opponent.resume(&mut go);
    }
    let may_think = go.is_computers_turn() && !go.is_paused() && !opponent.is_halted && !teacher.is_holding();
    opponent.turn.take_if(|turn| !may_think || turn.position != go.game().position_key());
    let Some(computer) = go.opponent().zip(go.skill(&progress.ratings)).filter(|_| may_think) else { return };

    let decision = go.handicap_move().map(|play| Ok(Decision::Play(play))).or_else(|| {
        opponent
            .turn
            .get_or_insert_with(|| Turn::begin(&go, computer, &mut engines, wake.now()))
            .poll(&mut wake)
    });
    let Some(decision) = decision else { return };
    opponent.turn = None;
    wake.again();
    let failure = match decision.map(|decision| go.computer_move(decision)) {
        Ok(Ok(())) => return,
        Ok(Err(refusal)) => Prompt::report("engine-failed", words::refusal(refusal, &text)),
        Err(error) => engine_failed(&error, &text),
    };
    (opponent.is_halted, *tab) = (true, Tab::Play);
    go.set_paused(true);
    dialogs.open(failure);
}
