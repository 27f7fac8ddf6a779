//! Sounds for stones, captures, the last seconds on a clock, and the result.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::position::OnBoard;
use super::{Go, words};
use crate::app::shell::core::{Scene, Sound};
use crate::games::go::Move;
use crate::games::go::lessons::Attempt;

#[derive(Default)]
pub struct Heard {
    lesson: Option<usize>,
    moves: usize,
    stones: usize,
    prisoners: usize,
    /// Counted down on a player's clock.
    seconds: Option<u64>,
    is_over: bool,
}

pub fn make_sounds(
    shown: OnBoard,
    scene: Res<State<Scene>>,
    mut heard: Local<Heard>,
    mut sounds: MessageWriter<Sound>,
) {
    let (go, game, attempt) = (&shown.go, shown.game(), shown.school.attempt.as_ref());
    let now = Heard {
        lesson: attempt.map(|_| shown.school.index),
        moves: game.move_count(),
        stones: game.board().stones().count(),
        prisoners: (game.prisoners().black + game.prisoners().white) as usize,
        seconds: countdown(go).filter(|_| attempt.is_none()),
        is_over: attempt.map_or(go.is_finished_here(), Attempt::is_solved),
    };
    let before = std::mem::replace(&mut *heard, now);
    if scene.is_changed() || before.lesson != heard.lesson {
        return;
    }
    // A lesson and a guess answer at once, with a second stone. A longer leap through a record is silent.
    let is_step = matches!(heard.moves.checked_sub(before.moves), Some(0..=2));
    let added = (heard.stones + heard.prisoners).checked_sub(before.stones + before.prisoners);
    // Under some rules a pass hands over a prisoner.
    let is_pass = heard.stones == before.stones && matches!(game.last_move(), Some((_, Move::Pass)));
    let is_placed = is_step && matches!(added, Some(1 | 2)) && !is_pass;
    let all = [
        is_placed.then_some(Sound("stone")),
        (is_placed && heard.prisoners > before.prisoners).then_some(Sound("capture")),
        heard.seconds.filter(|_| heard.seconds != before.seconds).map(|_| Sound("tick")),
        (heard.is_over && !before.is_over)
            .then(|| Sound::of_result(if attempt.is_some() { Ordering::Greater } else { result(go) })),
    ];
    sounds.write_batch(all.into_iter().flatten());
}

fn countdown(go: &Go) -> Option<u64> {
    let left = go.running_time_left().filter(|_| !go.is_computers_turn())?;
    Some(words::seconds(left)).filter(|&seconds| seconds <= words::COUNTDOWN)
}

/// Between two people, any win is somebody's.
fn result(go: &Go) -> Ordering {
    match go.record().outcome().and_then(|outcome| outcome.winner()) {
        None => Ordering::Equal,
        Some(winner) if go.own_side() == Some(!winner) => Ordering::Less,
        Some(_) => Ordering::Greater,
    }
}
