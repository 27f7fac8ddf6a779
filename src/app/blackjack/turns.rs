//! Carries the player's choices to the session, and lets the dealer and the coach act.

use bevy::prelude::*;

use super::charts::Charts;
use super::dialogs::OpenDialog;
use super::pace::{Pace, TITLE_CARD};
use super::quiz::{OpenQuiz, Quiz};
use super::state::{Action, Blackjack};
use crate::app::shell::core::{Notice, Text, Wake};
use crate::games::blackjack::coach::Count;
use crate::games::blackjack::{self as rules, Acted, Phase};

pub fn carry_out(
    mut actions: MessageReader<Action>,
    (mut session, mut pace): (ResMut<Blackjack>, ResMut<Pace>),
    (mut charts, mut dialog, mut quiz): (ResMut<Charts>, ResMut<OpenDialog>, ResMut<OpenQuiz>),
    mut notices: MessageWriter<Notice>,
    (text, wake): (Res<Text>, Wake),
) {
    for &action in actions.read() {
        let mut is_another_table = false;
        match action {
            // A key and a click in one frame were both offered on a still table.
            Action::AtTable(_) if !pace.is_still(wake.now()) => {}
            Action::AtTable(action) => {
                let rules = *session.rules();
                session.indices =
                    session.judges_by_count().then(|| charts.peek_indices(&session.preferences)).flatten();
                match session.act(action, || charts.wait_for(&rules)) {
                    Ok(Acted::QuizIsDue) => {
                        quiz.0 = Some(Quiz::on(Count::of(&session.preferences.system, &session.unseen())));
                    }
                    Ok(acted) => {
                        pace.follow(&session, wake.now());
                        if matches!(action, rules::Action::Insure(_) | rules::Action::Stake) {
                            pace.pause(wake.now());
                        }
                        notices.write_batch(shuffle_notice(acted, &text));
                    }
                    Err(_) => {}
                }
            }
            Action::Sit(variant) => is_another_table = session.sit_at(variant),
            Action::SetRules(rules) => is_another_table = session.set_rules(rules),
            Action::SitDown(rules, bankroll) => is_another_table = session.sit_down(rules, bankroll),
            Action::ResetStatistics => session.reset_statistics(),
            Action::SwitchDrills => is_another_table = session.switch_drills(),
            Action::SetPreferences(preferences) => session.preferences = preferences,
            Action::Open(kind) => dialog.open(kind, &session),
        }
        if is_another_table {
            pace.show_at_once(&session);
            quiz.0 = None;
        }
    }
}

/// Lets the dealer act once a beat, so that the player can follow each card.
pub fn pace_dealer(
    (mut session, mut pace): (ResMut<Blackjack>, ResMut<Pace>),
    mut notices: MessageWriter<Notice>,
    text: Res<Text>,
    mut wake: Wake,
) {
    let wait = if session.phase() == Phase::Opening { TITLE_CARD } else { session.preferences.beat };
    if session.awaits_dealer() && !pace.is_held && wake.is_due(pace.last_step + wait) {
        notices.write_batch(shuffle_notice(session.dealer_step(), &text));
        pace.follow(&session, wake.now());
        wake.again();
    }
    if !pace.is_held && !pace.is_still(wake.now()) {
        wake.again();
    }
}

/// Has the advice ready for each question, and books a round once its last card has landed.
pub fn let_coach_follow(
    mut session: ResMut<Blackjack>,
    pace: Res<Pace>,
    mut charts: ResMut<Charts>,
    mut wake: Wake,
) {
    if session.is_changed() {
        charts.peek(session.rules());
        if session.judges_by_count() {
            charts.peek_indices(&session.preferences);
        }
        if session.question().is_some() {
            let chart = charts.wait_for(session.rules());
            session.advise(chart);
        }
    }
    if pace.is_still(wake.now()) && session.has_round_to_book() {
        session.book_round();
        wake.again();
    }
}

fn shuffle_notice(acted: Acted, text: &Text) -> Option<Notice> {
    (acted == Acted::Shuffled).then(|| Notice(text.get("shoe-shuffled")))
}

/// A dealer who was left in mid-turn goes on a beat after the player's return.
pub fn wait_a_beat(mut pace: ResMut<Pace>, wake: Wake) {
    pace.last_step = pace.last_step.max(wake.now());
}
