//! Which moves a file makes right, and who is asked for them.

use super::tests::{STRAIGHT_THREE, answer, problems, straight_three, verdict};
use super::*;
use crate::games::go::Colour;
use crate::games::go::record::Collection;

/// The right first moves, and on whose word.
fn key(problem: &Problem) -> String {
    let (key, size) = (AnswerKey::of(problem), problem.record().size());
    let basis = match key.basis() {
        Some(Basis::Marks) => "marks",
        Some(Basis::Solver(_)) => "solver",
        Some(Basis::MainLine) => "main line",
        None => "nobody",
    };
    key.first_moves().iter().map(|&play| size.move_name(play) + " ").collect::<String>() + "by " + basis
}

/// Black's lines on a board where the solver finds no fight.
fn open_board(lines: &str) -> Problem {
    problems(&format!("(;SZ[9]AB[gg]AW[gc]{lines})")).remove(0)
}

#[test]
fn a_line_is_wrong_wherever_in_it_the_mark_stands() {
    for wrong in [
        ";B[ca]WV[];W[ba]",
        ";B[ca];W[ba]WV[]",
        ";B[ca]BM[1]",
        ";B[ca];W[ba]GW[1]",
        ";N[失败图];B[ca];W[ba]",
        ";B[ca];W[ba];C[Wrong]",
        ";B[ca];W[ba]C[Ошибка]",
        ";B[ca];W[ba];B[aa];W[ee]C[Wrong]",
        ";B[ca](;W[aa];B[ba])(;W[ba]C[Wrong])",
        ";B[ca]TE[1];W[ba]C[Wrong]",
        ";B[ca]WV[];W[ba];B[aa]C[RIGHT]",
        ";B[ca]TR[ca];W[ba]",
        ";B[ca];W[ba]C[White lives.]",
    ] {
        assert_eq!(key(&open_board(&format!("({wrong})(;B[ba])"))), "B9 by marks", "{wrong}");
    }
}

#[test]
fn the_opponents_mistake_is_not_the_learners() {
    for reply in ["BM[1];B[ca]", "C[Mistake];B[ca]", "C[White fails]"] {
        assert!(key(&open_board(&format!("(;B[ba];W[aa]{reply})(;B[ca])"))).starts_with("B9 by"), "{reply}");
    }
}

#[test]
fn a_good_result_for_one_side_is_a_bad_one_for_the_other() {
    for (blacks, whites) in [("GB[1]", "GW[2]"), ("C[White dies]", "C[White lives]"), ("C[黑活]", "C[黑死]")]
    {
        let lines = format!("(;B[aa])(;B[ba]{blacks})(;B[ca]{whites})");
        assert_eq!(key(&open_board(&lines)), "B9 by marks");
        assert_eq!(key(&open_board(&lines.replace(";B[", ";W["))), "C9 by marks");
    }
    assert_eq!(key(&open_board("(;B[aa])(;B[ba]GW[1]C[Correct])")), "B9 by marks");
}

#[test]
fn a_hint_never_outweighs_a_mark_nor_spoils_the_only_line() {
    assert_eq!(key(&open_board("(;B[aa]C[White dies])(;B[ba]C[White lives. RIGHT])")), "B9 by marks");
    assert_eq!(key(&open_board(";B[ba]TR[ba]C[White lives]")), "B9 by main line");
}

#[test]
fn a_wrong_mark_deep_in_a_right_line_spoils_only_that_branch() {
    for first in ["", "C[Correct]"] {
        let lines = format!("(;B[ba]{first};W[aa](;B[gg];W[ca]C[Wrong])(;B[ca]))(;B[aa]WV[])");
        assert_eq!(
            ["B9 C9", "B9 G3"].map(|moves| verdict(&lines, moves).unwrap()),
            [Verdict::Right, Verdict::Wrong]
        );
    }
    let ends_wrong = straight_three(";B[ba]C[Correct];W[aa];B[gg]C[Wrong]");
    assert_eq!(answer(&ends_wrong, "B9"), (String::new(), Some(Verdict::Right), true));
}

