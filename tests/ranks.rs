//! Whole games between the ranked opponents, on the embedded network.

use parlour::internals::go::engine::neural::Ranked;
use parlour::internals::go::engine::{Decision, Player, Stop};
use parlour::internals::go::{ByColour, Clock, Colour, Game, Move, Point, Rank, Rules, Size, TimeControl};
use parlour::internals::{Factory, NetworkFile};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

fn ranked(rank: Rank, seed: u64) -> Ranked {
    Factory::default().ranked(&NetworkFile::embedded().unwrap(), rank, seed)
}

/// A game on 9×9, with the side that resigned, if either did.
fn play(ranks: ByColour<Rank>, may_resign: bool, seed: u64) -> (Game, Option<Colour>) {
    let mut players = ByColour::from_fn(|colour| {
        let mut player = ranked(ranks[colour], 2 * seed + colour as u64);
        player.may_resign = may_resign;
        player
    });
    let mut game = Game::new(Size::square(9).unwrap(), Rules::Japanese, Rules::Japanese.usual_komi(0));
    while game.ending().is_none() {
        assert!(game.move_count() < 200, "{ranks:?} do not finish:\n{}", game.board().rows().join("\n"));
        let colour = game.to_play();
        match players[colour].choose(&game, &Clock::new(TimeControl::None), &Stop::default()).unwrap() {
            Decision::Play(play) => game.play(play).unwrap(),
            Decision::Resign => return (game, Some(colour)),
        }
    }
    (game, None)
}

#[test]
fn a_far_weaker_rank_gives_up_most_games_with_either_colour() {
    for (weaker, stronger) in
        [(Ranked::WEAKEST, Rank::kyu(12)), (Rank::kyu(14), Rank::kyu(3)), (Rank::kyu(9), Rank::dan(4))]
    {
        let is_given_up = |&seed: &u64| {
            let side = Colour::BOTH[seed as usize % 2];
            let ranks = ByColour::from_fn(|colour| if colour == side { weaker } else { stronger });
            play(ranks, true, seed).1 == Some(side)
        };
        let given_up = (0..12).filter(is_given_up).count();
        assert!(given_up >= 7, "{weaker} gave up {given_up} of 12 against {stronger}");
    }
}

#[test]
fn one_that_may_not_resign_plays_to_a_count_with_no_open_border() {
    for (black, white) in
        [(Ranked::WEAKEST, Ranked::WEAKEST), (Ranked::WEAKEST, Rank::kyu(3)), (Rank::dan(1), Rank::dan(4))]
    {
        for seed in 0..3 {
            let (game, resigned) = play(ByColour { black, white }, false, seed);
            let dead = ranked(black, seed).dead_stones(&game, &Stop::default()).unwrap();
            assert_eq!(
                (resigned, game.open_borders(&dead)),
                (None, vec![]),
                "{}",
                game.board().rows().join("\n")
            );
        }
    }
}

/// The script that the classic engine's first level is also held to. It takes what it can, runs from atari,
/// and otherwise plays anywhere that is no eye and no atari of its own, rather off the edge than on it.
fn newcomers_move(game: &Game, rng: &mut StdRng) -> Move {
    let (size, board, own) = (game.size(), game.board(), Some(game.to_play()));
    let appeal = |point: Point| {
        let mut after = game.clone();
        after.play(Move::Place(point)).ok()?;
        let captures = after.captures() != game.captures();
        let runs =
            size.neighbours(point).any(|next| board.get(next) == own && board.liberties_of(next).len() == 1);
        let fills_eye = !runs && size.neighbours(point).all(|next| board.get(next) == own);
        let is_safe = !fills_eye && (captures || after.board().liberties_of(point).len() > 1);
        let whim = rng.random_range(0..100) + 40 * u32::from(size.neighbours(point).count() == 4);
        is_safe.then_some((captures, runs, whim, point))
    };
    size.points().filter_map(appeal).max().map_or(Move::Pass, |(.., point)| Move::Place(point))
}

/// The games that the script wins, of 40 on 9×9 with each colour in turn. All are played to a count.
fn newcomers_wins(rank: Rank) -> usize {
    let wins = |&seed: &u64| {
        let (side, mut rng) = (Colour::BOTH[seed as usize % 2], StdRng::seed_from_u64(!seed));
        let (mut opponent, stop) = (ranked(rank, seed), Stop::default());
        opponent.may_resign = false;
        let mut game = Game::new(Size::square(9).unwrap(), Rules::Chinese, Rules::Chinese.usual_komi(0));
        while game.ending().is_none() {
            let decision = if game.to_play() == side {
                Decision::Play(newcomers_move(&game, &mut rng))
            } else {
                opponent.choose(&game, &Clock::new(TimeControl::None), &stop).unwrap()
            };
            let Decision::Play(play) = decision else { panic!("{rank} resigned") };
            game.play(play).unwrap();
        }
        let tally = game.count(&opponent.dead_stones(&game, &stop).unwrap()).tally;
        tally[side].total() > tally[!side].total()
    };
    (0..40).filter(wins).count()
}

#[test]
fn knowing_only_capture_and_escape_wins_a_third_against_the_weakest_rank_but_not_against_10_kyu() {
    let [weakest, stronger] = [Ranked::WEAKEST, Rank::kyu(10)].map(newcomers_wins);
    println!("The script won {weakest} of 40 against {}, and {stronger} against 10k", Ranked::WEAKEST);
    assert!(3 * weakest >= 40 && stronger <= 6);
}
