//! The ladder, and the weak ranks' choices from made-up policies. `tests/ranks.rs` plays whole games.

use std::collections::BTreeMap;

use super::*;
use crate::games::go::testing::play;
use crate::games::go::{Rules, Size};

/// `moves`, after as many passes as take a game out of its opening.
fn late(moves: &str) -> String {
    "pass ".repeat(200) + moves
}

/// How often in 1,000 draws each move answers `moves`.
fn draws(weakness: f32, moves: &str, policy: &[(&'static str, f32)]) -> BTreeMap<String, u32> {
    let mut game = Game::new(Size::FULL, Rules::Japanese, Rules::Japanese.usual_komi(0));
    for name in moves.split_whitespace() {
        play(&mut game, name).unwrap();
        if game.ending().is_some() {
            game.resume();
        }
    }
    let policy: Vec<_> =
        policy.iter().map(|&(name, prior)| (Size::FULL.parse_move(name).unwrap(), prior)).collect();
    let (mut rng, mut counts) = (StdRng::seed_from_u64(1), BTreeMap::new());
    for _ in 0..1000 {
        let drawn = Sampling::of(weakness).draw(&game, &policy, &mut rng);
        *counts.entry(Size::FULL.move_name(drawn)).or_default() += 1;
    }
    counts
}

#[test]
fn the_weaker_a_rank_is_the_more_it_answers_locally_where_the_policy_would_not() {
    let policy = [("Q16", 0.8), ("C6", 0.1), ("F3", 0.1)];
    let [strong, middling, weak] =
        [0.0, 0.5, 1.0].map(|weakness| draws(weakness, &late("D4"), &policy)["Q16"]);
    assert!(strong == 1000 && (500..650).contains(&middling) && weak < 250, "{middling} {weak}");
}

#[test]
fn a_weak_rank_keeps_closer_to_the_policy_in_the_opening() {
    let policy = [("C6", 0.8), ("F3", 0.2)];
    let [early, late] = ["D4", &late("D4")].map(|moves| draws(1.0, moves, &policy)["C6"]);
    assert!(early > 800 && late < 630, "{early} {late}");
}

#[test]
fn each_rank_is_less_weak_or_searches_more_than_the_one_below_on_every_board() {
    let ratings = Ranked::WEAKEST.rating() as i8..=Ranked::STRONGEST.rating() as i8;
    let ranks: Vec<_> = ratings.map(|rating| Rank::nearest(rating.into())).collect();
    for size in [5, 9, 13, 19].map(|lines| Size::square(lines).unwrap()) {
        for &[weaker, stronger] in ranks.array_windows() {
            let is_in_order = match ladder::weakness(stronger, size) {
                Some(weakness) => ladder::weakness(weaker, size) > Some(weakness),
                None => ladder::visits(weaker) < ladder::visits(stronger),
            };
            assert!(is_in_order, "{weaker} and {stronger} on {size:?}");
        }
    }
}

#[test]
fn a_rank_beyond_the_ladder_plays_as_its_end_does() {
    let style = |rank| (ladder::weakness(rank, Size::FULL), ladder::visits(rank));
    assert_eq!([Rank::kyu(30), Rank::dan(9)].map(style), [Ranked::WEAKEST, Ranked::STRONGEST].map(style));
}

#[test]
fn no_rank_plays_what_the_policy_thinks_senseless() {
    let policy = [("C6", 0.5), ("F3", 0.3), ("A1", 1e-5), ("T19", 1e-5)];
    for weakness in [0.0, 0.5, 1.0] {
        assert!(draws(weakness, &late("D4"), &policy).keys().eq(["C6", "F3"]));
    }
}

#[test]
fn it_passes_just_when_the_policy_would() {
    assert!(draws(1.0, "D4 pass", &[("C6", 0.5), ("pass", 0.49)]).keys().eq(["C6"]));
    assert!(draws(1.0, "D4 pass", &[("pass", 0.5), ("C6", 0.49)]).keys().eq(["pass"]));
    assert!(draws(1.0, "", &[]).keys().eq(["pass"]));
}
