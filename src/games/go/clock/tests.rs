//! Each time control, second by second.

use super::*;

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

const ABSOLUTE: TimeControl = TimeControl::Absolute { main: seconds(60) };
const FISCHER: TimeControl = TimeControl::Fischer { main: seconds(60), increment: seconds(10) };
const BYO_YOMI: TimeControl = TimeControl::ByoYomi { main: seconds(60), periods: 3, period: seconds(30) };
const CANADIAN: TimeControl = TimeControl::Canadian { main: seconds(60), stones: 2, period: seconds(100) };
const TIMED: [TimeControl; 4] = [ABSOLUTE, FISCHER, BYO_YOMI, CANADIAN];

/// The seconds and the overtime left after moves that take these many seconds.
fn after(control: TimeControl, moves: &[u64]) -> (u64, Option<u32>) {
    let mut clock = Clock::new(control);
    for &thought in moves {
        clock.tick(seconds(thought));
        clock.press();
    }
    (clock.time_left().unwrap().as_secs(), clock.overtime_left())
}

#[test]
fn only_a_timed_clock_runs_out() {
    for control in TIMED.into_iter().chain([TimeControl::None]) {
        let mut clock = Clock::new(control);
        assert!(!clock.is_expired());
        clock.tick(Duration::MAX);
        clock.press();
        assert_eq!(clock.is_expired(), control != TimeControl::None);
    }
}

#[test]
fn fischer_adds_time_after_each_move_and_absolute_does_not() {
    assert_eq!(after(ABSOLUTE, &[5, 20]), (35, None));
    assert_eq!(after(FISCHER, &[5, 20]), (55, None));
    assert_eq!(after(FISCHER, &[60]), (0, None));
}

#[test]
fn a_byo_yomi_period_is_lost_only_when_it_runs_out() {
    assert_eq!(after(BYO_YOMI, &[59]), (1, None));
    assert_eq!(after(BYO_YOMI, &[89, 29, 29]), (30, Some(3)));
    assert_eq!(after(BYO_YOMI, &[60, 30]), (30, Some(2)));
    assert_eq!(after(BYO_YOMI, &[149]), (30, Some(1)));
    assert_eq!(after(BYO_YOMI, &[150]), (0, Some(0)));
}

#[test]
fn a_canadian_period_is_renewed_when_its_stones_are_played() {
    assert_eq!(after(CANADIAN, &[70]), (90, Some(1)));
    assert_eq!(after(CANADIAN, &[70, 89]), (100, Some(2)));
    assert_eq!(after(CANADIAN, &[70, 90]), (0, Some(1)));
}

#[test]
fn with_no_main_time_overtime_starts_at_once() {
    let control = TimeControl::ByoYomi { main: Duration::ZERO, periods: 5, period: seconds(10) };
    assert_eq!(after(control, &[]), (10, Some(5)));
}

#[test]
fn one_long_tick_equals_many_short_ones_and_every_reading_can_be_restored() {
    for control in TIMED {
        let mut stepped = Clock::new(control);
        for total in 1..200 {
            stepped.tick(seconds(1));
            let mut jumped = Clock::new(control);
            jumped.tick(seconds(total));
            assert_eq!(jumped, stepped);
            assert_eq!(
                Clock::showing(control, stepped.time_left().unwrap(), stepped.overtime_left()),
                stepped
            );
        }
    }
}

#[test]
fn every_control_is_written_in_the_words_of_the_servers() {
    let written = |control: TimeControl| [control.sgf_time(), control.sgf_overtime()];
    assert_eq!(written(TimeControl::None), [None, None]);
    assert_eq!(written(ABSOLUTE), [Some("60".into()), None]);
    assert_eq!(written(FISCHER).map(Option::unwrap), ["60", "10 fischer"]);
    assert_eq!(written(BYO_YOMI).map(Option::unwrap), ["60", "3x30 byo-yomi"]);
    assert_eq!(written(CANADIAN).map(Option::unwrap), ["60", "2/100 Canadian"]);
}
