//! Undo, the score, and matches.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

fn spot(column: u8, row: u8) -> Spot {
    Spot::new(column, row).unwrap()
}

fn let_computer_move(series: &mut Series) {
    let answer = series.computers_question().unwrap().answer(&mut StdRng::seed_from_u64(1));
    series.play_computer(answer.unwrap());
}

#[test]
fn the_score_follows_an_undo_and_survives_a_reset() {
    let mut series = Series::default();
    for (column, row) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)] {
        series.play(spot(column, row)).unwrap();
    }
    assert_eq!(series.score(), Score { x: 1, o: 0, draws: 0 });
    series.undo();
    assert_eq!(series.score(), Score::default());
    series.play(spot(2, 2)).unwrap();
    series.play(spot(2, 1)).unwrap();
    series.reset();
    series.reset();
    assert_eq!(
        (series.score(), series.position()),
        (Score { x: 0, o: 1, draws: 0 }, Position::new(Variant::Classic, Mark::X))
    );
}

#[test]
fn undo_against_the_computer_takes_back_both_moves() {
    let mut series = Series::against(Computer::default());
    series.play(spot(1, 1)).unwrap();
    assert_eq!(series.play(spot(0, 0)), Err(Illegal::ComputersTurn));
    let_computer_move(&mut series);
    assert_eq!(series.moves().count(), 2);
    series.undo();
    assert_eq!(series.position(), Position::new(Variant::Classic, Mark::X));
}

#[test]
fn the_computers_opening_cannot_be_taken_back() {
    let mut series = Series::against(Computer::default());
    series.swap_sides();
    let_computer_move(&mut series);
    assert_eq!(series.position().to_move(), Mark::O);
    assert!(!series.can_undo());
}

#[test]
fn wins_go_with_the_player_who_swaps() {
    let mut series = Series::against(Computer::default());
    series.earlier_games = Score { x: 3, o: 1, draws: 2 };
    series.swap_sides();
    assert_eq!(series.score(), Score { x: 1, o: 3, draws: 2 });
}

fn play_all(series: &mut Series, cells: &[u8]) {
    cells.iter().for_each(|cell| series.play(spot(cell % 3, cell / 3)).unwrap());
}

const STARTER_WINS: &[u8] = &[0, 3, 1, 4, 2];
const DRAWN: &[u8] = &[0, 4, 8, 1, 7, 6, 2, 5, 3];

fn in_a_match() -> Series {
    let mut series = Series::default();
    series.set_match(true);
    series
}

#[test]
fn the_start_alternates_until_one_side_has_three_wins() {
    let mut series = in_a_match();
    for (game, starter) in [STARTER_WINS, DRAWN].repeat(2).into_iter().zip(Mark::ALL.repeat(2)) {
        assert_eq!(series.position().to_move(), starter);
        play_all(&mut series, game);
        assert_eq!(series.match_winner(), None);
        series.reset();
    }
    play_all(&mut series, STARTER_WINS);
    let score = Score { x: 3, o: 0, draws: 2 };
    assert_eq!((series.match_score(), series.match_winner()), (Some(score), Some(Mark::X)));
    series.undo();
    assert_eq!(series.match_winner(), None);
    play_all(&mut series, &[2]);
    series.reset();
    assert_eq!(
        (series.match_score(), series.score(), series.starter()),
        (Some(Score::default()), score, Mark::X)
    );
}

#[test]
fn a_reset_in_the_middle_of_a_game_keeps_its_starter() {
    let mut series = in_a_match();
    play_all(&mut series, STARTER_WINS);
    series.reset();
    play_all(&mut series, &[4]);
    series.reset();
    assert_eq!(series.position().to_move(), Mark::O);
    series.set_match(false);
    assert_eq!((series.position().to_move(), series.match_score(), series.score().x), (Mark::X, None, 1));
}

#[test]
fn the_computer_starts_every_second_game_and_a_swap_begins_the_match_again() {
    let one_game = Score { x: 1, o: 0, draws: 0 };
    let mut series = Series { earlier_in_match: Some(one_game), ..Series::against(Computer::default()) };
    assert_eq!(series.hint_question(), None);
    let_computer_move(&mut series);
    assert_eq!(series.position().at(series.last_move().unwrap()), Some(Mark::O));
    assert!(!series.can_undo());
    series.swap_sides();
    assert_eq!(series.match_score(), Some(Score::default()));
}

#[test]
fn another_board_keeps_the_score_and_the_match() {
    let mut series = in_a_match();
    play_all(&mut series, STARTER_WINS);
    series.set_variant(Variant::Classic);
    assert_eq!(series.moves().count(), 5);
    series.set_variant(Variant::Ultimate);
    assert_eq!(series.position(), Position::new(Variant::Ultimate, Mark::O));
    assert_eq!((series.score().x, series.match_score()), (1, Some(series.score())));
}

#[test]
fn a_move_beyond_the_classic_board_or_out_of_turn_is_not_made() {
    let mut series = Series::against(Computer::default());
    assert_eq!(series.play(spot(3, 0)), Err(Illegal::WrongBoard));
    series.play_computer(spot(0, 0));
    series.play(spot(1, 1)).unwrap();
    series.play_computer(spot(1, 1));
    assert!(series.moves().eq([spot(1, 1)]));
    assert_eq!(series.position().at(spot(4, 4)), None);
}

#[test]
fn a_hint_is_the_best_move() {
    let mut series = Series::default();
    play_all(&mut series, &[0]);
    assert_eq!(series.hint_question().unwrap().answer(&mut StdRng::seed_from_u64(1)), Some(spot(1, 1)));
}

#[test]
fn whatever_is_done_the_series_can_be_resumed() {
    let mut rng = StdRng::seed_from_u64(1);
    for mut series in [Series::default(), Series::against(Computer::default())] {
        for _ in 0..3_000 {
            let position = series.position();
            let any_move = Question { position, level: Level::Easy }.answer(&mut rng);
            match (rng.random_range(0..200), any_move) {
                (0, _) => series.set_variant(Variant::ALL[rng.random_range(0..2)]),
                (1, _) => series.set_match(rng.random_bool(0.8)),
                (2, _) => series.swap_sides(),
                (3, _) => series.clear_score(),
                (4..12, _) => series.undo(),
                (12, _) | (_, None) => series.reset(),
                (_, Some(spot)) if series.is_computers_turn() => series.play_computer(spot),
                (_, Some(spot)) => series.play(spot).unwrap(),
            }
            let Series { computer, variant, earlier_games, earlier_in_match, .. } = series;
            let moves: Vec<_> = series.moves().collect();
            assert_eq!(
                Series::resume(computer, variant, earlier_games, earlier_in_match, &moves).as_ref(),
                Ok(&series)
            );
        }
    }
}
