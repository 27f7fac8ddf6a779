//! The ranked opponents on the embedded network: whole games, ladders and finished positions.

use parlour::internals::go::engine::neural::Ranked;
use parlour::internals::go::engine::{Analyst, Decision, Effort, Player, SearchOptions, Stop};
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
        player.set_options(&SearchOptions { may_resign, ..SearchOptions::default() });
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
            let (game, resigned) = play(ranks, true, seed);
            // One that loses every stone before it is time to resign gives up by passing.
            let is_wiped_out = || {
                let dead = ranked(stronger, seed).dead_stones(&game, &Stop::default()).unwrap();
                game.board().stones().all(|(stone, colour)| colour != side || dead.contains(stone))
            };
            resigned == Some(side) || (game.move_count() < 45 && is_wiped_out())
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

/// A script that plays like a newcomer. It takes what it can, runs from atari,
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
        opponent.set_options(&SearchOptions { may_resign: false, ..SearchOptions::default() });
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

fn choose(rank: Rank, seed: u64, game: &Game) -> Decision {
    ranked(rank, seed).choose(game, &Clock::new(TimeControl::None), &Stop::default()).unwrap()
}

/// The points that a move loses by the embedded network, over the first 30 of ten games on 19×19.
fn opening_loss(rank: Rank) -> f32 {
    let (mut loss, stop) = (0.0, Stop::default());
    for seed in 0..10 {
        let mut player = ranked(rank, seed);
        let mut game = Game::new(Size::FULL, Rules::Japanese, Rules::Japanese.usual_komi(0));
        let lead = |player: &mut Ranked, game: &Game| {
            player.report(game, Effort::Visits(1), &stop).unwrap().lead.unwrap()
        };
        let mut before = lead(&mut player, &game);
        for _ in 0..30 {
            let decision = player.choose(&game, &Clock::new(TimeControl::None), &stop).unwrap();
            let (mover, Decision::Play(play)) = (game.to_play(), decision) else { panic!("{rank} resigned") };
            game.play(play).unwrap();
            let after = lead(&mut player, &game);
            loss += mover.lead(before - after).max(0.0);
            before = after;
        }
    }
    loss / 300.0
}

#[test]
fn a_rank_loses_about_as_much_in_the_opening_as_people_do() {
    // People's figures are by the same judge, from 49 and 98 sides of online games. The bounds allow for so few
    // games of ours: `benches/ranks.rs` has the close comparison.
    for (rank, peoples) in [(Rank::kyu(12), 1.19), (Rank::dan(1), 0.41)] {
        let ratio = opening_loss(rank) / peoples;
        println!("{rank} loses {ratio:.2} times as much as people");
        assert!((0.5..2.0).contains(&ratio));
    }
}

/// A ladder across 19×19 after so many moves of it, from an atari, with the move that goes on with it.
///
/// `turn` picks one of its eight directions and the colours.
fn ladder(turn: u64, has_breaker: bool, moves: usize) -> (Game, Move) {
    let point = |(x, y): (u8, u8)| {
        let (x, y) = if turn & 4 == 0 { (x, y) } else { (y, x) };
        Point { x: if turn & 1 == 0 { x } else { 18 - x }, y: if turn & 2 == 0 { y } else { 18 - y } }
    };
    let chaser = Colour::BOTH[turn.count_ones() as usize % 2];
    let mut game = Game::new(Size::FULL, Rules::Japanese, Rules::Japanese.usual_komi(0));
    let chasers = [(3, 3), (15, 3), (5, 3), (4, 2), (3, 4)].map(|at| (chaser, at));
    let runners =
        [(3, 15), if has_breaker { (15, 15) } else { (2, 9) }, (4, 3), (4, 4)].map(|at| (!chaser, at));
    let step = |index: usize| {
        let (x, y) = [(4, 5), (5, 4), (6, 4), (5, 5)][index % 4];
        (x + index as u8 / 4, y + index as u8 / 4)
    };
    let steps = (0..moves).map(|index| (if index % 2 == 0 { chaser } else { !chaser }, step(index)));
    for (colour, at) in chasers.into_iter().chain(runners).chain(steps) {
        game.play_as(colour, Move::Place(point(at))).unwrap();
    }
    (game, Move::Place(point(step(moves))))
}

#[test]
fn from_10_kyu_no_rank_runs_in_a_ladder_that_works_or_chases_in_one_that_does_not() {
    for rank in [Rank::kyu(10), Rank::kyu(3), Rank::dan(3), Rank::dan(4), Rank::dan(5)] {
        for turn in 0..8 {
            let moves = 2 + 4 * turn as usize;
            for (game, mistake) in [ladder(turn, false, moves + 1), ladder(turn, true, moves)] {
                assert_ne!(choose(rank, turn, &game), Decision::Play(mistake), "{rank}\n{}", game.board());
            }
        }
    }
}

#[test]
fn a_dan_rank_runs_towards_a_breaker_and_chases_where_there_is_none() {
    for turn in 0..8 {
        for (game, right) in [ladder(turn, true, 7), ladder(turn, false, 6)] {
            assert_eq!(choose(Rank::dan(3), turn, &game), Decision::Play(right), "\n{}", game.board());
        }
    }
}

#[test]
fn a_beginner_may_misread_a_ladder() {
    let (game, run) = ladder(0, false, 7);
    assert!((0..10).any(|seed| choose(Rank::kyu(20), seed, &game) == Decision::Play(run)));
}

#[test]
fn an_analysis_does_not_offer_a_run_in_a_ladder_that_works_and_finds_that_it_loses_points() {
    for turn in 0..8 {
        let ((mut game, run), mut analyst) =
            (ladder(turn, false, 3 + 2 * (turn as usize % 4)), ranked(Rank::kyu(20), turn));
        let mut report =
            |game: &Game, visits| analyst.report(game, Effort::Visits(visits), &Stop::default()).unwrap();
        let (glance, before, runner) = (report(&game, 1), report(&game, 100), game.to_play());
        assert!(glance.candidates.iter().chain(&before.candidates).all(|candidate| candidate.play != run));
        game.play(run).unwrap();
        let loss = runner.lead(before.lead.unwrap() - report(&game, 100).lead.unwrap());
        assert!(loss > 2.0, "{loss}\n{}", game.board());
    }
}

#[test]
fn every_rank_passes_in_a_finished_game_whether_behind_or_ahead() {
    let ranks = [Ranked::WEAKEST, Rank::kyu(10), Rank::dan(3), Rank::dan(4), Rank::dan(5)];
    for (rules, rank) in Rules::ALL.into_iter().flat_map(|rules| ranks.map(|rank| (rules, rank))) {
        let mut game = Game::new(Size::square(9).unwrap(), rules, rules.usual_komi(0));
        // Two walls, with 27 points behind Black's and 36 behind White's.
        for y in 0..9 {
            [3, 4].into_iter().for_each(|x| game.play(Move::Place(Point { x, y })).unwrap());
        }
        for (x, y) in [(1, 2), (7, 2), (1, 6), (7, 6), (1, 4), (7, 4)] {
            game.play(Move::Place(Point { x, y })).unwrap();
        }
        for komi in ["-9.5", "-8.5"] {
            let mut game = game.clone();
            game.set_komi(komi.parse().unwrap());
            while game.ending().is_none() {
                assert_eq!(choose(rank, 1, &game), Decision::Play(Move::Pass), "{rules:?} {rank} {komi}");
                game.play(Move::Pass).unwrap();
            }
        }
    }
}
