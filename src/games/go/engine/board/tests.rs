//! The fast board must agree with the referee.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::go::{Illegal, Komi, Move, Rules};

fn assert_agrees(board: &FastBoard, game: &Game) {
    assert_eq!((board.to_play(), board.ko().point()), (game.to_play(), game.ko()));
    assert_eq!(board.vacant().len(), game.size().area() - game.board().stones().count());
    for point in game.size().points() {
        assert_eq!(board.cell(point.into()), game.board().get(point).map_or(Cell::Empty, Cell::from));
        let verdict = game.check(Move::Place(point));
        assert_eq!(board.is_legal(point.into()), matches!(verdict, Ok(()) | Err(Illegal::Superko)));
        let group = game.board().group(point);
        let expected: Vec<Vertex> = game.board().liberties(&group).into_iter().map(Vertex::from).collect();
        let liberties = board.liberties(point.into());
        assert_eq!(usize::from(board.length(point.into())), group.len());
        assert_eq!(usize::from(liberties.count()), expected.len());
        match expected[..] {
            [only] => assert_eq!(liberties.only(), only),
            [one, other] => assert!([[one, other], [other, one]].contains(&liberties.pair())),
            _ => {}
        }
    }
}

#[test]
fn random_games_keep_the_same_chains_and_legal_moves() {
    let mut rng = StdRng::seed_from_u64(1);
    for (width, height, checked_every) in [(2, 2, 1), (5, 4, 1), (9, 9, 3), (2, 25, 5), (25, 25, 100)] {
        let mut game = Game::new(Size::new(width, height).unwrap(), Rules::Japanese, Komi::ZERO);
        let mut board = FastBoard::of(&game);
        for number in 0..1500 {
            let vertex = board.vacant().choose(&mut rng).copied().filter(|&vertex| board.is_legal(vertex));
            let vertex = vertex.unwrap_or(Vertex::PASS);
            board.play(vertex);
            game.play(vertex.into()).unwrap();
            if number % checked_every == 0 {
                assert_agrees(&board, &game);
            }
        }
    }
}
