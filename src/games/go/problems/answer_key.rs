//! Which of a problem's moves its author calls right.

use std::collections::HashSet;

use super::Problem;
use super::problem::{annotations, next_moves};
use crate::games::go::record::{NodeId, Properties};

/// The nodes of the right lines, with the moves of both sides.
pub fn right_nodes(problem: &Problem) -> HashSet<NodeId> {
    let tree = problem.record().tree();
    let is_learners = |node| tree.properties(node).mover() == Some(problem.learner());
    // A tesuji of the opponent's is a refutation.
    let is_marked = |node| {
        annotations(tree, node).any(|notes| is_called_right(notes) || (notes.has("TE") && is_learners(node)))
    };
    let mut right = HashSet::from([problem.question()]);
    for marked in problem.moves().filter(|&node| is_marked(node)) {
        tree.ancestors(marked).find(|&node| !right.insert(node));
    }
    // Where the marks end, or if there are none, the learner's first move goes on, with any reply.
    for node in [problem.question()].into_iter().chain(problem.moves()) {
        if right.contains(&node) && !next_moves(tree, node).any(|next| right.contains(&next)) {
            let sound = |&next: &NodeId| is_learners(next) && !tree.properties(next).has("BM");
            right.extend(next_moves(tree, node).find(sound));
            right.extend(next_moves(tree, node).filter(|&next| is_learners(node) && !is_learners(next)));
        }
    }
    right
}

pub fn is_called_right(properties: &Properties) -> bool {
    let mut texts = ["C", "N"].into_iter().filter_map(|name| properties.text(name));
    texts.any(|text| text.split(|letter| ".,:;!?\n。，、！？".contains(letter)).any(says_right))
}

/// "Also correct" does, but neither "not correct" nor "the correct move is A".
fn says_right(phrase: &str) -> bool {
    let lower = phrase.to_lowercase();
    let words: Vec<_> =
        lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_denied = words.iter().any(|word| ["not", "isn", "no", "almost", "nearly"].contains(word));
    let is_english = match words[..] {
        ["right"] => true,
        [.., label, "is", "correct"] if label.len() == 1 => false,
        [.., "correct"] => !is_denied,
        ["correct", ..] => !words.contains(&"is"),
        _ => false,
    };
    let denies_or_points_elsewhere = [
        "不正",
        "不是",
        "非正",
        "ではな",
        "ではあり",
        "解は",
        "解是",
        "解为",
        "解在",
        "不如",
        "相比",
        "见正解",
        "より",
    ];
    let is_chinese_or_japanese = phrase.contains("正解")
        && !denies_or_points_elsewhere.into_iter().any(|words| phrase.contains(words));
    let is_tagged = phrase.split(|letter: char| !letter.is_ascii_uppercase()).any(|word| word == "RIGHT");
    is_english || is_chinese_or_japanese || (is_tagged && !is_denied)
}