#[test]
fn the_solver_chooses_among_unmarked_lines_and_otherwise_the_main_line_does() {
    for lines in ["(;B[ca];W[ba])(;B[ba])", "(;B[ba])(;B[ca])", "(;B[aa]WV[])(;B[ca])(;B[ba])"] {
        assert_eq!(key(&straight_three(lines)), "B9 by solver", "{lines}");
        assert_eq!(
            ["B9", "C9"].map(|moves| verdict(lines, moves).unwrap()),
            [Verdict::Right, Verdict::Wrong]
        );
    }
    assert_eq!(key(&straight_three(";B[ba]")), "B9 by main line");
    assert_eq!(key(&open_board("(;B[aa]C[Wrong])(;B[ca];W[ba])(;B[ba])")), "C9 by main line");
}

#[test]
fn the_solver_also_chooses_at_a_later_fork() {
    let lines = ";B[gg]C[Correct];W[hh](;B[ca];W[ba])(;B[ba])";
    assert_eq!(
        ["G3 B9", "G3 C9"].map(|moves| verdict(lines, moves).unwrap()),
        [Verdict::Right, Verdict::Wrong]
    );
}

#[test]
fn the_fate_of_a_few_stones_in_the_open_overrules_only_a_main_line_that_looks_like_a_failure() {
    let atari = |lines| key(&problems(&format!("(;SZ[9]AW[aa:ca][db:eb]AB[ab:cb]{lines})")).remove(0));
    assert_eq!(atari("(;B[dc];W[da])(;B[da])"), "D9 by solver");
    assert_eq!(atari("(;B[dc];W[da];B[ec])(;B[da])"), "D7 by main line");
}

#[test]
fn a_file_that_uses_wv_marks_every_wrong_line_so_the_rest_are_right() {
    assert_eq!(key(&open_board("(;B[aa]WV[])(;B[ca])(;B[ba])")), "C9 B9 by marks");
}

#[test]
fn where_every_line_is_wrong_the_solver_finds_the_move_or_there_is_no_verdict() {
    let lines = "(;B[ca];W[ba]C[Wrong])(;B[aa]WV[])";
    assert_eq!(key(&straight_three(lines)), "B9 by solver");
    let mut attempt = Attempt::new(straight_three(lines));
    let [best] = attempt.solution()[..] else { panic!() };
    assert_ne!(attempt.play(best).unwrap().verdict, Some(Verdict::Wrong));
    assert_eq!(["C9", "G3"].map(|moves| verdict(lines, moves)), [Some(Verdict::Wrong); 2]);
    assert_eq!(key(&straight_three(";B[ba]C[Wrong]")), "by nobody");

    let unknown = open_board(lines);
    assert_eq!(
        ["C9", "B9"].map(|moves| answer(&unknown, moves).1.unwrap()),
        [Verdict::Wrong, Verdict::Unknown]
    );
    let mut set = ProblemSet::new(vec![Question::Problem(unknown)], |_| false).unwrap();
    assert_eq!((set.show_solution(), set.basis, set.score()), (None, None, (0, 0)));
}

#[test]
fn a_try_says_on_whose_word_its_last_move_was_judged() {
    let bases = |moves: &str| {
        let lines = ";B[ba]C[Correct];W[aa](;B[ca])(;B[da])(;B[ea]C[Wrong])";
        let mut attempt = Attempt::new(open_board(lines));
        let basis_after = |name| {
            attempt.play(attempt.game().size().parse_move(name).unwrap()).unwrap();
            attempt.basis().unwrap()
        };
        Vec::from_iter(moves.split(' ').map(basis_after))
    };
    assert_eq!(bases("B9 D9"), [Basis::Marks, Basis::MainLine]);
    assert_eq!(bases("B9 E9"), [Basis::Marks, Basis::Marks]);
}

