//! The commands that place handicap stones.

use super::queries::vertex_list;
use super::{Arguments, Failure, Reply, Server};
use crate::games::go::{Colour, Game, Point, Size};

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

/// Sabaki sends the black stones of any set-up as a handicap, and then the white ones as moves.
/// A second white move before Black's first gives that away.
pub fn forget_if_set_up(game: &mut Game) {
    if matches!(game.history().moves[..], [(Colour::White, _), (Colour::White, _), ..]) {
        game.set_handicap(0);
    }
}
