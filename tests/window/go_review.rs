//! The Review tab, move by move.

use bevy::prelude::*;
use parlour::internals::app::go::{BoardView, Go, SCENE as GO};
use parlour::internals::app::shell::input::Controls;
use parlour::internals::go::record::{Collection, Mark};
use parlour::internals::go::review::Review;
use parlour::internals::go::session::Session;

use crate::devices::Written;
use crate::go::{at_record, board, play};
use crate::go_computer::IN_ATARI;
use crate::player::{HANDS, Hand, Player};

pub fn review(player: &mut Player) {
    player.press("review");
    player.await_thread(|rig| rig.get::<Go>().review().is_finished());
    player.press("every-move");
}

/// Black has left six stones in atari, and the review shows that move with its reason.
fn at_blunder(hand: Hand) -> Player {
    let mut player = at_record(hand, &format!("{};B[ad];W[da])", IN_ATARI.trim_end_matches(')')));
    review(&mut player);
    player.press("only-blacks-mistakes");
    player.press("next-mistake");
    player.await_thread(|rig| rig.sees("Show me"));
    player
}

fn numbers_on_board(player: &Player) -> usize {
    player.get::<BoardView>().position.marks.values().filter(|mark| matches!(mark, Mark::Label(_))).count()
}

#[test]
fn a_review_explains_the_losing_move_is_kept_and_lets_each_device_try_again_and_return() {
    for hand in HANDS {
        let mut player = at_blunder(hand);
        player.assert_sees("Move 1, A4, lost ");
        player.assert_sees("Black’s 6 stones at ");
        let reopened = Session::open(Collection::from_text(&player.get::<Go>().to_sgf()).unwrap());
        assert!(reopened.review().is_finished());

        player.press("try-again");
        play(&mut player, "D7");
        player.await_thread(|rig| !rig.status().starts_with("White to play"));
        assert!(board(&player)[2..].starts_with("XXX"));
        let tried = player.get::<Go>().node();
        player.press("back-to-review");
        player.assert_sees("Move 1, A4, lost ");
        assert_eq!(player.get::<Go>().record().final_position().board(), reopened.game().board());

        // The variation is judged once it is looked at.
        player.app.world_mut().resource_mut::<Go>().go_to(tried);
        player.settle();
        player.await_thread(|rig| Review::through(rig.get::<Go>().record(), tried).is_complete());
        assert!(player.get::<Go>().review().grades.contains_key(&tried));
    }
}

#[test]
fn each_device_steps_through_the_better_line_and_adds_it_to_the_tree() {
    for hand in HANDS {
        let mut player = at_blunder(hand);
        let before = player.get::<Go>().to_sgf();
        for name in ["show-me", "lines#1", "to-start"] {
            player.press(name);
        }
        assert_eq!(numbers_on_board(&player), 0);
        player.press("step-forward");
        assert_eq!((numbers_on_board(&player), player.get::<Go>().to_sgf()), (1, before));
        player.press("add-to-tree");
        assert!(board(&player)[2..].starts_with("XXX") && player.get::<Go>().can_promote_branch());
    }
}

#[test]
fn a_candidate_opens_its_line_and_a_move_in_that_goes_into_the_record() {
    let mut player = at_blunder(Hand::Pad);
    player.press("to-start");
    player.await_thread(|rig| rig.get::<Written>().0.contains(&"best".into()));
    play(&mut player, "D7");
    player.assert_sees("A line: move 1 of ");
    assert_eq!(player.get::<Go>().layout().row_count(), 1);
    play(&mut player, "A1");
    assert!(player.get::<Go>().to_sgf().replace('\n', "").contains(";W[ag]"));
    assert_eq!(player.status(), "Black to play, move 3");
}

#[test]
fn the_mistakes_of_one_side_or_both_are_gone_through_either_way_and_the_report_offers_practice() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[9]KM[7];B[aa];W[ii];B[ia];W[ai])");
    review(&mut player);
    let visit = |player: &mut Player, keys: &str| {
        let moves = keys.chars().map(|key| {
            player.keys(&key.to_string());
            player.get::<Go>().move_number()
        });
        moves.collect::<Vec<_>>()
    };
    assert_eq!(visit(&mut player, "mmbb"), [1, 2, 1, 4]);
    player.press("only-whites-mistakes");
    assert_eq!(visit(&mut player, "mmm"), [2, 4, 2]);
    player.option("report");
    player.assert_sees("Points lost in the opening");
    player.press("practise-white");
    player.assert_sees("White played ");
}

