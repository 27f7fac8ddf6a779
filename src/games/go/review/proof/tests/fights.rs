//! The reasons that have to do with stones.

use super::*;
use crate::games::go::testing::play;

/// Black's stone is in atari. It runs towards the lower right.
const RUNNER: &str = "
    . . . . . . .
    . . O . . . .
    . O x O . . .
    . O . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .";

#[test]
fn an_atari_is_ignored_only_if_the_better_move_gets_the_stones_out() {
    let free = "
        . . . . . . .
        . . O . . . .
        . O x . . . .
        . . O . . . .
        . . . . . . .";
    assert_eq!(case(free, "G1 D3", "D3").told(), "atari-ignored [C3] G1 D3 / D3");
    assert_ne!(case(RUNNER, "G7 C4", "C4").reason(), Reason::AtariIgnored);

    let cutting = "
        . . O . . . .
        . . O . . . .
        X O x . . . .
        X X O . . . .
        . X O . . . .";
    assert_eq!(case(cutting, "G1 D3", "D3").reason(), Reason::CuttingStonesIgnored);
}

#[test]
fn a_ladder_is_read_to_its_end_whoever_runs() {
    let ran = case(RUNNER, "C4 C3", "G7").explain();
    let mut end = diagram(Rules::Chinese, RUNNER);
    ran.played_line().into_iter().for_each(|one| end.play(one).unwrap());
    assert_eq!(ran.reason, Reason::LadderRun);
    assert!(ran.punishment.len() >= 5 && end.board().liberties_of(ran.stones[0]).len() <= 1);

    let chased = "
        . . . . . . . . .
        . . X . . . . . .
        . X o . . . . . .
        . X . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .";
    assert_eq!(case(chased, "J9 D7", "D7").reason(), Reason::LadderMissed);
    let broken = "
        . . . . . . . . .
        . . X . . . . . .
        . X O . . . . . .
        . X . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . O . .
        . . . . . . . . .
        . . . . . . . . .";
    let failed = case(broken, "D7 C6", "J9").explain();
    assert_eq!((failed.reason, failed.punishment.len() > 6), (Reason::LadderChase, true));

    let left = "
        . . . . . . .
        . . O . . . .
        . O x . . . .
        . O . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .";
    assert_eq!(case(left, "A7 D5", "D5").reason(), Reason::LadderAllowed);
}

#[test]
fn a_capture_is_missed_and_a_liberty_is_filled() {
    let untaken = "
        . . X . .
        . X o . .
        . . X . .
        . . . . .";
    assert_eq!(case(untaken, "A1 D3", "D3").told(), "capture-missed [C3] A1 D3 / D3");
    let short = "
        . O O O . . .
        O + x x . . .
        . O O O . . .
        . . . . . . .";
    assert_eq!(case(short, "B3 E3", "E3").told(), "self-atari [B3 C3 D3] B3 E3 / E3");
}

#[test]
fn a_group_that_fills_its_own_eye_is_told_so_though_the_opponent_plays_elsewhere() {
    let two_eyes = "
        + x + x O . .
        x x x x O . .
        O O O O O . .
        . . . . . . .";
    assert_eq!(case(two_eyes, "A4 G1", "G1").reason(), Reason::SelfAtari);
}

#[test]
fn a_capture_that_saves_stones_is_named_after_the_side_that_has_more() {
    let larger_capture = "
        . O X X . .
        O x o o . .
        . . X X . .
        . . . . . .";
    assert_eq!(case(larger_capture, "F1 B2", "E3").reason(), Reason::CaptureMissed);
    let as_many = "
        . O X . . .
        O x o . . .
        . . X . . .
        . . . . . .";
    assert_eq!(case(as_many, "F1 B2", "D3").reason(), Reason::AtariIgnored);
}

#[test]
fn a_group_lives_or_dies_by_its_vital_point() {
    let own = "
        + + + x O . .
        x x x x O . .
        O O O O O . .
        . . . . . . .";
    assert!(case(own, "G1 B4", "B4").told().starts_with("group-dies [A3 B3 C3 D4 D3] G1 B4"));
    // The solver bears out an analyst that has doubts, and overrules one that is wrong.
    assert_eq!(Case { certainty: 0.2, ..case(own, "G1 B4", "B4") }.reason(), Reason::GroupDies);
    assert_eq!(Case { changes_mind: true, ..case(own, "G1 B4", "B4") }.reason(), Reason::WeakGroup);
    assert_ne!(case(own, "G1 B4", "A4").reason(), Reason::GroupDies);

    let theirs = "
        + + + o X . .
        o o o o X . .
        X X X X X . .
        . . . . . . .";
    assert_eq!(case(theirs, "G1 B4", "B4").reason(), Reason::KillMissed);
}

#[test]
fn a_race_has_stones_of_both_sides_that_change_hands() {
    let race = "
        O + x o + X .
        O + x o + X .
        O O O X X X .
        . O . . X . .
        . . . . . . .
        . . . . . . .";
    let found = case(race, "G1 B6", "E6").explain();
    assert_eq!((found.reason, found.stones.len(), found.others.len()), (Reason::Race, 2, 2));
}

