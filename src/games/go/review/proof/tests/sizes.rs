//! The reasons that have to do with size, weakness and territory.

use super::*;

const OPEN: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . b X X
    . . . . . . b b b";

#[test]
fn a_move_is_too_small_only_if_it_is_worth_much_less_than_the_better_one() {
    let small = Case { worth: 4.0, ..case(OPEN, "E2 C7", "C7") };
    assert_eq!((small.told(), small.explain().worth), ("too-small [] E2 C7 / C7".into(), Some(4.0)));
    assert_eq!(Case { worth: 20.0, ..small }.reason(), Reason::Other);
    assert_eq!(Case { played: "C6 C7", ..small }.reason(), Reason::Other);
    assert_eq!(Case { played: "E2 E3 C7", ..small }.reason(), Reason::Other);
    assert_eq!(Case { played: "E1 D3", ..small }.told(), "on-the-edge [] E1 C7 / C7");
    assert_eq!(Case { played: "pass C7", ..small }.reason(), Reason::EarlyPass);
    assert_eq!(Case { played: "H1 C7", worth: 0.0, ..small }.told(), "already-safe [H2 J2] H1 C7 / C7");
}

#[test]
fn a_line_keeps_to_its_place_and_leaves_out_exchanges_elsewhere() {
    let small = Case { worth: 4.0, ..case(OPEN, "E2 J9 J8 C7 C6 D6 D5", "C7 C6 J9 J8 D6 J5 D5") };
    assert_eq!(small.told(), "too-small [] E2 C7 C6 D6 / C7 C6 D6");
}

#[test]
fn territory_is_marked_and_weak_stones_are_named() {
    let territory = "
        + + + X . . .
        + + + . . . .
        X X X X O . .
        . . . . . . .
        . . . . . . .";
    assert_eq!(case(territory, "E2 D4", "D4").told(), "territory-lost [A5 A4 B5 B4 C5 C4] E2 D4 / D4");
    let weak = "
        . . . . . . . . .
        + + + + + . . . .
        + + x x + . . . .
        + + + + + . . . .
        . . . . . . . . .
        . . . . . . . . .";
    assert_eq!(Case { certainty: 0.25, ..case(weak, "J1 E4", "E4") }.told(), "weak-group [C4 D4] J1 E4 / E4");
}

#[test]
fn an_exchange_that_backfires_says_what_it_costs_and_keeps_to_its_place() {
    let atari = "
        . . . . . . . . .
        . . X . . . . . .
        . X O . . . . . .
        . . . . . . . . .
        . . O . . . . . .
        . . . . . . . . .
        . . . . . . . . .";
    assert_eq!(case(atari, "D5 C4", "H2").told(), "needless-atari [C5] D5 C4 / H2");
    let contact = "
        . . . . . . . . .
        . + w + . . . . .
        . + O . . . . . .
        . + + + . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .";
    assert_eq!(case(contact, "C6 D6 H2 H3", "H2").told(), "stone-wasted [C6] C6 D6 / H2");
    assert_eq!(case(contact, "D5 D4 H2 H3", "H2").told(), "overplay [B6 B5 B4 C4 D6] D5 D4 / H2");
}

#[test]
fn a_wasted_move_is_told_with_what_the_better_one_is_for() {
    let needless = |diagram| Case { worth: 0.0, certainty: 0.25, ..case(diagram, "G1 C4", "C4") };
    let short = "
        X O O w . . .
        . X . . . . .
        . . . . . . .
        . . . . . X X
        . . . . . b b";
    let own = "
        O X X O . . .
        . . b . . . .
        . . . . . . .
        . . . . . X X
        . . . . . b b";
    let weak = "
        + o o + . . .
        + + + + . . .
        + + + + . . .
        . . . . . X X
        . . . . . b b";
    assert_eq!(needless(short).aim(), Some((Deed::Ataris, 2)));
    assert_eq!(needless(own).aim(), Some((Deed::Guards, 2)));
    assert_eq!(needless(weak).reason(), Reason::AlreadySafe);
    assert_eq!(needless(weak).aim(), Some((Deed::Attacks, 2)));
    assert_eq!(Case { worth: 4.0, ..case(OPEN, "E2 C7", "C7") }.aim(), None);
}

#[test]
fn a_group_that_may_die_is_in_danger_and_not_only_weak() {
    let group = "
        + + + + + + . . .
        + x x x x + . . .
        + + + + + + . . .
        . . . . . . . . .
        . . . . . . . . .";
    assert_eq!(Case { certainty: 0.25, ..case(group, "J1 F4", "F4") }.reason(), Reason::GroupInDanger);
}
