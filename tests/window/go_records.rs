//! Opening and saving Go records in the window.

use std::fs;
use std::path::PathBuf;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::EguiContext;
use parlour::internals::SaveFiles;
use parlour::internals::app::go::{Go, SCENE as GO};
use parlour::internals::app::shell::core::Saves;
#[cfg(unix)]
use parlour::internals::app::shell::input::PATIENCE;
use parlour::internals::app::shell::ui::theme;
use parlour::internals::app::tictactoe::TWO_PLAYER;

use crate::go::{at_record, board, play};
use crate::player::{HANDS, Hand, Player};

pub fn write(player: &Player, name: &str, contents: &str) -> PathBuf {
    let path = player.folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

pub fn drop_file(player: &mut Player, path_buf: PathBuf) {
    let window = player.window;
    player.send(FileDragAndDrop::DroppedFile { window, path_buf });
    player.settle();
}

#[test]
fn each_device_saves_a_game_and_opens_one_from_a_collection() {
    for hand in HANDS {
        let mut player = at_record(hand, "(;SZ[3])");
        write(&player, "club/two.sgf", "(;SZ[3]PB[First];B[aa])(;SZ[3]PB[Second];B[cc])");
        play(&mut player, "B2");
        player.option("open");
        player.pick("folder-contents", 0);
        player.pick("folder-contents", 0);
        player.assert_sees("Save this game first?");
        player.press("save");
        player.press("save");
        assert!(fs::read_to_string(player.folder.path().join("game.sgf")).unwrap().contains(";B[bb]"));

        player.assert_sees("2. Second – White");
        player.pick("games", 1);
        play(&mut player, "A3");
        assert_eq!(board(&player), "O../.../..X");
        player.option("save");
        let saved = fs::read_to_string(player.folder.path().join("club/two.sgf")).unwrap();
        assert!(saved.contains("PB[First]") && saved.contains("W[aa]"), "{hand:?}: {saved}");
    }
}

#[test]
fn a_dropped_file_opens_from_any_scene_with_its_warnings() {
    let mut player = Player::new(Hand::Mouse, TWO_PLAYER);
    let path = write(&player, "cut.sgf", "(;SZ[3];B[aa];W[aa];B[b");
    drop_file(&mut player, path.clone());
    player.assert_sees("Move 2 (A3) is illegal: the point is occupied");
    player.assert_sees("cut short");
    player.press("close");
    assert_eq!(board(&player), "X../.../...");

    // What could not be read would be lost, so the file is not replaced unasked.
    player.option("save");
    player.press("save");
    player.assert_sees("Replace this file?");
    player.assert_sees("could not read all of this file for certain");
    player.press("cancel");
    assert!(fs::read_to_string(path).unwrap().ends_with("B[b"));
}

#[test]
fn a_zip_lists_its_games_and_neither_it_nor_a_file_of_a_guessed_encoding_is_saved_over_unasked() {
    let files: [(_, &[u8]); 2] = [
        ("games.zip", include_bytes!("../fixtures/faults/games-mixed.zip")),
        ("gbk.sgf", include_bytes!("../fixtures/faults/gbk-short-names.sgf")),
    ];
    for (name, bytes) in files {
        let mut player = Player::new(Hand::Keyboard, GO);
        let path = player.folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        player.option("open");
        player.pick("folder-contents", 0);
        if name == "games.zip" {
            player.await_thread(|rig| rig.sees("Games in the file"));
            player.pick("games", 2);
            assert_eq!(player.get::<Go>().game_index(), 2);
        }
        player.option("save");
        assert!(player.control("folder-contents").is_some() && fs::read(path).unwrap() == bytes, "{name}");
    }
}

#[test]
fn a_file_that_is_no_record_is_refused_and_the_game_stays() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.keys("\n");
    write(&player, "page.sgf", "<html>Not found</html>");
    player.command("o");
    for (name, cause) in [("page.sgf\n", "holds no SGF"), ("\"absent.sgf\"\n", "absent.sgf: ")] {
        player.keys(name);
        player.assert_sees(cause);
        player.key(Key::Escape);
    }
    player.key(Key::Escape);
    assert_eq!(player.title(), "Parlour — Go — White to play, move 2");
}

