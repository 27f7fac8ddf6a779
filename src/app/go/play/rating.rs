//! Takes the result of a rated game into the player's rating, and tells when a game stops being rated.

use bevy::prelude::*;

use crate::app::go::state::{GameReplaced, Go, GoProgress};
use crate::app::go::words;
use crate::app::shell::core::Notices;
use crate::store::today;

pub fn rate_game(mut go: ResMut<Go>, mut progress: ResMut<GoProgress>, mut notices: Notices) {
    let Some(game) = go.take_rated_game() else { return };
    progress.ratings.note(game, today());
    if let Some(rating) = words::rating(&progress.ratings, go.size(), &notices.text) {
        notices.show(rating);
    }
}

pub fn tell_if_unrated(
    go: Res<Go>,
    mut replaced: MessageReader<GameReplaced>,
    mut notices: Notices,
    mut was_rated: Local<bool>,
) {
    let (is_rated, is_same_game) = (go.is_rated(), replaced.read().count() == 0);
    if std::mem::replace(&mut *was_rated, is_rated) && !is_rated && is_same_game && !go.is_over() {
        notices.say("game-is-unrated");
    }
}
