//! What a controller may ask of a search, and the further figures that it gets.

use super::*;
use crate::games::go::engine::{MoveList, Restrictions, SearchOptions};

fn list(colour: Colour, names: &str, plies: usize) -> MoveList {
    let size = Size::square(5).unwrap();
    MoveList {
        colour,
        moves: names.split_whitespace().map(|name| size.parse_move(name).unwrap()).collect(),
        plies,
    }
}

fn keen_on_the_centre() -> MadeUp {
    MadeUp::new(|game, evaluation| favour(game, evaluation, "C3", 1000.0))
}

/// The names of each candidate's line.
fn lines(engine: &mut Neural, allowed: Vec<MoveList>, avoided: Vec<MoveList>) -> Vec<Vec<String>> {
    let game = empty(5);
    engine.set_options(&SearchOptions {
        restrictions: Restrictions { allowed, avoided },
        ..SearchOptions::default()
    });
    let names = |line: Vec<Move>| line.into_iter().map(|play| game.size().move_name(play)).collect();
    analyse(engine, &game, 300).candidates.into_iter().map(|candidate| names(candidate.line)).collect()
}

#[test]
fn a_move_is_avoided_for_so_many_plies_and_by_that_search_alone() {
    let mut engine = keen_on_the_centre().engine(1);
    for plies in [0, 1, 3, 0] {
        let avoided = Colour::BOTH.map(|colour| list(colour, "C3", plies)).to_vec();
        let allowed = vec![
            list(Colour::Black, "A1 C3", 1),
            list(Colour::White, "E5 C3", 2),
            list(Colour::Black, "B1", 0),
        ];
        let (allowed, avoided) = if plies > 0 { (allowed, avoided) } else { Default::default() };
        let found = lines(&mut engine, allowed, avoided);
        assert_eq!(found[0].iter().position(|name| name == "C3"), Some(plies), "{found:?}");
    }
}

#[test]
fn only_allowed_moves_are_searched_and_a_side_with_none_passes() {
    let allowed = vec![list(Colour::Black, "A1 B1", 1), list(Colour::White, "A1", 2)];
    let found = lines(&mut keen_on_the_centre().engine(1), allowed, Vec::new());
    let mut starts: Vec<_> = found.iter().map(|line| line[..2].join(" ")).collect();
    starts.sort();
    assert_eq!(starts, ["A1 pass", "B1 A1"]);
    let nothing = vec![list(Colour::Black, "", 1)];
    assert_eq!(lines(&mut keen_on_the_centre().engine(1), nothing, Vec::new())[0][0], "pass");
}

#[test]
fn a_hotter_or_a_wider_root_looks_at_more_moves() {
    let usual = SearchOptions::default();
    let [usual, hot, wide] = [
        usual.clone(),
        SearchOptions { root_temperature: 5.0, ..usual.clone() },
        SearchOptions { root_widening: 1.0, ..usual },
    ]
    .map(|options| {
        let mut engine = keen_on_the_centre().engine(1);
        engine.set_options(&options);
        analyse(&mut engine, &empty(5), 1000).candidates.len()
    });
    assert!(usual < hot && usual < wide, "{usual} {hot} {wide}");
}

#[test]
fn an_advantage_is_that_of_the_side_to_play_at_the_root() {
    for colour in Colour::BOTH {
        let (network, mut game) = (MadeUp::flat(), empty(5));
        let mut engine = network.engine(10);
        game.set_to_play(colour);
        engine.set_options(&SearchOptions { advantage: 1.5, ..SearchOptions::default() });
        choose(&mut engine, &game);
        let is_right = |call: &Call| call.advantage == if call.to_play == colour { 1.5 } else { -1.5 };
        assert!(network.calls().len() > 5 && network.calls().iter().all(is_right));
    }
}

#[test]
fn a_candidates_score_deviation_is_the_networks_where_the_search_agrees() {
    let network = MadeUp::new(|game, evaluation| {
        favour(game, evaluation, "C3", 1000.0);
        set_value(evaluation, 0.5, 4.0);
        evaluation.score_deviation = 7.0;
    });
    let best = analyse(&mut network.engine(1), &empty(5), 50).candidates.remove(0);
    let details = best.details.unwrap();
    assert!((details.score_deviation - 7.0).abs() < 0.01 && details.prior > 0.97, "{details:?}");
    assert_eq!((details.line_visits[0], details.line_visits.len()), (best.visits, best.line.len()));
}
