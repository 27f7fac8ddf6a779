//! The values of the one decision in front of the player.

use super::Values;
use super::cards::{ACE, Pile, Tally, kind};
use super::dealer::{Dealer, DealerOdds};
use super::hands;
use super::matchup::{Matchup, Origin};
use super::refill::Refill;
use super::solve::solve;
use super::split::split;
use crate::games::blackjack::{Play, Situation};

/// What each allowed play is worth. If the dealer has a hole card, it is known not to make a natural.
pub fn analyse(situation: &Situation) -> Values {
    let rules = &situation.rules;
    let matchup = Matchup { rules, up: kind(situation.dealer) };
    let cards = situation.hand.iter().map(|&points| kind(points));
    let hands = hands::all(rules.variant);
    let Some(id) = hands::find(hands, cards.clone()) else {
        let mut bust = Values::staying(-1.0);
        bust.bust_chance = 1.0;
        return bust;
    };
    let (hand, unseen) = (&hands[id], Pile::of(&situation.unseen));
    let origin = cards.clone().next().filter(|_| situation.hands > 1).map_or(Origin::Deal, Origin::Split);

    let mut refill = Refill::new(matchup, situation);
    let shoe = cards.fold(unseen, Pile::with);
    let returns = match matchup.may_run_out(&shoe) {
        true => refill.returns(hand.tally, unseen),
        false => solve(matchup, &shoe, id, |_| None).returns[id],
    };
    let mut values = matchup.values(hand.tally, origin, &returns);

    let room = rules.split_hands.saturating_sub(situation.hands.max(1));
    let may_split = room > 0 && (origin != Origin::Split(ACE) || rules.resplit_aces);
    if let Some(pair) = hand.pair().filter(|_| may_split) {
        let value = match matchup.may_run_out(&unseen.with(pair)) {
            true => refill.split(pair, unseen),
            false => split(matchup, &unseen, pair, room + 1).value,
        };
        values.set(Play::Split, value);
    }
    let mut values = values.given(matchup.played(&returns));
    values.bust_chance = bust_chance(matchup, &refill, hand.tally, unseen);
    values
}

/// What insurance wins, per unit of its own stake. It is offered before the peek.
pub fn insurance(situation: &Situation) -> f64 {
    let matchup = Matchup { rules: &situation.rules, up: kind(situation.dealer) };
    let up = Tally::of(situation.rules.variant, &[situation.dealer]);
    let draws = Refill::new(matchup, situation).dealer_draws(Pile::of(&situation.unseen));
    let naturals = draws.filter(|draw| up.with(situation.rules.variant, draw.kind).is_natural());
    3.0 * naturals.map(|draw| draw.chance).sum::<f64>() - 1.0
}

/// The chance that the dealer busts if the player stays, given that any peek has found no natural.
pub fn dealer_bust_chance(situation: &Situation) -> f64 {
    let (rules, unseen) = (&situation.rules, Pile::of(&situation.unseen));
    let matchup = Matchup { rules, up: kind(situation.dealer) };
    let odds = match matchup.may_run_out(&unseen) {
        true => {
            Refill::new(matchup, situation).dealer_odds(Tally::of(rules.variant, &[situation.dealer]), unseen)
        }
        false => DealerOdds {
            natural: matchup.natural_chance(&unseen),
            totals: Dealer::showing(rules, matchup.up).totals(&[unseen])[0],
        },
    };
    let played = if rules.hole_card { 1.0 - odds.natural } else { 1.0 };
    let bust = 1.0 - odds.natural - odds.totals.iter().sum::<f64>();
    if played > 0.0 { bust.max(0.0) / played } else { 0.0 }
}

fn bust_chance(matchup: Matchup, refill: &Refill, hand: Tally, unseen: Pile) -> f64 {
    let (mut bust, mut any) = (0.0, 0.0);
    for draw in refill.player_draws(unseen) {
        let peeked = if matchup.rules.hole_card { matchup.natural_chance(&draw.left) } else { 0.0 };
        let chance = draw.chance * (1.0 - peeked);
        any += chance;
        if hand.with(matchup.rules.variant, draw.kind).is_bust() {
            bust += chance;
        }
    }
    if any > 0.0 { bust / any } else { 0.0 }
}
