//! The lessons that follow the beginner's course.

use super::*;
use crate::games::go::reading::{Limits, Solver};

/// Checks that just the answers win the fight over `stone` without a ko, and that White's answers win it.
/// A move far from the fight must be wrong, like a pass.
#[track_caller]
fn decides_fight(attempt: &Attempt, stone: &str) {
    let game = attempt.game();
    let limits = Limits { empty_points: 18, positions: 2_000_000 };
    let mut solver = Solver::new(game, at(game, stone), limits).unwrap();
    let near: Vec<_> = solver.region(game).into_iter().map(Move::Place).chain([Move::Pass]).collect();
    for play in every_move() {
        let (mut tried, is_near) = (attempt.clone(), near.contains(&play));
        let wins = is_near && solver.wins_by(game, play).unwrap();
        assert_eq!(is_right(&tried.play(play)), wins, "{}", describe(attempt, play));
        if is_near && tried.is_refuted() {
            assert_eq!(solver.winner(tried.game()), Some(Colour::White), "{}", describe(&tried, play));
        }
    }
}

/// What the board shows after a wrong move.
fn refuted(attempt: &Attempt, wrong: &str) -> Game {
    let mut tried = attempt.clone();
    tried.play(size().parse_move(wrong).unwrap());
    assert!(tried.is_refuted(), "{wrong}");
    tried.game().clone()
}

/// Black's lead, when both sides play their best among `points`. Stones on `dead` come off at the end.
fn best_lead(game: &Game, points: &str, dead: &DeadStones) -> Score {
    if game.ending().is_some() {
        let tally = game.count(dead).tally;
        return tally.black.total() - tally.white.total();
    }
    let next = moves(points).chain([Move::Pass]).filter_map(|play| after(game, play));
    let leads = next.map(|game| best_lead(&game, points, dead));
    if game.to_play() == Colour::Black { leads.max() } else { leads.min() }.unwrap()
}

#[test]
fn the_tempting_move_takes_a_liberty_that_black_needs() {
    let fights = [("E2", "D1", 3), ("C2", "E1", 5), ("E2", "C1", 4)];
    for (attempt, (stone, tempting, lost)) in cases("self-atari", fights) {
        decides_fight(&attempt, stone);
        assert_eq!(refuted(&attempt, tempting).captures().white, lost);
    }
    let [first, tail, last] = exercises("self-atari");
    punished_by(&first, |game| liberties(game, "E2").len() < 2);
    right_means(&hinted(&first), |game| game.captures().black == 3);
    assert_eq!(solved(&tail).game().captures().white, 1);
    decides_fight(&last, "B2");
    right_means(&hinted(&last), |game| liberties(game, "B2").len() == 1);
}

#[test]
fn every_way_to_win_a_race_is_right_and_the_liberties_are_as_told() {
    let races = [(["D1", "C1"], [3, 3]), (["E7", "C7"], [3, 3]), (["D1", "C1"], [2, 3])];
    for (start, (stones, counts)) in cases("race", races) {
        assert_eq!(stones.map(|stone| liberties(start.game(), stone).len()), counts);
        explore(&start, &mut |attempt| {
            if !attempt.is_solved() {
                decides_fight(attempt, stones[0]);
            }
        });
    }
    let ends = exercises("race").map(|attempt| solved(&attempt).game().clone());
    assert_eq!(ends.each_ref().map(|game| game.captures().black), [3, 4, 0]);
    assert_eq!(liberties(&ends[2], "D1").len(), 4);
}

#[test]
fn only_the_answer_saves_a_weak_group_or_kills_one() {
    for (attempt, stone) in cases("weak-groups", ["C3", "B3", "D6"]) {
        decides_fight(&attempt, stone);
    }
}

#[test]
fn only_the_biggest_move_keeps_the_best_count() {
    let endgames = [("D7 C1", "C1", 2), ("D1 C7", "C7", 3), ("D2 E1 E7 D1", "E7", 3)];
    for (start, (points, tempting, loss)) in cases("big-moves", endgames) {
        let end = solved(&start);
        let count = end.count().unwrap();
        let invaders = size().points().filter(|&point| count.territory(point) == Some(Colour::White));
        let dead = invaders.chain(end.dead_stones().points()).collect();
        let lead = |game: &Game| best_lead(game, points, &dead);
        let best = lead(start.game());
        explore(&start, &mut |attempt| {
            assert_eq!(lead(attempt.game()), best);
            if !attempt.is_solved() {
                right_means(attempt, |game| lead(game) >= best);
            }
        });
        assert_eq!(best - lead(&refuted(&start, tempting)), Score::from(loss));
    }
}
