//! The commands that set up the game and play in it.

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::state::Server;
use crate::games::go::{Game, Size};

/// `boardsize LINES`, which also starts a new game.
pub fn boardsize(server: &mut Server, mut arguments: Arguments) -> Reply {
    let size = Size::square(lines(&mut arguments)?);
    new_game(server, size.ok_or(Failure::UnacceptableSize)?)
}

/// KataGo's extension, which Sabaki uses: the width, then the height.
pub fn rectangular_boardsize(server: &mut Server, mut arguments: Arguments) -> Reply {
    let size = Size::new(lines(&mut arguments)?, lines(&mut arguments)?);
    new_game(server, size.ok_or(Failure::UnacceptableSize)?)
}

fn lines(arguments: &mut Arguments) -> Result<u8, Failure> {
    arguments.number::<i64>()?.try_into().map_err(|_| Failure::UnacceptableSize)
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
    server.game.set_komi(arguments.number()?);
    Ok(String::new())
}

/// `play COLOUR VERTEX`, whoever's turn it is.
pub fn play(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (colour, vertex) = (arguments.colour()?, arguments.vertex(server.game.size())?);
    server.game.play_as(colour, vertex).map_err(|_| Failure::IllegalMove)?;
    Ok(String::new())
}

pub fn undo(server: &mut Server, _: Arguments) -> Reply {
    server.game.undo().ok_or(Failure::CannotUndo)?;
    Ok(String::new())
}
