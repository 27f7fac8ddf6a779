//! Runs the players' clocks.

use std::time::Duration;

use bevy::prelude::*;

use super::{Go, InView};
use crate::app::shell::core::Wake;
use crate::app::shell::input::PadLost;

/// Runs before the frame's action, since the time that has passed was spent on choosing it.
pub fn run_clocks(
    mut go: ResMut<Go>,
    mut pads_lost: MessageReader<PadLost>,
    in_view: Res<InView>,
    time: Res<Time<Real>>,
    mut wake: Wake,
) {
    let is_pad_lost = pads_lost.read().count() > 0;
    let Some(side) = go.running_clock().filter(|_| in_view.0) else { return };
    if !in_view.is_changed() {
        go.tick(time.delta());
    }
    if is_pad_lost {
        go.set_paused(true);
    }
    let left = go.clocks().and_then(|clocks| clocks[side].time_left()).unwrap_or_default();
    wake.at(wake.now() + Duration::from_nanos(left.subsec_nanos().into()));
}
