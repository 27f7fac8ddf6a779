//! Rounds with named cards, and random play.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::Rank::*;
use super::*;

fn shoe(seed: u64) -> Shoe {
    Shoe::new(StdRng::seed_from_u64(seed))
}

/// An open table whose next cards are the hole card, the player's, the up card, the player's, and so on.
fn table(ranks: &[Rank]) -> Table {
    let mut table = Table::new(shoe(1).stacked(ranks));
    table.dealer_step();
    table
}

fn play(table: &mut Table, actions: &[Action]) {
    for &action in actions {
        table.act(action).unwrap();
    }
    while table.awaits_dealer() {
        table.dealer_step();
    }
}

fn round(ranks: &[Rank], actions: &[Action]) -> (Mode, Chips, usize) {
    let mut table = table(ranks);
    table.act(Action::Deal).unwrap();
    play(&mut table, actions);
    (table.mode(), table.pot(), table.cards().len())
}

#[test]
fn an_ace_counts_eleven_only_while_that_fits() {
    let total = |ranks: &[Rank]| {
        Total::of(&ranks.iter().map(|&rank| Card { rank, suit: Suit::Clubs }).collect::<Vec<_>>())
    };
    assert_eq!(total(&[Ace, Ace, Ten]), Total { points: 12, soft: false });
    assert_eq!(total(&[Ace, Ace, Ace, Six]), Total { points: 19, soft: true });
    assert_eq!(total(&[King, Queen, Jack]), Total { points: 30, soft: false });
}

#[test]
fn nothing_is_allowed_before_the_table_opens() {
    let table = Table::new(shoe(1));
    assert_eq!(table.mode(), Mode::LoadingDisplay);
    assert!(ACTIONS.iter().all(|&action| table.check(action).is_err()));
}

#[test]
fn the_hole_card_comes_first_and_stays_hidden_until_the_player_stays() {
    let mut table = table(&[Two, Three, Four, Five]);
    table.act(Action::Deal).unwrap();
    let seen =
        |table: &Table| table.cards().map(|c| (c.seat, c.face.map(|card| card.rank))).collect::<Vec<_>>();
    let (dealer, player) = (Seat::Dealer, Seat::Hand(0));
    assert_eq!(
        seen(&table),
        [(dealer, None), (player, Some(Three)), (dealer, Some(Four)), (player, Some(Five))]
    );
    assert_eq!((table.mode(), table.pot()), (Mode::PlayerActive, Chips::whole(490)));
    table.act(Action::Stay).unwrap();
    assert_eq!((table.mode(), seen(&table)[0]), (Mode::DealerActive, (dealer, Some(Two))));
}

#[test]
fn each_outcome_pays_what_it_should() {
    use Action::{Hit, Stay};
    let pot = Chips::whole;
    assert_eq!(round(&[Ten, Ten, Nine, King], &[Stay]), (Mode::PlayerWon, pot(510), 4));
    assert_eq!(round(&[Ten, Ten, Nine, Nine], &[Stay]), (Mode::Push, pot(500), 4));
    assert_eq!(round(&[Ten, Ten, Nine, Eight], &[Stay]), (Mode::DealerWon, pot(490), 4));
    assert_eq!(round(&[Ten, Ten, Six, Two, Six], &[Stay]), (Mode::DealerBust, pot(510), 5));
    assert_eq!(round(&[Two, Ten, Three, Six, Six], &[Hit]), (Mode::PlayerBust, pot(490), 5));
    assert_eq!(round(&[Two, Ace, Three, King], &[]), (Mode::PocketJack, pot(515), 4));
}

#[test]
fn the_dealer_peeks_under_a_ten_or_an_ace() {
    assert_eq!(round(&[Ace, Five, King, Six], &[]), (Mode::DealerWon, Chips::whole(490), 4));
    assert_eq!(round(&[Jack, Five, Ace, Six], &[]), (Mode::DealerWon, Chips::whole(490), 4));
    assert_eq!(round(&[Jack, Ace, Ace, Ten], &[]), (Mode::Push, Chips::whole(500), 4));
}

#[test]
fn the_dealer_stands_on_a_soft_17() {
    assert_eq!(round(&[Ace, Ten, Six, Eight], &[Action::Stay]), (Mode::PlayerWon, Chips::whole(510), 4));
}

#[test]
fn a_drawn_21_stays_by_itself_and_pays_evens() {
    assert_eq!(round(&[Ten, Five, Ten, Six, Ten], &[Action::Hit]), (Mode::PlayerWon, Chips::whole(510), 5));
}

#[test]
fn a_natural_on_five_pays_seven_and_a_half() {
    let mut table = table(&[Two, Ace, Three, King]);
    play(&mut table, &[Action::LowerBet]);
    assert_eq!(table.act(Action::LowerBet), Err(Refused::SmallestBet));
    play(&mut table, &[Action::Deal]);
    assert_eq!((table.pot().halves(), table.bet()), (1015, Chips::whole(5)));
}

#[test]
fn an_empty_pot_can_only_be_refilled() {
    let mut table = table(&[Ace, Five, King, Six]);
    assert_eq!(table.check(Action::Refill), Err(Refused::NotNow));
    play(&mut table, &[Action::RaiseBet; 98]);
    assert_eq!(table.act(Action::RaiseBet), Err(Refused::PotTooSmall));
    play(&mut table, &[Action::Deal]);
    assert_eq!(
        ACTIONS.iter().filter(|&&action| table.check(action).is_ok()).collect::<Vec<_>>(),
        [&Action::Refill]
    );
    play(&mut table, &[Action::Refill]);
    assert_eq!(
        (table.mode(), table.pot(), table.bet()),
        (Mode::PlacingBets, Chips::whole(500), Chips::whole(10))
    );
}

const ACTIONS: [Action; 6] =
    [Action::LowerBet, Action::RaiseBet, Action::Deal, Action::Refill, Action::Hit, Action::Stay];

#[test]
fn random_play_conserves_cards_and_chips_and_shuffles_at_three_quarters() {
    for seed in 0..20 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut table = Table::new(shoe(seed));
        let mut since_shuffle: HashMap<Card, u32> = HashMap::new();
        let mut settled_pot = table.pot();
        for _ in 0..5_000 {
            let (phase, shuffles, dealt) =
                (table.phase(), table.shoe().shuffles(), 312 - table.shoe().left());
            let action = *ACTIONS.choose(&mut rng).unwrap();
            if table.awaits_dealer() {
                assert!(table.act(action).is_err());
                table.dealer_step();
            } else if table.act(action).is_err() {
                continue;
            } else if action == Action::Refill {
                settled_pot = Table::FULL_POT;
            }

            let shuffled = table.shoe().shuffles() > shuffles;
            assert_eq!(shuffled, phase == Phase::Settled && dealt >= 234);
            if shuffled {
                since_shuffle.clear();
            }
            assert_eq!(table.shoe().left() + table.shoe().discarded() + table.cards().len(), 312);

            let staked: Chips = table.hands().iter().map(|hand| hand.stake).sum();
            if table.phase() == Phase::Settled {
                settled_pot += table.hands()[0].payout() - staked;
                assert_eq!(table.pot(), settled_pot);
                table.cards().for_each(|card| *since_shuffle.entry(card.face.unwrap()).or_default() += 1);
                assert!(since_shuffle.values().all(|&copies| copies <= 6));
            } else {
                assert_eq!(table.pot() + staked, settled_pot);
            }
            assert!(table.pot() >= Chips::ZERO);
        }
        assert!(table.shoe().shuffles() > 0);
    }
}
