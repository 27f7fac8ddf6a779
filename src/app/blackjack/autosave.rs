//! Saves the table after every change, and shows a card only once its save is settled.

use bevy::prelude::*;

use super::pace::{Dealing, Pace};
use super::quiz::OpenQuiz;
use super::state::Blackjack;
use crate::app::shell::core::{Saves, Seed, Task, Wake, Waker};
use crate::games::blackjack::{Rules, Session, Solutions, Table};
use crate::store::{BlackjackSave, Ticket};

/// What was last handed over to be saved.
#[derive(Resource)]
pub struct LastSave {
    save: BlackjackSave,
    ticket: Ticket,
}

pub fn restore(world: &mut World) {
    let seed = *world.resource::<Seed>();
    let (shoe_rng, drill_rng) = (seed.rng(), Seed(!seed.0).rng());
    let mut session = match world.resource::<Saves>().load() {
        None => Session::new(Table::new(Rules::LAS_VEGAS, shoe_rng), drill_rng),
        Some(save) => Session::restore(save, shoe_rng, drill_rng),
    };
    let waker = world.resource::<Waker>().clone();
    session.solutions = Solutions::run_by(move |job| drop(Task::<()>::spawn(&waker, |_| job())));
    let mut pace = Pace::default();
    pace.show_at_once(Dealing::at(&session));
    world.insert_resource(LastSave { save: session.snapshot(), ticket: Ticket::default() });
    world.insert_resource(Blackjack(session));
    world.insert_resource(pace);
    world.insert_resource(OpenQuiz::default());
}

pub fn save(session: Res<Blackjack>, mut last: ResMut<LastSave>, mut saves: ResMut<Saves>) {
    if let Some(save) = session.is_changed().then(|| session.snapshot()).filter(|save| *save != last.save) {
        *last = LastSave { ticket: saves.save(save.clone()), save };
    }
}

/// Shows new cards once they are saved. Otherwise a player could see a card, kill the program, and choose again.
pub fn release_cards(
    table: Res<Blackjack>,
    last: Res<LastSave>,
    saves: Res<Saves>,
    mut pace: ResMut<Pace>,
    mut wake: Wake,
) {
    if pace.is_held && saves.is_settled(last.ticket) {
        pace.release(Dealing::at(&table), wake.now());
        wake.again();
    }
}
