//! Studying a Go record: moving through it, editing it, and guessing its moves.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::go::Go;
use parlour::internals::app::shell::input::{Direction, Intent};

use crate::go::{at_record, board, play};
use crate::player::{HANDS, Hand, Player};

const FORKED: &str = "(;SZ[3];B[aa](;W[ba];B[ca]C[Main line])(;W[bb]C[Other line]))";

fn sgf(player: &Player) -> String {
    player.get::<Go>().to_sgf().replace('\n', "")
}

#[test]
fn each_device_moves_through_the_tree_by_its_buttons() {
    for hand in HANDS {
        let mut player = at_record(hand, FORKED);
        player.assert_sees("Main line");
        for (button, top_rows) in [
            ("step-back", "XO./..."),
            ("variation-below", "X../.O."),
            ("variation-above", "XO./..."),
            ("to-start", ".../..."),
            ("step-forward", "X../..."),
            ("to-end", "XOX/..."),
        ] {
            player.press(button);
            assert_eq!(&board(&player)[..7], top_rows, "{hand:?} {button}");
        }
    }
}

#[test]
fn keys_the_wheel_and_the_pad_move_through_the_tree() {
    let mut player = at_record(Hand::Pad, FORKED);
    let (pad, number) = (player.pad, |player: &Player| player.get::<Go>().move_number());
    for (key, after) in [(Key::Home, 0), (Key::PageDown, 3), (Key::PageUp, 0), (Key::End, 3)] {
        player.key(key);
        assert_eq!(number(&player), after);
    }
    player.keys(",,.]");
    player.assert_sees("Other line");
    player.tilt(pad, GamepadAxis::RightStickY, 1.0);
    player.settle();
    player.tilt(pad, GamepadAxis::RightStickY, 0.0);
    assert_eq!(board(&player), "XO./.../...");
    use GamepadButton::{LeftTrigger, LeftTrigger2, RightTrigger, RightTrigger2};
    for (button, after) in [(LeftTrigger2, 0), (RightTrigger, 1), (RightTrigger2, 3), (LeftTrigger, 2)] {
        player.push(pad, button);
        assert_eq!(number(&player), after);
    }
    player.wheel(2.0);
    player.settle();
    assert_eq!(number(&player), 0);
}

#[test]
fn each_device_makes_every_edit_and_undoes_them_all() {
    for hand in HANDS {
        let mut player = at_record(hand, FORKED);
        let before = sgf(&player);
        player.press("step-back");
        player.press("variation-below");
        player.press("edit");
        player.press("promote");
        for (tool, point) in [
            ("tool-triangle", "A1"),
            ("tool-square", "B1"),
            ("tool-circle", "C1"),
            ("tool-cross", "A2"),
            ("tool-letter", "C2"),
            ("tool-number", "C3"),
        ] {
            player.press(tool);
            play(&mut player, point);
        }
        player.press("label");
        play(&mut player, "B3");
        player.write("label-text", "x");
        player.press("ok");
        player.press("black");
        play(&mut player, "A1");
        player.press("comment");
        player.write("comment", "hi");
        player.press("ok");
        player.option("details");
        player.write("event", "cup");
        player.press("ok");

        let edited = sgf(&player);
        for part in [
            "(;W[bb]", "TR[ac]", "SQ[bc]", "CR[cc]", "MA[ab]", "[cb:A]", "[ca:1]", "[ba:x]", "AB[ac]",
            "C[hi]", "EV[cup]",
        ] {
            assert!(edited.contains(part), "{hand:?}: no {part} in {edited}");
        }
        assert!(edited.find("W[bb]") < edited.find("W[ba]"));
        player.press("delete-branch");
        assert!(!sgf(&player).contains("C[hi]"));
        while player.can_press("undo-edit") {
            player.press("undo-edit");
        }
        assert_eq!(sgf(&player), before);
    }
}

#[test]
fn what_is_typed_into_a_field_is_text_and_no_shortcut() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[3];B[aa])");
    player.keys("e");
    player.press("comment");
    player.keys("up ]\\\nЖук,!");
    player.key(Key::Backspace);
    player.key(Key::F10);
    assert_eq!(
        (player.get::<Go>().comment().as_str(), player.get::<Go>().move_number()),
        ("up ]\\\nЖук,", 1)
    );
    player.command("z");
    assert_eq!(player.get::<Go>().comment(), "");
}

#[test]
fn a_key_that_an_input_method_has_taken_does_not_edit_the_field() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[3]C[ko])");
    player.keys("e");
    player.press("comment");
    [KeyCode::Backspace, KeyCode::Enter]
        .into_iter()
        .for_each(|place| player.tap_at(Key::Process, place, default()));
    player.keys("!");
    player.key(Key::F10);
    assert_eq!(player.get::<Go>().comment(), "ko!");
}

#[test]
fn a_comment_is_edited_up_to_the_limit_and_a_longer_one_is_kept_whole() {
    for (length, typed, message) in
        [(9_999, "a", "10000 characters at most"), (1_000_000, "", "too many to edit")]
    {
        let comment = "я".repeat(length);
        let mut player = at_record(Hand::Keyboard, &format!("(;SZ[3]C[{comment}])"));
        player.keys("e");
        player.press("comment");
        ["a", "b"].into_iter().for_each(|letter| player.keys(letter));
        player.assert_sees(message);
        player.key(Key::F10);
        assert!(player.get::<Go>().comment() == comment + typed);
    }
}

#[test]
fn a_komi_that_is_no_number_is_not_kept() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[9]KM[6.5])");
    player.press("options");
    player.press("details");
    player.write("komi", "lots\n");
    player.assert_sees("Komi must be a number");
    player.command("a");
    player.keys("5,5\n");
    assert_eq!(player.get::<Go>().game().komi().to_f64(), 5.5);
}

#[test]
fn a_long_comment_takes_the_focus_to_be_scrolled() {
    let lines: Vec<_> = (0..40).map(|line| format!("line {line}")).collect();
    let mut player = at_record(Hand::Pad, &format!("(;SZ[9]C[{}])", lines.join("\n")));
    player.press("comment-text");
    (0..20).for_each(|_| player.give(Intent::Move(Direction::Down)));
    assert_eq!(player.focus().name, "comment-text");
    (0..12).for_each(|_| player.give(Intent::Move(Direction::Down)));
    assert_ne!(player.focus().name, "comment-text");
}

#[test]
fn guess_mode_hides_what_follows_and_keeps_score() {
    for hand in HANDS {
        let mut player = at_record(hand, "(;SZ[5];B[aa];W[ee];B[cc]C[The answer])");
        player.option("guess");
        assert!(board(&player).chars().all(|point| "./".contains(point)) && !player.sees("The answer"));
        play(&mut player, "A5");
        player.assert_sees("Right!");
        play(&mut player, "A1");
        player.assert_sees("The move was E1.");
        play(&mut player, "C2");
        let score = player.get::<Go>().guess_score().unwrap();
        assert_eq!((score.right, score.wrong, score.near), (1, 2, 1));
        assert!(!player.get::<Go>().is_dirty());
    }
}
