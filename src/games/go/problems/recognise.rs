//! Tells a file of problems from a game that only starts with stones on the board.

use super::Problem;
use super::marks::{Rating, side_to_play};
use crate::games::go::record::Collection;

/// The words of a task that names no side, in lower case.
const TASKS: [&str; 3] = ["to play", "to live", "to kill"];

/// The problems of a file that is plainly a collection of them, or has one that says so. Otherwise none.
pub fn evident_problems(collection: &Collection) -> Vec<Problem> {
    if collection.games().iter().any(|game| game.is_from_parlour() || game.handicap() > 0) {
        return Vec::new();
    }
    let problems = Problem::all_in(collection);
    let is_evident = match &problems[..] {
        [only] => collection.games().len() == 1 && says_so(only),
        _ => 2 * problems.len() > collection.games().len(),
    };
    let is_game = |problem: &Problem| problem.record().outcome().is_some();
    if is_evident && !problems.iter().any(is_game) { problems } else { Vec::new() }
}

fn says_so(problem: &Problem) -> bool {
    let (tree, task) = (problem.record().tree(), problem.comment().unwrap_or_default().to_lowercase());
    TASKS.iter().any(|words| task.contains(words))
        || side_to_play(&task).is_some()
        || problem.given_view().is_some()
        || tree.nodes().any(|node| Rating::is_problem_mark(tree.properties(node), problem.learner()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handicap_game_or_a_plain_set_up_is_a_record_and_a_marked_or_many_sided_file_is_not() {
        let count = |sgf| evident_problems(&Collection::from_text(sgf).unwrap()).len();
        let records = [
            "(;HA[2]AB[dd][pp];W[dp]C[Correct])",
            "(;AB[dd][pp]RE[B+R];W[dp])(;AB[dd][pp]RE[W+3.5];W[pd])",
            "(;AB[aa]AW[ba];B[ab])",
            "(;B[dd];W[pp]C[RIGHT])",
            "(;B[dd])(;B[pp])(;AB[aa]C[Black to play];B[bb])",
        ];
        assert_eq!(records.map(count), [0; 5]);
        let problems = [
            "(;AB[aa]AW[ba];B[ab]C[RIGHT])",
            "(;AB[aa]AW[ba]C[Black to Play.];B[ab])",
            "(;AB[aa]AW[ba]VW[aa:dd];B[ab])",
            "(;(;AB[aa]AW[ba];B[ab])(;AB[cc];W[dd]))",
        ];
        assert_eq!(problems.map(count), [1, 1, 1, 2]);
    }
}
