//! The Review tab.

use bevy::prelude::*;
use parlour::internals::app::go::{BoardView, Go, SCENE as GO};
use parlour::internals::app::shell::input::Controls;
use parlour::internals::go::record::{Collection, Mark};
use parlour::internals::go::review::{Review, grades};
use parlour::internals::go::session::Session;

use crate::devices::Written;
use crate::go::{at_record, board, play};
use crate::go_computer::IN_ATARI;
use crate::player::{HANDS, Hand, Player};

pub fn review(player: &mut Player) {
    player.press("Review");
    player.await_thread(|rig| rig.get::<Go>().review().is_complete());
}

/// Black has left six stones in atari, and the review shows that move with its reason.
fn at_blunder(hand: Hand) -> Player {
    let mut player = at_record(hand, &format!("{};B[ad];W[da])", IN_ATARI.trim_end_matches(')')));
    review(&mut player);
    player.press("Only Black’s mistakes");
    player.press("Next mistake");
    player.await_thread(|rig| rig.sees("Lines"));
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
        player.assert_sees("Better was D7.");
        player.assert_sees("Black loses ");
        assert!(!player.sees("The chance to win fell"));
        let reopened = Session::open(Collection::from_text(&player.get::<Go>().to_sgf()).unwrap());
        assert!(reopened.review().is_complete());

        player.press("Try again");
        play(&mut player, "D7");
        player.await_thread(|rig| !rig.status().starts_with("White to play"));
        assert!(board(&player)[2..].starts_with("XXX"));
        let tried = player.get::<Go>().node();
        player.press("Back to the review");
        player.assert_sees("Move 1, A4, lost ");
        assert_eq!(player.get::<Go>().record().final_position().board(), reopened.game().board());

        // The variation is judged once it is looked at.
        player.app.world_mut().resource_mut::<Go>().go_to(tried);
        player.settle();
        player.await_thread(|rig| Review::through(rig.get::<Go>().record(), tried).is_complete());
        assert!(grades(player.get::<Go>().record()).contains_key(&tried));
    }
}

#[test]
fn a_mistake_of_few_points_says_how_far_the_chance_to_win_fell() {
    let mut sgf = at_blunder(Hand::Mouse).get::<Go>().to_sgf();
    let stored =
        Vec::from_iter(sgf.split("PLRE[").skip(1).map(|rest| rest[..rest.find(']').unwrap()].to_owned()));
    for (old, values) in stored.iter().zip(["0.550 0.5 D7", "0.350 -0.5 D7"]) {
        sgf = sgf.replace(old, &format!("{} {values}", old.split(' ').next().unwrap()));
    }
    let mut player = at_record(Hand::Mouse, &sgf);
    review(&mut player);
    player.press("Only Black’s mistakes");
    player.press("Next mistake");
    player.assert_sees("Move 1, A4, lost 1.0 points");
    player.assert_sees("The chance to win fell by 20%.");
}

#[test]
fn each_device_steps_through_the_better_line_and_adds_it_to_the_tree() {
    for hand in HANDS {
        let mut player = at_blunder(hand);
        let before = player.get::<Go>().to_sgf();
        for name in ["Lines", "After D7, better", "⇤"] {
            player.press(name);
        }
        assert_eq!(numbers_on_board(&player), 0);
        player.press("→");
        assert_eq!((numbers_on_board(&player), player.get::<Go>().to_sgf()), (1, before));
        player.press("Add to the tree");
        assert!(board(&player)[2..].starts_with("XXX") && player.get::<Go>().can_promote_branch());
    }
}

#[test]
fn a_candidate_opens_its_line_and_a_move_in_that_goes_into_the_record() {
    let mut player = at_blunder(Hand::Pad);
    player.press("⇤");
    player.await_thread(|rig| rig.get::<Written>().0.contains(&"best".into()));
    play(&mut player, "D7");
    player.assert_sees("A line: move 1 of ");
    assert_eq!(player.get::<Go>().layout().row_count(), 1);
    play(&mut player, "A1");
    assert!(player.get::<Go>().to_sgf().replace('\n', "").contains(";W[ag]"));
    assert_eq!(player.status(), "Black to play, move 3");
}

