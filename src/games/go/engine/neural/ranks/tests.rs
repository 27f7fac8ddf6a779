//! The weak ranks' choices, from made-up policies. `tests/ranks.rs` plays whole games with the real network.

use std::collections::BTreeMap;

use super::*;
use crate::games::go::testing::play;
use crate::games::go::{Rules, Size};

/// How often in 1,000 draws each move answers `moves`.
fn draws(weakness: f32, moves: &str, policy: &[(&'static str, f32)]) -> BTreeMap<String, u32> {
    let mut game = Game::new(Size::FULL, Rules::Japanese, Rules::Japanese.usual_komi(0));
    play(&mut game, moves).unwrap();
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
    let [strong, middling, weak] = [0.0, 0.5, 1.0].map(|weakness| draws(weakness, "D4", &policy)["Q16"]);
    assert!(strong == 1000 && (500..650).contains(&middling) && weak < 250, "{middling} {weak}");
}

#[test]
fn no_rank_plays_what_the_policy_thinks_senseless() {
    let policy = [("C6", 0.5), ("F3", 0.3), ("A1", 1e-5), ("T19", 1e-5)];
    for weakness in [0.0, 0.5, 1.0] {
        assert!(draws(weakness, "D4", &policy).keys().eq(["C6", "F3"]));
    }
}

#[test]
fn it_passes_just_when_the_policy_would() {
    assert!(draws(1.0, "D4 pass", &[("C6", 0.5), ("pass", 0.49)]).keys().eq(["C6"]));
    assert!(draws(1.0, "D4 pass", &[("pass", 0.5), ("C6", 0.49)]).keys().eq(["pass"]));
    assert!(draws(1.0, "", &[]).keys().eq(["pass"]));
}
