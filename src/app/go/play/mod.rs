//! Playing: the players' moves, the computer's, the clocks, the count and the rating.

mod annotate;
mod board;
mod clocks;
mod count;
mod moves;
mod opponent;
mod rating;
mod score;
mod teacher;

use bevy::prelude::*;

use super::state::{Ended, GameInView, Go, GoStep, Mode, reset};
use crate::app::shell::core::Sound;

pub use board::Aids;
pub use count::{CountAction, Counting};
pub use moves::{Action, MoveInput};
pub use opponent::Opponent;
pub use rating::RatingNews;
pub use teacher::{Teacher, TeacherAction};

pub fn plugin(app: &mut App) {
    let forget = (
        reset::<MoveInput>,
        reset::<Opponent>,
        reset::<Counting>,
        reset::<Teacher>,
        reset::<RatingNews>,
        forget_aids,
    );
    let in_view = (
        clocks::run_clocks.in_set(GoStep::Clocks),
        (
            teacher::check_move,
            opponent::let_computer_play,
            count::propose_dead_stones.run_if(in_state(Mode::Count)),
        )
            .chain()
            .in_set(GoStep::Computer),
        (
            (moves::end_trial, board::follow_session).chain(),
            clocks::count_down,
            sound_result,
            rating::tell_if_unrated,
        )
            .in_set(GoStep::Follow),
        rating::rate_game.in_set(GoStep::Follow).run_if(on_message::<Ended>),
        (annotate::annotate, teacher::show_punishment).in_set(GoStep::Annotate),
    );
    app.init_resource::<Aids>()
        .init_resource::<MoveInput>()
        .init_resource::<Opponent>()
        .init_resource::<Counting>()
        .init_resource::<Teacher>()
        .init_resource::<RatingNews>()
        .add_message::<Action>()
        .add_message::<TeacherAction>()
        .add_message::<CountAction>()
        .add_systems(OnExit(GameInView), |mut opponent: ResMut<Opponent>| opponent.stop_thinking())
        .add_systems(OnExit(Mode::Count), reset::<Counting>)
        .add_systems(
            Update,
            (moves::apply_actions, count::apply_actions, teacher::apply_actions)
                .chain()
                .in_set(GoStep::Actions),
        )
        .add_systems(Update, score::keep_score.in_set(GoStep::Follow))
        .add_systems(Update, forget.in_set(GoStep::Reset))
        .add_systems(Update, in_view.run_if(in_state(GameInView)));
}

fn sound_result(mut ended: MessageReader<Ended>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(ended.read().map(|ended| Sound::of_result(ended.for_player())));
}

fn forget_aids(mut aids: ResMut<Aids>, mut go: ResMut<Go>) {
    aids.count = false;
    go.forget_trial();
}
