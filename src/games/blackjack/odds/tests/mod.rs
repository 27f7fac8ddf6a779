//! What the analyser allows, and the charts that it draws.

mod brute_force;
mod perfect_split;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Chart, Row, analyse, dealer_bust_chance, edge, insurance};
use crate::games::blackjack::{Composition, Play, Rules, Situation, Variant};

const NO_HOLE_CARD: Rules = Rules { hole_card: false, ..Rules::LAS_VEGAS };

fn composition(cards: &[u8]) -> Composition {
    let mut composition = Composition::default();
    cards.iter().for_each(|&points| composition[points] += 1);
    composition
}

fn facing(rules: Rules, hand: &[u8], dealer: u8, unseen: &[u8]) -> Situation {
    let (unseen, discards) = (composition(unseen), Composition::default());
    Situation { rules, hand: hand.to_vec(), dealer, hands: 1, unseen, discards }
}

fn fresh(rules: Rules, hand: &[u8], dealer: u8) -> Situation {
    let mut unseen = Composition::full_shoe(&rules);
    hand.iter().chain([&dealer]).for_each(|&points| unseen[points] -= 1);
    Situation { unseen, ..facing(rules, hand, dealer, &[]) }
}

#[track_caller]
fn assert_close(value: Option<f64>, expected: f64) {
    assert!(value.is_some_and(|value| (value - expected).abs() < 1e-12), "{value:?} is not {expected}");
}

fn allowed(rules: Rules, hand: &[u8], hands: u8) -> Vec<Play> {
    let values = analyse(&Situation { hands, ..fresh(rules, hand, 6) });
    Play::ALL.into_iter().filter(|&play| values.get(play).is_some()).collect()
}

#[test]
fn only_the_plays_that_the_rules_allow_have_a_value() {
    use Play::*;
    let vegas = Rules::LAS_VEGAS;
    assert_eq!(allowed(vegas, &[8, 8], 1), Play::ALL);
    assert_eq!(allowed(vegas, &[8, 8], 3), [Hit, Stay, Double, Split]);
    assert_eq!(allowed(vegas, &[8, 8], 4), [Hit, Stay, Double]);
    assert_eq!(allowed(Rules { double_after_split: false, ..vegas }, &[8, 3], 2), [Hit, Stay]);
    assert_eq!(allowed(vegas, &[1, 1], 2), [Stay]);
    assert_eq!(allowed(Rules { resplit_aces: true, ..vegas }, &[1, 1], 2), [Stay, Split]);
    assert_eq!(allowed(Rules { resplit_aces: true, ..vegas }, &[1, 1], 4), [Stay]);
    assert_eq!(allowed(vegas, &[2, 3, 4], 1), [Hit, Stay]);
    assert_eq!(allowed(vegas, &[7, 7, 7], 1), [Stay]);
    assert_eq!(allowed(Rules::EUROPE, &[1, 8], 1), [Hit, Stay]);
    assert_eq!(allowed(Rules::SIMPLE, &[5, 5], 1), [Hit, Stay]);
    assert_eq!(allowed(Rules::OCHKO, &[11, 11], 1), [Stay]);
}

#[test]
fn a_natural_pays_its_odds_unless_it_is_tied_or_comes_from_a_split() {
    let stay = |situation: Situation| analyse(&situation).get(Play::Stay);
    let unseen = [1, 10, 10, 10];
    assert_close(stay(facing(Rules::LAS_VEGAS, &[10, 1], 10, &unseen)), 1.5);
    assert_close(stay(facing(NO_HOLE_CARD, &[10, 1], 10, &unseen)), 1.5 * 0.75);
    assert_close(stay(Situation { hands: 2, ..facing(Rules::LAS_VEGAS, &[10, 1], 10, &unseen) }), 1.0);
}

#[test]
fn insurance_breaks_even_when_a_third_of_the_cards_are_tens() {
    assert_close(Some(insurance(&facing(Rules::LAS_VEGAS, &[9, 9], 1, &[2, 3, 10]))), 0.0);
    assert_close(Some(insurance(&fresh(Rules::LAS_VEGAS, &[9, 9], 1))), 3.0 * 96.0 / 309.0 - 1.0);
}

