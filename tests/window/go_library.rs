//! The Go library: its list, My play and Positions.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use parlour::internals::SourceKind;
use parlour::internals::app::go::{BoardView, Go, GoLibrary, GoProgress, LIBRARY, POSITIONS, SCENE as GO};
use parlour::internals::app::shell::core::{Scene, Text};
use parlour::internals::app::shell::input::{Controls, Intent, Role};
use parlour::internals::app::shell::ui::Grid;
use parlour::internals::go::library::{Cost, CostlyMoment, GameLosses, SideLosses};
use parlour::internals::go::review::Kind;
use parlour::internals::go::{ByColour, Point};
use strum::IntoEnumIterator;

use crate::devices::Rig;
use crate::go::{at_record, board, play};
use crate::go_records::{drop_file, write};
use crate::player::{HANDS, Hand, Player};

const BOOK: &str = "(;B[pd]C[The star point.]LB[qf:a](;W[qf];B[nc])(;W[qc]))";
/// Black plays on the edge, so that any judge finds fault.
const POOR_GAME: &str = "B[aa];W[ee];B[ia];W[cc];B[ai];W[gg];B[ii];W[cg];B[ba];W[gc]";

fn club_folder(player: &Player) -> PathBuf {
    player.folder.path().join("club")
}

/// Drops a folder with twelve of Otter's games on 9×9, two of others' on 19×19, and a file that is no record.
pub fn drop_club(player: &mut Player) {
    if fs::create_dir(club_folder(player)).is_ok() {
        let own = (1..=12).map(|month| {
            format!("(;SZ[9]PB[Otter]BR[14k]PW[Heron {month}]WR[9k]DT[2020-{month}-01]RE[W+R];{POOR_GAME})")
        });
        write(player, "club/otter.sgf", &String::from_iter(own));
        write(
            player,
            "club/a.sgf",
            "(;PB[Crane]PW[Ибис]DT[2022]EV[Spring Cup]RE[B+2.5];B[dp];W[pp];B[dd];W[fq];B[qc])",
        );
        write(player, "club/b.sgf", "(;PB[Badger]PW[Crane]DT[2021]RE[W+T];B[pd];W[qf];B[nc])");
        write(player, "club/notes.sgf", "Bring biscuits");
        write(
            player,
            "book.sgf",
            &BOOK.replace("(;W[qc])", &format!("(;W[qc]){}", "(;W[];B[](;W[])(;W[]))".repeat(100))),
        );
    }
    for path_buf in [club_folder(player), player.folder.path().join("book.sgf")] {
        let window = player.window;
        player.send(FileDragAndDrop::DroppedFile { window, path_buf });
    }
}

pub fn add_club(player: &mut Player) {
    drop_club(player);
    player.settle();
    await_library(player);
}

pub fn await_library(player: &mut Player) {
    player.await_thread(|rig| rig.get::<GoLibrary>().is_loaded() && !rig.get::<GoLibrary>().is_busy());
}

pub fn await_opinion(player: &mut Player) {
    await_library(player);
    let best = player.get::<Text>().get("candidate-best");
    player.await_thread(|rig| rig.sees(&best));
}

pub fn say_name(player: &mut Player) {
    let otter = player.get::<Controls>().reachable().find(|one| one.label == "Otter").unwrap().index;
    player.press(&format!("suggested-name#{otter}"));
}

/// Gives all but the newest of Otter's games a review, with every kind of moment.
pub fn pretend_reviews(player: &mut Player) {
    let mut library = player.app.world_mut().resource_mut::<GoLibrary>();
    let games = library.games.clone();
    for (age, game) in games.games().iter().filter(|game| game.players.black == "Otter").enumerate().skip(1) {
        let moment = |(place, kind)| CostlyMoment { kind, move_number: 3, points: 30.0 - place as f32 };
        let phases = [Cost { moves: 10, points: 10.0 * age as f32 }; 3];
        let side = SideLosses { phases, moments: Kind::iter().enumerate().map(moment).collect() };
        library.note_review(game.id, GameLosses(ByColour::from_fn(|_| side.clone())));
    }
}

/// The rows in view, of every list on the screen.
pub fn rows(rig: &Rig) -> Vec<String> {
    let rows = rig.get::<Controls>().widgets().iter().filter(|widget| widget.role == Role::ListItem);
    rows.map(|row| row.label.clone()).collect()
}

fn at_club(hand: Hand, scene: Scene) -> Player {
    let mut player = Player::new(hand, scene);
    add_club(&mut player);
    player
}

fn reviews_kept(player: &Player) -> usize {
    fs::read_dir(player.folder.path().join("reviews")).map_or(0, Iterator::count)
}

