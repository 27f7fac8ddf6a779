//! The computer's turns.

use std::time::Duration;

use bevy::prelude::*;

use super::action::Action;
use super::dialogs::Dialogs;
use super::engines::{Engines, Post, Task};
use super::{Go, InView, position, warnings};
use crate::app::shell::core::{Text, Wake};
use crate::games::go::engine::{Decision, thinking_time};
use crate::games::go::session::{Phase, Session};
use crate::games::go::{Clock, Move, TimeControl};

/// An instant answer would be hard to follow.
const SHORTEST_TURN: Duration = Duration::from_millis(400);

#[derive(Resource, Default)]
pub struct Opponent {
    turn: Option<Turn>,
    /// The engine failed, and is left alone until the player says.
    pub is_halted: bool,
}

struct Turn {
    position: u64,
    task: Task<Decision>,
    earliest: Duration,
}

pub fn let_computer_play(
    mut go: ResMut<Go>,
    mut actions: MessageReader<Action>,
    mut opponent: ResMut<Opponent>,
    mut engines: ResMut<Engines>,
    mut dialogs: ResMut<Dialogs>,
    (in_view, text): (Res<InView>, Res<Text>),
    mut wake: Wake,
) {
    let Opponent { turn, is_halted, .. } = &mut *opponent;
    let is_retried = actions.read().filter(|action| matches!(action, Action::RetryEngine)).count() > 0;
    if *is_halted && (is_retried || !go.is_computers_turn()) {
        *is_halted = false;
        go.set_paused(false);
    }
    let may_think = go.is_computers_turn() && in_view.0 && !go.is_paused() && !*is_halted;
    turn.take_if(|turn| !may_think || turn.position != position::key(go.game()));
    let Some(computer) = go.computer.filter(|_| may_think) else { return };

    if let Phase::PlacingHandicap { left } = go.phase() {
        place_handicap(&mut go, left);
        return wake.again();
    }
    let current = turn.get_or_insert_with(|| {
        let game = go.game().clone();
        let clock = go.clocks().map_or(Clock::new(TimeControl::None), |clocks| clocks[computer.colour]);
        let allowed = thinking_time(&clock, &game);
        let recipe = engines.recipe(computer.brand, computer.level);
        let hired = engines.hire(Post::Opponent, recipe);
        let task = hired.ask(allowed.map(|time| wake.now() + time), move |engine, stop, answer| {
            engine.choose(&game, &clock, stop).map(answer)
        });
        Turn {
            position: position::key(go.game()),
            task,
            earliest: wake.now() + allowed.unwrap_or(SHORTEST_TURN).min(SHORTEST_TURN),
        }
    });
    if wake.now() < current.earliest {
        return wake.at(current.earliest);
    }
    let failure = match current.task.answers(&mut wake).pop() {
        None if current.task.is_done() => text.get("engine-no-answer"),
        None => return,
        Some(Ok(Decision::Resign)) => return go.resign(computer.colour),
        Some(Ok(Decision::Play(play))) => match go.play(play) {
            Ok(()) => return,
            Err(refusal) => super::words::refusal(refusal, &text),
        },
        Some(Err(error)) => warnings::engine_error(&error, &text),
    };
    *is_halted = true;
    go.set_paused(true);
    dialogs.report_engine(failure);
}

/// The computer puts a free handicap where the rules suggest.
fn place_handicap(session: &mut Session, left: u16) {
    let placed = session.game().board().stones().count() as u16;
    let suggested = session.size().free_handicap(placed + left).unwrap_or_default();
    let free = suggested
        .into_iter()
        .chain(session.size().points())
        .map(Move::Place)
        .find(|&play| session.check(play).is_ok());
    if let Some(play) = free {
        session.play(play).ok();
    }
}