#[test]
fn an_opening_move_is_played_for_the_opponent_and_is_the_last_move() {
    for (lines, opening) in [
        ("PL[B];W[ee];B[ba]", "E5"),
        ("C[黑先];W[ee];B[ba];W[aa];B[ca]", "E5"),
        (";W[ee]C[Black to play];B[ba]", "E5"),
        (";W[ee]PL[B];B[ba]", "E5"),
        ("PL[B];W[ee];B[ba]C[RIGHT];W[aa]", "E5"),
        ("PL[B];W[ee](;B[ca];W[ba]C[Wrong])(;B[ba])", "E5"),
        (";W[ee](;B[ca];W[ba])(;B[ba]C[RIGHT])", "E5"),
        ("W[ee]PL[B];B[ba]", "E5"),
        (";W[];B[ba];W[aa]", "pass"),
    ] {
        let problem = straight_three(lines);
        let set = ProblemSet::new(vec![Question::Problem(problem.clone())], |_| false).unwrap();
        let game = set.line.game();
        let last = (Colour::White, game.size().parse_move(opening).unwrap());
        assert_eq!((game.to_play(), game.last_move()), (Colour::Black, Some(last)), "{lines}");
        assert!(key(&problem).starts_with("B9 by") && set.is_asking(), "{lines}");
    }
}

#[test]
fn a_side_that_is_named_by_mistake_does_not_take_the_problem_over() {
    for lines in [
        "PL[W];B[ba];W[aa];B[ca]C[+]",
        "PL[W]C[White to play];B[ba](;W[aa];B[ca])(;W[ca];B[aa])",
        "C[白先];B[ba]C[正解图];W[aa]",
        ";B[ba](;W[aa]C[RIGHT])(;W[ca];B[aa]C[RIGHT])",
        ";B[]C[RIGHT];W[ba]",
    ] {
        let problem = straight_three(lines);
        assert_eq!((problem.learner(), problem.opening()), (Colour::Black, None), "{lines}");
    }
    for lines in ["C[Black to play](;W[ba]C[The threat])(;B[ba])", "PL[W]C[Ход черных](;B[ba])(;W[ca])"]
    {
        assert_eq!(key(&kept_and_restored(straight_three(lines))), "B9 by main line", "{lines}");
    }
}

/// Keeps a problem as the queue does, and reads it back.
fn kept_and_restored(problem: Problem) -> Problem {
    let question = Question::Problem(problem);
    let kept = Collection::from_text(&question.to_record().to_sgf()).unwrap();
    let Some(Question::Problem(restored)) = Question::restore(question.id(), &kept) else { panic!() };
    restored
}

#[test]
fn a_branch_for_each_side_gives_two_problems_and_each_can_be_kept() {
    let both = problems(&format!("(;{STRAIGHT_THREE}C[Black to play](;PL[B];B[ba])(;PL[W];W[ba];B[aa]))"));
    let learners = Vec::from_iter(both.into_iter().map(|problem| kept_and_restored(problem).learner()));
    assert_eq!(learners, [Colour::Black, Colour::White]);
}

#[test]
fn an_id_is_of_the_set_up_so_a_kept_problem_with_an_opening_move_is_still_found() {
    let id = |lines| Question::Problem(straight_three(lines)).id();
    let lines = "PL[B];W[ee](;B[ca];W[ba])(;B[ba]C[RIGHT])";
    assert_eq!([id(lines), id("C[Black to play](;W[ba])(;B[ba])")], [id(";W[ee]"); 2]);
    assert_eq!(key(&kept_and_restored(straight_three(lines))), "B9 by marks");
}

#[test]
fn a_huge_tree_or_comment_is_read_in_one_pass() {
    let forks = "(;B[ca])(;B[ba];W[]".repeat(20_000) + &")".repeat(20_000);
    let wide = "(;B[ca];W[ba]C[Wrong])".repeat(20_000) + "(;B[ba])";
    let wordy = format!("(;B[ca])(;B[ba]C[{}])", "RIGHT is 正解,".repeat(20_000) + "RIGHT");
    for lines in [forks, wide, wordy] {
        assert!(key(&straight_three(&lines)).starts_with("B9 by"));
    }
}
