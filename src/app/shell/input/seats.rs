//! Which pad plays which side, when two people have one each.

use bevy::prelude::*;

use super::intent::Device;

/// The pad that last moved for each side. One pad may play both; once two pads have a side each,
/// neither can move for the other.
pub struct Seats<Side>(Vec<(Side, Entity)>);

impl<Side> Default for Seats<Side> {
    fn default() -> Self {
        Seats(Vec::new())
    }
}

impl<Side: Copy + PartialEq> Seats<Side> {
    pub fn may_play(&self, device: Device, side: Side, connected: &Query<(), With<Gamepad>>) -> bool {
        let Device::Pad(pad) = device else { return true };
        let is_anothers =
            self.0.iter().any(|&seat| seat.0 == side && seat.1 != pad && connected.contains(seat.1));
        !(is_anothers && self.0.iter().any(|seat| seat.1 == pad))
    }

    pub fn note_move(&mut self, device: Device, side: Side) {
        self.0.retain(|seat| seat.0 != side);
        if let Device::Pad(pad) = device {
            self.0.push((side, pad));
        }
    }
}
