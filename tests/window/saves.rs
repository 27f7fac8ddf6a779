//! Nothing is lost between runs, and trouble with the saves is told once.

use std::fs;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::blackjack::{Blackjack, SCENE as BLACKJACK};
use parlour::internals::app::go::{Go, SCENE as GO};
use parlour::internals::app::shell::core::{Options, Piece, Saves, Scene, Waker};
use parlour::internals::app::shell::input::Controls;
use parlour::internals::app::tictactoe::{TWO_PLAYER, TicTacToe};
use parlour::internals::blackjack::Rank::*;
use parlour::internals::{GoSave, SaveFiles, Settings};

use tempfile::TempDir;

use crate::blackjack::{choose, sit_down};
use crate::devices::{Rig, Written};
use crate::go::{at_record, board, play, set};
use crate::go_library::{await_library, rows};
use crate::player::{HANDS, Hand, Player};
use crate::tictactoe;

#[test]
fn continue_leads_back_to_the_game_played_last_with_each_device() {
    for hand in HANDS {
        let mut player = sit_down(hand, &[Ten, Ten, Nine, Six, Five]);
        choose(&mut player, &["deal", "menu", "two-players", "start"]);
        play(&mut player, "D4 F6");
        choose(&mut player, &["options", "to-welcome", "two-player"]);
        tictactoe::play(&mut player, &[(0, 0)]);

        let mut player = player.relaunch(Scene::WELCOME);
        assert_eq!(player.focus().label, "Continue · two players");
        assert_eq!(choose(&mut player, &["continue-two-player"]), "Player2(O) to move");
        assert_eq!(choose(&mut player, &["undo", "menu", "last-game", "undo"]), "White to play, move 2");

        let mut player = player.relaunch(Scene::WELCOME);
        assert_eq!(player.focus().label, "Continue · move 2");
        assert_eq!(choose(&mut player, &["continue"]), "You have 16 — Pot 490");
        assert_eq!(choose(&mut player, &["hit"]), "You win — Pot 510");
    }
}

#[test]
fn scores_statistics_and_a_tables_preferences_are_kept() {
    let mut player = sit_down(Hand::Keyboard, &[Ten, Ten, Nine, Two]);
    choose(&mut player, &["deal", "stay", "coach", "menu", "two-player"]);
    tictactoe::play(&mut player, tictactoe::X_WINS);
    player.press("reset");

    let mut player = player.relaunch(BLACKJACK);
    assert_eq!(player.get::<TicTacToe>().two_player.score().x, 1);
    assert_eq!(player.status(), "Dealer wins — Pot 490");
    player.assert_sees("Always");
    choose(&mut player, &["options"]);
    player.find_in_menu("drills");
    assert!(player.can_press("drills"));
    choose(&mut player, &["statistics", "all-time"]);
    player.assert_sees("0 of 1");
    player.assert_sees("−10.0");
}

#[test]
fn a_clock_comes_back_paused_at_its_reading() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.option("new-game");
    set(&mut player, "clock", 1);
    player.press("start");
    play(&mut player, "D4");
    player.sleep(Duration::from_secs(63));
    let clocks =
        |player: &Player| player.get::<Go>().clocks().map(|both| both.white.time_left().unwrap().as_secs());
    let before = clocks(&player);

    let mut player = player.relaunch(GO);
    player.sleep(Duration::from_secs(30));
    assert_eq!((clocks(&player), player.get::<Go>().is_paused()), (before, true));
    play(&mut player, "Q16");
    assert!(player.get::<Go>().running_clock().is_some());
}

#[test]
fn each_ending_of_a_game_is_kept_and_reopened_from_the_list_with_each_device() {
    for hand in HANDS {
        let mut player = Player::new(hand, GO);
        play(&mut player, "D4");
        choose(&mut player, &["options", "resign", "resigns#0", "options", "undo"]);
        play(&mut player, "Q16");
        choose(&mut player, &["options", "resign", "resigns#1"]);
        let last = board(&player);
        assert!(player.get::<Go>().to_sgf().contains("DT[20"));
        assert_eq!(choose(&mut player, &["play-again"]), "Black to play, move 1");

        let mut player = player.relaunch(Scene::WELCOME);
        assert_eq!(fs::read_dir(player.folder.path().join("games")).unwrap().count(), 2);
        choose(&mut player, &["go-library"]);
        await_library(&mut player);
        assert_eq!(
            Vec::from_iter(rows(&player).iter().map(|row| &row[12..])),
            ["Black, White, B+R", "Black, White, W+R"]
        );
        player.pick("library-games", 0);
        assert_eq!((player.status(), board(&player)), ("Black wins by resignation", last));
    }
}

