//! What a game against the computer asks of a session.

use super::*;
use crate::games::go::{ByColour, Colour, Illegal};

#[test]
fn a_turn_is_taken_back_with_its_reply_as_one_edit() {
    let mut session = Session::new(&terms(9));
    play(&mut session, "C3 G7 D3 G6");
    session.take_back_turn(Colour::Black);
    assert_eq!(body(&session), ";B[cg];W[gc]");
    session.undo_edit();
    assert_eq!(session.move_number(), 4);
    session.take_back_turn(Colour::White);
    assert_eq!((session.move_number(), session.game().to_play()), (3, Colour::White));
}

#[test]
fn taking_back_a_turn_withdraws_the_computers_resignation() {
    let mut session = Session::new(&terms(9));
    play(&mut session, "C3 G7 D3");
    session.resign(Colour::White);
    session.take_back_turn(Colour::Black);
    assert_eq!((session.move_number(), session.phase()), (2, Phase::Playing));
}

#[test]
fn a_player_who_has_not_moved_has_no_turn_to_take_back() {
    let mut session = Session::new(&terms(9));
    play(&mut session, "C3");
    assert!(session.can_take_back_turn(Colour::Black) && !session.can_take_back_turn(Colour::White));
    session.take_back_turn(Colour::White);
    assert_eq!(session.move_number(), 1);
}

#[test]
fn a_proposal_replaces_the_marks_with_whole_groups() {
    let mut session = Session::new(&terms(9));
    play(&mut session, "C3 G7 D3 pass pass");
    session.toggle_dead(at(&session, "G7"));
    session.set_dead(&["C3", "A9"].into_iter().map(|name| at(&session, name)).collect());
    assert!(session.dead_stones().points().eq(["C3", "D3"].map(|name| at(&session, name))));
    session.undo_edit();
    assert!(session.dead_stones().points().eq([at(&session, "G7")]));
}

#[test]
fn a_fresh_start_keeps_the_ko_and_the_captures_and_drops_the_rest() {
    let mut studied =
        open("(;SZ[5]KM[2]PB[Ann]RE[W+R]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]C[Ko!];W[ee];B[bb])");
    studied.back(2);
    let mut fresh = studied.fresh_start(&ByColour { black: "Bo".into(), white: String::new() });
    assert_eq!((body(&fresh).as_str(), fresh.game().komi()), (";B[cb]", studied.game().komi()));
    assert_eq!((fresh.game().captures().black, fresh.record().has_result()), (1, false));
    assert_eq!(fresh.play(mv(&fresh, "B4")), Err(Refusal::Illegal(Illegal::Ko)));
    assert!(fresh.to_sgf().contains("PB[Bo]") && fresh.is_at_end());
}

#[test]
fn a_fresh_start_keeps_the_turn_and_goes_on_after_passes() {
    let mut problem = open("(;SZ[5]AB[aa];W[bb];B[];W[])");
    assert_eq!(problem.fresh_start(&ByColour::default()).phase(), Phase::Playing);
    problem.go(Way::Start);
    assert_eq!(problem.fresh_start(&ByColour::default()).game().to_play(), Colour::White);
}

#[test]
fn annotations_made_while_a_reply_was_awaited_are_undone_without_it() {
    let mut session = Session::new(&terms(9));
    play(&mut session, "C3");
    session.set_comment("One");
    session.set_comment("Two");
    session.as_reply(|session| play(session, "G7"));
    let steps = [";B[cg]C[Two];W[gc]", ";B[cg]C[One];W[gc]", ";B[cg];W[gc]", ""];
    for step in &steps[1..] {
        session.undo_edit();
        assert_eq!((body(&session).as_str(), session.is_at_end()), (*step, true));
    }
    assert!(!session.is_dirty());
    for step in steps[..3].iter().rev() {
        session.redo_edit();
        assert_eq!((body(&session).as_str(), session.move_number()), (*step, 2));
    }
}

#[test]
fn a_proposal_in_a_variation_would_not_replace_the_marks_of_the_game() {
    let mut session = open("(;SZ[5];B[aa](;W[];B[])(;W[bb];B[];W[]))");
    assert!(session.awaits_dead_stones());
    session.toggle_dead(at(&session, "A5"));
    session.back(2);
    play(&mut session, "B4 pass pass");
    assert_eq!((session.phase(), session.awaits_dead_stones()), (Phase::Counting, false));
}
