//! Sounds for cards as they leave the shoe or turn, for chips, and for the result once it is seen.

use bevy::prelude::*;

use super::pace::Seen;
use crate::app::shell::core::{Scene, Sound};
use crate::games::blackjack::{Chips, Phase};

/// The table as it was when its sounds were last played.
#[derive(Default)]
pub struct Heard {
    round: u64,
    cards: usize,
    bet: Chips,
    staked: Chips,
    is_settled: bool,
}

pub fn make_sounds(
    seen: Seen,
    scene: Res<State<Scene>>,
    mut heard: Local<Heard>,
    mut sounds: MessageWriter<Sound>,
) {
    let table = &seen.table;
    let is_hole_turning = table.is_hole_card_up() && seen.turned(0) > 0.0;
    let now = Heard {
        round: seen.round(),
        cards: (0..table.cards().len()).filter(|&card| seen.slid(card) > 0.0).count()
            + usize::from(is_hole_turning),
        bet: table.bet(),
        staked: table.staked(),
        is_settled: table.phase() == Phase::Settled && seen.is_still(),
    };
    let mut before = std::mem::replace(&mut *heard, now);
    // Cards that lie still on a new table were not dealt just now.
    if scene.is_changed() || before.round != heard.round && seen.is_still() && heard.cards > 0 {
        return;
    }
    if before.round != heard.round {
        before = Heard { bet: before.bet, ..default() };
    }
    let (net, is_result) = (table.paid().cmp(&table.staked()), heard.is_settled && !before.is_settled);
    let has_bet = heard.bet != before.bet && seen.is_still() || heard.staked > before.staked;
    let all = [
        (heard.cards > before.cards).then_some(Sound("card")),
        (has_bet || is_result && net.is_gt()).then_some(Sound("chips")),
        is_result.then(|| Sound::of_result(net)),
    ];
    sounds.write_batch(all.into_iter().flatten());
}
