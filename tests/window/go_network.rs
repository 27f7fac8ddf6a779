//! A network in the window: getting it, and its work as opponent, analyst and judge.

use std::fs;

use parlour::internals::app::go::{Engines, Go, SCENE as GO};
use parlour::internals::app::shell::input::Intent;
use parlour::internals::go::Rank;
use parlour::internals::go::engine::EngineChoice;

use crate::file_server::{FileServer, Reply};
use crate::go::{at_record, await_marks, play, put_on_board};
use crate::player::{HANDS, Hand, Player};
use crate::tiny_network::TinyNetwork;
use parlour::internals::Offer;

/// It ends on a node with no move, which is never a moment, so the review names the judge there.
const GAME: &str = "(;SZ[5];B[cc];W[bb];B[dd];)";

/// Has the window's first offer come from a server with the tiny network.
fn serve(player: &mut Player, replies: &[Reply]) -> FileServer {
    let server = FileServer::start(&fs::read(TinyNetwork::new().path).unwrap(), replies);
    player.app.world_mut().resource_mut::<Engines>().factory.networks.offers[0] = server.offer.clone();
    server
}

fn download(player: &mut Player) {
    serve(player, &[Reply::Redirect, Reply::Proper]);
    player.option("engines");
    player.press("get-network#0");
    player.await_thread(|rig| rig.sees("Ready. Hints and reviews: Neural network"));
}

fn choose_file(player: &mut Player, path: &std::path::Path) {
    player.press("choose-file");
    player.keys(path.to_str().unwrap());
    player.give(Intent::Confirm);
}

fn judge(player: &mut Player) -> String {
    player.await_thread(|rig| rig.get::<Go>().review().is_finished());
    player.get::<Go>().review().line.judge.clone().unwrap().name().into()
}

