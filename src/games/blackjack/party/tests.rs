//! Matches with named cards: the hole card, each seat's, the up card, each seat's, and so on.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Sitter::{Computer, Guest, Person};
use super::*;
use crate::games::blackjack::Play::{self, *};
use crate::games::blackjack::Rank::*;
use crate::games::blackjack::coach::Reason;
use crate::games::blackjack::{Action, Refused, Seat};

const TWO: [Sitter; 2] = [Person(1), Guest];
/// The first seat has 20 and the second 18, against 19.
const WIN_AND_LOSS: [Rank; 6] = [Ten, King, Jack, Nine, Queen, Eight];

fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn stacked(sitters: &[Sitter], ranks: &[Rank]) -> Party {
    Party::stacked(sitters, ranks, rng(1)).unwrap()
}

fn bet(party: &mut Party, bets: &[i64]) {
    for &bet in bets {
        party.act(Action::Bet(Chips::whole(bet))).unwrap();
        party.act(Action::Deal).unwrap();
    }
}

fn finish(party: &mut Party, plays: &[Play]) {
    plays.iter().for_each(|&play| party.act(Action::Play(play)).unwrap());
    while party.awaits_dealer() {
        party.dealer_step();
    }
}

fn chips(party: &Party) -> Vec<f64> {
    party.seats().iter().map(|seat| seat.chips.to_f64()).collect()
}

/// One random step of a match that is not over, which splits whenever it can.
pub fn step(party: &mut Party, rng: &mut StdRng) {
    use Action::{Bet, Deal, Insure, LowerBet, RaiseBet, Refill, Stake};
    let any_bet = Bet(Chips::whole(5 * rng.random_range(-1..50)));
    let actions = [LowerBet, RaiseBet, any_bet, Deal, Refill, Stake, Insure(true)];
    let allowed =
        actions.into_iter().chain(Play::ALL.map(Action::Play)).filter(|&action| party.check(action).is_ok());
    match party.allows(Split).then_some(Action::Play(Split)).or(allowed.choose(rng)) {
        Some(action) => party.act(action).unwrap(),
        None => {
            assert!(party.awaits_dealer(), "the match is stuck");
            party.dealer_step();
        }
    }
}

#[test]
fn a_party_is_two_to_four_with_a_person_and_nobody_twice() {
    let is_party = |sitters: &[Sitter]| Party::new(sitters, rng(1)).is_some();
    assert!(is_party(&[Guest; 4]) && is_party(&[Computer, Person(1)]) && Party::RULES.is_valid());
    for sitters in [&[][..], &[Guest], &[Guest; 5], &[Computer; 2], &[Person(1), Guest, Person(1)]] {
        assert!(!is_party(sitters), "{sitters:?}");
    }
}

#[test]
fn seats_bet_in_turn_and_then_play_in_turn() {
    let mut party = stacked(&TWO, &WIN_AND_LOSS);
    bet(&mut party, &[50]);
    assert_eq!((party.phase(), party.turn(), party.cards().len()), (Phase::Betting, Some(1), 0));
    bet(&mut party, &[20]);
    let round = [Seat::Dealer, Seat::Hand(0), Seat::Hand(1)];
    assert!(party.cards().map(|card| card.seat).eq(round.repeat(2)));
    assert!(party.cards().map(|card| card.face.is_none()).eq([true, false, false, false, false, false]));
    assert_eq!((chips(&party), party.winners(), party.net(0)), (vec![150.0, 180.0], vec![0, 1], Chips::ZERO));
    finish(&mut party, &[Stay]);
    assert_eq!((party.phase(), party.turn()), (Phase::PlayerTurn { hand: 1 }, Some(1)));
    finish(&mut party, &[Stay]);
    assert_eq!((chips(&party), party.net(1), party.turn()), (vec![250.0, 180.0], Chips::whole(-20), None));
    assert_eq!(party.praise(0), Some(PartyPraise::BestRound { round: 1, won: Chips::whole(50) }));
    assert_eq!((party.praise(1), party.praise(9)), (None, None));
}

#[test]
fn a_bet_is_in_fives_from_five_up_to_the_seats_chips() {
    let mut party = stacked(&TWO, &[]);
    let to = |chips| Action::Bet(Chips::whole(chips));
    assert_eq!(party.act(to(205)), Err(Refused::PotTooSmall));
    assert_eq!([party.act(to(7)), party.act(to(-5))], [Err(Refused::NotAllowed); 2]);
    party.act(to(0)).unwrap();
    assert_eq!([party.act(Action::Deal), party.act(Action::LowerBet)], [Err(Refused::SmallestBet); 2]);
    party.act(to(200)).unwrap();
    assert_eq!(party.act(Action::RaiseBet), Err(Refused::PotTooSmall));
}

#[test]
fn each_seat_may_split_once_and_double_after_it() {
    let cards = [Ten, Eight, Nine, Seven, Eight, Nine, Eight, Three, Ten, Ten, Ten];
    let mut party = stacked(&TWO, &cards);
    bet(&mut party, &[10, 20]);
    finish(&mut party, &[Split]);
    assert_eq!(party.check(Action::Play(Split)), Err(Refused::NotAllowed));
    finish(&mut party, &[Stay, Double, Split, Stay, Stay]);
    assert_eq!([0, 1, 2, 3].map(|hand| party.seat_of_hand(hand)), [0, 0, 1, 1]);
    assert_eq!([0, 1, 2, 3].map(|hand| party.is_doubled(hand)), [false, true, false, false]);
    assert_eq!(chips(&party), [210.0, 240.0]);
}

