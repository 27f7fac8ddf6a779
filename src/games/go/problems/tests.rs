use super::*;
use crate::games::go::engine::{Effort, Stop};
use crate::games::go::record::Collection;
use crate::games::go::testing::embedded_engine;
use crate::games::go::{Colour, Illegal, Move, Point};

/// White's four stones have an eye of three points at A9, B9 and C9, so B9 kills.
pub const STRAIGHT_THREE: &str = "SZ[9]AW[ab:db][da]AB[ac:ec][eb][ea]";

pub fn problems(sgf: &str) -> Vec<Problem> {
    Problem::all_in(&Collection::from_text(sgf).unwrap())
}

pub fn straight_three(lines: &str) -> Problem {
    problems(&format!("(;{STRAIGHT_THREE}{lines})")).remove(0)
}

/// The answer to the last of the learner's `moves`, as its line, its verdict and whether the file gave it.
pub fn answer(problem: &Problem, moves: &str) -> (String, Option<Verdict>, bool) {
    let (mut attempt, size) = (Attempt::new(problem.clone()), problem.record().size());
    let answers: Vec<_> =
        moves.split(' ').map(|name| attempt.play(size.parse_move(name).unwrap()).unwrap()).collect();
    let (last, earlier) = answers.split_last().unwrap();
    assert!(earlier.iter().all(|answer| answer.verdict.is_none()), "{earlier:?}");
    let line: Vec<_> = last.line.iter().map(|&play| size.move_name(play)).collect();
    (line.join(" "), last.verdict, last.source == Source::File)
}

pub fn verdict(lines: &str, moves: &str) -> Option<Verdict> {
    answer(&straight_three(lines), moves).1
}

#[test]
fn problems_are_the_games_of_a_file_or_the_branches_of_a_root() {
    let found =
        |sgf| problems(sgf).iter().map(|problem| (problem.comment(), problem.learner())).collect::<Vec<_>>();
    let expected = [(Some("1".into()), Colour::Black), (Some("2".into()), Colour::White)];
    assert_eq!(found("(;AB[aa]C[1];B[bb])(;AB[aa]C[2];W[bb])"), expected);
    assert_eq!(found("(;C[A book](;AB[aa]C[1];B[bb])(;AB[aa]C[2];W[bb]))"), expected);
    assert_eq!(
        found("(;(;N[Chapter];AB[aa]C[1];C[Look];B[bb])(;AB[aa]C[2];PL[W](;W[bb])(;W[cc])))"),
        expected
    );
    assert_eq!(found("(;B[aa];W[bb];AB[cc];B[dd])(;AB[aa])"), []);
}

#[test]
fn a_problem_starts_at_its_question() {
    let game = straight_three(";B[ba]C[RIGHT]").position();
    assert_eq!((game.move_count(), game.to_play(), game.board().stones().count()), (0, Colour::Black, 12));
}

#[test]
fn the_view_is_that_of_vw_or_else_the_corner() {
    let corners = |sgf| {
        problems(sgf)
            .iter()
            .map(|problem| problem.view())
            .map(|view| [view.top_left, view.bottom_right].map(|Point { x, y }| (x, y)))
            .next()
            .unwrap()
    };
    assert_eq!(corners("(;VW[bb:fg](;AB[cc];B[dd]))"), [(1, 1), (5, 6)]);
    assert_eq!(corners("(;AB[pc]AW[qd];B[qf])"), [(14, 0), (18, 6)]);
    assert_eq!(corners("(;VW[]AB[jj];B[jk])"), [(8, 8), (10, 11)]);
}

#[test]
fn a_comment_or_te_marks_the_right_line_and_otherwise_it_is_the_main_line() {
    for mark in ["C[RIGHT]", "C[正解]", "TE[1]", "N[Correct]", ";C[Correct]", "(;C[Correct])(;C[Why?])"] {
        let lines = format!("(;B[aa];W[ba])(;B[ba]{mark})");
        assert_eq!(
            [verdict(&lines, "B9"), verdict(&lines, "A9")],
            [Some(Verdict::Right), Some(Verdict::Wrong)],
            "{mark}"
        );
    }
    for mark in ["C[Not correct]", "C[不正解]", ";W[ba]TE[1]"] {
        let lines = format!("C[Find the move that is correct](;B[ba])(;B[aa]{mark})");
        assert_eq!(
            [verdict(&lines, "B9"), verdict(&lines, "A9")],
            [Some(Verdict::Right), Some(Verdict::Wrong)],
            "{mark}"
        );
    }
    assert_eq!(verdict("(;B[aa]BM[1];W[ba])(;B[ba])", "B9"), Some(Verdict::Right));
}

