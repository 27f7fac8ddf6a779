//! Properties that hold in any game, tried on seeded random ones.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::super::testing::diagram;
use super::super::{DeadStones, KoRule};
use super::*;

#[derive(Clone, Copy, Debug)]
enum Act {
    Play(Move),
    Force(Colour, Move),
    SetUp(Point, Option<Colour>),
    Turn(Colour),
    Resume,
}

/// Boards this small are full of captures and repetitions.
fn games() -> impl Strategy<Value = Game> {
    (2..=4u8, 2..=3u8, prop::sample::select(&Rules::ALL))
        .prop_map(|(width, height, rules)| Game::new(Size::new(width, height).unwrap(), rules, Komi::ZERO))
}

fn points() -> impl Strategy<Value = Point> {
    (0..4u8, 0..3u8).prop_map(|(x, y)| Point { x, y })
}

fn moves() -> impl Strategy<Value = Move> {
    prop_oneof![1 => Just(Move::Pass), 9 => points().prop_map(Move::Place)]
}

fn acts() -> impl Strategy<Value = Act> {
    let colours = || prop::sample::select(&Colour::BOTH);
    prop_oneof![
        30 => moves().prop_map(Act::Play),
        3 => (colours(), moves()).prop_map(|(colour, play)| Act::Force(colour, play)),
        1 => (points(), prop::option::of(colours())).prop_map(|(point, stone)| Act::SetUp(point, stone)),
        1 => colours().prop_map(Act::Turn),
        1 => Just(Act::Resume),
    ]
}

fn apply(game: &mut Game, act: Act) -> Result<(), Illegal> {
    match act {
        Act::Play(play) => game.play(play)?,
        Act::Force(colour, play) => game.force(colour, play)?,
        Act::SetUp(point, stone) => game.set_up(&[(point, stone)])?,
        Act::Turn(colour) => game.set_to_play(colour),
        Act::Resume => game.resume(),
    }
    Ok(())
}

/// Everything that a caller can see.
fn view(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let point = |point| {
        (game.move_number(point), Colour::BOTH.map(|colour| game.check_as(colour, Move::Place(point))))
    };
    let points: Vec<_> = game.size().points().map(point).collect();
    let turn = (game.to_play(), game.move_count(), game.last_move(), game.ending());
    (game.board().clone(), points, turn, game.prisoners(), game.history())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rewinding_restores_everything(mut game in games(), acts in prop::collection::vec(acts(), 0..80)) {
        let mut views = vec![view(&game)];
        for act in acts {
            match apply(&mut game, act) {
                Ok(()) => views.push(view(&game)),
                Err(_) => prop_assert_eq!(&view(&game), views.last().unwrap()),
            }
        }
        for (depth, expected) in views.into_iter().enumerate().rev() {
            game.rewind_to(depth);
            prop_assert_eq!(view(&game), expected);
        }
    }

    #[test]
    fn no_stone_is_lost_or_left_without_liberties(mut game in games(), moves in prop::collection::vec(moves(), 0..80)) {
        let mut placed = 0;
        for play in moves {
            placed += u32::from(game.play(play).is_ok() && play != Move::Pass);
            let board = game.board();
            prop_assert!(board.stones().all(|(point, _)| !board.liberties_of(point).is_empty()));
            prop_assert_eq!(board.stones().count() as u32 + game.captures().black + game.captures().white, placed);
        }
    }

    #[test]
    fn superko_agrees_with_a_list_of_whole_boards(mut game in games(), moves in prop::collection::vec(moves(), 0..200)) {
        let mut seen = vec![(game.board().clone(), game.to_play())];
        for play in moves {
            let verdict = game.check(play);
            if matches!(verdict, Err(Illegal::Occupied | Illegal::OffBoard | Illegal::Suicide)) {
                continue;
            }
            game.force(game.to_play(), play).unwrap();
            let repeats = play != Move::Pass && match game.rules().ko_rule() {
                KoRule::Simple => seen.iter().nth_back(1).is_some_and(|(board, _)| board == game.board()),
                KoRule::Positional => seen.iter().any(|(board, _)| board == game.board()),
                KoRule::Situational => seen.contains(&(game.board().clone(), game.to_play())),
            };
            prop_assert_eq!(verdict.is_err(), repeats);
            if repeats {
                game.undo();
            } else {
                seen.push((game.board().clone(), game.to_play()));
            }
        }
    }

    #[test]
    fn any_position_and_marking_can_be_counted(
        rows in prop::collection::vec(prop::collection::vec(prop::sample::select(&['X', 'O', '.']), 7), 2..8),
        dead in prop::collection::vec(points(), 0..4),
        rules in prop::sample::select(&Rules::ALL),
    ) {
        let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        let (game, dead) = (diagram(rules, &rows.join("\n")), DeadStones::from_iter(dead));
        for count in [game.count(&dead), game.rough_count(&dead)] {
            let mut living = game.board().stones().filter(|&(point, _)| !dead.contains(point));
            prop_assert!(living.all(|(point, _)| count.territory(point).is_none()));
        }
    }
}

/// Any step that looked back over the game would make this take minutes.
#[test]
fn a_game_of_200_000_moves_is_played_and_undone() {
    let mut game = Game::new(Size::FULL, Rules::Chinese, Komi::ZERO);
    let mut rng = StdRng::seed_from_u64(1);
    while game.move_count() < 200_000 {
        let [x, y] = [(); 2].map(|()| rng.random_range(0..19));
        if game.play(Move::Place(Point { x, y })).is_err_and(|why| why != Illegal::Occupied) {
            game.play(Move::Pass).unwrap();
        }
    }
    assert!(game.captures().black > 10_000);
    game.rewind_to(0);
    assert_eq!(view(&game), view(&Game::new(Size::FULL, Rules::Chinese, Komi::ZERO)));
}
