//! The ladder, and the weak ranks' choices from made-up policies. `tests/ranks.rs` plays whole games.

use std::collections::BTreeMap;

use super::traits::{Glance, Trait};
use super::*;
use crate::games::go::testing::{at, diagram, play};
use crate::games::go::{Rules, Size};

const WEAK: Rank = Rank::kyu(18);
const STRONG: Rank = Rank::dan(1);
const RANKS: [Rank; 5] = [Ranked::WEAKEST, WEAK, Rank::kyu(8), STRONG, Rank::dan(3)];

/// A game of `moves` on 19×19, after so many passes.
fn game_after(passes: usize, moves: &str) -> Game {
    let mut game = Game::new(Size::FULL, Rules::Japanese, Rules::Japanese.usual_komi(0));
    for name in ("pass ".repeat(passes) + moves).split_whitespace() {
        play(&mut game, name).unwrap();
        if game.ending().is_some() {
            game.resume();
        }
    }
    game
}

fn middle_game(moves: &str) -> Game {
    game_after(100, moves)
}

/// How often each move is drawn in 1,000 draws.
fn draws(rank: Rank, game: &Game, policy: &[(&str, f32)]) -> BTreeMap<String, u32> {
    let size = game.size();
    let policy: Vec<_> =
        policy.iter().map(|&(name, prior)| (size.parse_move(name).unwrap(), prior)).collect();
    let sampling = Sampling::of(rank, ladder::care(rank, size).unwrap());
    let (mut rng, mut counts) = (StdRng::seed_from_u64(1), BTreeMap::new());
    for _ in 0..1000 {
        *counts.entry(size.move_name(sampling.draw(game, &policy, &mut rng))).or_default() += 1;
    }
    counts
}

#[test]
fn a_weak_rank_follows_its_opponent_where_a_strong_one_takes_a_big_point() {
    let policy = [("Q16", 0.33), ("D16", 0.33), ("Q4", 0.33), ("C6", 0.01)];
    let [weak, strong] = [WEAK, STRONG].map(|rank| draws(rank, &middle_game("D4"), &policy)["C6"]);
    assert!(weak > 500 && strong < 150, "{weak} {strong}");
}

#[test]
fn no_rank_leaves_an_urgent_fight_to_answer_a_move_on_the_edge() {
    let game = middle_game("Q10 R10 A3 A2");
    let policy = [("R11", 0.6), ("R9", 0.2), ("B2", 0.15), ("B3", 0.05)];
    for rank in RANKS {
        assert!(draws(rank, &game, &policy).keys().eq(["R11", "R9"]), "{rank}");
    }
}

#[test]
fn the_more_a_fight_matters_the_less_often_it_is_left() {
    let left = |share: f32| {
        let rest = (1.0 - share) / 3.0;
        let policy = [("R11", share), ("B2", rest), ("D16", rest), ("K4", rest)];
        1000 - draws(WEAK, &middle_game("Q10 R10 A3 A2"), &policy)["R11"]
    };
    let [slight, pressing] = [0.3, 0.6].map(left);
    assert!(slight > 900 && (200..400).contains(&pressing), "{slight} {pressing}");
}

#[test]
fn every_rank_starts_in_a_corner_but_may_go_wrong_in_a_joseki() {
    for rank in RANKS {
        let first =
            draws(rank, &game_after(0, ""), &[("Q16", 0.33), ("D4", 0.33), ("Q4", 0.33), ("G11", 0.01)]);
        let joseki = draws(rank, &game_after(12, "D4 C6"), &[("F3", 0.97), ("D6", 0.03)]);
        assert!(first.get("G11").is_none_or(|&count| count < 30), "{rank} {first:?}");
        assert!(joseki["D6"] > 100, "{rank} {joseki:?}");
    }
}

