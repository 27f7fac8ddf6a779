//! Whether a chain that is chased gets away.

use crate::games::go::{Game, Move, Point};

/// Each way for the chain on `stone`, whose turn it is, to gain a liberty: by extending, or by capturing a neighbour.
pub fn escapes(game: &Game, stone: Point) -> Vec<(Move, Game)> {
    let (board, chain) = (game.board(), game.board().group(stone));
    let neighbours =
        chain.iter().flat_map(|&point| game.size().neighbours(point)).filter(|point| !chain.contains(point));
    let captures = neighbours.map(|point| board.liberties_of(point)).filter(|liberties| liberties.len() == 1);
    stones_on(game, board.liberties_of(stone).into_iter().chain(captures.flatten()))
}

/// Whether that chain, whose turn it is, can be held to `most` liberties until it is captured.
pub fn is_caught(game: &Game, stone: Point, most: usize) -> bool {
    game.board().liberties_of(stone).len() <= most
        && escapes(game, stone).iter().all(|(_, run)| is_held(run, stone, most))
}

/// The same once it has run, and it is the other side's turn.
pub fn is_held(game: &Game, stone: Point, most: usize) -> bool {
    let liberties = game.board().liberties_of(stone);
    liberties.len() <= 2
        && stones_on(game, liberties).iter().any(|(_, filled)| is_caught(filled, stone, most))
}

/// Each legal move among `points`, with the game after it.
fn stones_on(game: &Game, points: impl IntoIterator<Item = Point>) -> Vec<(Move, Game)> {
    let after = |play| {
        let mut game = game.clone();
        game.play(play).ok().map(|()| (play, game))
    };
    points.into_iter().map(Move::Place).filter_map(after).collect()
}
