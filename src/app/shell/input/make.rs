//! Who made a gamepad, which decides what is printed on its buttons.

use bevy::prelude::*;

/// A family of pads that share their lettering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Make {
    /// Also any pad that is not known, since most follow it.
    Xbox,
    PlayStation,
    Nintendo,
    SteamDeck,
}

impl Make {
    /// By its USB vendor. Steam presents the Deck's controls as a pad of Valve's.
    pub fn of(pad: &Gamepad) -> Make {
        match pad.vendor_id() {
            Some(0x054c) => Make::PlayStation,
            Some(0x057e) => Make::Nintendo,
            Some(0x28de) => Make::SteamDeck,
            _ => Make::Xbox,
        }
    }
}