#[test]
fn a_finished_games_copy_takes_its_comment_and_outlives_the_deleting_of_its_moves() {
    let mut player = Player::new(Hand::Keyboard, GO);
    play(&mut player, "D4 Q16");
    choose(&mut player, &["options", "resign", "resigns#0"]);
    let mut player = player.relaunch(Scene::WELCOME);
    choose(&mut player, &["last-game", "edit", "comment"]);
    player.keys("early");
    choose(&mut player, &["ok", "step-back", "delete-branch"]);
    let copy = fs::read_dir(player.folder.path().join("games")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(copy).unwrap().replace('\n', "").contains(";B[dp];W[pd]C[early]"));
    choose(&mut player, &["options", "new-game", "start"]);
    player.assert_sees("Save this game first?");
}

/// Puts in a disk that hangs for as long as `disk` is locked, from its first file on.
fn hang_saves(player: &mut Player, disk: Arc<Mutex<()>>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let waker = player.get::<Waker>().clone();
    let files = SaveFiles::open(folder.path(), move || {
        drop(disk.lock());
        waker.wake();
    });
    files.save(Settings::default());
    while !folder.path().join("settings.json").exists() {
        std::thread::yield_now();
    }
    player.app.insert_resource(Saves::new(files));
    player.awaits_saves = false;
    folder
}

#[test]
fn insurance_is_not_seen_to_be_lost_before_its_save_is_written() {
    let (mut player, disk) = (sit_down(Hand::Keyboard, &[Five, Ten, Ace, Six]), Arc::new(Mutex::new(())));
    choose(&mut player, &["deal"]);
    let (busy, _folder) = (disk.lock().unwrap(), hang_saves(&mut player, disk.clone()));
    player.keys("y");
    player.wait(Duration::from_secs(3));
    assert!(!player.can_press("hit"));
    drop(busy);
    player.await_thread(|rig| rig.status().starts_with("You have 16"));
}

#[test]
fn no_card_is_shown_and_no_move_is_told_before_its_save_is_written() {
    let (mut player, disk) =
        (sit_down(Hand::Keyboard, &[Ten, Ten, Nine, Six, King]), Arc::new(Mutex::new(())));
    choose(&mut player, &["deal"]);
    let (busy, folder) = (disk.lock().unwrap(), hang_saves(&mut player, disk.clone()));
    let pictures = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query::<&Piece>().iter(world).filter(|piece| piece.picture.is_some()).count()
    };
    let before = pictures(&mut player);

    player.press("hit");
    player.wait(Duration::from_secs(3));
    let seen = (pictures(&mut player), player.status().to_owned(), player.sees("Bust"));
    drop(busy);
    assert_eq!(player.get::<Blackjack>().cards().len(), 5);
    assert_eq!(seen, (before, "You have 16 — Pot 490".into(), false));
    player.await_thread(|rig| rig.status() == "Bust. You lose — Pot 490");
    assert!(pictures(&mut player) > before && folder.path().join("blackjack.json").exists());
}

#[test]
fn damaged_and_newer_saves_are_set_aside_and_each_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("go.json", r#"{"version": 1, "sta"#), ("blackjack.json", r#"{"version": 99}"#)];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut player = Player::launch(Hand::Keyboard, Options { scene: GO, ..default() }, folder);
    let seen = |player: &Player| {
        ["go.json is damaged", "blackjack.json is from a newer"].map(|words| player.sees(words))
    };
    let first = seen(&player);
    play(&mut player, "D4");
    player.sleep(Duration::from_secs(13));
    assert!(first[0] != first[1] && seen(&player) == first.map(|was_seen| !was_seen));
    for (name, text) in files {
        assert_eq!(fs::read_to_string(player.folder.path().join(format!("{name}.unread-1"))).unwrap(), text);
    }
}

