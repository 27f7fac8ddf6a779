//! The commands that set up the game and play in it.

use super::{Arguments, Failure, Reply, Server};
use crate::games::go::{Game, Size};

pub fn boardsize(server: &mut Server, mut arguments: Arguments) -> Reply {
    let lines = u8::try_from(arguments.number::<i64>()?).ok();
    start_afresh(server, lines.and_then(Size::square).ok_or(Failure::UnacceptableSize)?)
}

pub fn clear_board(server: &mut Server, _: Arguments) -> Reply {
    start_afresh(server, server.game.size())
}

fn start_afresh(server: &mut Server, size: Size) -> Reply {
    server.game = Game::new(size, server.game.rules(), server.game.komi());
    server.wind_clocks(server.clocks.black.control());
    Ok(String::new())
}

pub fn komi(server: &mut Server, mut arguments: Arguments) -> Reply {
    server.game.set_komi(arguments.number()?);
    Ok(String::new())
}

pub fn play(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (colour, vertex) = (arguments.colour()?, arguments.vertex(server.game.size())?);
    server.game.play_as(colour, vertex).map_err(|_| Failure::IllegalMove)?;
    Ok(String::new())
}

pub fn undo(server: &mut Server, _: Arguments) -> Reply {
    server.game.undo().ok_or(Failure::CannotUndo)?;
    Ok(String::new())
}
