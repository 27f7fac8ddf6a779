//! Proves the problems in `assets/problems` again, from their files alone.

use std::collections::BTreeSet;
use std::path::Path;

use parlour::internals::go::problems::{Attempt, Limits, Problem, Solver, Source, Verdict};
use parlour::internals::go::record::NodeId;
use parlour::internals::go::{Colour, Game, Move, Point};
use parlour::internals::open_record;

const FILES: [&str; 5] =
    ["capturing", "ladders-and-nets", "connecting-and-cutting", "life-and-death", "capturing-races"];

fn problems(file: &str) -> Vec<Problem> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/problems/{file}.sgf"));
    let collection = open_record(&path).unwrap();
    assert!(collection.games().iter().all(|game| game.warnings().is_empty()));
    let problems = Problem::all_in(&collection);
    assert_eq!(problems.len(), collection.games().len());
    problems
}

fn text(problem: &Problem, name: &str) -> String {
    problem.record().tree().properties(NodeId::ROOT).text(name).unwrap()
}

/// The number of moves in the shortest line from `node` that ends in `RIGHT`.
fn shortest(problem: &Problem, node: NodeId) -> Option<usize> {
    let tree = problem.record().tree();
    let is_end = tree.properties(node).text("C").is_some_and(|comment| comment == "RIGHT");
    if is_end {
        Some(0)
    } else {
        tree.children(node).filter_map(|child| Some(1 + shortest(problem, child)?)).min()
    }
}

/// After the right `moves`, a move of `choices` is accepted just if it wins, and a first move is refuted if not.
fn prove(problem: &Problem, solver: &mut Solver, moves: &[Move], choices: &[Point]) {
    let attempt = || {
        let mut attempt = Attempt::new(problem.clone());
        moves.iter().for_each(|&play| drop(attempt.play(play).unwrap()));
        attempt
    };
    let (game, name): (Game, _) = (attempt().game().clone(), text(problem, "GN"));
    assert_eq!(solver.wins_by(&game, Move::Pass), Some(false), "{name}: {moves:?}");
    for play in choices.iter().map(|&point| Move::Place(point)).filter(|&play| game.check(play).is_ok()) {
        let (wins, line) = (solver.wins_by(&game, play).unwrap(), [moves, &[play]].concat());
        if !wins && !moves.is_empty() {
            continue;
        }
        let mut attempt = attempt();
        let answer = attempt.play(play).unwrap();
        assert_eq!(
            (answer.source, answer.verdict != Some(Verdict::Wrong)),
            (Source::File, wins),
            "{name}: {line:?}"
        );
        match answer.verdict {
            None => {
                let region = solver.region(attempt.game());
                prove(problem, solver, &line, &region);
            }
            Some(Verdict::Right) => assert_eq!(answer.line, []),
            _ => assert_eq!(
                (answer.line.len(), solver.winner(attempt.game())),
                (1, Some(Colour::White)),
                "{name}: {line:?}"
            ),
        }
    }
}

fn prove_all(file: &str) {
    for problem in problems(file) {
        let (game, marked): (_, Vec<_>) = (problem.position(), problem.marks().into_keys().collect());
        assert_eq!(BTreeSet::from_iter(&game.board().group(marked[0])), BTreeSet::from_iter(&marked));
        let mut solver = Solver::new(&game, marked[0], Limits::USUAL).unwrap();
        prove(&problem, &mut solver, &[], &problem.view().points().collect::<Vec<_>>());
    }
}

#[test]
fn capturing() {
    prove_all(FILES[0]);
}

#[test]
fn ladders_and_nets() {
    prove_all(FILES[1]);
}

#[test]
fn connecting_and_cutting() {
    prove_all(FILES[2]);
}

#[test]
fn life_and_death() {
    prove_all(FILES[3]);
}

#[test]
fn capturing_races() {
    prove_all(FILES[4]);
}

#[test]
fn there_are_300_of_five_grades_no_two_alike_and_many_are_long() {
    let all: Vec<_> = FILES.into_iter().flat_map(problems).collect();
    assert_eq!(all.iter().map(Problem::shape).collect::<BTreeSet<_>>().len(), 300);
    assert_eq!(all.iter().map(|problem| text(problem, "GN")).collect::<BTreeSet<_>>().len(), all.len());
    for grade in ["1", "2", "3", "4", "5"] {
        assert_eq!(all.iter().filter(|problem| text(problem, "DI") == grade).count(), 60);
    }
    let taking =
        |moves| all.iter().filter(|problem| shortest(problem, NodeId::ROOT).unwrap() >= moves).count();
    assert!(taking(3) >= 150 && taking(7) >= 50, "{} and {}", taking(3), taking(7));
}
