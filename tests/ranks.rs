//! Whole games between the ranked opponents, on the embedded network.

use parlour::internals::go::engine::neural::Ranked;
use parlour::internals::go::engine::{Decision, Player, Stop};
use parlour::internals::go::{ByColour, Clock, Colour, Game, Rank, Rules, Size, TimeControl};
use parlour::internals::{Factory, NetworkFile};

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
        [(Ranked::WEAKEST, Rank::kyu(12)), (Rank::kyu(14), Rank::kyu(3)), (Rank::kyu(9), Rank::kyu(1))]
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
        [(Ranked::WEAKEST, Ranked::WEAKEST), (Ranked::WEAKEST, Rank::kyu(3)), (Rank::kyu(1), Rank::dan(1))]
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