#[test]
fn the_mistakes_of_one_side_or_both_are_gone_through_either_way_and_the_report_leads_to_them() {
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
    player.press("Only White’s mistakes");
    assert_eq!(visit(&mut player, "mmm"), [2, 4, 2]);
    player.press("Report");
    player.assert_sees("Points lost in the opening");
    let controls = player.get::<Controls>().reachable();
    let third =
        controls.iter().find(|control| control.label.starts_with("Move 3, J9")).unwrap().label.clone();
    player.press(&third);
    assert_eq!(player.get::<Go>().move_number(), 3);
}

#[test]
fn each_device_writes_a_comment_and_marks_the_move_with_the_graph_in_view() {
    for hand in HANDS {
        let mut player = at_blunder(hand);
        let graph_ends = player.control("Lines").unwrap().rect.top() - 12.0;
        player.press("Comment");
        assert!(player.get::<Controls>().reachable().iter().all(|control| control.rect.top() > graph_ends));
        player.write("Comment", "oops");
        player.step("This move", 2);
        player.press("OK");
        player.assert_sees("oops");
        assert!(player.get::<Written>().0.contains(&"?".into()));
        assert!(player.get::<Go>().to_sgf().replace('\n', "").contains("C[oops]BM[1]"));
    }
}

#[test]
fn the_depth_is_kept_for_later_reviews() {
    let mut player = at_record(Hand::Pad, "(;SZ[5];B[cc])");
    review(&mut player);
    player.option("Review again");
    player.step("Depth", -1);
    player.press("Start");
    let mut player = player.relaunch(GO);
    player.press("Review");
    player.option("Review again");
    player.assert_sees("Quick · 25 visits");
}

#[test]
fn a_wider_window_shows_more_of_the_tree() {
    let mut player = at_record(Hand::Mouse, &format!("(;SZ[5]{})", ";B[];W[]".repeat(50)));
    let shown = [1280, 1800].map(|width| {
        player.resize(width, 800);
        player.settle();
        player
            .get::<Written>()
            .0
            .iter()
            .filter(|text| text.parse::<u8>().is_ok_and(|number| number > 50))
            .count()
    });
    assert_eq!(shown, [12, 26]);
}

#[test]
fn a_click_on_the_graph_goes_to_that_move() {
    let mut player = at_record(Hand::Mouse, "(;SZ[5];B[cc];W[bb];B[dd];W[bd])");
    player.press("Review");
    let tab = player.control("Review").unwrap().rect;
    player.click(tab.center_bottom() + bevy_egui::egui::vec2(62.0, 190.0));
    assert_eq!(player.status(), "Black to play, move 3");
}

#[test]
fn a_weaker_judge_asks_before_it_replaces_a_review() {
    let mut player = at_record(Hand::Pad, include_str!("../fixtures/review/reviewed.sgf"));
    let judge = player.get::<Go>().review().judge.unwrap();
    player.press("←");
    play(&mut player, "B2");
    player.press("Edit");
    player.press("Promote");
    let before = player.get::<Go>().to_sgf();
    player.press("Review");
    player.await_thread(|rig| rig.sees("would replace all"));
    player.assert_sees(&format!("{} judged 5 of 6", judge.name()));
    assert_eq!(player.get::<Go>().to_sgf(), before);
    player.press("Replace them");
    player.await_thread(|rig| rig.get::<Go>().review().judge.is_some_and(|new| new != judge));
}

#[test]
fn the_question_about_one_games_review_is_not_carried_to_the_next_game() {
    let judged = include_str!("../fixtures/review/reviewed.sgf").trim_end().trim_end_matches(')');
    let mut player = at_record(Hand::Keyboard, &format!("{judged};W[ib])(;SZ[5];B[cc])"));
    player.press("Review");
    player.await_thread(|rig| rig.sees("would replace all"));
    player.option("Games in the file");
    player.pick("Games in the file", 1);
    player.press("Review");
    player.await_thread(|rig| rig.get::<Go>().review().is_complete());
}

#[test]
fn reviewing_again_leaves_none_of_the_old_values_to_be_taken_for_new_ones() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[5];B[cc](;W[bb])(;W[dd]))");
    review(&mut player);
    player.keys("]");
    player.await_thread(|rig| grades(rig.get::<Go>().record()).len() == 3);
    player.keys("[");
    player.option("Review again");
    player.press("Start");
    player.await_thread(|rig| {
        grades(rig.get::<Go>().record()).len() == 2 && rig.get::<Go>().review().is_complete()
    });
}
