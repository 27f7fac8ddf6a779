//! The returns of every hand that can grow from a given one, worked back from the largest.

use super::cards::{KINDS, Pile};
use super::dealer::{Dealer, DealerOdds};
use super::hands::{self, HandId};
use super::matchup::{Matchup, Returns};
use crate::games::blackjack::Play;

/// What each hand that can grow from the root brings back against one up card.
pub struct Solution {
    /// The hands that can come about, smallest first.
    pub reached: Vec<HandId>,
    /// By [`HandId`].
    pub returns: Vec<Returns>,
}

/// `shoe` still holds the cards of `root`, and is too long to run out. A hand is played as `fixed` says,
/// or else as well as it can be.
pub fn solve(
    matchup: Matchup,
    shoe: &Pile,
    root: HandId,
    fixed: impl Fn(HandId) -> Option<Play>,
) -> Solution {
    let hands = hands::all(matchup.rules.variant);
    let may_draw = |id: HandId| hands[id].tally.total() < 21 && fixed(id) != Some(Play::Stay);

    let mut is_reached = vec![false; hands.len()];
    is_reached[root] = true;
    let (mut reached, mut shoes) = (Vec::new(), Vec::new());
    for (id, hand) in hands.iter().enumerate().skip(root) {
        if is_reached[id] {
            let left = shoe.less(&hand.cards);
            if may_draw(id) {
                left.kinds().filter_map(|kind| hand.with(kind)).for_each(|next| is_reached[next] = true);
            }
            reached.push(id);
            shoes.push(left);
        }
    }

    let totals = Dealer::showing(matchup.rules, matchup.up).totals(&shoes);
    let mut returns = vec![Returns::default(); hands.len()];
    let mut played_on = vec![0.0; hands.len()];
    for ((&id, left), totals) in reached.iter().zip(&shoes).zip(totals).rev() {
        let dealer = DealerOdds { natural: matchup.natural_chance(left), totals };
        let stay = matchup.stay_return(hands[id].tally.total(), &dealer);
        let (mut hit, mut one_card) = (0.0, 0.0);
        if may_draw(id) {
            for kind in 0..KINDS {
                if let Some(next) = hands[id].with(kind) {
                    hit += f64::from(left.0[kind]) * played_on[next];
                    one_card += f64::from(left.0[kind]) * returns[next].stay;
                }
            }
            hit /= f64::from(left.size());
            one_card /= f64::from(left.size());
        }
        returns[id] = Returns { stay, hit, one_card, no_natural: 1.0 - dealer.natural };
        played_on[id] = if fixed(id) == Some(Play::Hit) { hit } else { hit.max(stay) };
    }
    Solution { reached, returns }
}