#[test]
fn a_line_that_is_also_right_leaves_the_main_line_right_unless_another_is_marked() {
    let verdicts = |lines| ["B9", "C9", "A9"].map(|moves| verdict(lines, moves) == Some(Verdict::Right));
    assert_eq!(verdicts("(;B[ba])(;B[ca]C[Also correct])(;B[aa])"), [true, true, false]);
    assert_eq!(verdicts("(;B[ba])(;B[ca]C[Also correct])(;B[aa]C[Correct])"), [false, true, true]);
    let later = ";B[ba]C[Correct];W[aa](;B[ca])(;B[gg]C[Also correct])";
    assert_eq!(["B9 C9", "B9 G3"].map(|moves| verdict(later, moves)), [Some(Verdict::Right); 2]);
}

#[test]
fn a_note_that_opens_a_branch_speaks_of_that_branch() {
    for (lines, before) in [
        ("(;N[失败];B[gg];W[ca])(;N[正解];B[ca])", ""),
        ("(;N[失败];B[gg];W[ca])(;C[Look];N[正解图];C[Look again];B[ca])", ""),
        ("(;PL[B];B[gg];W[ca])(;PL[B];B[ca]C[RIGHT])", ""),
        (";C[Find the one that is correct](;B[gg];W[ca])(;B[ca]C[RIGHT])", ""),
        (";B[ba];W[aa](;C[Wrong];B[gg];W[ca])(;C[Correct];B[ca])", "B9 "),
    ] {
        let verdicts = ["C9", "G3"].map(|last| verdict(lines, &format!("{before}{last}")));
        assert_eq!(verdicts, [Some(Verdict::Right), Some(Verdict::Wrong)], "{lines}");
        assert_eq!(problems(&format!("(;{STRAIGHT_THREE}{lines})")).len(), 1, "{lines}");
    }
    let mut attempt = Attempt::new(straight_three(";B[ba];W[aa](;C[Too slow];B[gg])(;C[Correct];B[ca])"));
    let comments = ["B9", "C9"].map(|name| {
        attempt.play(attempt.game().size().parse_move(name).unwrap()).unwrap();
        attempt.comment()
    });
    assert_eq!(comments, [None, Some("Correct".into())]);
}

#[test]
fn lines_that_are_each_written_out_from_the_first_move_are_read_together() {
    let problem = straight_three(
        "(;B[ba]N[失败];W[aa];B[gg];W[ca];B[hh])(;B[ba]N[正解];W[aa];B[ca])(;B[ba]N[正解];W[aa];B[ff])",
    );
    for right in ["B9 C9", "B9 F4"] {
        assert_eq!(answer(&problem, right), (String::new(), Some(Verdict::Right), true));
    }
    assert_eq!(answer(&problem, "B9 G3"), ("C9 H2".into(), Some(Verdict::Wrong), true));
    assert_eq!(answer(&problem, "C9"), ("B9".into(), Some(Verdict::Wrong), false));
}

#[test]
fn the_learner_is_the_side_that_pl_names_if_it_has_a_first_move() {
    let learner = |lines| straight_three(lines).learner();
    assert_eq!(["PL[B](;W[ba]C[The threat])(;B[ba])", "PL[W];B[ba]"].map(learner), [Colour::Black; 2]);
}

#[test]
fn each_move_of_a_right_line_is_answered_until_it_ends() {
    for lines in [
        "(;B[ba];W[aa](;B[gg];W[ca])(;B[ca]C[RIGHT]))",
        "(;B[gg])(;B[ba]C[正解];W[aa](;B[ca])(;B[gg];W[ca]))",
    ] {
        let problem = straight_three(lines);
        assert_eq!(answer(&problem, "B9"), ("A9".into(), None, true));
        assert_eq!(answer(&problem, "B9 C9"), (String::new(), Some(Verdict::Right), true));
        assert_eq!(answer(&problem, "B9 G3"), ("C9".into(), Some(Verdict::Wrong), true));
    }
}