#[test]
fn a_weak_rank_takes_a_stone_that_can_wait() {
    let game = middle_game("D5 D4 C4 pass E4 pass pass pass");
    let policy = [("Q16", 0.33), ("D16", 0.33), ("Q4", 0.33), ("D3", 0.01)];
    let [weak, strong] = [WEAK, STRONG].map(|rank| draws(rank, &game, &policy)["D3"]);
    assert!(weak > 700 && strong < 200, "{weak} {strong}");
}

#[test]
fn only_a_rank_that_reads_ladders_always_makes_an_urgent_escape() {
    let (game, policy) = (middle_game("D4 D5 pass C4 pass E4"), [("D3", 0.8), ("E5", 0.2)]);
    assert!(draws(Rank::kyu(10), &game, &policy).keys().eq(["D3"]));
    assert!(draws(Rank::kyu(11), &game, &policy).keys().eq(["D3", "E5"]));
}

#[test]
fn a_glance_tells_captures_ataris_and_escapes() {
    let game = diagram(
        Rules::Japanese,
        ". O X . . . .
         O X . . . O .
         . . . . O X O
         . . . . . . .
         . . X . . . .
         O X O . . . O
         X . . . . O .",
    );
    let points_that = |which| {
        let (glance, size) = (Glance::at(&game), game.size());
        let has_it =
            |&point: &_| game.board().get(point).is_none() && glance.measure(which, point, 1.0) == 1.0;
        size.points().filter(has_it).collect::<Vec<_>>()
    };
    for (which, names) in [
        (Trait::Captures, "A7 A3"),
        (Trait::GivesAtari, "A7 G6 A5 G4 D2 C1"),
        (Trait::EscapesAtari, "F4 B1"),
        (Trait::SelfAtari, "G6 G1"),
    ] {
        let expected: Vec<_> = names.split(' ').map(|name| at(&game, name)).collect();
        assert_eq!(points_that(which), expected, "{which:?}");
    }
}

#[test]
fn each_rank_takes_more_care_or_searches_more_than_the_one_below_on_every_board() {
    let ratings = Ranked::WEAKEST.rating() as i8..=Ranked::STRONGEST.rating() as i8;
    let ranks: Vec<_> = ratings.map(|rating| Rank::nearest(rating.into())).collect();
    for size in [5, 9, 13, 19].map(|lines| Size::square(lines).unwrap()) {
        for &[weaker, stronger] in ranks.array_windows() {
            let is_in_order = match ladder::care(stronger, size) {
                Some(care) => ladder::care(weaker, size).is_some_and(|less| less < care),
                None => ladder::visits(weaker) < ladder::visits(stronger),
            };
            assert!(is_in_order, "{weaker} and {stronger} on {size:?}");
        }
    }
}

#[test]
fn a_rank_beyond_the_ladder_plays_as_its_end_does() {
    let style = |rank| (ladder::care(rank, Size::FULL), ladder::visits(rank));
    assert_eq!([Rank::kyu(30), Rank::dan(9)].map(style), [Ranked::WEAKEST, Ranked::STRONGEST].map(style));
}

#[test]
fn no_rank_plays_what_the_policy_thinks_senseless() {
    let policy = [("C6", 0.5), ("F3", 0.3), ("D3", 1e-6), ("C4", 0.0)];
    for rank in RANKS {
        assert!(draws(rank, &middle_game("D4"), &policy).keys().eq(["C6", "F3"]), "{rank}");
    }
}

#[test]
fn it_plays_the_first_move_if_none_has_a_prior() {
    for prior in [0.0, f32::NAN] {
        assert!(draws(WEAK, &middle_game("D4"), &[("C6", prior), ("F3", prior)]).keys().eq(["C6"]));
    }
}

#[test]
fn it_passes_just_when_the_policy_would() {
    let game = game_after(0, "D4 pass");
    assert!(draws(WEAK, &game, &[("C6", 0.5), ("pass", 0.49)]).keys().eq(["C6"]));
    assert!(draws(WEAK, &game, &[("pass", 0.5), ("C6", 0.49)]).keys().eq(["pass"]));
    assert!(draws(WEAK, &game, &[]).keys().eq(["pass"]));
}
