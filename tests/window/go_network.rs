//! A network in the window: getting it, and its work as opponent, analyst and judge.

use std::fs;

use parlour::internals::app::go::{Engines, Go, SCENE as GO};
use parlour::internals::app::shell::input::Intent;
use parlour::internals::go::engine::{EngineId, Level};
use parlour::internals::go::record::Collection;
use parlour::internals::go::session::Session;

use crate::file_server::{FileServer, Reply};
use crate::go::{at_record, await_marks, play, set};
use crate::player::{HANDS, Hand, Player};
use crate::tiny_network::TinyNetwork;

/// It ends on a node with no move, which is never a mistake, so the review's card names the judge there.
const GAME: &str = "(;SZ[5];B[cc];W[bb];B[dd];)";

/// Has the window's first offer come from a server with the tiny network.
fn serve(player: &mut Player, replies: &[Reply]) -> FileServer {
    let server = FileServer::start(&fs::read(TinyNetwork::new().path).unwrap(), replies);
    player.app.world_mut().resource_mut::<Engines>().factory.networks.offers[0] = server.offer.clone();
    server
}

fn download(player: &mut Player) {
    serve(player, &[Reply::Redirect, Reply::Proper]);
    player.option("Engines");
    player.press("Download");
    player.await_thread(|rig| rig.sees("Ready. Hints and reviews: Neural network"));
}

fn choose_file(player: &mut Player, path: &std::path::Path) {
    player.press("Choose a file");
    player.keys(path.to_str().unwrap());
    player.give(Intent::Confirm);
}

fn judge(player: &mut Player) -> String {
    player.await_thread(|rig| rig.get::<Go>().review().is_complete());
    player.get::<Go>().review().judge.unwrap().name().into()
}

#[test]
fn one_press_of_any_device_gets_a_network_which_judges_from_then_on() {
    for hand in HANDS {
        let mut player = at_record(hand, GAME);
        download(&mut player);
        let mut player = player.relaunch(GO);
        player.press("Review");
        assert_eq!(judge(&mut player), TinyNetwork::new().engine_name());
        player.assert_sees("Judged by tiny ");
        player.option("Engines");
        assert!(player.can_press("In use"));
    }
}

#[test]
fn a_download_shows_its_progress_and_goes_on_after_a_cancel_or_a_failure() {
    let mut player = Player::new(Hand::Pad, GO);
    let replies = [
        Reply::Status(404),
        Reply::TrickleAfter(5000),
        Reply::LoginPage("text/html"),
        Reply::BreakOffAfter(100),
        Reply::IgnoreRange,
    ];
    let server = serve(&mut player, &replies);
    player.option("Engines");
    player.assert_sees("g170e-b10c128 · 11 MB · CC0 licence");
    assert_eq!((server.starts(), &player.focus().label[..]), (vec![], "Download"));
    player.press("Download");
    player.await_thread(|rig| rig.sees("The server answered 404"));
    player.assert_sees(&server.offer.address());
    player.press("Download");
    let partial = player.get::<Engines>().factory.networks.partial_path_of(&server.offer);
    player.await_thread(|rig| {
        rig.sees(" of 0.0 MB") && partial.metadata().is_ok_and(|found| found.len() >= 5000)
    });
    player.press("Cancel");
    player.press("Resume");
    player.await_thread(|rig| rig.sees("may need you to log in"));
    player.press("Resume");
    player.await_thread(|rig| rig.sees("The connection broke off"));
    player.press("Resume");
    player.await_thread(|rig| rig.sees("Ready."));
    assert!(
        matches!(server.starts()[..], [0, 0, first, again, second] if first >= 5000 && again == first && second == first + 100)
    );
}

#[test]
fn a_file_of_ones_own_is_loaded_before_it_is_kept_and_missed_when_it_goes() {
    let (mut player, network) = (at_record(Hand::Keyboard, GAME), TinyNetwork::new());
    let short = network.folder.path().join("short.txt");
    fs::write(&short, &fs::read(&network.path).unwrap()[..5000]).unwrap();
    player.option("Engines");
    choose_file(&mut player, &short);
    player.await_thread(|rig| rig.sees("short.txt: it is cut short."));
    assert!(!player.folder.path().join("engines.json").exists());
    choose_file(&mut player, &network.path);
    player.await_thread(|rig| rig.sees("Ready."));

    // It was loaded once, so this window does not need the file again.
    fs::remove_file(&network.path).unwrap();
    player.press("Review");
    assert!(judge(&mut player).starts_with("Parlour-neural tiny "));
    let mut player = player.relaunch(GO);
    player.press("Hint");
    player.await_thread(|rig| rig.sees("The network cannot be loaded"));
    player.press("Engines");
    player.assert_sees("tiny.txt");
}

