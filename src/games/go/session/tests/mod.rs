//! Sessions, driven as the window drives them.

mod computer;
mod playing;
pub mod random;
mod studying;

use super::*;
use crate::games::go::{Move, Point};

fn terms(lines: u8) -> NewGame {
    NewGame { size: Size::square(lines).unwrap(), ..NewGame::default() }
}

fn open(sgf: &str) -> Session {
    Session::open(Collection::from_text(sgf).unwrap())
}

fn at(session: &Session, name: &str) -> Point {
    session.size().parse_point(name).unwrap()
}

fn mv(session: &Session, name: &str) -> Move {
    session.size().parse_move(name).unwrap()
}

fn play(session: &mut Session, moves: &str) {
    for name in moves.split_whitespace() {
        assert_eq!(session.play(mv(session, name)), Ok(()), "{name}");
    }
}

/// The saved text after the root.
fn body(session: &Session) -> String {
    let sgf = session.record().to_sgf().replace('\n', "");
    let start = sgf[2..].find([';', '(']).map_or(sgf.len() - 1, |start| start + 2);
    sgf[start..sgf.len() - 1].into()
}
