//! Saves the table after every change, and shows a card only once its save is settled.

use bevy::prelude::*;

use super::coaching::Coach;
use super::pace::Pace;
use super::{Blackjack, Preferences};
use crate::app::shell::Seed;
use crate::app::shell::saves::Saves;
use crate::app::shell::wake::Wake;
use crate::games::blackjack::{Rules, Table};
use crate::store::{BlackjackSave, Ticket};

#[derive(Resource)]
pub struct Kept {
    save: BlackjackSave,
    ticket: Ticket,
}

pub fn restore(world: &mut World) {
    let seed = *world.resource::<Seed>();
    let (mut coach, mut preferences) = (Coach::new(Seed(!seed.0).rng()), Preferences::default());
    let table = match world.resource::<Saves>().load::<BlackjackSave>() {
        None => Table::new(Rules::LAS_VEGAS, seed.rng()),
        Some(save) => {
            (coach.ledger, coach.drills, preferences.0) = (save.ledger, save.drills, save.preferences);
            (coach.expected, coach.rounds_since_quiz) = (save.expected, save.rounds_since_quiz);
            Table::restore(save.table, seed.rng())
        }
    };
    let mut pace = Pace::default();
    pace.show_at_once(&table);
    world.insert_resource(Kept { save: save_of(&table, &coach, preferences), ticket: Ticket::default() });
    world.insert_resource(Blackjack(table));
    world.insert_resource(coach);
    world.insert_resource(preferences);
    world.insert_resource(pace);
}

/// A drill's table is for practice, so the real one is saved in its place.
fn save_of(table: &Table, coach: &Coach, preferences: Preferences) -> BlackjackSave {
    BlackjackSave {
        table: coach.real_table.as_ref().unwrap_or(table).snapshot(),
        preferences: preferences.0,
        ledger: coach.ledger.clone(),
        drills: coach.drills.clone(),
        expected: coach.expected,
        rounds_since_quiz: coach.rounds_since_quiz,
    }
}

pub fn keep(
    (table, coach, preferences): (Res<Blackjack>, Res<Coach>, Res<Preferences>),
    mut kept: ResMut<Kept>,
    mut saves: ResMut<Saves>,
) {
    if table.is_changed() || coach.is_changed() || preferences.is_changed() {
        let save = save_of(&table, &coach, *preferences);
        if save != kept.save {
            *kept = Kept { ticket: saves.save(save.clone()), save };
        }
    }
}

/// Were a card seen sooner, killing the program could take back the choice that drew it.
pub fn release_cards(
    table: Res<Blackjack>,
    kept: Res<Kept>,
    saves: Res<Saves>,
    mut pace: ResMut<Pace>,
    mut wake: Wake,
) {
    if pace.is_held && saves.is_settled(kept.ticket) {
        pace.release(&table, wake.now());
        wake.again();
    }
}
