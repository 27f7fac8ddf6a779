//! Takes the result of a rated game into the player's rating, and tells when a game stops being rated.

use bevy::prelude::*;

use crate::app::go::state::{GameReplaced, Go, GoProgress};
use crate::app::shell::core::Notices;
use crate::games::go::go_match::RatingChange;
use crate::store::today;

/// What the game on the board did to the rating.
#[derive(Resource, Default)]
pub struct RatingNews(pub Option<RatingChange>);

pub fn rate_game(mut go: ResMut<Go>, mut progress: ResMut<GoProgress>, mut news: ResMut<RatingNews>) {
    news.0 = go.take_rated_game().map(|game| progress.ratings.note(game, today()));
}

pub fn tell_if_unrated(
    go: Res<Go>,
    mut replaced: MessageReader<GameReplaced>,
    progress: Res<GoProgress>,
    mut notices: Notices,
    mut was_rated: Local<bool>,
) {
    let (is_rated, is_same_game) = (go.is_rated(), replaced.read().count() == 0);
    // Someone with no rating has not heard of one.
    let is_news = is_same_game && !go.is_over() && progress.ratings.games() > 0;
    if std::mem::replace(&mut *was_rated, is_rated) && !is_rated && is_news {
        notices.say("game-is-unrated");
    }
}
