//! Carries out the player's choices, and lets the dealer act.

use bevy::prelude::*;

use super::charts::Charts;
use super::coaching::Coach;
use super::dialogs::{Kind, OpenDialog};
use super::pace::{Pace, TITLE_CARD};
use super::{Action, Blackjack, Counting, Preferences};
use crate::app::shell::text::Text;
use crate::app::shell::ui::notice::Notice;
use crate::app::shell::wake::Wake;
use crate::games::blackjack::{self as rules, Phase, Table, Variant};

const ROUNDS_A_QUIZ: u32 = 4;

pub fn carry_out(
    mut actions: MessageReader<Action>,
    (mut table, mut pace): (ResMut<Blackjack>, ResMut<Pace>),
    (mut coach, mut charts, mut dialog): (ResMut<Coach>, ResMut<Charts>, ResMut<OpenDialog>),
    mut notices: MessageWriter<Notice>,
    (preferences, text): (Res<Preferences>, Res<Text>),
    wake: Wake,
) {
    for &action in actions.read() {
        let action = match action {
            // A key and a click in one frame were both offered on a still table.
            Action::AtTable(action) if pace.is_still(wake.now()) && table.check(action).is_ok() => action,
            Action::Open(kind) => {
                dialog.open(kind, &preferences);
                continue;
            }
            _ => continue,
        };
        coach.close_books(&table);
        let (is_deal, variant) = (action == rules::Action::Deal, table.rules().variant);
        let is_quizzed = preferences.counting == Counting::Quizzed
            && variant == Variant::Blackjack
            && !coach.is_drilling();
        if is_deal && is_quizzed && coach.rounds_since_quiz >= ROUNDS_A_QUIZ {
            coach.rounds_since_quiz = 0;
            dialog.open(Kind::Quiz, &preferences);
            continue;
        }

        let shuffles = table.shoe().shuffles();
        table.stays_on_21 = preferences.stays_on_21;
        coach.judge(&table, action, preferences.standard);
        if is_deal && coach.is_drilling() {
            let Coach { drills, rng, .. } = &mut *coach;
            drills.deal(&mut table, rng);
        } else if table.act(action).is_ok()
            && (action == rules::Action::Stake || is_deal && variant == Variant::Blackjack)
        {
            coach.note_bet(&table, &mut charts);
        }
        pace.follow(&table, wake.now());
        if matches!(action, rules::Action::Insure(_) | rules::Action::Stake) {
            pace.pause(wake.now());
        }
        announce_shuffle(&table, shuffles, &text, &mut notices);
    }
}

/// Lets the dealer act once a beat, so that the player can follow each card.
pub fn pace_dealer(
    (mut table, mut pace): (ResMut<Blackjack>, ResMut<Pace>),
    (preferences, text): (Res<Preferences>, Res<Text>),
    mut notices: MessageWriter<Notice>,
    mut wake: Wake,
) {
    let wait = if table.phase() == Phase::Opening { TITLE_CARD } else { preferences.beat };
    if table.awaits_dealer() && !pace.is_held && wake.is_due(pace.last_step + wait) {
        let shuffles = table.shoe().shuffles();
        table.dealer_step();
        pace.follow(&table, wake.now());
        announce_shuffle(&table, shuffles, &text, &mut notices);
    }
    if !pace.is_held && !pace.is_still(wake.now()) {
        wake.again();
    }
}

/// A table that shuffles for every round has no news in that.
fn announce_shuffle(table: &Table, before: u64, text: &Text, notices: &mut MessageWriter<Notice>) {
    if table.shoe().shuffles() != before && table.rules().penetration > 0 {
        notices.write(Notice(text.get("shoe-shuffled")));
    }
}

/// A dealer who was left in mid-turn goes on a beat after the player's return.
pub fn wait_a_beat(mut pace: ResMut<Pace>, wake: Wake) {
    pace.last_step = pace.last_step.max(wake.now());
}