#[test]
fn each_device_writes_a_comment_and_marks_the_move_with_the_graph_in_view() {
    for hand in HANDS {
        let mut player = at_blunder(hand);
        let graph_ends = player.widget("graph").rect.bottom();
        player.press("comment");
        assert!(player.get::<Controls>().reachable().all(|control| control.rect.top() > graph_ends));
        player.write("comment", "oops");
        player.step("this-move", 2);
        player.press("ok");
        player.assert_sees("oops");
        assert!(player.get::<Written>().0.contains(&"?".into()));
        assert!(player.get::<Go>().to_sgf().replace('\n', "").contains("C[oops]BM[1]"));
    }
}

#[test]
fn the_depth_is_kept_for_later_reviews() {
    let mut player = at_record(Hand::Pad, "(;SZ[5];B[cc])");
    review(&mut player);
    player.option("review-again");
    player.step("depth", -1);
    player.press("start");
    let mut player = player.relaunch(GO);
    player.press("review");
    player.option("review-again");
    player.assert_sees("Quick · up to 7 s");
}

#[test]
fn the_tree_takes_the_rows_that_there_is_room_for() {
    let mut player = at_record(Hand::Mouse, &format!("(;SZ[5]{})", "(;B[])".repeat(30)));
    for tab in ["play-tab", "review", "edit"] {
        player.press(tab);
        if tab == "review" {
            player.press("every-move");
        }
        let rows = [(800, 600), (1920, 1080), (2560, 1080)].map(|(width, height)| {
            player.resize(width, height);
            player.settle();
            // Each row has one move, and the board has one label that reads 1.
            player.get::<Written>().0.iter().filter(|text| *text == "1").count().saturating_sub(1)
        });
        assert!(rows[0] >= 3 && rows[1] >= 5 && rows[2] >= 12, "{tab}: {rows:?}");
    }
}

#[test]
fn a_click_on_the_graph_goes_to_that_move() {
    let mut player = at_record(Hand::Mouse, "(;SZ[5];B[cc];W[bb];B[dd];W[bd])");
    player.press("review");
    let middle = player.widget("graph").rect.center();
    player.click(middle);
    assert_eq!(player.status(), "Black to play, move 3");
}

#[test]
fn a_weaker_judge_asks_before_it_replaces_a_review() {
    let mut player = at_record(Hand::Pad, include_str!("../fixtures/review/reviewed.sgf"));
    let judge = player.get::<Go>().review().line.judge.clone().unwrap();
    player.press("step-back");
    play(&mut player, "B2");
    player.press("edit");
    player.press("promote");
    let before = player.get::<Go>().to_sgf();
    player.press("review");
    player.await_thread(|rig| rig.sees("would replace all"));
    player.assert_sees(&format!("{} judged 5 of 6", judge.name()));
    assert_eq!(player.get::<Go>().to_sgf(), before);
    player.press("judge-again");
    player.await_thread(|rig| rig.get::<Go>().review().line.judge.clone().is_some_and(|new| new != judge));
}

#[test]
fn the_question_about_one_games_review_is_not_carried_to_the_next_game() {
    let judged = include_str!("../fixtures/review/reviewed.sgf").trim_end().trim_end_matches(')');
    let mut player = at_record(Hand::Keyboard, &format!("{judged};W[ib])(;SZ[5];B[cc])"));
    player.press("review");
    player.await_thread(|rig| rig.sees("would replace all"));
    player.option("games");
    player.pick("games", 1);
    player.press("review");
    player.await_thread(|rig| rig.get::<Go>().review().is_finished());
}

#[test]
fn reviewing_again_leaves_none_of_the_old_values_to_be_taken_for_new_ones() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[5];B[cc](;W[bb])(;W[dd]))");
    review(&mut player);
    player.keys("]");
    player.await_thread(|rig| rig.get::<Go>().review().grades.len() == 3);
    player.keys("[");
    player.option("review-again");
    player.press("start");
    player.await_thread(|rig| {
        rig.get::<Go>().review().grades.len() == 2 && rig.get::<Go>().review().line.is_complete()
    });
}