#[test]
fn each_device_adds_a_file_and_finds_sorts_and_opens_a_game() {
    for hand in HANDS {
        let mut player = Player::new(hand, LIBRARY);
        let text = "(;PB[Wren]PW[Owl]DT[2019];B[aa])(;PB[Kite]PW[Owl]DT[2018];B[bb])(;PB[Ant]DT[2017])";
        let path = write(&player, "a.sgf", text);
        await_library(&mut player);
        player.assert_sees("No games yet");
        player.press("add-games");
        player.pick("folder-contents", 0);
        player.await_thread(|rig| rig.status() == "3 games");
        player.assert_sees("3 games added.");
        player.write("search-games", "owl");
        assert_eq!(rows(&player), ["2019, Wren, Owl", "2018, Kite, Owl"]);
        player.press("sort-by#1");
        assert_eq!((&*rows(&player)[0], player.status()), ("2018, Kite, Owl", "2 games found"));
        player.pick("library-games", 0);
        assert_eq!(player.title(), "Parlour — Go — White to play, move 2");
        assert!(player.get::<Go>().to_sgf().contains("Kite") && player.get::<Go>().games().len() == 1);
        player.option("save");
        assert!(player.control("file-name").is_some() && fs::read_to_string(path).unwrap() == text);
        player.press("cancel");
        player.press("back-to-library");
        assert_eq!(player.status(), "2 games found");
    }
}

#[test]
fn the_list_follows_its_files_and_names_those_that_cannot_be_read() {
    let mut player = at_club(Hand::Mouse, LIBRARY);
    assert_eq!((player.status(), &*rows(&player)[0]), ("14 games", "2022, Crane, Ибис, Spring Cup, B+2.5"));
    player.press("unreadable-files");
    player.assert_sees("notes.sgf: it holds no");
    player.press("close");
    write(&player, "club/notes.sgf", "(;PB[New]DT[2023])");
    let window = player.window;
    player.send(WindowFocused { window, focused: true });
    player.frame();
    player.await_thread(|rig| rig.status() == "15 games");
    assert!(player.control("unreadable-files").is_none());

    let junk = write(&player, "junk.txt", "Nothing");
    drop_file(&mut player, junk);
    player.await_thread(|rig| rig.sees("Not added"));
    let mut player = player.relaunch(LIBRARY);
    await_library(&mut player);
    player.option("sources");
    assert_eq!(rows(&player).len(), 2);
    for answer in ["cancel", "remove-source"] {
        player.pick("sources", 0);
        player.press(answer);
    }
    player.await_thread(|rig| rig.sees("No games yet"));
    assert_eq!(fs::read_dir(club_folder(&player)).unwrap().count(), 4);
}

