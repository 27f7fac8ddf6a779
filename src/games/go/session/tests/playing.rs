//! Refereeing a game: handicaps, taking back, counting and clocks.

use std::time::Duration;

use super::*;
use crate::games::go::Colour::{Black, White};
use crate::games::go::record::Field;
use crate::games::go::{Illegal, Margin, Outcome, TimeControl};

fn finished(result: &str) -> Phase {
    Phase::Finished(result.parse().unwrap())
}

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn timed(time: TimeControl) -> Session {
    Session::new(&NewGame { time, ..terms(9) })
}

fn times(session: &Session) -> [u64; 2] {
    [Black, White].map(|colour| session.clocks().unwrap()[colour].time_left().unwrap().as_secs())
}

/// Black walls off three columns and White two, with a dead white stone on A3.
fn counting() -> Session {
    let mut session = Session::new(&terms(5));
    play(&mut session, "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass");
    assert_eq!(session.phase(), Phase::Counting);
    session
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut session = Session::default();
    play(&mut session, "D4");
    let revision = session.revision();
    assert_eq!(session.play(mv(&session, "D4")), Err(Refusal::Illegal(Illegal::Occupied)));
    assert_eq!((session.revision(), body(&session)), (revision, ";B[dp]".into()));
}

#[test]
fn white_plays_first_after_a_fixed_handicap_and_black_after_a_handicap_of_one() {
    for (asked, stones, first) in [(1, 0, Black), (4, 4, White), (30, 9, White)] {
        let session = Session::new(&NewGame { handicap: asked, ..terms(19) });
        assert_eq!((session.game().board().stones().count(), session.game().to_play()), (stones, first));
        assert!(!session.can_take_back() && !session.is_dirty());
    }
}

#[test]
fn a_free_handicap_is_placed_and_taken_back_stone_by_stone() {
    let mut session = Session::new(&NewGame { handicap: 3, placement: Placement::Free, ..terms(9) });
    assert_eq!(session.play(Move::Pass), Err(Refusal::PlacingHandicap));
    play(&mut session, "A1 A9");
    assert_eq!(open(&session.to_sgf()).phase(), Phase::PlacingHandicap { left: 1 });
    play(&mut session, "E5");
    assert_eq!((session.phase(), session.game().to_play()), (Phase::Playing, White));
    session.take_back();
    session.take_back();
    assert_eq!(session.phase(), Phase::PlacingHandicap { left: 2 });
    assert!(session.game().board().stones().eq([(at(&session, "A1"), Black)]));
}

#[test]
fn taking_back_restores_captures_to_any_depth() {
    let mut session = Session::new(&terms(5));
    play(&mut session, "A2 A1 B1");
    session.take_back();
    assert_eq!((session.game().captures().black, session.game().board().stones().count()), (0, 2));
    session.take_back();
    session.take_back();
    assert!(!session.can_take_back() && session.game().board().is_empty() && body(&session).is_empty());
}

#[test]
fn a_move_in_the_middle_of_the_game_cannot_be_taken_back() {
    let mut session = open("(;SZ[9];B[aa];W[bb];B[cc])");
    session.back(1);
    assert!(!session.can_take_back());
    session.set_stone(at(&session, "E5"), Some(Black));
    assert!(!session.can_take_back());
}

#[test]
fn taking_back_does_not_turn_a_variation_into_the_game() {
    let mut session = Session::new(&terms(9));
    play(&mut session, "A9");
    session.go(Way::Start);
    play(&mut session, "B8 C7");
    session.go(Way::Game);
    session.take_back();
    assert_eq!(open(&session.to_sgf()).move_number(), 0);
    play(&mut session, "D6");
    assert_eq!(body(&session), "(;B[dd])(;B[bb];W[cc])");
}

#[test]
fn a_resignation_locks_the_board_until_it_is_taken_back() {
    let mut session = Session::new(&terms(9));
    play(&mut session, "E5");
    session.resign(White);
    assert_eq!((session.phase(), session.check(Move::Pass)), (finished("B+R"), Err(Refusal::Finished)));
    session.take_back();
    assert_eq!((session.phase(), session.detail(Field::Result)), (Phase::Playing, String::new()));
}

#[test]
fn a_game_that_ends_in_a_variation_makes_it_the_main_line() {
    let mut session = open("(;SZ[9];B[aa];W[bb])");
    session.back(1);
    play(&mut session, "C7");
    session.resign(Black);
    assert_eq!((body(&session), session.phase()), (";B[aa](;W[cc])(;W[bb])".into(), finished("W+R")));
}

