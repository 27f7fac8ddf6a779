//! The commands that set up the game and play in it.

use std::collections::BTreeMap;

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::Server;
use crate::games::go::{Game, Size};

/// `boardsize LINES`, or as KataGo takes it `WIDTH HEIGHT` or `WIDTH:HEIGHT`. It also starts a new game.
pub fn boardsize(server: &mut Server, mut arguments: Arguments) -> Reply {
    let first = arguments.word()?;
    let (width, height) = first.split_once(':').unwrap_or_else(|| (first, arguments.word().unwrap_or(first)));
    arguments.end()?;
    new_game(server, size(width, height)?)
}

/// KataGo's extension, which Sabaki uses: the width, then the height.
pub fn rectangular_boardsize(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (width, height) = (arguments.word()?, arguments.word()?);
    arguments.end()?;
    new_game(server, size(width, height)?)
}

fn size(width: &str, height: &str) -> Result<Size, Failure> {
    let lines =
        |word| Arguments::new(word).number::<i64>()?.try_into().map_err(|_| Failure::UnacceptableSize);
    Size::new(lines(width)?, lines(height)?).ok_or(Failure::UnacceptableSize)
}

/// Starts a new game with the same size and komi, and fresh clocks.
pub fn clear_board(server: &mut Server, _: Arguments) -> Reply {
    new_game(server, server.game.size())
}

fn new_game(server: &mut Server, size: Size) -> Reply {
    server.set_game(Game::new(size, server.game.rules(), server.game.komi()));
    server.reset_clocks();
    Ok(String::new())
}

pub fn komi(server: &mut Server, mut arguments: Arguments) -> Reply {
    let komi = arguments.number()?;
    arguments.end()?;
    server.game.set_komi(komi);
    Ok(String::new())
}

/// `set_position [COLOUR VERTEX]…`: a game that starts from these stones. The clocks run on.
pub fn set_position(server: &mut Server, mut arguments: Arguments) -> Reply {
    let mut game = Game::new(server.game.size(), server.game.rules(), server.game.komi());
    let mut stones = BTreeMap::new();
    while !arguments.is_empty() {
        let (colour, vertex) = (arguments.colour()?, arguments.vertex(game.size())?);
        if stones.insert(vertex.point().ok_or(Failure::InvalidCoordinate)?, Some(colour)).is_some() {
            return Err(Failure::IllegalPosition);
        }
    }
    game.set_up(&Vec::from_iter(stones)).map_err(|_| Failure::IllegalPosition)?;
    if game.board().groups().any(|(group, _)| game.board().liberties(&group).is_empty()) {
        return Err(Failure::IllegalPosition);
    }
    server.set_game(game);
    Ok(String::new())
}

/// `play COLOUR VERTEX`, whoever's turn it is.
pub fn play(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (colour, vertex) = (arguments.colour()?, arguments.vertex(server.game.size())?);
    arguments.end()?;
    server.game.play_as(colour, vertex).map_err(|_| Failure::IllegalMove)?;
    Ok(String::new())
}

pub fn undo(server: &mut Server, _: Arguments) -> Reply {
    server.game.undo().ok_or(Failure::CannotUndo)?;
    Ok(String::new())
}
