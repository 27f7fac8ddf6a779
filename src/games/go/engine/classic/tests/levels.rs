//! The weakest levels against a newcomer.

use super::*;
use crate::games::go::engine::classic::board::{FastBoard, Vertex};
use crate::games::go::engine::classic::rng::Rng;

/// Takes what it can, runs from atari, and otherwise plays anywhere safe, rather off the edge than on it.
fn newcomers_move(game: &Game, rng: &mut Rng) -> Move {
    let board = FastBoard::of(game);
    let is_safe =
        |vertex| !board.spoils_eye(vertex) && (!board.is_self_atari(vertex) || board.captures(vertex));
    let mut appeal = |vertex: Vertex| {
        let runs =
            board.chains_beside(vertex, game.to_play()).iter().any(|&own| board.liberties(own).count() == 1);
        let is_inside = vertex.point().is_some_and(|point| game.size().neighbours(point).count() == 4);
        (board.captures(vertex), runs, rng.below(100) + 40 * usize::from(is_inside))
    };
    let open =
        board.vacant().iter().copied().filter(|&vertex| game.check(vertex.into()).is_ok() && is_safe(vertex));
    open.max_by_key(|&vertex| appeal(vertex)).map_or(Move::Pass, Move::from)
}

/// The games that a newcomer wins, of 30 on 9×9 as Black.
fn newcomers_wins(level: Level) -> usize {
    let wins = |&seed: &u64| {
        let (mut game, mut white, mut rng) =
            (empty(9, 9, Rules::Chinese), engine(level, seed), Rng::new(!seed));
        while game.ending().is_none() {
            let play = match game.to_play() {
                Colour::Black => Decision::Play(newcomers_move(&game, &mut rng)),
                Colour::White => choose(&mut white, &game),
            };
            let Decision::Play(play) = play else { return true };
            game.play(play).unwrap();
        }
        let tally = game.count(&white.dead_stones(&game, &Stop::default()).unwrap()).tally;
        tally.black.total() > tally.white.total()
    };
    (0..30).filter(wins).count()
}

#[test]
fn knowing_only_capture_and_escape_often_beats_the_first_level_but_not_the_third() {
    let wins = [Level::FirstDay, Level::Novice].map(newcomers_wins);
    assert!(wins[0] >= 10 && wins[1] <= 3, "{wins:?}");
}
