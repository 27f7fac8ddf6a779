//! Takes the result of a rated game into the player's rating.

use bevy::prelude::*;

use crate::app::go::state::{Go, GoProgress};
use crate::app::go::words;
use crate::app::shell::core::{Notice, Text};
use crate::store::today;

pub fn rate_game(
    (mut go, mut progress): (ResMut<Go>, ResMut<GoProgress>),
    text: Res<Text>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(game) = go.take_rated_game() {
        progress.ratings.note(game, today());
        notices.write_batch(words::rating(&progress.ratings, go.size(), &text).map(Notice));
    }
}
