use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::go::testing::{diagram, symbols};
use crate::games::go::{Rules, Size};

/// The target is the first stone in lower case.
fn solver(text: &str, first: Colour) -> (Game, Solver) {
    let mut game = diagram(Rules::Japanese, text);
    game.set_to_play(first);
    let (target, _) = symbols(text).1.into_iter().find(|&(_, symbol)| "xo".contains(symbol)).unwrap();
    let solver = Solver::new(&game, target, Limits::USUAL).unwrap();
    (game, solver)
}

/// The moves that win for Black, and those that win for White if White is first.
fn answers(text: &str) -> [String; 2] {
    Colour::BOTH.map(|first| {
        let (game, mut solver) = solver(text, first);
        if solver.wins_by(&game, Move::Pass).unwrap() {
            return "tenuki".into();
        }
        let moves = solver.winning_moves(&game).unwrap();
        moves.iter().map(|&point| game.size().point_name(point)).collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn an_eye_of_three_or_a_bulky_five_has_one_vital_point() {
    let straight_three = "
        . . . . . .
        X X X X X .
        o O O O X .
        . . . O X .";
    assert_eq!(answers(straight_three), ["B1", "B1"]);
    let bulky_five = "
        . . . . . .
        X X X X . .
        o O O X X .
        . . O O X .
        . . . O X .";
    assert_eq!(answers(bulky_five), ["B1", "B1"]);
}

#[test]
fn a_straight_four_is_alive_and_a_square_four_is_dead() {
    let straight = "
        . . . . . . .
        X X X X X X .
        o O O O O X .
        . . . . O X .";
    assert_eq!(answers(straight), ["", "tenuki"]);
    let square = "
        . . . . .
        X X X X .
        o O O X .
        . . O X .
        . . O X .";
    assert_eq!(answers(square), ["tenuki", ""]);
}

#[test]
fn six_on_the_second_line_die_seven_are_unsettled_and_eight_live() {
    let row = |stones: usize| {
        let (width, white) = (stones + 4, format!("o{}", "O".repeat(stones - 1)));
        let [empty, wall] = [".".repeat(width), "X".repeat(width)];
        answers(&format!("{empty}\n{wall}\nXX{white}XX\nX{}X", ".".repeat(width - 2)))
    };
    assert_eq!(row(6), ["tenuki", ""]);
    assert!(row(7).iter().all(|moves| !moves.is_empty() && moves != "tenuki"), "{:?}", row(7));
    assert_eq!(row(8), ["", "tenuki"]);
}

#[test]
fn a_seki_saves_the_target() {
    let seki = "
        . . . . . . . .
        X X X X X X X .
        o O O O O O X .
        . X X X . O X .";
    assert_eq!(answers(seki), ["", "tenuki"]);
}

#[test]
fn a_ladder_is_read_across_the_board_and_a_stone_in_its_path_breaks_it() {
    let ladder = "
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . + .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . X o . . . . . .
        . . X X . . . . .
        . . . . . . . . .";
    let works = |text: &str| {
        let (game, mut solver) = solver(text, Colour::Black);
        solver.wins_by(&game, game.size().parse_move("C4").unwrap()).unwrap()
    };
    assert!(works(ladder));
    assert!(!works(&ladder.replace('+', "O")));
}

#[test]
fn a_snapback_takes_the_stones() {
    let snapback = "
        . . . . . . .
        . X X X X O .
        . X o O X O .
        . X . . O O .";
    assert_eq!(answers(snapback)[0], "D1");
}

#[test]
fn a_ko_is_no_success_for_the_side_that_starts() {
    // The rectangular six in the corner is a ko while it has one outside liberty, and lives with two.
    let one_liberty = "
        . . . . . .
        X X X X X .
        o O O O X .
        . . . O X X
        . . . O . X";
    let (game, mut solver) = solver(one_liberty, Colour::Black);
    assert_eq!(solver.winner(&game), Some(Colour::White));
    assert_ne!(answers(one_liberty)[1], "tenuki");
    assert_eq!(answers(&one_liberty.replace("O X X", "O . X"))[1], "tenuki");
}

#[test]
fn past_its_limit_it_gives_no_answer() {
    let game = diagram(Rules::Japanese, "......\nXXXXX.\nOOOOX.\n...OX.\n...OX.");
    let target = Point { x: 0, y: 2 };
    let winner = |positions| Solver::new(&game, target, Limits { positions, ..Limits::USUAL })?.winner(&game);
    assert_eq!((winner(3), winner(3000)), (None, Some(Colour::Black)));
}

/// The stones, the turn, the ko, the defender's captures and the ko threats that are left.
type Key = (Vec<String>, Colour, Option<Point>, u32, u8);

/// Tries every line under the real rules, and knows nothing of eyes or of safe points.
struct Minimax {
    goal: Goal,
    region: Vec<Point>,
    known: HashMap<Key, Colour>,
}

impl Minimax {
    fn winner(&mut self, game: &mut Game, ko_threats: u8) -> Colour {
        let (Goal { target, defender, ko_master, .. }, mover) = (self.goal, game.to_play());
        let liberties = game.board().liberties_of(target);
        if liberties.is_empty() {
            return !defender;
        } else if liberties.iter().any(|point| !self.region.contains(point)) {
            return defender;
        } else if game.captures()[defender] > 24 {
            return ko_master;
        }
        let key = (game.board().rows(), mover, game.ko(), game.captures()[defender], ko_threats);
        if let Some(&winner) = self.known.get(&key) {
            return winner;
        }
        let moves = self.region.clone().into_iter().map(Move::Place);
        let wins =
            moves.chain((mover == defender || game.ko().is_some()).then_some(Move::Pass)).any(|play| {
                let takes_back =
                    mover == ko_master && ko_threats > 0 && game.ko().map(Move::Place) == Some(play);
                (takes_back || game.check(play).is_ok()) && {
                    game.force(mover, play).unwrap();
                    let winner = self.winner(game, ko_threats - u8::from(takes_back));
                    game.undo();
                    winner == mover
                }
            });
        *self.known.entry(key).or_insert(if wins { mover } else { !mover })
    }
}

#[test]
fn it_agrees_with_plain_minimax_on_random_fights() {
    let (rng, size) = (&mut StdRng::seed_from_u64(1), Size::square(6).unwrap());
    let (points, mut wins): (Vec<_>, _) = (size.points().collect(), [0, 0]);
    while wins[0].min(wins[1]) < 100 {
        let mut played = Game::new(size, Rules::Japanese, Rules::Japanese.usual_komi(0));
        for _ in 0..rng.random_range(30..70) {
            played.play(Move::Place(*points.choose(rng).unwrap())).ok();
        }
        let mut game = diagram(Rules::Japanese, &played.board().rows().join("\n"));
        let limits = Limits { empty_points: 5, ..Limits::USUAL };
        let Some(mut solver) = Solver::new(&game, *points.choose(rng).unwrap(), limits) else { continue };
        let region = solver.region(&game);
        if region.len() - game.board().group(solver.target()).len() > 7 {
            continue;
        }
        let mut minimax = Minimax { goal: solver.goal, region, known: HashMap::new() };
        let winner = minimax.winner(&mut game, 3);
        assert_eq!(solver.winner(&game), Some(winner), "{:?}\n{}", solver.goal, game.board());
        wins[usize::from(winner == solver.defender())] += 1;
    }
}
