//! Each exercise's answers, and no other moves, do what its words say, by the rules. So do its punishments.

mod further;

use std::collections::BTreeSet;

use super::exercise::{moves, size};
use super::*;
use crate::games::go::engine::{Player, Stop};
use crate::games::go::reading::ladder::Chase;
use crate::games::go::record::Mark;
use crate::games::go::testing::{at, embedded_engine};
use crate::games::go::{Colour, DeadStones, Ending, Game, Illegal, Move, Point, Score};

const CATALOGUE: &str = include_str!("../../../../../assets/locales/en/go-lessons.ftl");

fn exercises(name: &str) -> [Attempt; 3] {
    let places = Place::all().filter(|place| place.lesson().name == name);
    places.map(Attempt::new).collect::<Vec<_>>().try_into().unwrap()
}

/// Each exercise of a lesson, with the stone or the points that its test is about.
fn cases<T>(name: &str, about: [T; 3]) -> impl Iterator<Item = (Attempt, T)> {
    exercises(name).into_iter().zip(about)
}

fn hinted(attempt: &Attempt) -> Attempt {
    let mut next = attempt.clone();
    assert!(is_right(&next.play(attempt.hint().unwrap())));
    next
}

fn solved(attempt: &Attempt) -> Attempt {
    if attempt.is_solved() { attempt.clone() } else { solved(&hinted(attempt)) }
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

fn describe(attempt: &Attempt, play: Move) -> String {
    format!("{} in\n{}", size().move_name(play), attempt.game().board().rows().join("\n"))
}

/// Checks that the moves taken as right are just those that reach `goal`.
#[track_caller]
fn right_means(attempt: &Attempt, goal: impl Fn(&Game) -> bool) {
    for play in every_move() {
        let works = after(attempt.game(), play).is_some_and(|game| goal(&game));
        assert_eq!(is_right(&attempt.clone().play(play)), works, "{}", describe(attempt, play));
    }
}

/// Checks what the board shows after each wrong move that White answers, as it does most.
#[track_caller]
fn punished_by(attempt: &Attempt, is_punished: impl Fn(&Game) -> bool) {
    let mut answered = 0;
    for play in every_move() {
        let mut tried = attempt.clone();
        tried.play(play);
        if tried.is_refuted() && matches!(tried.game().last_move(), Some((Colour::White, Move::Place(_)))) {
            assert!(is_punished(tried.game()), "{}", describe(&tried, play));
            answered += 1;
        }
    }
    assert!(answered > 20, "{answered}");
}

/// Visits every state that right moves lead to.
fn explore(attempt: &Attempt, visit: &mut impl FnMut(&Attempt)) {
    visit(attempt);
    for play in every_move().filter(|_| !attempt.is_solved()) {
        let mut next = attempt.clone();
        let is_new = |next: &Attempt| !next.is_marking() || next.dead_stones() != attempt.dead_stones();
        if is_right(&next.play(play)) && is_new(&next) {
            explore(&next, visit);
        }
    }
}

fn liberties(game: &Game, stone: &str) -> Vec<Point> {
    game.board().liberties_of(at(game, stone))
}

fn is_joined(game: &Game, [one, other]: [&str; 2]) -> bool {
    game.board().group(at(game, one)).contains(&at(game, other))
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
    search(game, at(game, stone), &moves(points).chain([Move::Pass]).collect::<Vec<_>>(), 18)
}

fn is_caught(game: &Game, stone: &str, chase: Chase) -> bool {
    chase.catches_moving_second(game, at(game, stone))
}

/// Checks that White's answers are stones of the chain, after which no ataris can capture it.
#[track_caller]
fn runs_free(attempt: &Attempt, stone: &str) {
    punished_by(attempt, |game| {
        let (stone, last) = (at(game, stone), game.last_move().map(|(_, play)| play));
        game.board().group(stone).into_iter().any(|own| last == Some(Move::Place(own)))
            && !Chase::Ladder.catches_moving_first(game, stone)
    });
}

fn totals(game: &Game) -> [Score; 2] {
    let count = game.count(&DeadStones::default());
    Colour::BOTH.map(|colour| count.tally[colour].total())
}

fn territories(attempt: &Attempt) -> [u32; 2] {
    let count = solved(attempt).count().unwrap();
    Colour::BOTH.map(|colour| count.tally[colour].territory)
}

#[test]
fn every_message_is_in_the_catalogue_once_and_is_short() {
    let mut used = BTreeSet::new();
    for place in Place::all() {
        let lesson = place.lesson();
        assert_eq!(lesson.exercises[place.number() - 1].diagram.split_whitespace().count(), size().area());
        used.extend([lesson.title(), lesson.explanation()]);
        explore(&Attempt::new(place), &mut |attempt| {
            used.insert(attempt.prompt());
            for play in every_move() {
                if let Verdict::Wrong { reason } = attempt.clone().play(play) {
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
fn hints_lead_to_the_end_of_every_exercise_whatever_is_tried_on_the_way() {
    for place in Place::all() {
        let (mut attempt, mut verdict) = (Attempt::new(place), None);
        while let Some(hint) = attempt.hint() {
            assert_eq!((attempt.game().to_play(), attempt.count()), (Colour::Black, None));
            let board = attempt.game().board().clone();
            let is_wrong = |&play: &Move| matches!(attempt.clone().play(play), Verdict::Wrong { .. });
            attempt.play(every_move().find(is_wrong).unwrap());
            assert_eq!(attempt.game().board() == &board, attempt.is_marking());
            verdict = Some(attempt.play(hint));
        }
        assert_eq!((verdict, attempt.is_refuted()), (Some(Verdict::Right), false), "{place:?}");
    }
}

#[test]
fn a_wrong_move_is_numbered_with_its_answer_until_it_is_taken_back() {
    let [mut attempt, ..] = exercises("atari");
    let before = (attempt.game().board().clone(), attempt.marks());
    attempt.play(size().parse_move("C3").unwrap());
    let numbered = |name, number: &str| (at(attempt.game(), name), Mark::Label(number.into()));
    assert_eq!(attempt.marks(), [numbered("C3", "1"), numbered("D3", "2")].into());
    attempt.take_back();
    assert_eq!((attempt.game().board().clone(), attempt.marks()), before);
}

#[test]
fn any_stone_that_closes_the_wall_is_right() {
    let [circled, others @ ..] = exercises("aim");
    assert_eq!(territories(&circled), [25, 8]);
    for attempt in others {
        right_means(&attempt, |game| totals(game)[0] > Score::from(15));
        punished_by(&attempt, |game| totals(game)[0] < Score::from(2));
    }
}

#[test]
fn the_circles_are_liberties_and_the_answers_take_one() {
    let [first, ..] = exercises("liberties");
    let circled = first.marks().into_keys().filter(|&point| first.game().board().get(point).is_none());
    assert!(circled.eq(liberties(first.game(), "B6")));
    for (attempt, (stone, left)) in cases("liberties", [("E3", 3), ("G4", 2), ("D4", 1)]) {
        right_means(&attempt, |game| liberties(game, stone).len() == left);
    }
}

#[test]
fn the_captures_capture() {
    for attempt in exercises("capture").into_iter().chain(exercises("suicide")) {
        right_means(&attempt, |game| game.captures().black > 0);
    }
    for (attempt, (stone, stones)) in cases("capture", [("C4", 3), ("C1", 4), ("E3", 4)]) {
        punished_by(&attempt, |game| game.board().group(at(game, stone)).len() >= stones);
    }
    for (mut attempt, closed) in cases("suicide", ["G1", "F1", "D5"]) {
        assert_eq!(attempt.marks()[&at(attempt.game(), closed)], Mark::Circle);
        assert_eq!(attempt.play(size().parse_move(closed).unwrap()), Verdict::Illegal(Illegal::Suicide));
    }
}

#[test]
fn only_the_answer_gets_out_of_atari() {
    for (attempt, stone) in cases("atari", ["D4", "C4", "D1"]) {
        right_means(&attempt, |game| liberties(game, stone).len() > 1);
        punished_by(&attempt, |game| liberties(game, stone).is_empty());
    }
}

#[test]
fn the_ko_can_be_retaken_only_after_a_threat() {
    let [first, second, own] = exercises("ko");
    for (attempt, ko, stone) in [(first, "D6", "D2"), (second, "D1", "C5")] {
        assert_eq!(attempt.clone().play(size().parse_move(ko).unwrap()), Verdict::Illegal(Illegal::Ko));
        right_means(&attempt, |game| liberties(game, stone).len() == 1);
        punished_by(&attempt, |game| game.board().get(at(game, ko)) == Some(Colour::White));
        explore(&attempt, &mut |later| {
            if later.prompt().ends_with("task-2") {
                assert!(liberties(later.game(), stone).len() > 1);
                right_means(later, |game| game.captures().black == 1);
            }
        });
    }
    right_means(&own, |game| game.captures().black == 1);
    right_means(&hinted(&own), |game| is_joined(game, ["E4", "C4"]));
    punished_by(&hinted(&own), |game| game.captures().white == 1);
}

#[test]
fn only_the_cut_keeps_white_from_joining() {
    let [first, second, own] = exercises("cutting");
    for (attempt, stones) in [(first, ["C3", "D4"]), (second, ["D4", "E5"])] {
        right_means(&attempt, |game| {
            !every_move().filter_map(|play| after(game, play)).any(|game| is_joined(&game, stones))
        });
        punished_by(&attempt, |game| is_joined(game, stones));
    }
    right_means(&own, |game| is_joined(game, ["C3", "D4"]));
}

#[test]
fn every_atari_that_keeps_the_ladder_is_right_and_it_ends_in_a_capture() {
    for (start, stone) in cases("ladder", ["D4", "E3", "D4"]) {
        runs_free(&start, stone);
        explore(&start, &mut |attempt| {
            let before = liberties(attempt.game(), stone).len();
            if attempt.is_solved() {
                assert_eq!(before, 0);
            } else {
                right_means(attempt, |game| {
                    liberties(game, stone).len() < before && is_caught(game, stone, Chase::Ladder)
                });
            }
        });
    }
}

#[test]
fn a_move_that_still_catches_white_is_not_said_to_let_it_go() {
    let [.., mut attempt] = exercises("ladder");
    let verdict = attempt.play(size().parse_move("C5").unwrap());
    assert_eq!(verdict, Verdict::Wrong { reason: "lesson-ladder-still-caught".into() });
    assert_eq!(attempt.game().to_play(), Colour::White);
}

#[test]
fn only_the_net_holds_and_neither_ladder_does() {
    for (attempt, stone) in cases("net", ["C4", "E4", "C5"]) {
        right_means(&attempt, |game| is_caught(game, stone, Chase::Net));
        runs_free(&attempt, stone);
        right_means(&hinted(&attempt), |game| is_caught(game, stone, Chase::Net));
        right_means(&hinted(&hinted(&attempt)), |game| liberties(game, stone).is_empty());
    }
}

#[test]
fn the_snapback_takes_the_stones_for_one() {
    let fights = [("C2", "C1 D1", 3), ("C5", "C4 D4", 3), ("B4", "A3 A4", 4)];
    for (attempt, (stone, points, taken)) in cases("snapback", fights) {
        right_means(&attempt, |game| falls(game, stone, points));
        punished_by(&attempt, |game| game.board().group(at(game, stone)).len() > 5);
        right_means(&hinted(&attempt), |game| (game.captures().black, game.captures().white) == (taken, 1));
    }
}

/// Checks that only the answer saves Black's group or kills White's, and that White's answer does the opposite.
#[track_caller]
fn decides_life(name: &str, groups: [(&str, &str); 3]) {
    for (attempt, (stone, points)) in cases(name, groups) {
        let is_to_kill = attempt.game().board().get(at(attempt.game(), stone)) == Some(Colour::White);
        right_means(&attempt, |game| falls(game, stone, points) == is_to_kill);
        assert!(
            !every_move().any(|play| {
                let mut tried = attempt.clone();
                tried.play(play);
                tried.is_refuted() && falls(tried.game(), stone, points) == is_to_kill
            }),
            "{stone}"
        );
        let next = hinted(&attempt);
        if is_to_kill && !next.is_solved() {
            right_means(&next, |game| liberties(game, stone).is_empty());
        }
    }
}

#[test]
fn only_the_vital_point_lives_or_kills() {
    decides_life("two-eyes", [("B2", "C1 D1 E1"), ("B6", "A7 B7 A6"), ("B2", "C1 D1 E1 D2")]);
    decides_life("one-eye", [("B6", "A7 B7 A6"), ("B6", "C7 D7 E7"), ("F5", "G5 G4 G3 F4")]);
}

#[test]
fn a_group_falls_only_if_its_second_eye_is_false() {
    decides_life("false-eye", [("B2", "A1 C1 D2"), ("E2", "C2 D1 F1"), ("B6", "B7 D7 E6")]);
}

#[test]
fn in_a_seki_whoever_fills_a_liberty_is_captured() {
    let sekis = [
        (["C1", "E1"], "D2", "B1 C1 D1 E1 F1"),
        (["D7", "E7"], "D6", "B7 C7 D7 E7 F7"),
        (["B1", "C3"], "D2", "C1 C2"),
    ];
    for (mut attempt, ([black, other], white, inside)) in cases("seki", sekis) {
        if attempt.hint() != Some(Move::Pass) {
            right_means(&attempt, |game| !falls(game, black, inside) && !falls(game, other, inside));
            attempt = hinted(&attempt);
        }
        let (game, shared) = (attempt.game(), liberties(attempt.game(), black));
        assert_eq!((attempt.hint(), shared.len(), &liberties(game, white)), (Some(Move::Pass), 2, &shared));
        for fill in shared.into_iter().map(Move::Place) {
            let (mut tried, mut whites_turn) = (attempt.clone(), game.clone());
            tried.play(fill);
            assert_eq!(tried.game().board().get(at(game, black)), None);
            whites_turn.play_as(Colour::White, fill).unwrap();
            assert_eq!(liberties(&whites_turn, white).len(), 1);
        }
    }
}

#[test]
fn closing_the_gap_makes_the_most_territory() {
    for (attempt, points) in cases("territory", [[21, 14], [21, 14], [14, 17]]) {
        assert_eq!(territories(&attempt), points);
        right_means(&attempt, |game| totals(game)[0] >= Score::from(points[0]));
    }
}

#[test]
fn any_stone_in_a_finished_game_costs_a_point() {
    let [first, open, last] = exercises("passing");
    right_means(&open, |game| totals(game)[0] >= Score::from(14));
    let mut too_soon = open.clone();
    too_soon.play(Move::Pass);
    assert_eq!(too_soon.game().board(), open.game().board());
    for finished in [first, hinted(&open), last] {
        let end = solved(&finished);
        let (count, dead) = (end.count().unwrap(), end.dead_stones());
        let lead = |game: &Game| {
            let invaders = size().points().filter(|&point| count.territory(point) == Some(Colour::White));
            let tally = game.count(&invaders.chain(dead.points()).collect()).tally;
            tally.black.total() - tally.white.total()
        };
        right_means(&finished, |game| lead(game) >= lead(finished.game()));
        assert_eq!(end.game().ending(), Some(Ending::Passes));
    }
}

#[test]
fn the_dead_stones_are_those_that_the_engine_finds_and_no_other_can_be_marked() {
    let mut engine = embedded_engine();
    for attempt in exercises("dead-stones") {
        let dead = engine.dead_stones(attempt.game(), &Stop::default()).unwrap();
        assert_eq!((attempt.dead_stones(), &solved(&attempt).dead_stones()), (DeadStones::default(), &dead));
        for play in every_move() {
            let is_dead = matches!(play, Move::Place(point) if dead.contains(point));
            assert_eq!(is_right(&attempt.clone().play(play)), is_dead, "{}", describe(&attempt, play));
        }
    }
}

#[test]
fn only_the_answer_turns_the_count() {
    for (attempt, (black, white_halves)) in cases("counting", [(17, 31), (21, 41), (17, 33)]) {
        let [black, white] = [Score::from(black), Score::from_halves(white_halves)];
        assert_eq!(totals(solved(&attempt).game()), [black, white]);
        right_means(&attempt, |game| totals(game)[0] > white);
    }
    let [first, _, last] = exercises("counting").map(|attempt| totals(attempt.game())[0]);
    assert_eq!([first, last], [13, 15].map(Score::from));
}

#[test]
fn pass_is_offered_wherever_it_is_the_answer_and_capture_go_after_two_lessons() {
    let needs_a_pass = |place| {
        let mut attempt = Attempt::new(place);
        let answers = std::iter::from_fn(|| attempt.hint().inspect(|&play| _ = attempt.play(play)));
        answers.take(50).any(|play| play == Move::Pass)
    };
    for place in Place::all() {
        assert_eq!(
            place.lesson_has_passes(),
            Place::all_in(place.lesson_index()).any(needs_a_pass),
            "{place:?}"
        );
    }
    assert_eq!(Place::all().filter(|place| place.ends_capturing()).count(), 2);
}
