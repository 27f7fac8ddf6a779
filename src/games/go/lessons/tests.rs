//! Each lesson's answers, and no other moves, do what its words say, by the rules.

use std::collections::BTreeSet;

use super::*;
use crate::games::go::testing::at;
use crate::games::go::{DeadStones, Ending, Illegal, Score};

const CATALOGUE: &str = include_str!("../../../../assets/locales/en/go-lessons.ftl");

fn attempt(name: &str, played: &str) -> Attempt {
    let mut attempt = Attempt::new(LESSONS.iter().find(|lesson| lesson.name == name).unwrap());
    moves(played).for_each(|play| assert!(is_right(&attempt.play(play))));
    attempt
}

fn is_right(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Right | Verdict::Continue)
}

fn every_move() -> impl Iterator<Item = Move> {
    size().points().map(Move::Place).chain([Move::Pass])
}

fn after(game: &Game, play: Move) -> Option<Game> {
    let mut game = game.clone();
    game.play(play).ok().map(|()| game)
}

/// Checks that the moves taken as right are just those that reach `goal`.
#[track_caller]
fn right_means(attempt: &Attempt, goal: impl Fn(&Game) -> bool) {
    for play in every_move() {
        let works = after(attempt.game(), play).is_some_and(|game| goal(&game));
        assert_eq!(is_right(&attempt.clone().play(play)), works, "{}", size().move_name(play));
    }
}

/// Visits every state that right moves lead to.
fn explore(attempt: &Attempt, visit: &mut impl FnMut(&Attempt)) {
    visit(attempt);
    for play in every_move().filter(|_| !attempt.is_solved()) {
        let mut next = attempt.clone();
        if is_right(&next.play(play)) {
            explore(&next, visit);
        }
    }
}

fn liberties(game: &Game, stone: &str) -> Vec<Point> {
    game.board().liberties_of(at(game, stone))
}

/// Whether the group on `stone` is captured, when both sides play their best among `points`.
fn falls(game: &Game, stone: &str, points: &str) -> bool {
    fn search(game: &Game, stone: Point, points: &[Move], depth: u32) -> bool {
        let Some(owner) = game.board().get(stone) else { return true };
        let next = points.iter().filter(|_| depth > 0).filter_map(|&play| after(game, play));
        let mut verdicts = next.map(|game| search(&game, stone, points, depth - 1));
        if game.to_play() == owner {
            depth > 0 && verdicts.all(|falls| falls)
        } else {
            verdicts.any(|falls| falls)
        }
    }
    search(game, at(game, stone), &moves(points).chain([Move::Pass]).collect::<Vec<_>>(), 10)
}

/// Whether White's group on D4, with White to play, is caught by one atari after another.
fn is_laddered(game: &Game) -> bool {
    match liberties(game, "D4")[..] {
        [] => true,
        [way_out] => after(game, Move::Place(way_out)).is_none_or(|game| {
            let mut ataris =
                liberties(&game, "D4").into_iter().filter_map(|point| after(&game, Move::Place(point)));
            ataris.any(|game| is_laddered(&game))
        }),
        _ => false,
    }
}

/// Whether White's group on C4, with White to play, never gets a third liberty, however it runs.
fn is_netted(game: &Game) -> bool {
    let fills = |game: &Game| {
        let filled = liberties(game, "C4").into_iter().filter_map(|point| after(game, Move::Place(point)));
        filled.collect::<Vec<_>>()
    };
    let is_free = |game: &Game| liberties(game, "C4").len() > 2;
    fills(game).iter().all(|game| !is_free(game) && fills(game).iter().any(is_netted))
}

fn totals(game: &Game) -> [Score; 2] {
    let count = game.count(&DeadStones::default());
    Colour::BOTH.map(|colour| count.tally[colour].total())
}

#[test]
fn every_message_is_in_the_catalogue_once_and_is_short() {
    let mut used = BTreeSet::new();
    for lesson in &LESSONS {
        assert_eq!(lesson.diagram.split_whitespace().count(), size().area());
        used.extend([lesson.title(), lesson.explanation()]);
        explore(&Attempt::new(lesson), &mut |attempt| {
            used.insert(attempt.prompt());
            for play in every_move() {
                let mut tried = attempt.clone();
                if let Verdict::Wrong { reason } = tried.play(play) {
                    assert_eq!(tried.game().board(), attempt.game().board());
                    used.insert(reason);
                }
            }
        });
    }
    let mut messages: Vec<_> = CATALOGUE.lines().filter_map(|line| line.split_once(" = ")).collect();
    messages.sort_unstable();
    assert_eq!(messages.iter().map(|&(id, _)| id).collect::<Vec<_>>(), Vec::from_iter(&used));
    assert!(messages.iter().all(|(_, text)| text.chars().count() <= 300));
}

#[test]
fn hints_lead_to_the_end_of_every_lesson() {
    for lesson in &LESSONS {
        let (mut attempt, mut verdict) = (Attempt::new(lesson), None);
        while let Some(hint) = attempt.hint() {
            assert_eq!((attempt.game().to_play(), attempt.count()), (Lesson::LEARNER, None));
            verdict = Some(attempt.play(hint));
        }
        assert_eq!(verdict, Some(Verdict::Right), "{}", lesson.name);
    }
}

#[test]
fn the_wall_encloses_what_the_words_say() {
    let tally = attempt("aim", "E4").count().unwrap().tally;
    assert_eq!((tally.black.territory, tally.white.territory), (25, 8));
}

