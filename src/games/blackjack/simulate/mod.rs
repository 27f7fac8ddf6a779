//! Plays many rounds at a real table, betting flat and following the analyser.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::Add;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{iter, thread};

use rand::SeedableRng;
use rand::rngs::StdRng;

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
}

/// Sums of half chips, since whole numbers add up to the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Winnings {
    rounds: u64,
    bet: Chips,
    sum: i128,
    squares: i128,
}

impl Simulation {
    pub fn new(rules: Rules) -> Simulation {
        Simulation { rules, strategy: Strategy::of(&rules) }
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
            played.inspect(|batch| progress(batch.rounds)).fold(Winnings::default(), Add::add)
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
        let (mut sum, mut squares) = (0, 0);
        for _ in 0..rounds {
            let before = table.pot();
            self.play_round(&mut table);
            let won = (table.pot() - before).halves();
            sum += won;
            squares += won * won;
        }
        Winnings { rounds, bet: table.bet(), sum: sum.into(), squares: squares.into() }
    }

    fn play_round(&self, table: &mut Table) {
        const LEGAL: &str = "the strategy keeps to the table's rules";
        table.act(Action::Deal).expect(LEGAL);
        match table.phase() {
            Phase::Insurance => table.act(Action::Insure(false)).expect(LEGAL),
            Phase::Staking => table.act(Action::Stake).expect(LEGAL),
            _ => {}
        }
        while let Phase::PlayerTurn { hand } = table.phase() {
            table.act(Action::Play(self.choose(table, &table.hands()[hand]))).expect(LEGAL);
        }
        while table.awaits_dealer() {
            table.dealer_step();
        }
    }

    fn choose(&self, table: &Table, hand: &Hand) -> Play {
        let points = |card: &Card| self.rules.variant.points(card.rank);
        let dealer = points(&table.up_card().expect("the dealer shows a card before the player's turn"));
        let cards = hand.cards.iter().map(points);
        if !hand.is_split {
            return self.strategy.play(cards, dealer);
        }
        let pair = points(&hand.cards[0]);
        if table.allows(Play::Split) && self.strategy.splits_again(pair, dealer) {
            return Play::Split;
        }
        self.strategy.play_after_split(pair, cards, dealer)
    }
}

impl Winnings {
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The mean of a round, per unit of the bet.
    pub fn ev(&self) -> f64 {
        self.sum as f64 / self.rounds as f64 / self.bet.halves() as f64
    }

    /// Of [`Winnings::ev`]. One round shows no spread, so it gives 0.
    pub fn standard_error(&self) -> f64 {
        let (rounds, sum) = (self.rounds as f64, self.sum as f64);
        let variance = (self.squares as f64 - sum * sum / rounds).max(0.0) / (rounds - 1.0).max(1.0);
        (variance / rounds).sqrt() / self.bet.halves() as f64
    }
}

impl Add for Winnings {
    type Output = Winnings;

    fn add(self, other: Winnings) -> Winnings {
        Winnings {
            rounds: self.rounds + other.rounds,
            bet: self.bet.max(other.bet),
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::blackjack::Payout;

    fn run(simulation: &Simulation, rounds: u64, seed: u64, threads: usize) -> Winnings {
        let told = AtomicU64::new(0);
        let winnings =
            simulation.run(rounds.try_into().unwrap(), seed, threads.try_into().unwrap(), |more| {
                told.fetch_add(more, Ordering::Relaxed);
            });
        assert_eq!((winnings.rounds(), told.into_inner()), (rounds, rounds));
        winnings
    }

    #[test]
    fn a_seed_gives_the_same_winnings_on_any_number_of_threads() {
        let simulation = Simulation::new(Rules::LAS_VEGAS);
        let alone = run(&simulation, 250_001, 7, 1);
        assert_eq!(run(&simulation, 250_001, 7, 2), alone);
        assert_eq!(run(&simulation, 250_001, 7, 64), alone);
        assert_ne!(run(&simulation, 250_001, 8, 2), alone);
    }

    #[test]
    fn the_table_pays_what_the_analyser_expects() {
        let one_deck = Rules { decks: 1, hits_soft_17: true, payout: Payout::SixToFive, ..Rules::LAS_VEGAS };
        for rules in [one_deck, Rules::EUROPE, Rules::SIMPLE, Rules::OCHKO] {
            let simulation = Simulation::new(Rules { penetration: 0, ..rules });
            let winnings = run(&simulation, 1_000_000, 1, 2);
            let error = winnings.standard_error();
            assert!((0.0009..0.0012).contains(&error), "{error} for {rules:?}");
            assert!(
                (winnings.ev() - simulation.strategy.ev()).abs() < 4.0 * error,
                "{winnings:?} for {rules:?}"
            );
        }
    }
}
