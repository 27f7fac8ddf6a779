//! Playing: the players' moves, the computer's, the clocks and the count.

mod annotate;
mod board;
mod clocks;
mod count;
mod moves;
mod opponent;

use bevy::prelude::*;

use super::state::{Ended, GameInView, GoStep, Mode, reset};
use crate::app::shell::core::Sound;

pub use board::Aids;
pub use count::{CountAction, Counting};
pub use moves::{Action, MoveInput};
pub use opponent::Opponent;

pub fn plugin(app: &mut App) {
    let forget = (reset::<MoveInput>, reset::<Opponent>, reset::<Counting>, |mut aids: ResMut<Aids>| {
        aids.count = false
    });
    let in_view = (
        clocks::run_clocks.in_set(GoStep::Clocks),
        (opponent::let_computer_play, count::propose_dead_stones.run_if(in_state(Mode::Count)))
            .chain()
            .in_set(GoStep::Computer),
        (board::follow_session, clocks::count_down, sound_result).in_set(GoStep::Follow),
        annotate::annotate.in_set(GoStep::Annotate),
    );
    app.init_resource::<Aids>()
        .init_resource::<MoveInput>()
        .init_resource::<Opponent>()
        .init_resource::<Counting>()
        .add_message::<Action>()
        .add_message::<CountAction>()
        .add_systems(OnExit(GameInView), |mut opponent: ResMut<Opponent>| opponent.stop_thinking())
        .add_systems(OnExit(Mode::Count), reset::<Counting>)
        .add_systems(Update, (moves::carry_out, count::carry_out).chain().in_set(GoStep::Actions))
        .add_systems(Update, forget.in_set(GoStep::Reset))
        .add_systems(Update, in_view.run_if(in_state(GameInView)));
}

fn sound_result(mut ended: MessageReader<Ended>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(ended.read().map(|ended| Sound::of_result(ended.for_player())));
}