#[test]
fn adding_can_be_cancelled() {
    let mut player = Player::new(Hand::Mouse, LIBRARY);
    await_library(&mut player);
    // Another program is writing to the index, so the adding cannot end before it is cancelled.
    let other = rusqlite::Connection::open(player.folder.path().join("library-index.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    drop_club(&mut player);
    player.frame();
    player.await_thread(|rig| rig.sees("Reading the games"));
    player.press("cancel");
    drop(other);
    await_library(&mut player);
    player.assert_sees("No games yet");
    assert_eq!(player.get::<GoLibrary>().folder.sources().unwrap(), []);
}

#[test]
fn my_games_are_reviewed_newest_first_but_not_during_play_and_go_on_after_a_restart() {
    let mut player = at_club(Hand::Keyboard, LIBRARY);
    player.press("my-play");
    say_name(&mut player);
    player.assert_sees("Too few reviews to tell");
    player.press("review-my-games");
    player.await_thread(|rig| !rig.get::<GoLibrary>().losses.is_empty());
    assert!(
        rows(&player)[0].starts_with("2020-12-01, Otter 14k, Heron 12 9k, Lost, "),
        "{:?}",
        rows(&player)
    );
    assert!(rows(&player)[11].ends_with("Lost"));

    let mut player = player.relaunch(GO);
    player.sleep(Duration::from_secs(60));
    assert!(!player.get::<GoLibrary>().is_busy() && !player.get::<GoLibrary>().is_loaded());
    player.give(Intent::Back);
    player.await_thread(|rig| rig.get::<GoLibrary>().losses.len() >= 5);
    player.press("go-library");
    player.press("my-play");
    player.assert_sees("points a move");
    player.press("pause-reviews");
    assert!(!player.get::<GoProgress>().wants_reviews && reviews_kept(&player) >= 5);

    player.press("weakness");
    player.pick("library-games", 0);
    assert!(player.can_press("try-it"), "the example's moment is open");
    player.give(Intent::Back);
    player.press("practise");
    assert!(player.status().starts_with("Problem 1 of "), "{}", player.status());
    player.give(Intent::Back);
    assert_eq!(**player.get::<State<Scene>>(), LIBRARY);
}

#[test]
fn a_review_made_on_the_board_is_kept_and_is_no_unsaved_work() {
    let mut player = at_club(Hand::Mouse, LIBRARY);
    player.pick("library-games", 2);
    player.press("open");
    player.press("review");
    player.await_thread(|rig| rig.get::<Go>().review().moments.is_some());
    let kept = player.folder.path().join("reviews");
    player.await_thread(|_| fs::read_dir(&kept).is_ok_and(|mut files| files.next().is_some()));
    player.press("back-to-library");
    player.press("open");
    assert!(!player.get::<Go>().is_dirty() && player.get::<Go>().review().moments.is_some());
    assert_eq!(**player.get::<State<Scene>>(), GO);
}

#[test]
fn each_device_narrows_a_search_and_opens_a_game_turned_to_match() {
    for hand in HANDS {
        let mut player = at_club(hand, POSITIONS);
        player.await_thread(|rig| rig.status() == "2 games found");
        player.press("corner");
        play(&mut player, "Q16");
        await_opinion(&mut player);
        player.assert_sees("The star point.");
        assert!(
            rows(&player)[0].starts_with("R14, 2, 50%, ") && rows(&player)[0].ends_with(", a"),
            "{:?}",
            rows(&player)
        );
        player.pick("next-moves", 0);
        player.await_thread(|rig| rows(rig).iter().any(|row| row.starts_with("O17, 1, 0%")));
        if hand == Hand::Mouse {
            let game =
                player.get::<Controls>().widgets().iter().find(|one| one.label.starts_with("2022")).unwrap();
            let place = game.rect.center();
            player.click(place);
        } else {
            player.pick("games-found-list", 0);
        }
        let turn = player.get::<BoardView>().turn.unwrap();
        assert_eq!(
            (player.status(), turn.apply(Point { x: 16, y: 5 })),
            ("Black to play, move 5", Point { x: 5, y: 16 })
        );
        // What is chosen at the top right is played at the bottom left.
        play(&mut player, "O17");
        assert!(player.get::<Go>().to_sgf().contains("B[cn]"), "{}", player.get::<Go>().to_sgf());
    }
}

#[test]
fn a_drawn_region_is_searched_for_and_the_game_on_the_board_is_left_alone() {
    let mut player = at_club(Hand::Keyboard, LIBRARY).relaunch(GO);
    play(&mut player, "K10 M11");
    let before = board(&player);
    player.option("search-position");
    await_library(&mut player);
    player.await_thread(|rig| rig.status() == "0 games found");
    player.press("draw-region");
    play(&mut player, "J9 N12");
    player.await_thread(|rig| rig.status() == "2 games found");
    play(&mut player, "A1");
    player.give(Intent::Back);
    assert_eq!((**player.get::<State<Scene>>(), board(&player)), (GO, before));
}

#[test]
fn a_region_can_be_dragged_and_the_lists_words_narrow_the_search() {
    let mut player = at_club(Hand::Mouse, LIBRARY);
    player.keys("badger");
    player.press("positions");
    play(&mut player, "D4 K10");
    player.press("draw-region");
    let grid = Grid { rect: player.control("board").unwrap().rect, cells: IVec2::splat(19) };
    for (cell, state) in [((0, 18), ButtonState::Pressed), ((6, 12), ButtonState::Released)] {
        player.point_at(grid.cell(cell.into()).center());
        player.settle();
        player.mouse_button(state);
        player.settle();
    }
    player.await_thread(|rig| rig.status() == "1 game found");
    player.press("all-games");
    player.await_thread(|rig| rig.status() == "2 games found");
}

#[test]
fn the_review_says_where_leaving_the_book_cost_points_and_leads_to_its_page() {
    let mut player = at_record(Hand::Mouse, "(;B[dp];W[cn];B[as];W[pd];B[pp])");
    let book = write(&player, "book.sgf", BOOK);
    let folder = player.get::<GoLibrary>().folder.clone();
    folder.add_and_load(std::slice::from_ref(&book), Some(SourceKind::Book), &default()).unwrap();
    player.press("review");
    player.await_thread(|rig| rig.sees("Move 3, A1: the joseki book has F3"));
    player.press("left-book");
    player.await_thread(|rig| rows(rig).iter().any(|row| row.starts_with("F3, 0")));
    assert!(rows(&player).iter().any(|row| row.starts_with("A1 →, 0")), "{:?}", rows(&player));
    assert_eq!(fs::read_to_string(book).unwrap(), BOOK);
}