#[test]
fn a_natural_pays_three_to_two_and_the_dealers_ends_the_round_at_once() {
    let mut party = stacked(&TWO, &[Ten, Ace, Ten, Nine, King, Nine, Ace, Ace, Five, Ten, Ten, Six]);
    bet(&mut party, &[5, 10]);
    finish(&mut party, &[Stay]);
    assert_eq!((chips(&party), party.praise(0)), (vec![207.5, 200.0], Some(PartyPraise::Naturals(1))));
    party.act(Action::Deal).unwrap();
    bet(&mut party, &[5, 10]);
    assert_eq!((party.phase(), chips(&party)), (Phase::Settled, vec![207.5, 190.0]));
    assert_eq!(party.praise(0), Some(PartyPraise::Naturals(2)));
}

#[test]
fn a_seat_that_is_broke_is_given_the_smallest_bet() {
    let mut party = stacked(&TWO, &WIN_AND_LOSS);
    bet(&mut party, &[10, 200]);
    finish(&mut party, &[Stay, Stay]);
    assert_eq!(chips(&party), [210.0, 0.0]);
    party.act(Action::Deal).unwrap();
    let PartySeat { chips, bet, is_given_bet, .. } = party.seats()[1];
    assert_eq!((chips, bet, is_given_bet), (Chips::whole(5), Chips::whole(5), true));
}

#[test]
fn the_hint_is_a_play_that_the_seat_can_pay_for() {
    let mut party = stacked(&TWO, &[Ten, Six, Six, Six, Five, Five]);
    assert_eq!(party.advice(), None);
    bet(&mut party, &[200, 100]);
    assert_eq!((party.advice(), party.reason()), (Some(Hit), Some(Reason::CannotBust)));
    finish(&mut party, &[Stay]);
    assert_eq!((party.advice(), party.reason()), (Some(Double), Some(Reason::GoodTotalToDouble)));
}

#[test]
fn a_computer_does_one_thing_at_a_time_and_nobody_acts_for_it() {
    let mut party = stacked(&[Computer, Guest], &[Ten, Two, Ten, Ten, Three, Ten, Four, Ten]);
    assert_eq!(party.act(Action::Deal), Err(Refused::NotNow));
    (0..2).for_each(|_| party.dealer_step());
    bet(&mut party, &[10]);
    for cards in [6, 7, 8] {
        assert_eq!((party.cards().len(), party.turn(), party.allows(Stay)), (cards, Some(0), false));
        party.dealer_step();
    }
    assert_eq!((party.turn(), party.awaits_dealer()), (Some(1), false));
}

#[test]
fn a_match_ends_after_ten_rounds_and_can_be_played_again() {
    let mut party = stacked(&[Guest, Person(7)], &[Ten, Jack, Queen, Nine, King, Ace].repeat(10));
    for round in 1..=Party::ROUNDS {
        assert_eq!((party.round(), party.is_over()), (round, false));
        bet(&mut party, &[15, 10]);
        finish(&mut party, &[Stay]);
        assert_eq!(party.act(Action::Deal).is_ok(), round < Party::ROUNDS);
    }
    assert_eq!((party.is_over(), party.winners(), chips(&party)), (true, vec![0, 1], vec![350.0; 2]));
    let praises = [PartyPraise::WinsInARow(10), PartyPraise::Naturals(10)];
    assert_eq!([party.praise(0), party.praise(1)], praises.map(Some));

    party.unseat(7);
    party.rematch();
    assert_eq!((party.round(), party.rounds_cleared(), chips(&party)), (1, 10, vec![200.0; 2]));
    assert_eq!((party.sitters(), party.shoe().left(), party.praise(0)), (vec![Guest; 2], 312, None));
}

#[test]
fn any_match_comes_to_an_end_and_accounts_for_every_chip() {
    let mut computer_bets = Vec::new();
    for seed in 0..60 {
        let mut choices = rng(seed);
        let mut sitters = vec![Person(1)];
        sitters.extend((0..1 + seed % 3).map(|_| *[Guest, Computer].choose(&mut choices).unwrap()));
        let mut party = Party::new(&sitters, rng(seed)).unwrap();
        let mut before = chips(&party);
        while !party.is_over() {
            step(&mut party, &mut choices);
            if party.phase() == Phase::Betting {
                before = chips(&party);
            }
            for (index, seat) in party.seats().iter().enumerate() {
                let net: Chips = party.hands_of(index).map(Hand::net).sum();
                assert_eq!((seat.chips - net).to_f64(), before[index]);
                assert!(seat.chips >= Chips::ZERO && party.hands_of(index).count() <= 2);
                computer_bets.extend((seat.sitter == Computer).then_some(seat.bet));
            }
        }
        let (standings, chips) = (party.standings(), chips(&party));
        assert!(
            standings.is_sorted_by(|&a, &b| chips[a] >= chips[b]) && standings.starts_with(&party.winners())
        );
        assert!(party.snapshot().is_valid() && party.shoe().shuffles() == 0);
    }
    computer_bets.sort();
    computer_bets.dedup();
    assert!(computer_bets.len() > 10 && computer_bets[0] == Chips::whole(5), "{computer_bets:?}");
}

#[test]
fn a_match_that_empties_its_shoe_goes_on_and_is_restored_the_same() {
    let (mut party, mut choices) = (Party::with_shoe(&[Guest; 4], Card::deck().collect(), rng(1)), rng(1));
    while !party.is_over() {
        step(&mut party, &mut choices);
    }
    let restored = Party::restore(party.snapshot(), rng(2));
    assert!(party.shoe().shuffles() > 0 && restored.is_over() && restored.cards().eq(party.cards()));
}
