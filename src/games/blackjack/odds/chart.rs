//! Basic strategy: the plays that are best on average for each total, as a card to take to a casino.

use std::collections::BTreeMap;

use super::Strategy;
use super::cards::{ACE, Kind, Pile, Tally, kind, points};
use super::strategy::WeightedHand;
use crate::games::blackjack::{Composition, Play, Rules, Situation};

/// A line of the chart: the hands that basic strategy plays alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Row {
    Hard(u8),
    Soft(u8),
    /// The points of one of the two cards.
    Pair(u8),
}

/// Basic strategy for one set of rules: the plays for each row against each up card.
#[derive(Clone, Debug)]
pub struct Chart {
    rules: Rules,
    ev: f64,
    rows: Vec<Row>,
    columns: Vec<u8>,
    cells: BTreeMap<(Row, u8), Vec<Play>>,
    chances: BTreeMap<(Row, u8), [f64; 2]>,
}

/// The values of a cell's hands, each weighted by how often it is held.
#[derive(Default)]
struct Sums {
    /// How often the cell is held with two cards, and with more.
    chances: [f64; 2],
    hit_over_stay: f64,
    /// By play, of the two-card hands alone, since no others have more to choose from.
    two_cards: [Option<f64>; Play::ALL.len()],
}

impl Chart {
    /// Solves the whole game, so keep the result.
    pub fn of(rules: &Rules) -> Chart {
        let mut sums: BTreeMap<(Row, u8), Sums> = BTreeMap::new();
        let strategy = Strategy::visiting(rules, |held| {
            if let Some(row) = row(rules, held.hand.tally, held.hand.pair()) {
                sums.entry((row, points(rules.variant, held.up))).or_default().add(&held);
            }
        });
        let mut rows: Vec<Row> = sums.keys().map(|&(row, _)| row).collect();
        rows.dedup();
        rows.sort_by_key(|&row| row == Row::Pair(1));
        let mut columns: Vec<Kind> = Pile::of(&Composition::full_shoe(rules)).kinds().collect();
        columns.sort_by_key(|&kind| kind == ACE);
        let shoe = Pile::of(&Composition::full_shoe(rules));
        let in_a_round = |(&(row, dealer), sums): (&(Row, u8), &Sums)| {
            ((row, dealer), sums.chances.map(|chance| chance * shoe.chance(kind(dealer))))
        };
        Chart {
            rules: *rules,
            chances: sums.iter().map(in_a_round).collect(),
            ev: strategy.ev(),
            rows,
            columns: columns.into_iter().map(|kind| points(rules.variant, kind)).collect(),
            cells: sums.into_iter().map(|(cell, sums)| (cell, sums.plays())).collect(),
        }
    }

    /// Expected winnings of a round off a fresh shoe, per unit of the first bet, with perfect play.
    pub fn ev(&self) -> f64 {
        self.ev
    }

    /// Hard totals, soft totals, then pairs with aces last.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The points of the dealer's up card, with the ace last.
    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    /// Best first, down to Hit or Stay: the first play that is allowed is the one to make.
    pub fn cell(&self, row: Row, dealer: u8) -> &[Play] {
        self.cells.get(&(row, dealer)).map_or(&[Play::Stay], Vec::as_slice)
    }

    /// How often a round comes to a cell with two cards, and with more, for a player who only hits and stays.
    pub fn chances(&self, row: Row, dealer: u8) -> [f64; 2] {
        self.chances.get(&(row, dealer)).copied().unwrap_or_default()
    }

    /// `None` from 21 up, where there is nothing to decide.
    pub fn row_of(&self, situation: &Situation) -> Option<Row> {
        let pair = match situation.hand[..] {
            [first, second] if first == second => Some(kind(first)),
            _ => None,
        };
        let tally = Tally::of(self.rules.variant, &situation.hand);
        row(&self.rules, tally, pair).filter(|row| self.rows.contains(row))
    }

    /// The first play of the hand's cell that is `allowed`, or else Stay.
    pub fn advise(&self, situation: &Situation, allowed: impl Fn(Play) -> bool) -> Play {
        let plays = self.row_of(situation).map_or(&[][..], |row| self.cell(row, situation.dealer));
        plays.iter().copied().find(|&play| allowed(play)).unwrap_or(Play::Stay)
    }
}

fn row(rules: &Rules, hand: Tally, pair: Option<Kind>) -> Option<Row> {
    match pair {
        _ if hand.total() >= 21 => None,
        Some(pair) if rules.split_hands > 1 => Some(Row::Pair(points(rules.variant, pair))),
        _ if hand.is_soft() => Some(Row::Soft(hand.total())),
        _ => Some(Row::Hard(hand.total())),
    }
}

impl Sums {
    fn add(&mut self, held: &WeightedHand) {
        let weighted = |play| held.values.get(play).map(|value| held.chance * value);
        self.chances[usize::from(held.hand.tally.cards > 2)] += held.chance;
        self.hit_over_stay += weighted(Play::Hit).unwrap_or(0.0) - weighted(Play::Stay).unwrap_or(0.0);
        for play in Play::ALL.into_iter().filter(|_| held.hand.tally.cards == 2) {
            if let Some(value) = weighted(play) {
                *self.two_cards[play as usize].get_or_insert(0.0) += value;
            }
        }
    }

    fn plays(&self) -> Vec<Play> {
        let last = if self.hit_over_stay > 0.0 { Play::Hit } else { Play::Stay };
        let value = |play: Play| self.two_cards[play as usize].unwrap_or(f64::MIN);
        let mut plays = vec![Play::Double, Play::Split, Play::Surrender];
        plays.retain(|&play| value(play) > value(last));
        plays.sort_by(|&a, &b| value(b).total_cmp(&value(a)));
        plays.push(last);
        plays
    }
}
