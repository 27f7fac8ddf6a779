//! Carries out the player's choices, and lets the dealer act.

use bevy::prelude::*;

use super::pace::{BEAT, Pace};
use super::{Blackjack, Chosen};
use crate::app::shell::text::Text;
use crate::app::shell::ui::notice::Notice;
use crate::app::shell::wake::Wake;
use crate::games::blackjack::Phase;

pub fn carry_out(
    mut choices: MessageReader<Chosen>,
    mut table: ResMut<Blackjack>,
    mut pace: ResMut<Pace>,
    mut notices: MessageWriter<Notice>,
    text: Res<Text>,
    wake: Wake,
) {
    for &Chosen(action) in choices.read() {
        let shuffles = table.shoe().shuffles();
        // A key and a click in one frame were both offered on a still table.
        if wake.now() >= pace.still && table.act(action).is_ok() {
            pace.follow(&table, wake.now());
        }
        if table.shoe().shuffles() != shuffles {
            notices.write(Notice(text.get("shoe-shuffled")));
        }
    }
}

/// Lets the dealer act once a beat, so that the player can follow each card.
pub fn pace_dealer(mut table: ResMut<Blackjack>, mut pace: ResMut<Pace>, mut wake: Wake) {
    let beats = if table.phase() == Phase::Opening { 2 } else { 1 };
    if table.awaits_dealer() && wake.is_due(pace.last_step + BEAT * beats) {
        table.dealer_step();
        pace.follow(&table, wake.now());
    }
    if wake.now() < pace.still {
        wake.again();
    }
}

/// A dealer who was left in mid-turn goes on a beat after the player's return.
pub fn wait_a_beat(mut pace: ResMut<Pace>, wake: Wake) {
    pace.last_step = pace.last_step.max(wake.now());
}
