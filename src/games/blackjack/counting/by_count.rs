//! What each play of one hand is worth at each count, over all the depths of the shoe.

use std::array;
use std::collections::BTreeMap;

use super::system::System;
use crate::games::blackjack::odds::{analyse, insurance};
use crate::games::blackjack::{Composition, Play, Rules, Situation};

/// A shoe's shares are multiplied up to so many cards, so that rounding them to whole cards does not matter.
const LARGE_SHOE: f64 = 6000.0;
/// Shoes are solved this far apart, in standard deviations of a tag, and so many steps to each side.
const STEP: f64 = 0.075;
const STEPS: usize = 6;
/// The depths of the shoe that are averaged over.
const DEPTHS: usize = 40;

/// For each count, the sum over the rounds that have it of some values times the round's chance.
pub type ByCount<const N: usize> = BTreeMap<i32, [f64; N]>;

/// The value of each play, by `Play as usize`. One that is not allowed is not a number.
pub fn play_values(
    rules: &Rules,
    system: &System,
    hand: [u8; 2],
    dealer: u8,
) -> ByCount<{ Play::ALL.len() }> {
    by_count(rules, system, &hand, dealer, |situation| {
        let values = analyse(situation);
        Play::ALL.map(|play| values.get(play).unwrap_or(f64::NAN))
    })
}

/// What insurance wins, for each unit of the bet.
pub fn insurance_values(rules: &Rules, system: &System) -> ByCount<1> {
    by_count(rules, system, &[], 1, |situation| [insurance(situation) / 2.0])
}

fn by_count<const N: usize>(
    rules: &Rules,
    system: &System,
    hand: &[u8],
    dealer: u8,
    solve: impl Fn(&Situation) -> [f64; N],
) -> ByCount<N> {
    let mut rest = Composition::full_shoe(rules);
    hand.iter().chain([&dealer]).for_each(|&points| rest[points] -= 1);
    let solve = |unseen| {
        solve(&Situation {
            rules: *rules,
            hand: hand.to_vec(),
            dealer,
            hands: 1,
            unseen,
            discards: Composition::default(),
        })
    };
    let (cards, share) =
        (f64::from(rest.total()), |points| f64::from(rest[points]) / f64::from(rest.total()));
    let moment =
        |power| (1..=10).map(|points| share(points) * f64::from(system.tag(points).pow(power))).sum::<f64>();
    let (mean, deviation) = (moment(1), (moment(2) - moment(1).powi(2)).sqrt());

    // The typical shoe whose tags average so many deviations above the mean.
    let solved: [_; 2 * STEPS + 1] = array::from_fn(|step| {
        let (mut unseen, excess) = (Composition::default(), STEP * (step as f64 - STEPS as f64));
        for points in 1..=10 {
            let tilt = 1.0 + excess * (f64::from(system.tag(points)) - mean) / deviation;
            unseen[points] = (LARGE_SHOE * share(points) * tilt).round() as u16;
        }
        solve(unseen)
    });
    // The scaled-up shoe misses the effect of each drawn card on the next, so the fresh shoe's is added back.
    let fresh = solve(rest);
    let values_at = |excess: f64| -> [f64; N] {
        let place = (excess / STEP + STEPS as f64).clamp(0.0, 2.0 * STEPS as f64 - 1e-9);
        let [below, above] = [solved[place as usize], solved[place as usize + 1]];
        array::from_fn(|at| {
            below[at] + place.fract() * (above[at] - below[at]) + fresh[at] - solved[STEPS][at]
        })
    };

    let mut sums = ByCount::new();
    let deepest = (cards * f64::from(rules.penetration) / 100.0).min(cards - 1.0);
    for depth in 0..DEPTHS {
        let gone = (deepest * (depth as f64 + 0.5) / DEPTHS as f64).floor();
        let unseen = cards - gone;
        // The sum of the unseen cards' tags is nearly normal.
        let (centre, spread) = (unseen * mean, (deviation * (gone * unseen / (cards - 1.0)).sqrt()).max(0.2));
        let totals = (centre - 5.0 * spread).round() as i32..=(centre + 5.0 * spread).round() as i32;
        let density = |total: i32| (-0.5 * ((f64::from(total) - centre) / spread).powi(2)).exp();
        let scale = 1.0 / (DEPTHS as f64 * totals.clone().map(density).sum::<f64>());
        for total in totals {
            let count = system.count(system.imbalance - total, unseen as usize);
            let values = values_at((f64::from(total) / unseen - mean) / deviation);
            let sum = sums.entry(count).or_insert([0.0; N]);
            (0..N).for_each(|at| sum[at] += scale * density(total) * values[at]);
        }
    }
    sums
}
