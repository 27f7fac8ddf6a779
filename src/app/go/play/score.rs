//! Keeps the running score of two people.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::app::go::state::{GameReplaced, Go};
use crate::app::shell::core::Players;
use crate::practice::Pastime;

/// The game on the board is in the score for as long as it has a result.
pub fn keep_score(
    go: Res<Go>,
    mut replaced: MessageReader<GameReplaced>,
    mut players: ResMut<Players>,
    mut counted: Local<Option<Ordering>>,
) {
    let now = go.result_between_people();
    let before = std::mem::replace(&mut *counted, now);
    if replaced.read().count() > 0 || before == now {
        return;
    }
    let (host, guest) = (players.current().id, players.guest(Pastime::Go).map(|guest| guest.id));
    before.into_iter().for_each(|result| players.take_back(Pastime::Go, host, guest, result));
    now.into_iter().for_each(|result| players.note(Pastime::Go, host, guest, result));
}
