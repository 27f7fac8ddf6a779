//! The analyser against dealing out every order of a tiny shoe, with none of its own reasoning.

use super::*;

/// Every distinct order of the cards, each followed by a long run of `refill`.
fn orders(cards: &[u8], refill: u8) -> Vec<Vec<u8>> {
    if cards.is_empty() {
        return vec![vec![refill; 24]];
    }
    let firsts = (0..cards.len()).filter(|&at| !cards[..at].contains(&cards[at]));
    let starting_with = |at: usize| {
        let rest = orders(&[&cards[..at], &cards[at + 1..]].concat(), refill);
        rest.into_iter().map(move |rest| [&[cards[at]], &rest[..]].concat())
    };
    firsts.flat_map(starting_with).collect()
}

fn total(hand: &[u8]) -> u8 {
    match hand.iter().sum() {
        _ if hand == [11, 11] => 21,
        hard if hard <= 11 && hand.contains(&1) => hard + 10,
        hard => hard,
    }
}

/// A hole card is the first card of an order.
struct Deal<'a>(&'a Situation);

impl Deal<'_> {
    fn first_draw(&self) -> usize {
        self.0.rules.hole_card.into()
    }

    fn is_natural(&self, dealer: &[u8]) -> bool {
        self.0.rules.variant == Variant::Blackjack && dealer.len() == 2 && total(dealer) == 21
    }

    fn possible(&self, unseen: &[u8], refill: u8) -> Vec<Vec<u8>> {
        let mut orders = orders(unseen, refill);
        orders.retain(|order| !(self.0.rules.hole_card && self.is_natural(&[self.0.dealer, order[0]])));
        orders
    }

    fn dealer(&self, order: &[u8], next: usize) -> Vec<u8> {
        let mut dealer = [&[self.0.dealer], &order[..self.first_draw()]].concat();
        for &card in &order[next..] {
            let is_soft_17 = dealer.contains(&1) && dealer.iter().sum::<u8>() == 7;
            if total(&dealer) >= 17 && !(is_soft_17 && self.0.rules.hits_soft_17) {
                break;
            }
            dealer.push(card);
        }
        dealer
    }

    fn result(&self, hand: &[u8], order: &[u8], next: usize) -> f64 {
        let dealer = self.dealer(order, next);
        match total(hand) {
            22.. => -1.0,
            21 if self.0.rules.variant == Variant::Ochko => 1.0,
            _ if self.is_natural(&dealer) => -1.0,
            _ if total(&dealer) > 21 => 1.0,
            ours => f64::from(ours.cmp(&total(&dealer)) as i8),
        }
    }

    fn stay(&self, hand: &[u8], orders: &[Vec<u8>], next: usize) -> f64 {
        orders.iter().map(|order| self.result(hand, order, next)).sum()
    }

    /// Orders that show the same cards cannot be told apart, so they share one decision.
    fn hit(&self, hand: &[u8], orders: &[Vec<u8>], next: usize, only_once: bool) -> f64 {
        let after = |card: u8| {
            let alike: Vec<_> = orders.iter().filter(|order| order[next] == card).cloned().collect();
            let hand = [hand, &[card]].concat();
            let stay = self.stay(&hand, &alike, next + 1);
            let is_over = only_once || alike.is_empty() || total(&hand) >= 21;
            if is_over { stay } else { stay.max(self.hit(&hand, &alike, next + 1, false)) }
        };
        (1..=11).map(after).sum()
    }

    /// Splits the pair whenever there is room, and stays on each hand's second card.
    fn split(&self, order: &[u8]) -> f64 {
        let (pair, most_hands) = (self.0.hand[0], self.0.rules.split_hands.into());
        let (mut hands, mut seconds, mut next) = (2, Vec::new(), self.first_draw());
        while seconds.len() < hands {
            match order[next] {
                card if card == pair && hands < most_hands => hands += 1,
                card => seconds.push(card),
            }
            next += 1;
        }
        seconds.into_iter().map(|second| self.result(&[pair, second], order, next)).sum()
    }
}

