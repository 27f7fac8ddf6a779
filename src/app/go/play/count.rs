//! The count: the engine's proposal of the dead stones, the players' changes, and the computer's objection.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::go::engines::{EngineTask, Engines, Role, Thinking};
use crate::app::go::state::Go;
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::shell::core::Text;
use crate::app::shell::ui::{Answer, Button, Prompt, cancel};
use crate::games::go::go_match::Match;
use crate::games::go::session::Phase;
use crate::games::go::{DeadStones, Point, Size};

const LONGEST_PROPOSAL: Duration = Duration::from_millis(1500);
/// An objection names no more stones than this.
const MOST_NAMED: usize = 8;

/// What a player can ask during the count.
#[derive(Message, Clone, Copy)]
pub enum CountAction {
    ToggleDead(Point),
    /// Puts back the engine's marks.
    Suggest,
    /// Settles the result, unless the computer objects.
    Accept,
    AcceptOverObjection,
    Resume,
}

/// The engine's opinion of the dead stones, and the player's requests that wait for it.
#[derive(Resource, Default)]
pub struct Counting {
    task: Option<(u64, EngineTask<Option<DeadStones>>)>,
    opinion: Option<DeadStones>,
    wants_marks: bool,
    wants_to_accept: bool,
}

impl Counting {
    /// Whether the dead stones are still being looked for.
    pub fn is_awaited(&self, go: &Match) -> bool {
        go.phase() == Phase::Counting && self.opinion.is_none()
    }
}

pub fn apply_actions(
    mut actions: MessageReader<CountAction>,
    mut go: ResMut<Go>,
    mut counting: ResMut<Counting>,
    mut tabs: MessageWriter<SelectTab>,
) {
    for &action in actions.read() {
        counting.wants_to_accept = false;
        match action {
            CountAction::ToggleDead(point) => go.toggle_dead(point),
            CountAction::Suggest => counting.wants_marks = true,
            CountAction::Accept => counting.wants_to_accept = true,
            CountAction::AcceptOverObjection => {
                go.accept_count(&counting.opinion.clone().unwrap_or_default())
            }
            CountAction::Resume => go.resume(),
        }
        if matches!(action, CountAction::Accept | CountAction::Resume) {
            tabs.write(SelectTab(Tab::Play));
        }
    }
}

/// Marks the dead stones, unless someone already has. Accept waits for this, so that no game is settled
/// before its dead stones have been looked for.
pub fn propose_dead_stones(mut go: ResMut<Go>, mut counting: ResMut<Counting>, mut thinking: Thinking) {
    let (Counting { task, opinion, wants_marks, wants_to_accept }, key) =
        (&mut *counting, go.game().position_key());
    if task.take_if(|(position, _)| *position != key).is_some() {
        (*opinion, *wants_marks, *wants_to_accept) = default();
    }
    if go.phase() != Phase::Counting {
        return;
    }
    let (_, task) = task.get_or_insert_with(|| (key, ask_scorer(&go, &mut thinking.engines)));
    let mut answer = None;
    for step in task.answers(&mut thinking.wake) {
        match step {
            Ok(None) => task.deadline = Some(thinking.wake.now() + LONGEST_PROPOSAL),
            Ok(dead) => answer = dead,
            Err(error) => thinking.report_failure(&error),
        }
    }
    if opinion.is_none() && (answer.is_some() || task.is_done()) {
        go.propose_dead(opinion.insert(answer.unwrap_or_default()));
    }
    let Some(opinion) = opinion else { return };
    if std::mem::take(wants_marks) {
        go.set_dead(opinion);
    }
    if std::mem::take(wants_to_accept) {
        match &go.disputed_stones(opinion)[..] {
            [] => go.accept_count(opinion),
            stones => thinking.dialogs.open(objection(stones, go.size(), &thinking.text)),
        }
    }
}

/// The task answers `None` once any network is loaded, and then with the dead stones.
fn ask_scorer(go: &Match, engines: &mut Engines) -> EngineTask<Option<DeadStones>> {
    let (game, scorer) = (go.game().clone(), engines.factory.scorer());
    engines.get(Role::Scorer, scorer).ask(move |engine, stop, answer| {
        answer(None);
        engine.dead_stones(&game, stop).map(Some).map(answer)
    })
}

fn objection(stones: &[Point], size: Size, text: &Text) -> Prompt {
    let mut names: Vec<_> = stones.iter().take(MOST_NAMED).map(|&point| size.point_name(point)).collect();
    names.extend((stones.len() > MOST_NAMED).then(|| "…".into()));
    let answer = |name, action: CountAction| Button::new(name, Answer::CloseWith(action.into()));
    let buttons = vec![
        answer("settle-by-play", CountAction::Resume).home(true),
        answer("take-its-marks", CountAction::Suggest),
        answer("keep-my-marks", CountAction::AcceptOverObjection).irreversible(),
        cancel(),
    ];
    Prompt {
        heading: "count-disputed",
        body: text.with("dispute-explained", [("stones", names.join(", ").into())]),
        buttons,
    }
}
