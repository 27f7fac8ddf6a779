//! The commands that place handicap stones.

use super::arguments::Arguments;
use super::failure::{Failure, Reply};
use super::queries::vertex_list;
use super::state::Server;
use crate::games::go::{Game, Point, Size};

pub fn fixed_handicap(server: &mut Server, arguments: Arguments) -> Reply {
    choose_and_place(server, arguments, Size::fixed_handicap)
}

pub fn place_free_handicap(server: &mut Server, arguments: Arguments) -> Reply {
    choose_and_place(server, arguments, Size::free_handicap)
}

pub fn set_free_handicap(server: &mut Server, arguments: Arguments) -> Reply {
    let size = server.game.size();
    let points = arguments.points(size)?;
    if !(2..size.area()).contains(&points.len()) {
        return Err(Failure::BadVertexList);
    }
    place(&mut server.game, &points)?;
    Ok(String::new())
}

fn choose_and_place(
    server: &mut Server,
    mut arguments: Arguments,
    choose: fn(Size, u16) -> Option<Vec<Point>>,
) -> Reply {
    let size = server.game.size();
    let stones = u16::try_from(arguments.number::<i64>()?).ok();
    let points = stones.and_then(|stones| choose(size, stones)).ok_or(Failure::InvalidNumberOfStones)?;
    place(&mut server.game, &points)?;
    Ok(vertex_list(size, points))
}

fn place(game: &mut Game, points: &[Point]) -> Result<(), Failure> {
    if !game.board().is_empty() {
        return Err(Failure::BoardNotEmpty);
    }
    *game = Game::with_handicap(game.size(), game.rules(), game.komi(), points)
        .map_err(|_| Failure::BadVertexList)?;
    Ok(())
}
