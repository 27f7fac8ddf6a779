//! Which table the player sits at: its game and rules, and whether it deals drills.

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::coaching::Coach;
use super::pace::Pace;
use super::{Action, Blackjack, Preferences};
use crate::games::blackjack::{Chips, Rules, Table, Variant};

/// More than drills can lose. It is never shown.
const PRACTICE_POT: Chips = Chips::whole(1 << 40);

pub fn arrange_table(
    mut actions: MessageReader<Action>,
    (mut table, mut pace): (ResMut<Blackjack>, ResMut<Pace>),
    mut coach: ResMut<Coach>,
    mut preferences: ResMut<Preferences>,
) {
    for &action in actions.read() {
        if !coach.may_change(&table) {
            continue;
        }
        match action {
            Action::Sit(variant) if variant == table.rules().variant && !coach.is_drilling() => continue,
            Action::Sit(Variant::Ochko) => sit(&mut table, &mut coach, Rules::OCHKO),
            Action::Sit(Variant::Blackjack) => sit(&mut table, &mut coach, preferences.rules),
            Action::SetRules(rules) if rules == preferences.rules => continue,
            Action::SetRules(rules) => {
                sit(&mut table, &mut coach, rules);
                preferences.rules = rules;
            }
            Action::SwitchDrills if coach.is_drilling() => end_drills(&mut table, &mut coach),
            Action::SwitchDrills => start_drills(&mut table, &mut coach),
            Action::AtTable(_) | Action::Open(_) => continue,
        }
        coach.verdict = None;
        pace.show_at_once(&table);
    }
}

fn sit(table: &mut Table, coach: &mut Coach, rules: Rules) {
    end_drills(table, coach);
    coach.close_books(table);
    if rules != *table.rules() {
        // The real table is between rounds, so it cannot refuse.
        table.change_rules(rules).ok();
    }
}

fn start_drills(table: &mut Table, coach: &mut Coach) {
    coach.close_books(table);
    let rules = Rules { penetration: 0, ..*table.rules() };
    let mut practice = Table::new(rules, StdRng::from_rng(&mut coach.rng)).with_pot(PRACTICE_POT);
    practice.dealer_step();
    coach.real_table = Some(std::mem::replace(table, practice));
}

fn end_drills(table: &mut Table, coach: &mut Coach) {
    if let Some(real) = coach.real_table.take() {
        *table = real;
    }
}