#[test]
fn an_accepted_count_reopens_with_the_same_dead_stones() {
    let mut session = counting();
    assert_eq!(session.check(Move::Pass), Err(Refusal::Counting));
    session.toggle_dead(at(&session, "A3"));
    session.back(3);
    assert_eq!(session.dead_stones().points().count(), 0);
    session.go(Way::End);
    session.accept_count();
    // Ten points and a prisoner, against five points and komi.
    assert_eq!(session.phase(), finished("W+0.5"));
    let again = open(&session.to_sgf());
    assert!(again.dead_stones().points().eq([at(&session, "A3")]));
    assert_eq!((again.phase(), again.count()), (session.phase(), session.count()));
}

#[test]
fn play_resumes_after_a_dispute_and_takes_two_more_passes_to_end() {
    for accepted in [false, true] {
        let mut session = counting();
        if accepted {
            session.accept_count();
        }
        session.resume();
        play(&mut session, "pass");
        assert_eq!((session.phase(), open(&session.to_sgf()).phase()), (Phase::Playing, Phase::Playing));
        assert!(!session.to_sgf().contains("TB["));
        play(&mut session, "pass");
        assert_eq!(session.phase(), Phase::Counting);
    }
}

#[test]
fn a_triple_ko_has_no_result() {
    let ko = |x: u8, taken: bool| {
        let [a, b, c] = [x, x + 1, x + 2].map(|x| char::from(b'a' + x));
        let inner = if taken { format!("AB[{b}c]") } else { format!("AW[{b}b]") };
        format!("AB[{b}a][{a}b][{c}b]AW[{a}c][{c}c][{b}d]{inner}")
    };
    let mut session = open(&format!("(;SZ[11:5]{}{}{})", ko(0, false), ko(4, true), ko(8, false)));
    play(&mut session, &"B3 F4 K3 B4 F3 K4 ".repeat(2));
    assert_eq!((session.phase(), session.detail(Field::Result)), (finished("Void"), "Void".into()));
}

#[test]
fn clocks_run_only_in_live_play() {
    let mut session = timed(TimeControl::Absolute { main: seconds(60) });
    let revision = session.revision();
    session.tick(seconds(10));
    assert_eq!(session.revision(), revision);
    play(&mut session, "E5");
    session.back(1);
    session.tick(seconds(5));
    play(&mut session, "C3");
    session.tick(seconds(5));
    session.go(Way::Game);
    session.set_paused(true);
    session.tick(seconds(5));
    assert_eq!(times(&session), [50, 60]);
    play(&mut session, "pass");
    session.tick(seconds(1));
    play(&mut session, "pass");
    session.tick(seconds(5));
    assert_eq!(times(&session), [49, 60]);
}

#[test]
fn moves_record_the_time_left_and_taking_back_returns_it() {
    let mut session = timed(TimeControl::ByoYomi { main: seconds(10), periods: 3, period: seconds(30) });
    session.tick(Duration::from_millis(2500));
    play(&mut session, "A9");
    session.tick(seconds(45));
    play(&mut session, "B8");
    assert_eq!(body(&session), ";B[aa]BL[7.5];W[bb]WL[30]OW[2]");
    session.tick(seconds(3));
    session.set_comment("Thinking");
    session.undo_edit();
    assert_eq!(times(&session), [4, 30]);
    session.take_back();
    assert_eq!(times(&session), [7, 10]);
}

#[test]
fn running_out_of_time_loses_unless_the_players_go_on() {
    let mut session = timed(TimeControl::Absolute { main: seconds(60) });
    session.tick(seconds(61));
    assert_eq!(session.phase(), Phase::Finished(Outcome::Win(White, Margin::Time)));
    session.undo_edit();
    assert_eq!((session.phase(), times(&session)), (Phase::Playing, [60, 60]));
    session.tick(seconds(61));
    session.play_on();
    session.tick(seconds(600));
    assert_eq!((session.phase(), session.clocks()), (Phase::Playing, None));
}

#[test]
fn a_move_after_the_end_of_a_record_leaves_nothing_behind_when_it_goes() {
    for remove in [Session::take_back, Session::delete_branch] {
        let mut session = open("(;SZ[5]RE[W+R];B[aa])");
        play(&mut session, "pass");
        remove(&mut session);
        assert_eq!((body(&session).as_str(), session.phase()), (";B[aa]", finished("W+R")));
    }
}

#[test]
fn deleting_the_last_move_withdraws_a_result_only_if_it_was_reached_here() {
    let mut played = Session::new(&terms(5));
    play(&mut played, "A5");
    played.resign(Black);
    for (mut session, keeps) in [(played, false), (open("(;SZ[5]RE[W+R];B[aa])"), true)] {
        session.delete_branch();
        assert_eq!(session.record().has_result(), keeps);
    }
}