#[track_caller]
fn check(rules: Rules, hand: &[u8], dealer: u8, unseen: &[u8]) {
    let refill = 6;
    let situation = Situation { discards: composition(&[refill; 24]), ..facing(rules, hand, dealer, unseen) };
    let (deal, values) = (Deal(&situation), analyse(&situation));
    let (orders, next) = (deal.possible(unseen, refill), deal.first_draw());
    let mean = |sum: f64| sum / orders.len() as f64;
    let count = |test: &dyn Fn(&[u8]) -> bool| orders.iter().filter(|order| test(order)).count() as f64;

    assert_close(values.get(Play::Stay), mean(deal.stay(hand, &orders, next)));
    assert_close(values.get(Play::Hit), mean(deal.hit(hand, &orders, next, false)));
    assert_close(
        Some(values.bust_chance),
        mean(count(&|order| total(&[hand, &[order[next]]].concat()) > 21)),
    );
    if rules.variant == Variant::Blackjack {
        let naturals = mean(count(&|order| deal.is_natural(&deal.dealer(order, next))));
        assert_close(values.get(Play::Double), 2.0 * mean(deal.hit(hand, &orders, next, true)));
        assert_close(values.get(Play::Surrender), -0.5 - naturals / 2.0);
    }
}

const TABLES: [Rules; 3] = [Rules::LAS_VEGAS, NO_HOLE_CARD, Rules { hits_soft_17: true, ..NO_HOLE_CARD }];

#[test]
fn blackjack_agrees_with_and_without_a_hole_card() {
    for rules in TABLES {
        check(rules, &[5, 6], 10, &[1, 1, 4, 6, 9, 10, 10]);
        check(rules, &[1, 6], 1, &[2, 5, 6, 10, 10, 10]);
        check(rules, &[10, 3], 6, &[1, 2, 3, 8, 10, 10]);
    }
}

#[test]
fn ochko_agrees() {
    check(Rules::OCHKO, &[11], 11, &[2, 4, 6, 10, 11, 11]);
    check(Rules::OCHKO, &[2], 7, &[3, 3, 4, 8, 9, 10, 11]);
    check(Rules::OCHKO, &[9, 6], 11, &[2, 3, 6, 7, 10, 11]);
}

#[test]
fn a_shoe_that_runs_out_agrees() {
    for rules in TABLES {
        check(rules, &[2, 3], 10, &[1, 2, 4]);
        check(rules, &[1, 2], 1, &[1, 3, 5, 10]);
        check(rules, &[10, 2], 4, &[3]);
    }
    check(NO_HOLE_CARD, &[7, 4], 2, &[]);
    check(Rules::OCHKO, &[3], 11, &[2, 4, 11]);
}

#[test]
fn resplitting_agrees() {
    let aces = [1, 1, 8, 9, 9, 10, 10, 10, 10, 10];
    for (rules, pair, dealer, unseen) in [
        (Rules::LAS_VEGAS, 10, 6, [7, 7, 8, 8, 8, 9, 10, 10, 10, 10]),
        (Rules::LAS_VEGAS, 1, 7, aces),
        (Rules::LAS_VEGAS, 1, 10, aces),
        (NO_HOLE_CARD, 1, 10, aces),
    ] {
        let mut last = f64::MIN;
        for split_hands in 2..=4 {
            let situation =
                facing(Rules { split_hands, resplit_aces: true, ..rules }, &[pair; 2], dealer, &unseen);
            let deal = Deal(&situation);
            let orders = deal.possible(&unseen, 10);
            let expected = orders.iter().map(|order| deal.split(order)).sum::<f64>() / orders.len() as f64;
            assert!(expected > last, "each further split should gain here");
            assert_close(analyse(&situation).get(Play::Split), expected);
            last = expected;
        }
    }
}