#[test]
fn the_circles_are_liberties_and_the_answers_take_one() {
    let attempt = attempt("liberties", "");
    let circled = attempt.marks().into_keys().filter(|&point| attempt.game().board().get(point).is_none());
    assert!(circled.eq(liberties(attempt.game(), "B6")));
    right_means(&attempt, |game| liberties(game, "E3").len() == 3);
}

#[test]
fn the_captures_capture() {
    right_means(&attempt("capture", ""), |game| game.captures().black == 2);
    assert!(attempt("capture", "D3").marks().is_empty());
    right_means(&attempt("suicide", ""), |game| game.captures().black == 3);
    assert_eq!(
        attempt("suicide", "").play(size().parse_move("G1").unwrap()),
        Verdict::Illegal(Illegal::Suicide)
    );
}

#[test]
fn only_the_answer_gets_out_of_atari() {
    right_means(&attempt("atari", ""), |game| liberties(game, "D4").len() > 1);
    assert_eq!(liberties(attempt("atari", "D3").game(), "D4").len(), 3);
}

#[test]
fn the_ko_can_be_retaken_only_after_a_threat() {
    assert_eq!(attempt("ko", "").play(size().parse_move("D6").unwrap()), Verdict::Illegal(Illegal::Ko));
    right_means(&attempt("ko", ""), |game| liberties(game, "D2").len() == 1);
    for threat in ["F2", "E3"] {
        assert!(liberties(attempt("ko", threat).game(), "D2").len() > 1);
        right_means(&attempt("ko", threat), |game| game.captures().black == 1);
    }
}

#[test]
fn every_atari_that_keeps_the_ladder_is_right_and_it_ends_in_a_capture() {
    explore(&attempt("ladder", ""), &mut |attempt| {
        if attempt.is_solved() {
            assert!(attempt.game().captures().black >= 6);
        } else {
            let before = liberties(attempt.game(), "D4").len();
            right_means(attempt, |game| liberties(game, "D4").len() < before && is_laddered(game));
        }
    });
}

#[test]
fn only_the_cut_keeps_white_from_joining() {
    let is_joined = |game: Game| game.board().group(at(&game, "C3")).contains(&at(&game, "D4"));
    right_means(&attempt("cutting", ""), |game| {
        !every_move().filter_map(|play| after(game, play)).any(is_joined)
    });
}

#[test]
fn only_the_net_holds_and_neither_ladder_does() {
    right_means(&attempt("net", ""), is_netted);
    right_means(&attempt("net", "D3"), is_netted);
    right_means(&attempt("net", "D3 E4"), |game| game.captures().black == 3);
}

#[test]
fn the_snapback_takes_three_stones_for_one() {
    right_means(&attempt("snapback", ""), |game| falls(game, "C2", "C1 D1"));
    right_means(&attempt("snapback", "D1"), |game| (game.captures().black, game.captures().white) == (3, 1));
}

#[test]
fn the_group_falls_only_if_its_second_eye_is_made_false() {
    right_means(&attempt("false-eye", ""), |game| falls(game, "B2", "A1 C1 D2"));
    right_means(&attempt("false-eye", "D2"), |game| game.captures().black == 7);
}

#[test]
fn only_the_middle_point_lives_or_kills() {
    right_means(&attempt("two-eyes", ""), |game| !falls(game, "B2", "C1 D1 E1"));
    right_means(&attempt("one-eye", ""), |game| falls(game, "B6", "A7 B7 A6"));
    right_means(&attempt("one-eye", "A7"), |game| game.captures().black == 6);
}

#[test]
fn in_the_seki_whoever_fills_a_liberty_is_captured() {
    const INSIDE: &str = "B1 C1 D1 E1 F1";
    right_means(&attempt("seki", ""), |game| !falls(game, "C1", INSIDE) && !falls(game, "E1", INSIDE));
    let blacks_turn = attempt("seki", "D1").game().clone();
    assert!(!falls(&blacks_turn, "D2", INSIDE));
    for fill in moves("B1 F1") {
        assert!(falls(&after(&blacks_turn, fill).unwrap(), "D1", INSIDE));
        assert!(falls(&after(&after(&blacks_turn, Move::Pass).unwrap(), fill).unwrap(), "D2", INSIDE));
    }
}

#[test]
fn closing_the_gap_makes_the_most_territory() {
    right_means(&attempt("territory", ""), |game| totals(game)[0] >= Score::from(21));
    let tally = attempt("territory", "D3").count().unwrap().tally;
    assert_eq!((tally.black.territory, tally.white.territory), (21, 14));
}

#[test]
fn any_stone_in_the_finished_game_costs_a_point() {
    let finished = attempt("passing", "");
    let lead = |game: &Game| {
        let invaders = finished.game().count(&DeadStones::default());
        let dead = size().points().filter(|&point| invaders.territory(point) == Some(Colour::White));
        let tally = game.count(&dead.collect()).tally;
        tally.black.total() - tally.white.total()
    };
    right_means(&finished, |game| lead(game) >= lead(finished.game()));
    assert_eq!(attempt("passing", "pass").game().ending(), Some(Ending::Passes));
}

#[test]
fn the_last_capture_turns_the_count() {
    assert_eq!(totals(attempt("counting", "").game()), [Score::from(13), Score::from_halves(31)]);
    right_means(&attempt("counting", ""), |game| totals(game)[0] > Score::from_halves(31));
    let count = attempt("counting", "E4 pass").count().unwrap();
    assert_eq!(
        (count.tally.black.territory, count.tally.black.prisoners, count.tally.white.territory),
        (15, 2, 9)
    );
    assert_eq!(count.outcome().to_string(), "B+1.5");
}
