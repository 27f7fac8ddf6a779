//! `players.json`, and what becomes of the players without it.

use super::*;
use crate::practice::{Pastime, PlayerId, Roster, Tally, Token};

fn id(number: u32) -> PlayerId {
    PlayerId::from_number(number)
}

fn listed(roster: &Roster) -> Vec<(u32, Option<&str>)> {
    roster.players().iter().map(|player| (player.id.number(), player.name.as_deref())).collect()
}

fn save_for(folder: &Path, numbers: &[u32]) {
    let mut files = open(folder);
    for &number in numbers {
        files.switch_to(id(number));
        files.save(TicTacToeSave::default());
    }
}

#[test]
fn the_fixture_is_read_and_written_back_the_same() {
    let mut roster: Roster = parse(fixture::<Roster>()).unwrap();
    assert_eq!(text_of(&roster), fixture::<Roster>());
    assert_eq!(listed(&roster), [(1, None), (2, Some("Аня")), (4, Some("小明"))]);
    assert_eq!((roster.current().id, roster.current().token), (id(2), Token::Moon));
    assert_eq!(
        (roster.host(Pastime::TicTacToe), roster.guest(Pastime::Go)),
        (roster.get(id(1)), roster.get(id(4)))
    );
    assert_eq!(roster.tally(Pastime::TicTacToe, id(2), Some(id(1))), Tally { wins: 5, losses: 3, draws: 2 });
    assert_eq!(roster.add("Sam", Token::Leaf), Ok(id(6)));
}

#[test]
fn without_the_file_everyone_who_has_saves_comes_back_and_no_folder_is_given_again() {
    for contents in [None, Some("{"), Some(r#"{"version": 2}"#), Some(r#"{"version": 1}"#)] {
        let folder = tempdir().unwrap();
        save_for(folder.path(), &[1, 3, 10]);
        for name in ["players/12", "players/notes"] {
            fs::create_dir(folder.path().join(name)).unwrap();
        }
        contents.inspect(|text| fs::write(folder.path().join("players.json"), text).unwrap());
        let mut roster: Roster = open(folder.path()).load().unwrap();
        assert_eq!(listed(&roster), [(1, None), (3, None), (10, None)]);
        assert_eq!((roster.free_token(), roster.add("Sam", Token::Star)), (Token::Acorn, Ok(id(13))));
    }
}

#[test]
fn a_player_whose_entry_is_damaged_keeps_their_saves_and_scores() {
    let folder = tempdir().unwrap();
    save_for(folder.path(), &[2]);
    fs::write(folder.path().join("players.json"), fixture::<Roster>().replace("moon", "boot")).unwrap();
    let roster: Roster = open(folder.path()).load().unwrap();
    assert_eq!(listed(&roster), [(1, None), (4, Some("小明")), (2, None)]);
    assert_eq!(roster.tally(Pastime::Go, roster.current().id, Some(id(4))).wins, 1);
}

#[test]
fn a_removed_player_does_not_come_back() {
    let folder = tempdir().unwrap();
    save_for(folder.path(), &[1, 2, 4]);
    let (mut files, mut roster) = (open(folder.path()), parse::<Roster>(fixture::<Roster>()).unwrap());
    for gone in [id(1), id(4)] {
        roster.remove(gone);
        files.save(roster.clone());
        files.remove_player(gone);
    }
    drop(files);
    assert_eq!(open(folder.path()).load(), Some(roster));
    fs::remove_file(folder.path().join("players.json")).unwrap();
    assert_eq!(listed(&open(folder.path()).load().unwrap()), [(2, None)]);
}

#[test]
fn a_repeated_id_or_name_is_dropped() {
    let text = fixture::<Roster>();
    let same_name: Roster = parse(text.replace("小明", "аня")).unwrap();
    assert_eq!(listed(&same_name), [(1, None), (2, Some("Аня")), (4, None)]);
    let same_id: Roster = parse(text.replace(r#""id": 4"#, r#""id": 2"#)).unwrap();
    assert_eq!((listed(&same_id), same_id.guest(Pastime::Go)), (vec![(1, None), (2, Some("Аня"))], None));
}
