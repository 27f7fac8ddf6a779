//! Takes the result of a rated game into the player's rating, and tells when a game stops being rated.

use bevy::prelude::*;

use crate::app::go::state::{GameReplaced, Go, GoProgress};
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

pub fn tell_if_unrated(
    (go, text): (Res<Go>, Res<Text>),
    (mut replaced, mut notices): (MessageReader<GameReplaced>, MessageWriter<Notice>),
    mut was_rated: Local<bool>,
) {
    let (is_rated, is_same_game) = (go.is_rated(), replaced.read().count() == 0);
    if std::mem::replace(&mut *was_rated, is_rated) && !is_rated && is_same_game && !go.is_over() {
        notices.write(Notice(text.get("game-is-unrated")));
    }
}