#[test]
fn a_stored_review_stays_until_the_player_asks_for_another() {
    let mut player = at_record(Hand::Mouse, GAME);
    player.press("Review");
    let embedded = judge(&mut player);
    assert!(embedded.starts_with("Parlour-embedded "), "{embedded}");
    download(&mut player);
    player.assert_sees("Review again for a better one");
    assert_eq!(judge(&mut player), embedded);
    player.press("Review again");
    player.await_thread(|rig| rig.sees("Judged by tiny "));
    assert!(judge(&mut player).starts_with("Parlour-neural") && !player.can_press("Review again"));

    player.option("Engines");
    player.press("Other engines");
    player.step("Analysis by", 3);
    player.press("OK");
    player.await_thread(|rig| rig.sees("Hints and reviews: The classic engine"));
    player.assert_sees("Judged by tiny ");
    player.option("Review again");
    player.press("Start");
    player.await_thread(|rig| rig.sees("Judged by Parlour"));
    assert_eq!(judge(&mut player), "Parlour");
}

fn choose_analyst(player: &mut Player, steps: i32) {
    player.option("Engines");
    player.press("Other engines");
    player.step("Analysis by", steps);
    player.press("OK");
    player.await_thread(|rig| rig.sees("Ready."));
}

#[test]
fn the_embedded_network_stays_chosen_over_a_downloaded_one() {
    let mut player = at_record(Hand::Pad, GAME);
    download(&mut player);
    let mut player = player.relaunch(GO);
    choose_analyst(&mut player, 2);
    let mut player = player.relaunch(GO);
    player.press("Review");
    assert!(judge(&mut player).starts_with("Parlour-embedded parlour-"));
}

#[test]
fn the_embedded_network_outdoes_a_stored_review_by_the_classic_engine() {
    let mut player = at_record(Hand::Pad, GAME);
    choose_analyst(&mut player, 3);
    let mut player = player.relaunch(GO);
    player.press("Review");
    assert_eq!(judge(&mut player), "Parlour");
    let mut player = player.relaunch(GO);
    choose_analyst(&mut player, -3);
    player.press("Review");
    player.assert_sees("Review again for a better one");
    player.press("Review again");
    player.await_thread(|rig| rig.sees("Judged by Parlour’s network"));
}

#[test]
fn a_network_plays_and_the_classic_engine_takes_over_on_a_larger_board() {
    let mut player = Player::new(Hand::Keyboard, GO);
    download(&mut player);
    player.option("New game");
    player.step("Opponent", 3);
    player.press("9 × 9");
    player.press("Start");
    play(&mut player, "E5");
    let mut player = player.relaunch(GO);
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    assert_eq!(player.get::<Go>().computer.unwrap().engine, EngineId::Neural);

    player.option("New game");
    set(&mut player, "Width", 11);
    player.press("Start");
    player.press("Discard");
    player.assert_sees("so the classic engine takes over");
    let computer = player.get::<Go>().computer.unwrap();
    assert_eq!((computer.engine, computer.level), (EngineId::Classic, Level::Strongest));
    player.app.world_mut().resource_mut::<Go>().session =
        Session::open(Collection::from_text("(;SZ[20:3])").unwrap());
    player.press("Review");
    assert_eq!(judge(&mut player), "Parlour");
}

#[test]
fn a_network_that_a_command_has_downloaded_is_taken_up_and_marks_the_dead_stones() {
    let player = at_record(Hand::Keyboard, GAME);
    let networks = &player.get::<Engines>().factory.networks;
    fs::create_dir(&networks.path).unwrap();
    fs::write(networks.path_of(&networks.offers[0]), "no network").unwrap();
    let mut player = player.relaunch(GO);
    player.keys("pp");
    await_marks(&mut player);
    player.assert_sees("it is not a KataGo network");
}
