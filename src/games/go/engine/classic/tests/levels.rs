//! The levels' order of strength, and the weakest against a newcomer.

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

/// The games that `level` wins against `rival`, of `games` on 6×6 with each colour in turn.
fn wins(level: Level, rival: Level, games: u64) -> u64 {
    let is_won = |&seed: &u64| {
        let mut game = Game::new(Size::square(6).unwrap(), Rules::Chinese, Komi::from_halves(7));
        let colour = if seed % 2 == 0 { Colour::Black } else { Colour::White };
        let player = |side| engine(if side == colour { level } else { rival }, 2 * seed + side as u64);
        let [mut black, mut white] = Colour::BOTH.map(player);
        match play_out(&mut game, &mut black, &mut white) {
            Some(resigner) => resigner != colour,
            None => {
                let tally = game.count(&black.dead_stones(&game, &Stop::default()).unwrap()).tally;
                tally[colour].total() > tally[!colour].total()
            }
        }
    };
    (0..games).filter(is_won).count() as u64
}

#[test]
fn up_to_the_fifth_level_each_beats_the_one_below() {
    for &[weaker, stronger] in Level::ALL[..5].array_windows() {
        let won = wins(stronger, weaker, 16);
        assert!(won > 8, "{stronger:?} won {won} of 16 against {weaker:?}");
    }
}

/// Rows, komi, and the winning move for Black that the engine finds in some 20,000 playouts. Shorter searches
/// tend to prefer another.
const PROBLEMS: [(&str, &str, &str); 6] = [
    ("..... .XXXO OOOO. ..XX. .....", "0.5", "E2"),
    ("..... OX.O. .OO.. .XXX. .....", "0.5", "A2"),
    ("..... XXXXO .OOO. .X..O .....", "0.5", "C2"),
    ("..... .XXOO .OO.. XXXO. .....", "5.5", "D3"),
    (".X... X..X. O.X.. OOXO. .OO..", "6.5", "B3"),
    ("..XO. .XOXO ..O.. .OXX. .....", "7.5", "D3"),
];

/// Whole games between these levels would take minutes.
#[test]
fn from_the_fifth_level_on_each_solves_more_problems_than_the_last() {
    let solved = |&level: &Level| {
        let solutions = |&(rows, komi, answer): &(&str, &str, &str)| {
            let mut game = diagram(Rules::Chinese, &rows.replace(' ', "\n"));
            game.set_komi(komi.parse().unwrap());
            (10..12).filter(|&seed| choose(&mut engine(level, seed), &game) == stone(&game, answer)).count()
        };
        PROBLEMS.iter().map(solutions).sum()
    };
    let solved: Vec<usize> = Level::ALL[4..].iter().map(solved).collect();
    assert!(solved.is_sorted_by(|weaker, stronger| weaker < stronger), "{solved:?}");
}