#[test]
fn unsaved_work_is_replaced_only_when_the_player_says_so() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.keys("\n");
    let path = write(&player, "other.sgf", "(;SZ[9])");
    for (answer, width) in [("cancel", 19), ("discard", 9)] {
        drop_file(&mut player, path.clone());
        player.press(answer);
        assert_eq!(player.get::<Go>().size().width(), width);
    }
}

#[test]
fn a_save_that_fails_loses_nothing_and_can_be_tried_again() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.keys("\n");
    player.command("s");
    player.keys("no such folder/a\n");
    player.assert_sees("The record cannot be saved");
    assert!(player.get::<Go>().is_dirty());
    player.key(Key::Escape);
    player.keys("my game v1.2\n");
    assert!(player.folder.path().join("my game v1.2.sgf").exists() && !player.get::<Go>().is_dirty());
}

#[test]
fn a_file_that_another_program_has_changed_is_asked_about_also_after_a_restart() {
    let (ours, theirs) = ("B[ee]", "(;SZ[9];B[aa]C[Theirs])");
    for (answer, in_file, on_board) in [
        ("cancel", theirs, ours),
        ("overwrite", ours, ours),
        ("reload", theirs, "C[Theirs]"),
        ("save-as", theirs, ours),
    ] {
        let mut player = Player::new(Hand::Keyboard, GO);
        let path = write(&player, "a.sgf", "(;SZ[9])");
        drop_file(&mut player, path.clone());
        player.keys("\n");
        fs::write(&path, theirs).unwrap();
        let mut player = if answer == "cancel" { player } else { player.relaunch(GO) };
        player.command("s");
        player.assert_sees("The file has changed");
        player.press(answer);
        if answer == "save-as" {
            player.keys("b\n");
            assert!(fs::read_to_string(path.with_file_name("b.sgf")).unwrap().contains(ours));
        }
        assert!(
            fs::read_to_string(path).unwrap().contains(in_file)
                && player.get::<Go>().to_sgf().contains(on_board),
            "{answer}"
        );
        assert_eq!(player.sees("Not saved"), answer == "cancel");
    }
}

#[test]
fn undo_leaves_an_opened_game_alone_and_the_panel_says_when_it_is_unsaved() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let path = write(&player, "title match.sgf", "(;SZ[9]RE[W+R];B[aa];W[bb];B[cc])");
    drop_file(&mut player, path);
    player.keys("uuu");
    assert_eq!(
        (player.status(), player.sees("title match.sgf"), player.sees("Not saved")),
        ("White wins by resignation", true, false)
    );
    player.keys("\n");
    let mut player = player.relaunch(GO);
    player.assert_sees("Not saved");
    player.keys("uuu");
    assert_eq!((player.status(), player.get::<Go>().move_number()), ("White wins by resignation", 3));
    player.command("s");
    assert!(!player.sees("Not saved"));
}

#[test]
fn what_is_being_typed_is_kept_when_the_window_closes() {
    for (dialog, field, kept) in [("comment", "comment", "C[half]"), ("details", "event", "EV[half]")] {
        let mut player = Player::new(Hand::Keyboard, GO);
        player.keys("\ne");
        if dialog == "comment" {
            player.press(dialog)
        } else {
            player.option(dialog)
        }
        player.write(field, "half");
        let window = player.window;
        player.send(WindowCloseRequested { window });
        player.frame();
        assert_eq!(player.exit, Some(AppExit::Success));
        assert!(player.relaunch(GO).get::<Go>().to_sgf().contains(kept));
    }
}

#[test]
fn a_dropped_file_asks_about_a_comment_that_is_being_typed() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[9])");
    player.keys("e");
    player.press("comment");
    player.keys("half");
    let path = write(&player, "other.sgf", "(;SZ[5])");
    drop_file(&mut player, path);
    player.assert_sees("Save this game first?");
    assert_eq!(player.get::<Go>().comment(), "half");
}

