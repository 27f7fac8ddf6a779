use std::cmp::Ordering::{Equal, Greater, Less};

use super::Pastime::{Go, TicTacToe};
use super::*;

const FIRST: PlayerId = PlayerId::FIRST;

fn with_two_more() -> (Roster, PlayerId, PlayerId) {
    let mut roster = Roster::default();
    let [anya, wei] = ["Аня", "Wei"].map(|name| roster.add(name, roster.free_token()).unwrap());
    (roster, anya, wei)
}

fn id_of(player: Option<&Player>) -> Option<PlayerId> {
    player.map(|player| player.id)
}

#[test]
fn there_is_a_nameless_player_before_anyone_is_added() {
    let (roster, first) = (Roster::default(), Player { id: FIRST, name: None, token: Token::Star });
    assert_eq!((roster.current(), roster.players().len()), (&first, 1));
    assert_eq!(with_two_more().0.current(), &first);
}

#[test]
fn a_name_is_tidied_and_then_checked() {
    let (roster, anya, wei) = with_two_more();
    let check = |name: &str| roster.check_name(None, name);
    assert_eq!(check("  Mary \u{7} \t\nA\0nn\u{202e} ").as_deref(), Ok("Mary Ann"));
    assert_eq!(check(" \u{1b}\u{200b}\u{3000}"), Err(BadName::Empty));
    assert_eq!(check(&"棋".repeat(16)), Ok("棋".repeat(16)));
    assert_eq!(check(&"a".repeat(17)), Err(BadName::TooLong));
    assert_eq!(check(" аНЯ"), Err(BadName::Taken));
    assert_eq!(roster.check_name(Some(wei), "аня"), Err(BadName::Taken));
    assert_eq!(roster.check_name(Some(anya), "АНЯ").as_deref(), Ok("АНЯ"));
}

#[test]
fn eight_players_have_a_token_each_and_can_be_renamed_but_not_joined() {
    let mut roster = Roster::default();
    (1..Roster::MOST).for_each(|number| _ = roster.add(&number.to_string(), roster.free_token()).unwrap());
    assert!(roster.players().iter().map(|player| player.token).eq(Token::ALL));
    let before = roster.clone();
    assert_eq!(roster.add("Ninth", Token::Star), Err(BadName::TooMany));
    assert_eq!((roster.rename(FIRST, "1", Token::Bolt), &roster), (Err(BadName::Taken), &before));
    roster.rename(FIRST, " Sam ", Token::Bolt).unwrap();
    assert_eq!(roster.current(), &Player { id: FIRST, name: Some("Sam".into()), token: Token::Bolt });
}

#[test]
fn an_id_is_never_used_again() {
    let (mut roster, anya, wei) = with_two_more();
    roster.choose(wei);
    roster.remove(wei);
    roster.choose(wei);
    assert_eq!(roster.current().id, FIRST);
    roster = Roster::restore(roster.parts());
    let again = roster.add("Wei", Token::Moon).unwrap();
    [FIRST, anya, again].into_iter().for_each(|id| roster.remove(id));
    assert_eq!(again.number(), 4);
    assert_eq!(roster.players(), [Player { id: PlayerId::from_number(5), name: None, token: Token::Star }]);
}

#[test]
fn players_have_different_ids_even_when_the_numbers_run_out() {
    let mut roster = Roster::restore(RosterParts {
        next: Some(PlayerId::from_number(u32::MAX)),
        ..RosterParts::default()
    });
    let [one, other] = ["A", "B"].map(|name| roster.add(name, Token::Star).unwrap());
    assert!(one != other && ![one, other].contains(&roster.current().id));
}

#[test]
fn a_guest_finds_the_host_of_that_game_only() {
    let (mut roster, anya, wei) = with_two_more();
    roster.seat_guest(Go, Some(anya));
    roster.seat_guest(TicTacToe, Some(FIRST));
    assert_eq!(
        [roster.guest(Go), roster.guest(TicTacToe), roster.host(Go)].map(id_of),
        [Some(anya), None, None]
    );
    roster.choose(anya);
    assert_eq!(
        [roster.host(Go), roster.host(TicTacToe), roster.guest(Go)].map(id_of),
        [Some(FIRST), None, None]
    );
    roster.seat_guest(Go, Some(wei));
    roster.seat_guest(Go, None);
    roster.choose(wei);
    assert_eq!(roster.host(Go), None);
}

#[test]
fn a_score_is_the_same_whichever_of_the_two_asks() {
    let (mut roster, anya, wei) = with_two_more();
    roster.note(Go, anya, Some(wei), Greater);
    roster.note(Go, wei, Some(anya), Less);
    roster.note(Go, wei, Some(anya), Equal);
    roster.note(Go, anya, None, Less);
    assert_eq!(roster.tally(Go, anya, Some(wei)), Tally { wins: 2, losses: 0, draws: 1 });
    assert_eq!(roster.tally(Go, wei, Some(anya)), Tally { wins: 0, losses: 2, draws: 1 });
    assert_eq!(
        [roster.tally(TicTacToe, anya, Some(wei)), roster.tally(Go, wei, None)],
        [Tally::default(); 2]
    );
    roster.clear_tally(Go, wei, Some(anya));
    assert_eq!(roster.tally(Go, anya, Some(wei)), Tally::default());
    assert_eq!(roster.tally(Go, anya, None), Tally { wins: 0, losses: 1, draws: 0 });
}

#[test]
fn a_result_that_is_taken_back_leaves_no_trace() {
    let (mut roster, anya, wei) = with_two_more();
    roster.note(Go, anya, Some(wei), Greater);
    (0..2).for_each(|_| roster.take_back(Go, wei, Some(anya), Less));
    roster.note(Go, anya, Some(anya), Greater);
    roster.note(Go, anya, Some(PlayerId::from_number(9)), Greater);
    assert_eq!(roster, with_two_more().0);
}

#[test]
fn a_removed_player_takes_only_their_own_scores_and_seats() {
    let (mut roster, anya, wei) = with_two_more();
    for (host, guest) in [(FIRST, anya), (anya, wei), (wei, FIRST)] {
        roster.choose(host);
        roster.seat_guest(Go, Some(guest));
        roster.note(Go, host, Some(guest), Greater);
    }
    roster.note(Go, anya, None, Equal);
    roster.remove(anya);
    let RosterParts { seats, scores, current, .. } = roster.parts();
    assert_eq!((seats, current), (vec![Seat { pastime: Go, host: wei, guest: FIRST }], Some(wei)));
    assert_eq!((scores.len(), roster.tally(Go, wei, Some(FIRST)).wins), (1, 1));
}
