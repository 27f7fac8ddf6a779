//! The engine's proposal of the dead stones.

use std::time::Duration;

use bevy::prelude::*;

use super::Go;
use super::action::Action;
use super::engines::{Engines, Post, Recipe, Task};
use crate::app::shell::core::Wake;
use crate::games::go::DeadStones;
use crate::games::go::engine::Level;
use crate::games::go::session::Phase;

const LONGEST_PROPOSAL: Duration = Duration::from_millis(1500);

#[derive(Resource, Default)]
pub struct Proposal {
    task: Option<(u64, Task<DeadStones>)>,
    /// The record's shape when the count began, so that marks the player has changed stay changed.
    made_for: Option<u64>,
}

impl Proposal {
    /// For a saved game, whose marks are not to be proposed anew.
    pub fn resuming(go: &Go) -> Proposal {
        Proposal { task: None, made_for: go.has_marked_dead().then(|| go.structure_revision()) }
    }

    pub fn is_awaited(&self) -> bool {
        self.task.is_some()
    }
}

/// Marks the dead stones when a game against the computer comes to its count, or on request in any game.
pub fn propose_dead_stones(
    mut go: ResMut<Go>,
    mut actions: MessageReader<Action>,
    mut proposal: ResMut<Proposal>,
    mut engines: ResMut<Engines>,
    mut wake: Wake,
) {
    let Proposal { task, made_for } = &mut *proposal;
    let is_asked = actions.read().filter(|action| matches!(action, Action::ProposeDead)).count() > 0;
    task.take_if(|(revision, _)| *revision != go.revision());
    if go.phase() != Phase::Counting {
        return;
    }
    let is_new = made_for.replace(go.structure_revision()) != *made_for;
    if is_asked || is_new && go.computer.is_some() {
        let game = go.game().clone();
        let judge = engines.hire(Post::Scorer, Recipe::BuiltIn(Level::Strongest));
        let asked = judge.ask(Some(wake.now() + LONGEST_PROPOSAL), move |engine, stop, answer| {
            engine.dead_stones(&game, stop).map(answer)
        });
        *task = Some((go.revision(), asked));
    }
    if let Some(Ok(dead)) = task.as_mut().and_then(|(_, task)| task.answers(&mut wake).pop()) {
        go.set_dead(&dead);
    }
    task.take_if(|(_, task)| task.is_done());
}
