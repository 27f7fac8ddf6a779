//! How the dealer's hand ends, worked out for many shoes at once.
//!
//! Every order of the same cards is equally likely. So the chance of a total is a sum over the sets of
//! cards that make it: the orders in which the dealer would draw the set, times the ways to pick it from
//! the shoe, over the ways to pick any so many cards. Only the last two depend on the shoe.

use std::array;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::cards::{KINDS, Kind, Pile, Tally};
use crate::games::blackjack::{Rules, Variant};

/// Shoes worked on side by side, which lets the compiler use vector instructions.
const LANES: usize = 16;
/// Sets share their small cards and their large cards with many others, so each half is counted once.
const SMALL_KINDS: usize = 3;

type Lanes = [f64; LANES];

/// Aligned, so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Ways(Lanes);

/// The chances of a dealer's natural, and of 17 to 21 otherwise. What is left is a bust.
#[derive(Clone, Copy, Debug, Default)]
pub struct DealerOdds {
    pub natural: f64,
    pub totals: [f64; 5],
}

/// Whether the dealer draws no more, which is also so once bust.
pub fn stands(rules: &Rules, hand: Tally) -> bool {
    hand.total() > 17 || hand.total() == 17 && !(rules.hits_soft_17 && hand.is_soft())
}

/// The ways to pick some cards: those of `rest`, times the cards of `kind` that remain after `taken`.
struct Pick {
    rest: usize,
    kind: Kind,
    taken: f64,
}

struct Set {
    orders: f64,
    small: usize,
    large: usize,
}

/// The sets of one size that the dealer stands on with one total.
struct Group {
    size: usize,
    total: u8,
    sets: Vec<Set>,
}

/// Every set of cards that the dealer can stand on from one up card, ready to be weighed by any shoe.
pub struct Dealer {
    /// Numbered from 1, since 0 is the one way to pick nothing.
    picks: Vec<Pick>,
    /// In order of size.
    groups: Vec<Group>,
}

impl Dealer {
    /// Built on first use, and kept for the life of the process.
    pub fn showing(rules: &Rules, up: Kind) -> &'static Dealer {
        static DEALERS: [[OnceLock<Dealer>; KINDS]; 3] = [const { [const { OnceLock::new() }; KINDS] }; 3];
        let rules_index = match rules.variant {
            Variant::Blackjack => usize::from(rules.hits_soft_17),
            Variant::Ochko => 2,
        };
        DEALERS[rules_index][up].get_or_init(|| Dealer::new(rules, up))
    }

    fn new(rules: &Rules, up: Kind) -> Dealer {
        let mut dealer = Dealer { picks: Vec::new(), groups: Vec::new() };
        let mut known = BTreeMap::from([(Pile::default(), 0)]);
        let mut drawing =
            BTreeMap::from([(Pile::default(), (Tally::default().with(rules.variant, up), 1.0))]);
        while !drawing.is_empty() {
            let mut drawn = BTreeMap::new();
            for (cards, (tally, orders)) in drawing {
                for kind in 0..KINDS {
                    drawn.entry(cards.with(kind)).or_insert((tally.with(rules.variant, kind), 0.0)).1 +=
                        orders;
                }
            }
            let mut groups = BTreeMap::new();
            drawn.retain(|&cards, &mut (tally, orders)| {
                if stands(rules, tally) && !tally.is_bust() && !tally.is_natural() {
                    let small = Pile(array::from_fn(|kind| cards.0[kind] * u16::from(kind < SMALL_KINDS)));
                    let [small, large] =
                        [small, cards.less(&small)].map(|half| dealer.pick(half, &mut known));
                    let (size, total) = (cards.size().into(), tally.total());
                    let group = groups.entry(total).or_insert(Group { size, total, sets: Vec::new() });
                    group.sets.push(Set { orders, small, large });
                }
                !stands(rules, tally)
            });
            dealer.groups.extend(groups.into_values());
            drawing = drawn;
        }
        dealer
    }

    fn pick(&mut self, cards: Pile, known: &mut BTreeMap<Pile, usize>) -> usize {
        if let (None, Some(kind)) = (known.get(&cards), cards.kinds().next()) {
            let rest = self.pick(cards.without(kind), known);
            self.picks.push(Pick { rest, kind, taken: f64::from(cards.0[kind] - 1) });
            known.insert(cards, self.picks.len());
        }
        known[&cards]
    }

    /// The chances of 17 to 21, naturals aside, for each of some shoes that are too long to run out.
    pub fn totals(&self, shoes: &[Pile]) -> Vec<[f64; 5]> {
        let mut ways = vec![Ways([1.0; LANES]); self.picks.len() + 1];
        let mut chances = Vec::with_capacity(shoes.len());
        for shoes in shoes.chunks(LANES) {
            let (mut counts, mut sizes) = ([[0.0; LANES]; KINDS], [0.0; LANES]);
            for (lane, shoe) in shoes.iter().enumerate() {
                (0..KINDS).for_each(|kind| counts[kind][lane] = f64::from(shoe.0[kind]));
                sizes[lane] = f64::from(shoe.size());
            }
            for (index, pick) in self.picks.iter().enumerate() {
                let (earlier, later) = ways.split_at_mut(index + 1);
                let (rest, count, picked) = (&earlier[pick.rest].0, &counts[pick.kind], &mut later[0].0);
                for lane in 0..LANES {
                    picked[lane] = rest[lane] * (count[lane] - pick.taken);
                }
            }
            let totals = self.add_up(&ways, &sizes);
            chances.extend((0..shoes.len()).map(|lane| array::from_fn(|total| totals[total][lane])));
        }
        chances
    }

    fn add_up(&self, ways: &[Ways], sizes: &Lanes) -> [Lanes; 5] {
        let mut totals = [[0.0; LANES]; 5];
        let (mut drawn, mut chance_of_a_way) = (0, [1.0; LANES]);
        for group in &self.groups {
            while drawn < group.size {
                // There are no ways to pick more cards than the shoe has, so any divisor but zero will do.
                for lane in 0..LANES {
                    chance_of_a_way[lane] /= (sizes[lane] - drawn as f64).max(1.0);
                }
                drawn += 1;
            }
            let mut sum = [0.0; LANES];
            for set in &group.sets {
                let (small, large) = (&ways[set.small].0, &ways[set.large].0);
                for lane in 0..LANES {
                    sum[lane] += set.orders * small[lane] * large[lane];
                }
            }
            let total = &mut totals[usize::from(group.total - 17)];
            for lane in 0..LANES {
                total[lane] += sum[lane] * chance_of_a_way[lane];
            }
        }
        totals
    }
}