#[test]
fn the_las_vegas_chart_is_the_familiar_basic_strategy() {
    let chart = Chart::of(&Rules::LAS_VEGAS);
    assert_eq!(chart.columns(), [2, 3, 4, 5, 6, 7, 8, 9, 10, 1]);
    assert_eq!((chart.rows().len(), chart.rows().last()), (16 + 8 + 10, Some(&Row::Pair(1))));
    let letter = |play: Play| b"HSDPR"[play as usize] as char;
    let line = |row| chart.columns().iter().map(|&up| letter(chart.cell(row, up)[0])).collect::<String>();
    assert_eq!(line(Row::Hard(9)), "HDDDDHHHHH");
    assert_eq!(line(Row::Hard(12)), "HHSSSHHHHH");
    assert_eq!(line(Row::Hard(16)), "SSSSSHHRRR");
    assert_eq!(line(Row::Soft(18)), "SDDDDSSHHH");
    assert_eq!(line(Row::Pair(9)), "PPPPPSPPSS");

    let advice = |hand: &[u8], dealer, barred| {
        chart.advise(&fresh(Rules::LAS_VEGAS, hand, dealer), |play| play != barred)
    };
    assert_eq!(advice(&[1, 3, 4], 5, Play::Double), Play::Stay);
    assert_eq!(advice(&[8, 8], 10, Play::Split), Play::Surrender);
    assert_eq!(advice(&[7, 7, 7], 10, Play::Split), Play::Stay);
}

#[test]
fn with_no_hole_card_the_chart_stakes_no_more_against_a_ten() {
    let chart = Chart::of(&Rules { split_hands: 2, ..Rules::EUROPE });
    assert_eq!(chart.cell(Row::Hard(11), 10), [Play::Hit]);
    assert_eq!(chart.cell(Row::Pair(8), 10), [Play::Hit]);
}

#[test]
fn the_ochko_chart_has_only_hard_totals_from_a_single_card_up() {
    let chart = Chart::of(&Rules::OCHKO);
    assert_eq!(chart.columns(), [2, 3, 4, 6, 7, 8, 9, 10, 11]);
    assert_eq!(chart.rows(), Vec::from_iter((2..=20).map(Row::Hard)));
    assert_eq!(chart.row_of(&fresh(Rules::OCHKO, &[8, 8], 9)), Some(Row::Hard(16)));
    assert_eq!(chart.advise(&fresh(Rules::OCHKO, &[11], 9), |_| true), Play::Hit);
    assert_eq!(chart.advise(&fresh(Rules::OCHKO, &[9, 10], 9), |_| true), Play::Stay);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(500))]

    #[test]
    fn values_stay_in_bounds_however_few_cards_are_left(
        rules in select(&[Rules::LAS_VEGAS, NO_HOLE_CARD][..]),
        hand in prop_oneof![vec(1..=10u8, 1..5), (1..=10u8).prop_map(|card| vec![card; 2])],
        dealer in 1..=10u8,
        hands in 1..=4u8,
        unseen in vec(1..=10u8, 0..14),
        discards in vec(1..=10u8, 0..8),
    ) {
        let situation = Situation { hands, discards: composition(&discards), ..facing(rules, &hand, dealer, &unseen) };
        let values = analyse(&situation);
        for value in Play::ALL.into_iter().filter_map(|play| values.get(play)) {
            prop_assert!(value.abs() <= 8.000_001);
        }
        prop_assert!(values.get(values.best()).is_some());
        prop_assert!((0.0..=1.0).contains(&values.bust_chance));
        prop_assert!((-1.0..=2.0).contains(&insurance(&situation)));
    }
}

#[test]
fn the_last_deck_of_a_shoe_has_the_edge_of_a_single_deck() {
    let one_deck = Rules { decks: 1, ..Rules::LAS_VEGAS };
    assert_close(edge(&Rules::LAS_VEGAS, &Composition::full_shoe(&one_deck)), Chart::of(&one_deck).ev());
}

#[test]
fn the_edge_counts_insurance_where_it_gains_and_is_unknown_where_the_shoe_could_run_out() {
    let (insured, uninsured) = (Rules::LAS_VEGAS, Rules { insurance: false, ..Rules::LAS_VEGAS });
    // One round in ten shows the ace, and then half a bet wins 2 to 1 for certain.
    let unseen = composition(&[1, 10, 10, 10, 10, 10, 10, 10, 10, 10]);
    assert_close(edge(&insured, &unseen), edge(&uninsured, &unseen).unwrap() + 0.1);
    assert_eq!([&[][..], &[10; 5]].map(|cards| edge(&insured, &composition(cards))), [None; 2]);
}

#[test]
fn a_stiff_hand_that_stays_wins_just_when_the_dealer_busts() {
    for situation in [
        fresh(Rules::LAS_VEGAS, &[10, 6], 10),
        fresh(NO_HOLE_CARD, &[10, 2], 1),
        fresh(Rules::OCHKO, &[10, 6], 7),
        facing(Rules::LAS_VEGAS, &[10, 6], 10, &[1, 2, 6, 10]),
    ] {
        assert_close(analyse(&situation).get(Play::Stay), 2.0 * dealer_bust_chance(&situation) - 1.0);
    }
}
