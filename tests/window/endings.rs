//! The result card, and what goes on behind it.

use parlour::internals::app::go::{Go, GoProgress, SCENE as GO};
use parlour::internals::app::shell::core::Scene;
use parlour::internals::app::shell::input::Controls;
use parlour::internals::app::tictactoe::{ONE_PLAYER, TWO_PLAYER, TicTacToe};
use parlour::internals::today;

use crate::go::{await_marks, play};
use crate::go_computer::against_computer;
use crate::player::{HANDS, Hand, Player};
use crate::tictactoe;

fn is_celebrating(player: &Player) -> bool {
    player.get::<Controls>().widgets().iter().any(|widget| widget.name == "celebration")
}

/// Throws a game away against a strong opponent, and resigns.
fn lose_badly() -> Player {
    let mut player = against_computer(Hand::Keyboard, &[("rank", 20)]);
    for (point, next) in [("E5", 3), ("A1", 5), ("J9", 7), ("A9", 9)] {
        play(&mut player, point);
        player.await_thread(|rig| rig.status() == format!("Black to play, move {next}"));
    }
    player.option("resign");
    player.press("resigns#0");
    player
}

#[test]
fn a_loss_is_told_kindly_and_its_mistakes_come_back_without_the_review_being_opened() {
    let mut player = lose_badly();
    for words in ["Fox wins", "Good try", "You were 5 kyu, and are now 9 kyu."] {
        player.assert_sees(words);
    }
    assert!(!is_celebrating(&player));
    assert_eq!((player.focus().name, player.control("review").unwrap().on), ("play-again", Some(false)));
    player.await_thread(|rig| rig.get::<GoProgress>().problems.due(today() + 1).count() > 0);
    player.assert_sees("To learn from, at move ");
    player.press("see-review");
    player.assert_sees("cost you most");
}

#[test]
fn the_mistakes_come_back_even_if_the_next_game_is_begun_at_once() {
    let mut player = lose_badly();
    let due = |rig: &crate::devices::Rig| rig.get::<GoProgress>().problems.due(today() + 1).count();
    player.press("play-again");
    assert_eq!(player.status(), "Black to play, move 1");
    player.await_thread(|rig| due(rig) > 0);
    assert!(player.get::<Go>().is_rated());
}

#[test]
fn each_device_wins_capture_go_by_a_name_that_was_typed() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        player.press("capture-go");
        player.press("two-players");
        player.write("black", "cy");
        player.press("start");
        assert_eq!(player.status(), "cy to play, move 1");
        assert!(player.control("pass").is_none() && !player.can_press("review"));
        play(&mut player, "A2 A1 B1");
        for words in ["cy wins!", "By the first capture", "A tip: stones on the edge"] {
            player.assert_sees(words);
        }
        assert!(is_celebrating(&player) && player.control("see-review").is_none());
        player.press("play-again");
        player.assert_sees("The first capture wins");
    }
}

#[test]
fn the_computer_plays_capture_go_and_takes_what_is_left_in_atari() {
    let mut player = Player::new(Hand::Mouse, Scene::WELCOME);
    for name in ["capture-go", "character#2", "start"] {
        player.press(name);
    }
    while !player.get::<Go>().is_over() {
        let go = player.get::<Go>();
        let point = go
            .size()
            .points()
            .step_by(2)
            .find(|&point| go.check(parlour::internals::go::Move::Place(point)).is_ok());
        let name = go.size().point_name(point.unwrap());
        play(&mut player, &name);
        player.await_thread(|rig| !rig.get::<Go>().is_computers_turn());
    }
    player.assert_sees("Fox wins");
    assert!(player.get::<GoProgress>().ratings.0.is_empty());
}

#[test]
fn a_beginner_is_told_when_to_pass_and_the_card_gives_the_margin() {
    let mut player = Player::new(Hand::Mouse, GO);
    player.option("new-game");
    ["width", "height"].into_iter().for_each(|side| crate::go::set(&mut player, side, -14));
    player.press("start");
    play(&mut player, "C1 D1 C2 D2 C3 D3 C4 D4");
    assert!(!player.sees("time to pass"));
    play(&mut player, "C5 D5");
    player.assert_sees("it is time to pass");
    player.press("pass");
    player.press("pass");
    await_marks(&mut player);
    let go = player.get::<Go>();
    let marked = ["C1", "D1"]
        .into_iter()
        .filter(|name| go.dead_stones().contains(go.size().parse_point(name).unwrap()));
    let marked = Vec::from_iter(marked).join(" ");
    play(&mut player, &marked);
    player.press("accept-count");
    player.assert_sees("White wins!");
    player.assert_sees("By 1.5 points: 11.5 to 10");
}

#[test]
fn a_beginner_who_loses_to_the_mouse_hears_of_no_rank_and_gets_a_head_start() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    player.keys("p");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    player.assert_sees("You passed, but the other side played on.");
    player.option("resign");
    player.press("resigns#0");
    player.assert_sees("Next time you start with 2 stones");
    assert!(player.sees("Rabbit") && !player.sees("kyu"));
    player.press("play-again");
    assert_eq!(player.get::<Go>().game().handicap(), 2);
}

#[test]
fn each_device_plays_a_match_to_three_wins_with_the_start_alternating() {
    for hand in HANDS {
        let mut player = Player::new(hand, TWO_PLAYER);
        player.press("match-to-three");
        for starter in ["Player1(X)", "Player2(O)"].into_iter().cycle().take(5) {
            assert!(!player.sees("wins the match"));
            if player.can_press("play-again") {
                assert_eq!(player.label("play-again"), "Next game");
                player.press("play-again");
            }
            assert_eq!(player.status(), format!("{starter} to move"));
            tictactoe::play(&mut player, tictactoe::X_WINS);
        }
        player.assert_sees("Player1(X) wins the match!");
        assert!(is_celebrating(&player));
    }
}

#[test]
fn each_device_plays_ultimate_to_its_end_and_is_kept_to_the_lit_board() {
    for hand in HANDS {
        let mut player = Player::new(hand, ONE_PLAYER);
        player.option("ultimate");
        let choose = |player: &mut Player, column: u8, row: u8| {
            player.choose_cell((column.into(), row.into()).into(), (9, 9).into())
        };
        choose(&mut player, 4, 4);
        player.await_thread(|rig| rig.status() == "Player1(X) to move");
        let position = player.get::<TicTacToe>().one_player.position();
        let elsewhere = position.spots().find(|&spot| !position.is_open(spot.small_board())).unwrap();
        choose(&mut player, elsewhere.column(), elsewhere.row());
        player.assert_sees("Play in the board that is lit");
        while let Some(spot) = tictactoe::first_free(&player) {
            choose(&mut player, spot.column(), spot.row());
            player.sleep(std::time::Duration::from_secs(1));
        }
        assert_eq!(player.focus().name, "play-again");
    }
}
