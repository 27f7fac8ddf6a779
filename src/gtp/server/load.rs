//! The command that takes its position from a record.

use std::path::Path;

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::Server;
use crate::games::go::Game;
use crate::games::go::record::{NodeId, Record};
use crate::store::open_record;

/// `loadsgf FILE [MOVE_NUMBER]`
pub fn loadsgf(server: &mut Server, mut arguments: Arguments) -> Reply {
    let path = Path::new(file_name(&mut arguments)?);
    let stop_before = if arguments.is_empty() { usize::MAX } else { arguments.number()? };
    // Reading a pipe could block for ever, or swallow the controller's next commands.
    if !path.is_file() {
        return Err(Failure::CannotLoadFile);
    }
    let collection = open_record(path).map_err(|_| Failure::CannotLoadFile)?;
    let mut game = position_before(collection.games().first().ok_or(Failure::CannotLoadFile)?, stop_before);
    game.set_rules(server.game.rules());
    server.set_game(game);
    Ok(String::new())
}

/// Takes a quoted name, or else the words that name a file, or else the one word that the protocol allows.
fn file_name<'a>(arguments: &mut Arguments<'a>) -> Result<&'a str, Failure> {
    if let Some(name) = arguments.quoted() {
        return Ok(name);
    }
    let all = arguments.rest();
    let numbered = all.rsplit_once(' ').filter(|(_, last)| last.parse::<usize>().is_ok());
    let mut readings =
        numbered.into_iter().chain([(all, "")]).map(|(name, number)| (name.trim_ascii(), number));
    match readings.find(|(name, _)| Path::new(name).is_file()) {
        Some((name, number)) => {
            *arguments = Arguments::new(number);
            Ok(name)
        }
        None => match arguments.word()? {
            first if Path::new(first).is_file() => Ok(first),
            _ => Err(Failure::CannotLoadFile),
        },
    }
}

/// The main line up to, but without, the move with this number.
fn position_before(record: &Record, move_number: usize) -> Game {
    let tree = record.tree();
    let mut moves = 0;
    let last = tree.main_line().take_while(|&node| {
        moves += usize::from(tree.properties(node).mover().is_some());
        moves < move_number.max(1)
    });
    match last.last() {
        Some(node) => record.game_at(node),
        // The root itself holds the first move.
        None => {
            let mut game = record.game_at(NodeId::ROOT);
            game.undo();
            game
        }
    }
}