#[test]
fn a_cut_needs_stones_that_are_joined_in_one_line_and_parted_in_the_other() {
    let own = "
        . . . O . . .
        . . . O . . .
        + + + O . . .
        x x x + X X X
        + + + O . . .
        . . . O . . .
        . . . O . . .";
    let cut = Case { certainty: 0.25, ..case(own, "G1 D4", "D4") };
    assert_eq!(cut.told(), "cut-allowed [A4 B4 C4 E4 F4 G4] G1 D4 / D4");
    assert_ne!(Case { played: "G1 B5", better: "B5", ..cut }.reason(), Reason::CutAllowed);

    let theirs = "
        . . . X . . .
        . . . X . . .
        + + + X . . .
        o o o + O O O
        + + + X . . .
        . . . X . . .
        . . . X . . .";
    assert_eq!(Case { diagram: theirs, ..cut }.reason(), Reason::CutMissed);
}

#[test]
fn a_push_through_a_jump_is_a_cut_and_only_then() {
    let jump = "
        . . . . . . .
        . . + X + . .
        . . o + o . .
        . . + + + . .
        . . . . . . .
        . . . . . . .
        . . . . . . .";
    let push = Case { certainty: 0.2, ..case(jump, "G2 D5", "D5") };
    assert_eq!(push.told(), "cut-missed [C5 E5] G2 D5 / D5");
    assert_ne!(Case { played: "G2 D3", better: "D3", ..push }.reason(), Reason::CutMissed);
}

#[test]
fn a_ko_is_taken_ended_or_fought_with_a_threat() {
    const KO: &str = "
        . X O . . . .
        X o + O . . .
        . X O . . . .
        . . . . . . .
        . . . . . . .";
    assert_eq!(case(KO, "G1 C4", "C4").told(), "ko-not-taken [B4] G1 C4 / C4");

    let mut game = diagram(Rules::Chinese, KO);
    play(&mut game, "C4 G5").unwrap();
    assert_eq!(case(KO, "G1 B4", "B4").explain_in(&game).reason, Reason::KoNotEnded);
    play(&mut game, "G4 B4").unwrap();
    assert_eq!(case(KO, "G1 C4", "F5 G3").explain_in(&game).reason, Reason::KoThreatTooSmall);
}

#[test]
fn stones_are_pressed_into_atari_only_where_the_better_move_gains_liberties() {
    let short = "
        . O O + + + .
        O X X + + + .
        . O . + + + .
        . . . . . . .
        . . . . . . .";
    assert_eq!(case(short, "G1 D4", "D4").told(), "atari-allowed [B4 C4] G1 D4 / D4");
    assert_ne!(case(short, "G1 E4", "E4").reason(), Reason::AtariAllowed);
}

#[test]
fn a_stone_that_can_join_its_friends_is_not_trapped() {
    let loose = "
        . . X + + . .
        . X o + O O .
        . . + + + . .
        . . . . . . .
        . . . . . . .";
    assert_ne!(case(loose, "G1 C3", "C3").reason(), Reason::CatchMissed);
    let alone = "
        . . X + + . .
        . X o + . . .
        . . + + + . .
        . . . . . . .
        . . . . . . .";
    assert_eq!(case(alone, "G1 C3", "C3").reason(), Reason::CatchMissed);
}

#[test]
fn a_peep_that_can_be_answered_is_not_named_as_the_cut() {
    let wall = "
        . . . . . . .
        . . . . . . .
        + + + + + + +
        x x x + x x x
        + + + + + + +
        . . . O . . .
        . . . . . . .";
    let peeped = Case { certainty: 0.2, ..case(wall, "G1 D3 A5 D4 B5 D5", "D4") };
    assert_eq!(peeped.told(), "cut-allowed [A4 B4 C4 E4 F4 G4] G1 D4 / D4");
}

#[test]
fn stones_that_join_others_are_not_running_in_a_ladder() {
    let joining = "
        . . . . . . .
        . . O . . . .
        . O x O . . .
        . O . . . . .
        . O X O . . .
        . . O . . . .
        . . . . . . .";
    assert_ne!(case(joining, "C4 D4", "G7").reason(), Reason::LadderRun);
}

#[test]
fn an_atari_is_from_the_wrong_side_only_if_the_stones_run_out_of_it() {
    let side = "
        . . . . . . .
        . X o X . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .";
    assert_eq!(case(side, "C5 C3", "C3").told(), "wrong-atari [C4] C5 C3 / C3");
    assert_ne!(case(side, "C3 C5", "C5").reason(), Reason::WrongAtari);
}

#[test]
fn stones_that_are_open_to_atari_are_spoken_of_before_fewer_weak_ones() {
    let beside = "
        . O O + + + .
        O X X + + x +
        . O . + + + .
        . . . . . . .
        . . . . . . .";
    let left = Case { certainty: 0.25, ..case(beside, "G1 A1", "D4") };
    assert_eq!(left.told(), "atari-allowed [B4 C4] G1 D4 / D4");
    assert_eq!(Case { better: "E4", ..left }.reason(), Reason::WeakGroup);
}