#[test]
fn a_wrong_move_is_shown_all_of_its_refutation_and_the_comment_at_its_end() {
    let problem = straight_three("(;B[ba])(;B[aa];W[ba];B[gg];W[hh]C[Two eyes])");
    assert_eq!(answer(&problem, "A9"), ("B9 G3 H2".into(), Some(Verdict::Wrong), true));
    let mut attempt = Attempt::new(problem);
    let size = attempt.game().size();
    assert_eq!(attempt.play(size.parse_move("A8").unwrap()), Err(Illegal::Occupied));
    attempt.play(size.parse_move("A9").unwrap()).unwrap();
    assert_eq!((attempt.comment().as_deref(), attempt.game().move_count()), (Some("Two eyes"), 4));
}

#[test]
fn the_solver_refutes_a_move_that_the_file_lacks_or_leaves_unanswered() {
    for (lines, wrong) in [(";B[ba]", "C9"), (";B[ba]", "G3"), (";B[ba]", "pass"), ("(;B[ba])(;B[aa])", "A9")]
    {
        assert_eq!(answer(&straight_three(lines), wrong), ("B9".into(), Some(Verdict::Wrong), false));
    }
}

#[test]
fn the_solver_accepts_a_move_that_works_as_well_as_the_files() {
    // Seven stones on the second line die by a hane at either end.
    let problem = problems("(;SZ[11]AW[cb:ib]AB[ac:kc][ab:bb][jb:kb][aa][ka];B[ca])").remove(0);
    let (reply, verdict, is_from_file) = answer(&problem, "J11");
    assert_eq!((verdict, is_from_file), (None, false), "{reply}");
    let mut attempt = Attempt::new(problem.clone());
    let mut solver = Solver::new(&problem.position(), Point { x: 2, y: 1 }, Limits::USUAL).unwrap();
    let verdict = (0..20).find_map(|_| {
        let last = *solver.winning_moves(attempt.game()).unwrap().last().unwrap();
        attempt.play(Move::Place(last)).unwrap().verdict
    });
    assert_eq!(verdict, Some(Verdict::Right));
}

#[test]
fn the_solver_keeps_out_if_it_disagrees_with_the_file() {
    assert_eq!(answer(&straight_three(";B[aa]"), "C9"), (String::new(), Some(Verdict::Wrong), true));
}

#[test]
fn the_engine_refutes_what_nothing_else_does_though_the_rest_of_the_board_is_empty() {
    // With a right move that the solver finds wrong, it keeps out.
    let lower_right = "(;SZ[19]AW[pr:sr][ps]AB[oq:sq][or][os](;B[rs]C[RIGHT])(;B[ss]C[RIGHT]))";
    let mut attempt = Attempt::new(problems(lower_right).remove(0));
    let [wrong, reply] = ["K10", "S1"].map(|name| attempt.game().size().parse_move(name).unwrap());
    assert!(attempt.play(wrong).unwrap().lacks_refutation());
    let mut engine = embedded_engine();
    let answer = attempt.refute(&mut engine, Effort::Visits(100), &Stop::default()).unwrap();
    assert_eq!(answer, Answer { line: vec![reply], verdict: Some(Verdict::Wrong), source: Source::Engine });
    assert_eq!(attempt.game().last_move(), Some((Colour::White, reply)));
}

#[test]
fn a_shape_is_the_same_when_turned_mirrored_shifted_or_with_colours_swapped() {
    let shape = |stones: &str| problems(&format!("(;{stones};B[])")).remove(0).shape();
    let first = shape("AB[aa][ba][ca]AW[ab]");
    for same in
        ["AB[jj][kj][lj]AW[jk]", "AB[aa][ab][ac]AW[ba]", "AB[aa][ba][ca]AW[cb]", "AW[ss][sr][sq]AB[rq]"]
    {
        assert_eq!(shape(same), first, "{same}");
    }
    assert_ne!(shape("AB[aa][ba][ca]AW[bb]"), first);
    assert_ne!(shape("AB[aa][ba]AW[ca][ab]"), first);
}

#[test]
fn a_very_long_line_does_not_overflow_the_stack() {
    let sgf = format!("(;AB[aa]{}{}C[RIGHT])", ";C[.]".repeat(50_000), ";B[];W[]".repeat(50_000));
    assert_eq!(answer(&problems(&sgf).remove(0), "pass"), ("pass".into(), None, true));
}
