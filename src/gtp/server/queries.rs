//! The commands that look at the game and change nothing.

use super::arguments::Arguments;
use super::failure::Reply;
use super::state::Server;
use crate::games::go::{Point, Size};

pub fn showboard(server: &mut Server, _: Arguments) -> Reply {
    Ok(format!("\n{}", server.game.board()))
}

pub fn get_komi(server: &mut Server, _: Arguments) -> Reply {
    Ok(server.game.komi().to_string())
}

/// `is_legal COLOUR VERTEX`, answered with 1 or 0.
pub fn is_legal(server: &mut Server, mut arguments: Arguments) -> Reply {
    let (colour, vertex) = (arguments.colour()?, arguments.vertex(server.game.size())?);
    Ok(u8::from(server.game.check_as(colour, vertex).is_ok()).to_string())
}

pub fn list_stones(server: &mut Server, mut arguments: Arguments) -> Reply {
    let colour = arguments.colour()?;
    let stones = server.game.board().stones().filter(|&(_, stone)| stone == colour);
    Ok(vertex_list(server.game.size(), stones.map(|(point, _)| point)))
}

/// `captures COLOUR`: how many stones that side has taken.
pub fn captures(server: &mut Server, mut arguments: Arguments) -> Reply {
    Ok(server.game.captures()[arguments.colour()?].to_string())
}

/// The points' names, with spaces between.
pub fn vertex_list(size: Size, points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| size.point_name(point)).collect::<Vec<_>>().join(" ")
}
