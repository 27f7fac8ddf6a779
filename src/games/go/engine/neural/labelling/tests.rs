//! The mix of games, under a made-up teacher, and the bytes of a row.

use std::collections::HashSet;

use rand::SeedableRng;

use super::opening::opening;
use super::opponent::Sampling;
use super::self_play::{SelfPlay, Step};
use super::shard::board_size;
use super::{Rng, npy};
use crate::games::go::engine::neural::{Evaluate, Evaluation, Inputs};
use crate::games::go::testing::{at, play};
use crate::games::go::{Colour, Game, Komi, Move, Rules, Size};

fn empty(lines: u8) -> Game {
    Game::new(Size::square(lines).unwrap(), Rules::Chinese, Komi::ZERO)
}

/// Finds every legal move as good as any other, and Black 20 points ahead before komi.
fn flat_label(game: &Game) -> Evaluation {
    let plays = game.size().points().map(Move::Place).chain([Move::Pass]);
    let policy = plays.map(|play| if game.check(play).is_ok() { 0.1 } else { -1.0 }).collect();
    Evaluation { policy, lead: 20.0 - game.komi().to_f64() as f32, ..Evaluation::default() }
}

#[test]
fn boards_run_from_five_lines_to_nineteen_and_most_are_full() {
    let rng = &mut Rng::seed_from_u64(1);
    let sizes: Vec<_> = (0..2000).map(|number| board_size(number, rng)).collect();
    assert!(sizes.iter().filter(|&&size| size == Size::FULL).count() >= 1400);
    assert!((5..=19).all(|lines| sizes.contains(&Size::square(lines).unwrap())));
    assert!(sizes.iter().any(|size| size.width() != size.height()));
}

#[test]
fn games_have_every_ruleset_and_white_has_the_advantage_in_some_with_a_handicap() {
    let rng = &mut Rng::seed_from_u64(1);
    let games: Vec<_> = (0..200).map(|_| SelfPlay::new(Size::FULL, &[], rng)).collect();
    assert_eq!(games.iter().map(|play| play.game().rules()).collect::<HashSet<_>>().len(), Rules::ALL.len());
    let handicapped = || games.iter().filter(|play| play.game().handicap() >= 2);
    assert!(handicapped().all(|play| play.game().to_play() == Colour::White));
    assert!(handicapped().any(|play| play.advantage() > 2.0));
    assert!(handicapped().any(|play| play.advantage() == 0.0));
}

#[test]
fn a_record_is_entered_anywhere_and_followed_in_order_on_its_own_board_only() {
    let (rng, mut record) = (&mut Rng::seed_from_u64(1), empty(9));
    play(&mut record, "C3 G7 C7 G3 E5").unwrap();
    let (records, mut entered) = ([record.clone()], HashSet::new());
    for _ in 0..200 {
        let (mut game, moves) = opening(record.size(), &records, rng);
        if !moves.is_empty() {
            entered.insert(game.move_count());
            moves.iter().rev().for_each(|&play| game.play(play).unwrap());
            assert!(record.history().moves.starts_with(&game.history().moves));
        }
        assert_eq!(opening(Size::FULL, &records, rng).0.size(), Size::FULL);
    }
    assert_eq!(entered.len(), 5);
}

#[test]
fn some_lopsided_games_are_made_close_by_komi_and_games_are_played_to_the_passes() {
    let (rng, mut resets, mut endings, mut left_alone) = (&mut Rng::seed_from_u64(1), 0, 0, 0);
    for _ in 0..100 {
        let (mut play, mut step) = (SelfPlay::new(empty(5).size(), &[], rng), Step::Move);
        let resets_before = resets;
        while step != Step::GameOver {
            let komi = play.game().komi();
            step = play.advance(&flat_label(play.game()), rng);
            if step == Step::MoveAndKomi {
                assert!(flat_label(play.game()).lead.abs() <= 2.0);
                resets += 1;
            } else {
                assert_eq!(play.game().komi(), komi);
            }
        }
        endings += usize::from(play.game().ending().is_some());
        left_alone += usize::from(resets == resets_before);
    }
    assert!(resets > 10 && endings > 3 && left_alone > 50, "{resets} {endings} {left_alone}");
}

/// Its lead goes up and down by so many points with each move.
struct Swinging(f32);

impl Evaluate for Swinging {
    fn evaluate(&mut self, game: &Game, _: u8, _: f32, evaluation: &mut Evaluation) {
        *evaluation = Evaluation { lead: game.to_play().lead(self.0 / 2.0), ..flat_label(game) };
    }
}

#[test]
fn fewer_moves_are_skipped_where_the_lead_swings() {
    let labels_in_twenty_games = |swing| {
        let rng = &mut Rng::seed_from_u64(1);
        let labels = |_| {
            let mut play = SelfPlay::new(empty(9).size(), &[], rng);
            (0..).take_while(|_| play.skip(&mut Swinging(swing), rng) != Step::GameOver).count()
        };
        (0..20).map(labels).sum::<usize>()
    };
    let [quiet, fighting] = [0.0, 20.0].map(labels_in_twenty_games);
    assert!(quiet >= 20 && fighting >= 2 * quiet, "{quiet} {fighting}");
}

#[test]
fn a_player_that_overlooks_distant_moves_answers_the_last_stone() {
    let (rng, mut game) = (&mut Rng::seed_from_u64(1), empty(9));
    play(&mut game, "A1").unwrap();
    let (sampling, label) = (Sampling { distant_dropout: 1.0, ..Sampling::at(1.0) }, flat_label(&game));
    let drawn: HashSet<_> = (0..200).map(|_| sampling.draw(&game, &label.policy, rng)).collect();
    let nearby = ["A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"].map(|name| Move::Place(at(&game, name)));
    assert_eq!(drawn, nearby.into_iter().chain([Move::Pass]).collect());
}

#[test]
fn a_row_is_from_the_side_to_play() {
    let inputs = Inputs { spatial: vec![0, 0, 0b10, 0], ..Inputs::default() };
    let label = Evaluation {
        policy: vec![1.0, 0.5, -1.0, 0.0, 1e-9],
        win: 0.75,
        loss: 0.25,
        no_result: 0.0,
        score_mean: 3.0,
        score_deviation: 5.0,
        lead: 2.0,
        ownership: vec![1.0, -1.0, 0.0, 0.5],
    };
    let mut row = Vec::new();
    npy::push_row(&mut row, &inputs, &label, Colour::White, true);
    assert_eq!(row[..3], [0, 0b100, 0]);
    let figures = [0.25, 0.75, 0.0, -3.0, 5.0, -2.0].map(f32::to_le_bytes);
    let ownership = [-127, 127, 0, -64].map(i8::cast_unsigned);
    assert_eq!(
        row[22 + 4 * 19..],
        [&[0, 11, 255, 254, 254][..], &ownership, figures.as_flattened(), &[1]].concat()
    );
}
