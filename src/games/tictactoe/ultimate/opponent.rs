//! How the computer chooses at each level.

use rand::Rng;

use super::board::Board;
use super::search::{best_move, careless_move};
use crate::games::tictactoe::level::Level;
use crate::games::tictactoe::spot::Spot;

const CLASSIC_PLAYOUTS: u32 = 100;
const PERFECT_PLAYOUTS: u32 = 40_000;

/// `None` once the game is over.
pub fn choose(board: Board, level: Level, rng: &mut impl Rng) -> Option<Spot> {
    match level {
        Level::Easy => careless_move(&board, rng),
        Level::Classic => best_move(board, CLASSIC_PLAYOUTS, rng),
        Level::Perfect => best_move(board, PERFECT_PLAYOUTS, rng),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::games::tictactoe::outcome::{Mark, Outcome};

    type Player = fn(Board, &mut StdRng) -> Option<Spot>;

    const EASY: Player = |board, rng| choose(board, Level::Easy, rng);
    const CLASSIC: Player = |board, rng| choose(board, Level::Classic, rng);

    /// How many games `x` wins, when the start alternates.
    fn wins(x: Player, o: Player, games: usize) -> usize {
        let mut rng = StdRng::seed_from_u64(1);
        let is_won = |&starter: &Mark| {
            let mut board = Board::new(starter);
            while let Some(spot) = [x, o][board.to_move() as usize](board, &mut rng) {
                board = board.play(spot).unwrap();
            }
            board.outcome() == Some(Outcome::Win(Mark::X))
        };
        Mark::ALL.into_iter().cycle().take(games).filter(is_won).count()
    }

    #[test]
    fn easy_mostly_loses_to_a_player_who_only_takes_the_small_boards_on_offer() {
        let greedy: Player = |board, rng| {
            let takes =
                |spot: &Spot| board.small(spot.small_board()).threats(board.to_move()).has(spot.cell());
            board.moves().find(takes).or_else(|| board.random_move(rng))
        };
        assert!(wins(greedy, EASY, 200) >= 120);
    }

    #[test]
    fn classic_beats_easy() {
        assert!(wins(CLASSIC, EASY, 10) >= 8);
    }

    #[test]
    fn perfect_beats_classic_with_a_twentieth_of_its_playouts() {
        assert!(wins(|board, rng| best_move(board, PERFECT_PLAYOUTS / 20, rng), CLASSIC, 4) >= 3);
    }
}
