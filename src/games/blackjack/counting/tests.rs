//! The systems, and their indices against published ones.

use super::*;
use crate::games::blackjack::odds::Row::{Hard, Pair};
use crate::games::blackjack::{Card, Cards, Composition, Play, Rank, Rules, Suit, Variant};

#[test]
fn a_true_count_is_rounded_down_and_ko_has_none() {
    assert_eq!(
        [(-1, 104), (1, 104), (6, 156), (-6, 156)].map(|(running, left)| System::HI_LO.count(running, left)),
        [-1, 0, 2, -2]
    );
    assert_eq!(System::ALL.map(|system| system.count(9, 156)), [3, 3, 9]);
    let fresh = Composition::full_shoe(&Rules::LAS_VEGAS);
    assert_eq!(
        System::ALL.map(|system| [system.running(&fresh), system.initial(&Rules::LAS_VEGAS)]),
        [[0; 2], [0; 2], [-20; 2]]
    );
}

/// The figures are Don Schlesinger's, from Blackjack Attack.
#[test]
fn hi_lo_is_within_one_of_the_illustrious_18_and_the_fab_4() {
    use Play::{Double, Hit, Split, Stay, Surrender};
    let indices = Indices::of(&Rules::LAS_VEGAS, &System::HI_LO);
    assert_eq!(indices.insurance, Some(3));
    let stays = [
        (16, 10, 0),
        (15, 10, 4),
        (12, 3, 2),
        (12, 2, 3),
        (16, 9, 5),
        (13, 2, -1),
        (12, 4, 0),
        (12, 5, -2),
        (12, 6, -1),
        (13, 3, -2),
    ];
    let doubles = [(10, 10, 4), (11, 1, 1), (9, 2, 1), (10, 1, 4), (9, 7, 3)];
    let surrenders = [(14, 10, 3), (15, 10, 0), (15, 9, 2), (15, 1, 1)];
    let hard = [(Stay, &stays[..]), (Double, &doubles), (Surrender, &surrenders)].into_iter().flat_map(
        |(play, cells)| {
            cells.iter().map(move |&(total, dealer, index)| (Hard(total), dealer, play, Hit, index))
        },
    );
    for (row, dealer, play, instead_of, index) in
        hard.chain([(Pair(10), 5, Split, Stay, 5), (Pair(10), 6, Split, Stay, 4)])
    {
        let found = indices
            .departures
            .iter()
            .find(|found| (found.row, found.dealer, found.play) == (row, dealer, play));
        assert!(
            found.is_some_and(|found| found.instead_of == instead_of && found.index.abs_diff(index) <= 1),
            "{row:?} against {dealer}: {found:?}"
        );
    }

    let play = |ranks: &[Rank], dealer, count| {
        let hand = Cards::of(Variant::Blackjack, ranks.iter().map(|&rank| Card { rank, suit: Suit::Clubs }));
        let is_pair = matches!(ranks, [one, other] if one == other);
        indices.play(&hand, dealer, count, |play| {
            if play == Split { is_pair } else { ranks.len() == 2 || matches!(play, Hit | Stay) }
        })
    };
    use Rank::{Ace, Eight, Five, Four, King, Seven};
    assert_eq!([-9, 0, 9].map(|count| play(&[King, King], 6, count)), [Stay, Stay, Split]);
    assert_eq!([-9, 0, 9].map(|count| play(&[Five, Five], 10, count)), [Hit, Hit, Double]);
    assert_eq!([-3, 3].map(|count| play(&[Five, Four, Seven], 10, count)), [Hit, Stay]);
    assert_eq!([-3, 3].map(|count| play(&[King, Five], 10, count)), [Hit, Surrender]);
    assert_eq!([0, 9].map(|count| play(&[Eight, Eight], 10, count)), [Split, Surrender]);
    assert_eq!([play(&[Eight, Eight], 1, 0), play(&[Eight, Eight], 9, 0)], [Split, Split]);
    assert!(indices.departures.iter().all(|found| found.index.abs() < 10 || found.worth < 1e-6));
    assert_eq!([play(&[Ace, Seven], 6, 0), play(&[Ace, Ace], 6, 0)], [Double, Split]);
}

#[test]
fn a_step_holds_from_the_count_that_it_names_or_else_from_its_place() {
    let bets = |text: &str| [-9, -4, -1, 0, 1, 2, 9].map(|count| text.parse::<Ramp>().unwrap().bet(count));
    assert_eq!(bets("0,2,8"), [0, 0, 0, 0, 2, 8, 8]);
    assert_eq!(bets("1,-4:2,0:4"), [1, 2, 2, 4, 4, 4, 4]);
    assert_eq!(bets("-6:1, −4: 2, 8"), [1, 2, 2, 2, 2, 8, 8]);
    assert_eq!("1,2,0:4".parse::<Ramp>(), Err(BadRamp::CountsFall { earlier: 1, later: 0 }));
    assert_eq!("1,:2".parse::<Ramp>(), Err(BadRamp::Garbled));
}

#[test]
fn a_step_that_is_moved_pushes_those_in_its_way() {
    let usual = PlayersRamp::usual(&System::KO, 6);
    assert_eq!(usual.to_string(), "1,-4:2,-2:3,0:4,2:6,4:8,6:8,8:8");
    assert_eq!(usual.with_start(3, -4).to_string(), "1,-6:2,-5:3,-4:4,2:6,4:8,6:8,8:8");
    assert_eq!(usual.with_start(3, 3).to_string(), "1,-4:2,-2:3,3:4,4:6,5:8,6:8,8:8");
    for step in 1..PlayersRamp::STEPS {
        for moved in
            <[_; 2]>::from(PlayersRamp::starts(step).into_inner()).map(|from| usual.with_start(step, from))
        {
            assert_eq!(PlayersRamp::of(moved.to_string().parse().unwrap()), Some(moved));
        }
    }
}

#[test]
fn ruin_is_certain_without_an_edge_and_impossible_without_a_bet() {
    let prospects = |ev, deviation| Prospects { ev, standard_error: 0.001, deviation, average_bet: 1.0 };
    let risk = |ev, deviation| prospects(ev, deviation).risk_of_ruin(100.0);
    assert_eq!([risk(-0.01, 1.0), risk(0.0, 1.0), risk(0.0, 0.0)], [1.0, 1.0, 0.0]);
    let winning = prospects(0.02, 3.0);
    let [least, most] = winning.risk_range(winning.bankroll_for(0.05));
    assert_eq!(format!("{least:.3} {most:.3}"), "0.037 0.067");
}
