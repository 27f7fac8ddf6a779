//! Rounds with named cards: the hole card, the player's, the up card, the player's, and so on.

use std::sync::LazyLock;

use super::*;
use crate::games::blackjack::Play::{self, Hit, Stay};
use crate::games::blackjack::Rank::{self, *};
use crate::games::blackjack::coach::HiLo;

static CHART: LazyLock<Chart> = LazyLock::new(|| Chart::of(&Rules::LAS_VEGAS));
/// 12 against a 9, which is a hit.
const TWELVE: &[Rank] = &[Ten, Ten, Nine, Two];

fn sit_down() -> Session {
    let mut session =
        Session::new(Table::new(Rules::LAS_VEGAS, StdRng::seed_from_u64(1)), StdRng::seed_from_u64(2));
    session.dealer_step();
    session
}

fn play_round(session: &mut Session, cards: &[Rank], plays: &[Play]) {
    // Stacking the shoe clears the last round away.
    session.book_round();
    session.table.stack(cards);
    for action in [Action::Deal].into_iter().chain(plays.iter().copied().map(Action::Play)) {
        assert_eq!(session.act(action, || &CHART), Ok(Acted::Done));
    }
    while session.awaits_dealer() {
        session.dealer_step();
    }
}

#[test]
fn a_mistake_is_judged_booked_and_queued_as_a_drill() {
    let mut session = sit_down();
    play_round(&mut session, TWELVE, &[Stay]);
    assert_eq!(session.verdict.unwrap().verdict.mistake.unwrap().0, Action::Play(Hit));
    assert_eq!(
        (session.ledger().decisions, session.ledger().right, session.drills.iter().count()),
        (1, 0, 1)
    );

    assert_eq!((session.has_round_to_book(), session.ledger().rounds), (true, 0));
    (0..2).for_each(|_| session.book_round());
    assert_eq!((session.ledger().rounds, session.ledger().net.to_f64()), (1, -10.0));
    assert_eq!(session.ledger().expected, 10.0 * CHART.ev());
}

#[test]
fn the_verdict_stays_on_a_mistake_for_the_rest_of_its_round() {
    let mut session = sit_down();
    play_round(&mut session, &[Ten, Ten, Nine, Seven, Two], &[Hit, Stay]);
    assert_eq!((session.verdict.unwrap().verdict.chosen, session.ledger().right), (Action::Play(Hit), 1));
}

#[test]
fn a_drill_that_is_got_right_is_forgotten_and_leaves_the_real_table_and_ledger_alone() {
    let mut session = sit_down();
    play_round(&mut session, TWELVE, &[Stay]);
    assert!(session.switch_drills());
    let before = session.snapshot();
    for action in [Action::Deal, Action::Play(Hit)] {
        session.act(action, || &CHART).unwrap();
    }
    assert_eq!(session.snapshot(), SessionSnapshot { drills: Drills::default(), ..before });
    assert!(session.switch_drills() && !session.is_drilling());
    assert_eq!(session.pot().to_f64(), 490.0);
}

#[test]
fn the_count_is_asked_for_before_every_fifth_deal() {
    let mut session = sit_down();
    session.preferences.counting = Counting::Quizzed;
    for _ in 0..2 {
        (0..4).for_each(|_| play_round(&mut session, TWELVE, &[Stay]));
        assert_eq!(session.act(Action::Deal, || &CHART), Ok(Acted::QuizIsDue));
    }
}

#[test]
fn the_count_of_an_untouched_shoe_is_not_asked_for() {
    for penetration in [80, 0] {
        let mut session = sit_down();
        (0..5).for_each(|_| play_round(&mut session, TWELVE, &[Stay]));
        assert!(session.set_rules(Rules { penetration, ..Rules::LAS_VEGAS }));
        session.preferences.counting = Counting::Quizzed;
        assert_eq!(session.act(Action::Deal, || &CHART), Ok(Acted::Done));
    }
}

#[test]
fn a_bet_at_a_high_count_is_booked_with_the_edge_of_the_cards_unseen() {
    let mut session = sit_down();
    for low in [Two, Three, Four, Five, Six].repeat(2)[..7].iter().copied() {
        session.table.stack(&[low, Two, Six, Three]);
        [Action::Deal, Action::Play(Play::Surrender)]
            .into_iter()
            .for_each(|act| session.table.act(act).unwrap());
    }
    assert_eq!(HiLo::of(&session.unseen()).true_count.floor(), 5.0);
    play_round(&mut session, TWELVE, &[Stay]);
    session.book_round();
    // Each point of the true count is known to be worth about half a percent.
    assert!((0.15..0.3).contains(&session.ledger().expected), "{}", session.ledger().expected);
}

#[test]
fn a_refill_is_marked_and_is_no_win() {
    let mut session = sit_down();
    session.table = session.table.with_pot(Chips::whole(10));
    play_round(&mut session, TWELVE, &[Stay]);
    session.act(Action::Refill, || &CHART).unwrap();
    play_round(&mut session, TWELVE, &[Stay]);
    session.book_round();
    assert_eq!(session.ledger().history(9), [[0.0, 0.0], [1.0, -10.0], [2.0, -20.0]]);
    assert_eq!(session.ledger().refills, [1]);
}

#[test]
fn ochko_shares_only_the_pot_with_blackjack_even_over_a_restart() {
    let (mut session, chart) = (sit_down(), Chart::of(&Rules::OCHKO));
    play_round(&mut session, TWELVE, &[Stay]);
    assert!(session.sit_at(Variant::Ochko));
    let before = session.snapshot();
    session.table.stack(&[Ace, Six, Ace]);
    session.act(Action::Deal, || &chart).unwrap();
    let value = session.bet_value.unwrap();

    let [shoe_rng, drill_rng] = [3, 4].map(StdRng::seed_from_u64);
    let mut session = Session::restore(session.snapshot(), shoe_rng, drill_rng);
    for action in [Action::Stake, Action::Play(Hit)] {
        session.act(action, || &chart).unwrap();
    }
    assert!(session.sit_at(Variant::Blackjack));
    let after = session.snapshot();
    assert_eq!(after.table, Snapshot { pot: Chips::whole(500), ..before.blackjack_table.unwrap() });
    assert_eq!((session.shoe().left(), after.rounds_since_quiz), (308, 1));
    assert_eq!(after.ledgers.blackjack, before.ledgers.blackjack);
    assert!(value > 0.0 && after.ledgers.ochko.expected == 10.0 * value && after.ledgers.ochko.rounds == 1);
}

#[test]
fn a_round_must_be_finished_before_the_table_changes() {
    let mut session = sit_down();
    play_round(&mut session, TWELVE, &[]);
    assert!(session.act(Action::Deal, || &CHART).is_err());
    let one_deck = Rules { decks: 1, ..Rules::LAS_VEGAS };
    assert_eq!(
        [session.sit_at(Variant::Ochko), session.set_rules(one_deck), session.switch_drills()],
        [false; 3]
    );
    assert_eq!(session.preferences.rules, Rules::LAS_VEGAS);
}

#[test]
fn blackjacks_rules_are_kept_while_ochko_is_played() {
    let (mut session, one_deck) = (sit_down(), Rules { decks: 1, ..Rules::LAS_VEGAS });
    assert!(
        session.set_rules(one_deck) && session.sit_at(Variant::Ochko) && session.sit_at(Variant::Blackjack)
    );
    assert_eq!(*session.rules(), one_deck);
}