#[test]
fn a_komi_that_was_converted_is_told_of_and_stays_converted() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let path = write(&player, "fox.sgf", "(;AP[SGFC:2.0]KM[325];B[pd])");
    drop_file(&mut player, path);
    player.assert_sees("KM[325] was taken for a komi of 6.5");
    assert_eq!(player.relaunch(GO).get::<Go>().game().komi().to_f64(), 6.5);
}

#[test]
fn closing_a_second_window_asks_about_an_edited_file() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let second = SaveFiles::open(player.folder.path(), || ());
    player.app.insert_resource(Saves::new(second));
    let (path, window) = (write(&player, "a.sgf", "(;SZ[9])"), player.window);
    drop_file(&mut player, path.clone());
    player.keys("\n");
    player.send(WindowCloseRequested { window });
    player.until(|rig| rig.sees("Save this game first?"));
    assert_eq!(player.app.should_exit(), None);
    player.settle();
    player.tap(Key::Enter);
    player.until(|rig| rig.app.should_exit().is_some());
    assert!(fs::read_to_string(path).unwrap().contains("B[ee]"));
}

#[test]
fn a_record_of_200_000_nodes_is_shown_and_walked() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let path =
        write(&player, "deep.sgf", &format!("(;SZ[9]{}{})", "(;C[x]".repeat(200_000), ")".repeat(200_000)));
    drop_file(&mut player, path);
    player.await_thread(|rig| !rig.sees("Reading the record"));
    assert!(player.can_press("to-start") && !player.can_press("to-end"));
    player.key(Key::Home);
    assert!(!player.can_press("to-start") && player.can_press("to-end"));
}

/// `scripts/test` installs a font that has these.
#[test]
fn chinese_japanese_and_korean_names_find_a_system_font() {
    let has_glyphs = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        context.get_mut().fonts_mut(|fonts| fonts.has_glyphs(&theme::strong(17.0), "柯洁いやま이세돌"))
    };
    assert!(!has_glyphs(&mut at_record(Hand::Mouse, "(;PB[Иван]PW[José])")));
    let mut player = at_record(Hand::Mouse, "(;PB[柯洁]PW[이세돌]C[いやま])");
    assert!(has_glyphs(&mut player));

    // A variable one would otherwise be drawn at its thinnest.
    let world = player.app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    let fonts = context.get_mut().fonts(|fonts| fonts.definitions().font_data.clone());
    assert!(fonts.iter().all(|(name, font)| name == "serif" || font.tweak.coords != default()));
}

#[test]
fn opening_the_file_that_is_being_edited_keeps_what_is_saved() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let path = write(&player, "a.sgf", "(;SZ[9])");
    drop_file(&mut player, path.clone());
    player.keys("\n");
    drop_file(&mut player, path);
    player.press("save");
    assert_eq!(player.status(), "White to play, move 2");
}

#[test]
fn each_device_exports_a_diagram_and_is_asked_before_one_is_replaced() {
    for hand in HANDS {
        let mut player = at_record(hand, "(;SZ[9];B[aa];W[bb];B[cc])");
        let path = write(&player, "diagram-3.svg", "old");
        player.option("export-diagram");
        player.step("numbered-moves", 1);
        player.press("save");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        player.press("overwrite");
        let svg = fs::read_to_string(path).unwrap();
        let numbered = [r#""white">1<"#, r#""black">2<"#, r#""white">3<"#].map(|label| svg.contains(label));
        assert_eq!(numbered, [false, false, true]);
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_is_slow_to_read_holds_presses_for_a_moment_and_can_then_be_cancelled() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let (path_buf, window) = (player.folder.path().join("pipe.sgf"), player.window);
    assert!(std::process::Command::new("mkfifo").arg(&path_buf).status().unwrap().success());
    player.awaits_work = false;
    player.send(FileDragAndDrop::DroppedFile { window, path_buf });
    assert!(player.until(|rig| rig.sees("Reading the record")) >= PATIENCE);
    player.settle();
    player.press("cancel");
    player.keys("\n");
    assert_eq!(player.status(), "White to play, move 2");
}
