//! Runs the players' clocks.

use std::time::Duration;

use bevy::prelude::*;

use super::opponent::Opponent;
use super::teacher::Teacher;
use crate::app::go::state::{GameInView, Go};
use crate::app::go::words;
use crate::app::shell::core::{Sound, Wake};
use crate::app::shell::input::PadLost;
use crate::app::shell::ui::Dialogs;

pub fn run_clocks(
    mut go: ResMut<Go>,
    mut pads_lost: MessageReader<PadLost>,
    in_view: Res<State<GameInView>>,
    opponent: Res<Opponent>,
    teacher: Res<Teacher>,
    time: Res<Time<Real>>,
    dialogs: Res<Dialogs>,
) {
    // In the first frame, the time since the last one was spent in another scene.
    if !in_view.is_added() && !opponent.is_starting() && !teacher.is_holding() {
        go.tick(time.delta());
    }
    let is_pad_lost = pads_lost.read().count() > 0;
    // The clocks pause if a pad is lost, or if the player came from Welcome only to use a dialog.
    let is_away = if in_view.is_added() { !dialogs.is_empty() } else { is_pad_lost };
    if is_away && go.running_clock().is_some() {
        go.set_paused(true);
    }
}

/// Asks for a frame at each second, and ticks aloud through a person's last seconds.
pub fn count_down(
    go: Res<Go>,
    opponent: Res<Opponent>,
    teacher: Res<Teacher>,
    mut sounded: Local<Option<u64>>,
    mut sounds: MessageWriter<Sound>,
    mut wake: Wake,
) {
    let left = go.running_time_left().filter(|_| !opponent.is_starting() && !teacher.is_holding());
    if let Some(left) = left {
        wake.at(wake.now() + Duration::from_nanos(left.subsec_nanos().into()));
    }
    let seconds =
        left.map(words::seconds).filter(|&seconds| seconds <= words::COUNTDOWN && !go.is_computers_turn());
    if std::mem::replace(&mut *sounded, seconds) != seconds && seconds.is_some() {
        sounds.write(Sound("tick"));
    }
}
