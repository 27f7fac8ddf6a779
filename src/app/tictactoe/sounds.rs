//! A sound for each mark, and for the result.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::state::Current;
use crate::app::shell::core::Sound;
use crate::games::tictactoe::{Cell, Outcome};

pub fn make_sounds(series: Current, mut heard: Local<usize>, mut sounds: MessageWriter<Sound>) {
    let board = series.board();
    let marks = Cell::all().filter_map(|cell| board.at(cell)).count();
    if std::mem::replace(&mut *heard, marks) >= marks || series.scene.is_changed() {
        return;
    }
    sounds.write(Sound("mark"));
    sounds.write_batch(board.outcome().map(|outcome| {
        Sound::of_result(match outcome {
            Outcome::Draw => Ordering::Equal,
            Outcome::Win(mark) if series.computer().is_some_and(|computer| computer.mark == mark) => {
                Ordering::Less
            }
            Outcome::Win(_) => Ordering::Greater,
        })
    }));
}