#[test]
fn a_disk_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    // Permissions would not stop root.
    let path = player.folder.path().to_owned();
    fs::remove_dir_all(&path).and_then(|()| fs::write(&path, "")).unwrap();
    choose(&mut player, &["play"]);
    player.assert_sees("cannot save");
    player.sleep(Duration::from_secs(13));
    assert_eq!(choose(&mut player, &["deal", "stay"]), "Dealer busts. You win — Pot 510");
    choose(&mut player, &["menu", "two-players", "board-size#19", "start"]);
    play(&mut player, "A1 B1 C1 D1 E1 F1 G1 H1 J1 K1 L1");
    assert!(!player.sees("cannot save"));

    choose(&mut player, &["options", "to-welcome", "quit"]);
    player.assert_sees("Save this game first?");
    fs::remove_file(path).unwrap();
}

#[test]
fn quitting_asks_nothing_while_the_saves_are_kept() {
    let mut player = Player::new(Hand::Keyboard, GO);
    play(&mut player, "A1 B1 C1 D1 E1 F1 G1 H1 J1 K1 L1");
    player.option("to-welcome");
    player.press("quit");
    assert_eq!(player.exit, Some(AppExit::Success));
    assert_eq!(player.relaunch(GO).status(), "White to play, move 12");
}

#[test]
fn a_second_window_says_so_and_leaves_the_first_ones_saves_alone() {
    let mut first = Player::new(Hand::Keyboard, GO);
    play(&mut first, "D4 Q16");
    let mut second = Rig::new(Options { scene: GO, data_dir: Some(first.folder.path().into()), ..default() });
    second.settle();
    second.key(Key::Enter);
    assert!(second.get::<Written>().0.iter().any(|text| text.starts_with("Another Parlour window")));
    assert_eq!(second.status(), "White to play, move 2");
    drop(second);
    assert_eq!(first.relaunch(GO).status(), "Black to play, move 3");
}

#[test]
fn a_record_named_from_the_working_folder_is_remembered_by_its_whole_path() {
    let options = Options { scene: GO, record: Some("fuzz/seeds/gib/game.gib".into()), ..default() };
    let player = Player::launch(Hand::Keyboard, options, tempfile::tempdir().unwrap());
    let saved = player.get::<Saves>().load::<GoSave>().unwrap();
    assert_eq!(saved.file.unwrap().path, std::env::current_dir().unwrap().join("fuzz/seeds/gib/game.gib"));
}

#[test]
fn each_game_finished_in_a_collection_is_kept_and_the_rest_is_still_asked_about() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[9];B[aa])(;SZ[9];B[bb])");
    choose(&mut player, &["options", "resign", "resigns#1", "options", "games"]);
    player.pick("games", 1);
    choose(&mut player, &["options", "resign", "resigns#0", "play-again"]);
    player.assert_sees("Save this game first?");
    assert_eq!(fs::read_dir(player.folder.path().join("games")).unwrap().count(), 2);
}

#[test]
fn going_straight_to_a_table_starts_a_new_game_in_place_of_a_finished_one() {
    let mut player = Player::new(Hand::Keyboard, TWO_PLAYER);
    tictactoe::play(&mut player, tictactoe::X_WINS);
    choose(&mut player, &["menu", "two-players", "start", "options", "resign", "resigns#1"]);
    let player = player.relaunch(TWO_PLAYER);
    assert_eq!((player.status(), player.get::<TicTacToe>().two_player.score().x), ("Player1(X) to move", 1));
    assert_eq!(player.relaunch(GO).status(), "Black to play, move 1");
}

#[test]
fn a_new_game_asks_before_it_ends_one_that_is_being_played_and_enter_keeps_that() {
    let mut player = Player::new(Hand::Keyboard, GO);
    play(&mut player, "D4");
    choose(&mut player, &["options", "new-game", "start"]);
    player.assert_sees("Give up the game that is under way?");
    player.keys("\n");
    assert_eq!(player.status(), "White to play, move 2");
    assert!(!player.get::<Controls>().is_in_dialog());
}
