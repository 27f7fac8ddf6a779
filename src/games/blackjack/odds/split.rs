//! The value of splitting a pair.
//!
//! While each hand is played by its own cards alone, the cards that the others draw are as good as unseen.
//! So one split is worth twice one hand. With resplits, a hand's value depends only on how many of the other
//! second cards matched the pair and how many did not; and "did not" is "any card" less "matched". That
//! leaves a sum over one hand's values in shoes that lack more and more of the pair's kind.

use super::cards::{ACE, Kind, Pile};
use super::hands::{self, HandId};
use super::matchup::{Matchup, Origin};
use super::solve::{Solution, solve};
use crate::games::blackjack::Play;

/// What splitting a pair is worth, with the strategy that earns it.
pub struct Split {
    /// The value of all the hands together. A deal that the peek would have ended counts as nothing.
    pub value: f64,
    /// Whether to split again, when the chance comes.
    pub again: bool,
    /// How to play each hand, by [`HandId`].
    pub plays: Vec<Play>,
}

/// One hand's value when some more cards match the pair, times the chance that they do.
#[derive(Clone, Copy, Default)]
struct Share {
    any: f64,
    /// Counting only the deals in which its own second card does not match.
    unmatched: f64,
}

/// `unseen` lacks both cards of the pair, and is too long for one hand and the dealer to use up.
pub fn split(matchup: Matchup, unseen: &Pile, pair: Kind, most_hands: u8) -> Split {
    let hands = hands::all(matchup.rules.variant);
    let root = hands::find(hands, [pair]).expect("one card is no bust");
    let values = |solution: &Solution, id: HandId| {
        matchup.values(hands[id].tally, Origin::Split(pair), &solution.returns[id])
    };

    let one_card_only = |id| (pair == ACE && id != root).then_some(Play::Stay);
    let first = solve(matchup, &unseen.with(pair), root, one_card_only);
    let mut plays = vec![Play::Stay; hands.len()];
    first.reached.iter().for_each(|&id| plays[id] = values(&first, id).best());
    plays[root] = Play::Hit;

    let share = |solution: &Solution, left: &Pile, chance: f64| {
        let mut share = Share::default();
        for (second, id) in left.kinds().filter_map(|kind| Some((kind, hands[root].with(kind)?))) {
            let value = chance * left.chance(second) * values(solution, id).get(plays[id]).unwrap_or(0.0);
            share.any += value;
            share.unmatched += if second == pair { 0.0 } else { value };
        }
        share
    };
    let mut shares = vec![share(&first, unseen, 1.0)];
    let once = 2.0 * shares[0].any;

    let most_hands = if pair == ACE && !matchup.rules.resplit_aces { 2 } else { most_hands };
    let (mut left, mut chance) = (*unseen, 1.0);
    for _ in 0..unseen.0[pair].min(2 * u16::from(most_hands - 2)) {
        if matchup.may_run_out(&left) {
            return Split { value: once, again: false, plays };
        }
        let solution = solve(matchup, &left, root, |id| Some(plays[id]));
        chance *= left.chance(pair);
        left = left.without(pair);
        shares.push(share(&solution, &left, chance));
    }
    let always = resplit(&shares, most_hands.into(), 0, 0);
    Split { value: once.max(always), again: always > once, plays }
}

/// The value of splitting at every chance, over the deals whose second cards start with so many that
/// match the pair and so many that miss.
fn resplit(shares: &[Share], most_hands: usize, matches: usize, misses: usize) -> f64 {
    let hands = 2 + matches;
    let waiting = hands - misses;
    if waiting > 0 && hands < most_hands {
        return resplit(shares, most_hands, matches + 1, misses)
            + resplit(shares, most_hands, matches, misses + 1);
    }
    let unmatched = among(shares, matches, misses.saturating_sub(1)).unmatched;
    misses as f64 * unmatched + waiting as f64 * among(shares, matches, misses).any
}

/// One hand's share when, of the other hands' second cards, so many match and so many miss.
fn among(shares: &[Share], matches: usize, misses: usize) -> Share {
    if misses == 0 {
        return shares.get(matches).copied().unwrap_or_default();
    }
    let (whatever, matched) = (among(shares, matches, misses - 1), among(shares, matches + 1, misses - 1));
    Share { any: whatever.any - matched.any, unmatched: whatever.unmatched - matched.unmatched }
}
