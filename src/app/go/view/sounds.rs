//! The sounds of stones and captures, as the board shows them.

use bevy::prelude::*;

use super::model::{BoardPosition, BoardView, Source};
use crate::app::shell::core::{Scene, Sound};
use crate::games::go::lessons::Place;

/// What the board showed in the last frame.
#[derive(Default)]
pub struct Seen {
    lesson: Option<Place>,
    moves: usize,
    stones: usize,
    prisoners: usize,
}

pub fn make_sounds(
    view: Res<BoardView>,
    scene: Res<State<Scene>>,
    mut seen: Local<Seen>,
    mut sounds: MessageWriter<Sound>,
) {
    let BoardPosition { source, game, .. } = &view.position;
    let now = Seen {
        lesson: if let Source::Lesson { place, .. } = *source { Some(place) } else { None },
        moves: game.move_count(),
        stones: game.board().stones().count(),
        prisoners: (game.prisoners().black + game.prisoners().white) as usize,
    };
    let before = std::mem::replace(&mut *seen, now);
    // In a lesson or a guess the answer comes at once, so a step may add two stones. A longer jump is silent.
    let is_step = matches!(seen.moves.checked_sub(before.moves), Some(0..=2));
    let added = (seen.stones + seen.prisoners).checked_sub(before.stones + before.prisoners);
    // Under some rules a pass hands over a prisoner.
    let is_pass = seen.stones == before.stones && game.passer().is_some();
    if !scene.is_changed()
        && before.lesson == seen.lesson
        && is_step
        && matches!(added, Some(1 | 2))
        && !is_pass
    {
        sounds.write(Sound("stone"));
        sounds.write_batch((seen.prisoners > before.prisoners).then_some(Sound("capture")));
    }
}
