//! Plays many rounds at a real table, with or without a count of the cards.

mod plan;
mod running_count;
#[cfg(test)]
mod tests;
mod winnings;

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::Add;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{iter, thread};

use rand::SeedableRng;
use rand::rngs::StdRng;

pub use plan::{MOST_RISK, Outlook, SAFE_RISK};
use running_count::RunningCount;
pub use winnings::Winnings;

use super::counting::{Indices, System};
use super::odds::Strategy;
use super::{Action, Card, Chips, Hand, Phase, Play, Rules, Table};

/// Each batch has a shoe and a seed of its own, so it does not matter which thread plays it.
const BATCH: u64 = 100_000;
/// More than a batch can lose.
const POT: Chips = Chips::whole(1 << 40);

/// A table's rules with their solved strategy, from which any number of threads can play.
pub struct Simulation {
    rules: Rules,
    strategy: Strategy,
    counter: Option<Counter>,
}

/// A player who keeps the count.
pub struct Counter {
    pub system: System,
    /// Without them the count decides no play.
    pub indices: Option<Indices>,
}

impl Simulation {
    pub fn new(rules: Rules, counter: Option<Counter>) -> Simulation {
        Simulation { rules: rules.heads_up(), strategy: Strategy::of(&rules), counter }
    }

    /// `progress` is told of each further number of rounds played.
    pub fn run(
        &self,
        rounds: NonZeroU64,
        seed: u64,
        threads: NonZeroUsize,
        progress: impl Fn(u64) + Sync,
    ) -> Winnings {
        let batches = rounds.get().div_ceil(BATCH);
        let next = AtomicU64::new(0);
        let work = || {
            let mine =
                iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&n| n < batches);
            let played = mine.map(|batch| self.batch(BATCH.min(rounds.get() - batch * BATCH), seed, batch));
            played.inspect(|batch| progress(batch.rounds())).fold(Winnings::default(), Add::add)
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others take over its share.
            let others: Vec<_> = (1..batches.min(threads.get() as u64))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let own = work();
            others.into_iter().map(|other| other.join().expect("a round does not panic")).fold(own, Add::add)
        })
    }

    fn batch(&self, rounds: u64, seed: u64, batch: u64) -> Winnings {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&batch.to_le_bytes());
        let mut table = Table::for_simulation(self.rules, StdRng::from_seed(key)).with_pot(POT);
        table.dealer_step();
        let (mut winnings, mut running) = (Winnings::default(), RunningCount::default());
        for _ in 0..rounds {
            let before = table.pot();
            let count =
                self.counter.as_ref().map_or(0, |counter| running.before_round(&counter.system, &table));
            self.play_round(&mut table, &running);
            winnings.add_round(count, (table.pot() - before).halves());
        }
        winnings.with_bet(table.bet())
    }

    fn play_round(&self, table: &mut Table, running: &RunningCount) {
        const LEGAL: &str = "the strategy keeps to the table's rules";
        let indexed =
            self.counter.as_ref().and_then(|counter| Some((&counter.system, counter.indices.as_ref()?)));
        table.act(Action::Deal).expect(LEGAL);
        match table.phase() {
            Phase::Insurance => {
                let pays = |(system, indices): (&System, &Indices)| {
                    indices.insurance.is_some_and(|index| running.in_round(system, table) >= index)
                };
                table.act(Action::Insure(indexed.is_some_and(pays))).expect(LEGAL);
            }
            Phase::Staking => table.act(Action::Stake).expect(LEGAL),
            _ => {}
        }
        while let Phase::PlayerTurn { hand } = table.phase() {
            let hand = &table.hands()[hand];
            let dealer =
                self.points(&table.up_card().expect("the dealer shows a card before the player's turn"));
            let play = match indexed {
                Some((system, indices)) => {
                    indices
                        .play(&hand.cards, dealer, running.in_round(system, table), |play| table.allows(play))
                }
                None => self.choose(table, hand, dealer),
            };
            table.act(Action::Play(play)).expect(LEGAL);
        }
        while table.awaits_dealer() {
            table.dealer_step();
        }
    }

    fn points(&self, card: &Card) -> u8 {
        self.rules.variant.points(card.rank)
    }

    fn choose(&self, table: &Table, hand: &Hand, dealer: u8) -> Play {
        let cards = hand.cards.iter().map(|card| self.points(card));
        if !hand.is_split {
            return self.strategy.play(cards, dealer);
        }
        let pair = self.points(&hand.cards[0]);
        if table.allows(Play::Split) && self.strategy.splits_again(pair, dealer) {
            return Play::Split;
        }
        self.strategy.play_after_split(pair, cards, dealer)
    }
}
