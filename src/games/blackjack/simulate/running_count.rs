//! The count of a table's cards, kept up without going through the shoe.

use crate::games::blackjack::Table;
use crate::games::blackjack::counting::System;

/// The running count before the round on the table.
#[derive(Default)]
pub struct RunningCount {
    running: i32,
    /// The shoe's number of shuffles when that round was dealt. `None` before the first.
    shuffles: Option<u64>,
}

impl RunningCount {
    /// Takes in the settled round, and gives the count for the next bet.
    pub fn before_round(&mut self, system: &System, table: &Table) -> i32 {
        let shoe = table.shoe();
        if shoe.is_spent() {
            *self =
                RunningCount { running: system.initial(table.rules()), shuffles: Some(shoe.shuffles() + 1) };
            return system.count(self.running, shoe.size());
        }
        *self = RunningCount { running: self.with_round(system, table), shuffles: Some(shoe.shuffles()) };
        system.count(self.running, shoe.left())
    }

    /// The count for a decision, with the cards that are face up.
    pub fn in_round(&self, system: &System, table: &Table) -> i32 {
        system
            .count(self.with_round(system, table), table.shoe().left() + usize::from(table.rules().hole_card))
    }

    fn with_round(&self, system: &System, table: &Table) -> i32 {
        // The shoe may have run out in mid-round.
        if self.shuffles != Some(table.shoe().shuffles()) {
            return system.running(&table.unseen());
        }
        let faces = table.cards().filter_map(|card| card.face);
        self.running + faces.map(|card| system.tag(table.rules().variant.points(card.rank))).sum::<i32>()
    }
}