#[test]
fn one_press_of_any_device_gets_a_network_which_judges_from_then_on() {
    for hand in HANDS {
        let mut player = at_record(hand, GAME);
        download(&mut player);
        let mut player = player.relaunch(GO);
        player.press("review");
        assert_eq!(judge(&mut player), TinyNetwork::new().engine_name());
        player.assert_sees("Judged by tiny ");
        player.option("engines");
        assert_eq!(player.label("get-network#0"), "In use");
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
    player.option("engines");
    player.assert_sees("g170e-b10c128 · 11 MB · CC0 licence");
    assert_eq!((server.starts(), &player.focus().label[..]), (vec![], "Download"));
    player.press("get-network#0");
    player.await_thread(|rig| rig.sees("The server answered 404"));
    player.assert_sees(&server.offer.address());
    player.press("get-network#0");
    let partial = player.get::<Engines>().factory.networks.partial_path_of(&server.offer);
    player.await_thread(|rig| {
        rig.sees(" of 0.0 MB") && partial.metadata().is_ok_and(|found| found.len() >= 5000)
    });
    player.press("cancel");
    player.press("get-network#0");
    player.await_thread(|rig| rig.sees("may need you to log in"));
    player.press("get-network#0");
    player.await_thread(|rig| rig.sees("The connection broke off"));
    player.press("get-network#0");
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
    player.option("engines");
    choose_file(&mut player, &short);
    player.await_thread(|rig| rig.sees("short.txt: it is cut short."));
    assert!(!player.folder.path().join("engines.json").exists());
    choose_file(&mut player, &network.path);
    player.await_thread(|rig| rig.sees("Ready."));

    // It was loaded once, so this window does not need the file again.
    fs::remove_file(&network.path).unwrap();
    player.press("review");
    assert!(judge(&mut player).starts_with("Parlour-neural tiny "));
    let mut player = player.relaunch(GO);
    player.press("hint");
    player.await_thread(|rig| rig.sees("The network cannot be loaded"));
    player.press("engines");
    player.assert_sees("tiny.txt");
}

#[test]
fn a_stored_review_stays_until_the_player_asks_for_another() {
    let mut player = at_record(Hand::Mouse, GAME);
    player.press("review");
    let embedded = judge(&mut player);
    assert!(embedded.starts_with("Parlour-embedded "), "{embedded}");
    download(&mut player);
    player.assert_sees("you have a far stronger judge");
    assert_eq!(judge(&mut player), embedded);
    player.press("review-again");
    player.await_thread(|rig| rig.sees("Judged by tiny "));
    assert!(judge(&mut player).starts_with("Parlour-neural") && !player.can_press("review-again"));

    player.option("engines");
    player.press("other-engines");
    player.step("analyst", 2);
    player.press("ok");
    player.await_thread(|rig| rig.sees("Hints and reviews: Parlour’s own network"));
    player.assert_sees("Judged by tiny ");
    player.option("review-again");
    player.press("start");
    player.await_thread(|rig| rig.sees("small network judged this game"));
    assert_eq!(judge(&mut player), embedded);
}

#[test]
fn the_review_offers_a_stronger_judge_and_goes_on_with_it_after_one_press() {
    let mut player = at_record(Hand::Pad, GAME);
    let server = serve(&mut player, &[Reply::Proper]);
    player.app.world_mut().resource_mut::<Engines>().factory.networks.offers[1] =
        Offer { name: Offer::JUDGE, megabytes: 38, ..server.offer.clone() };
    player.press("review");
    assert!(judge(&mut player).starts_with("Parlour-embedded "));
    assert!(player.label("get-stronger-judge").ends_with("38 MB") && server.starts().is_empty());
    player.press("get-stronger-judge");
    player.await_thread(|rig| rig.sees("Judged by tiny "));
    assert!(player.control("get-stronger-judge").is_none() && player.get::<Go>().move_number() == 3);
}

fn choose_analyst(player: &mut Player, steps: i32) {
    player.option("engines");
    player.press("other-engines");
    player.step("analyst", steps);
    player.press("ok");
    player.await_thread(|rig| rig.sees("Ready."));
}

#[test]
fn the_embedded_network_stays_chosen_over_a_downloaded_one() {
    let mut player = at_record(Hand::Pad, GAME);
    download(&mut player);
    let mut player = player.relaunch(GO);
    choose_analyst(&mut player, 2);
    let mut player = player.relaunch(GO);
    player.press("review");
    assert!(judge(&mut player).starts_with("Parlour-embedded parlour-"));
}

#[test]
fn a_network_plays_and_judges_a_board_of_25_lines() {
    let mut player = Player::new(Hand::Keyboard, GO);
    download(&mut player);
    player.option("new-game");
    player.press("computer");
    crate::go::set(&mut player, "engine", 1);
    player.press("start");
    play(&mut player, "E5");
    let mut player = player.relaunch(GO);
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    assert_eq!(player.get::<Go>().computer().unwrap().engine, EngineChoice::NETWORK_FILE);

    put_on_board(&mut player, "(;SZ[25:3])");
    player.press("review");
    assert_eq!(judge(&mut player), TinyNetwork::new().engine_name());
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

#[test]
fn engines_shows_the_device_and_its_speed_and_can_keep_to_the_processor() {
    for hand in HANDS {
        let mut player = Player::new(hand, GO);
        player.option("engines");
        player.await_thread(|rig| rig.sees("positions a second"));
        player.assert_sees("Processor");
        player.step("device", 1);
        player.assert_sees("The processor only");
        let player = player.relaunch(GO);
        assert!(player.get::<Engines>().factory.setup.keeps_to_processor);
    }
}

#[test]
fn the_human_style_network_is_an_unrated_opponent_and_no_judge_but_adds_to_a_review() {
    let mut player = Player::new(Hand::Pad, GO);
    let server = FileServer::start(&fs::read(TinyNetwork::human_style().path).unwrap(), &[Reply::Proper]);
    let offer = &mut player.app.world_mut().resource_mut::<Engines>().into_inner().factory.networks.offers[3];
    (offer.source, offer.sha256) = (server.offer.source.clone(), server.offer.sha256.clone());
    player.option("engines");
    player.press("get-network#3");
    player.await_thread(|rig| rig.sees("Reviews use it too"));
    let mut player = player.relaunch(GO);
    assert_eq!(player.get::<Engines>().factory.analyst(), EngineChoice::EMBEDDED);

    player.option("new-game");
    player.press("computer");
    player.step("rank", 7);
    player.step("style", 1);
    player.assert_sees("the game is not rated");
    player.press("start");
    play(&mut player, "E5");
    let mut player = player.relaunch(GO);
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    assert_eq!(player.get::<Go>().computer().unwrap().engine, EngineChoice::HumanStyle(Rank::kyu(18)));
    assert!(!player.get::<Go>().is_rated());

    // White's three in a row along the edge live only by the middle point.
    put_on_board(
        &mut player,
        "(;SZ[7]WR[12k]KM[-12]RU[Chinese]AB[ac:ec][ea:eb][ad:gd]AW[ab:db][da]PL[W];W[gg];B[ba])",
    );
    player.press("review");
    assert!(judge(&mut player).starts_with("Parlour-embedded "));
    player.press("whites-moments");
    player.press("next-moment");
    player.assert_sees("12 kyu player");
}
