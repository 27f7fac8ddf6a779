//! Works out who is asked to play in a set-up position, and whether the opponent moves first.

use super::lines::{last_mover, moves_below, next_moves, notes_after};
use super::marks::{Rating, side_to_play};
use super::ratings::Ratings;
use crate::games::go::Colour;
use crate::games::go::record::{NodeId, Record, Tree};

#[derive(Clone, Copy, Debug)]
pub struct Sides {
    /// The side to play as the stones are set up, by `PL` and the first moves alone.
    pub turn: Colour,
    pub learner: Colour,
    /// The opponent's move that is played before the learner is asked.
    pub opening: Option<NodeId>,
}

impl Sides {
    /// One for each problem of the position: none if no move follows, and two if each side has its own branch.
    pub fn all_at(record: &Record, set_up: NodeId) -> Vec<Sides> {
        let tree = record.tree();
        let plain = |turn| Sides { turn, learner: turn, opening: None };
        let firsts = Vec::from_iter(next_moves(tree, set_up));
        let starts = |colour: &Colour| firsts.iter().any(|&first| mover(tree, first) == Some(*colour));
        let notes = Vec::from_iter([set_up].into_iter().chain(notes_after(tree, set_up)));
        let player = notes.iter().rev().find_map(|&node| tree.properties(node).player());
        let main = firsts.first().and_then(|&first| mover(tree, first));
        let Some(turn) = player.filter(starts).or(main) else { return Vec::new() };
        let title = tree.parent(set_up).filter(|_| !tree.has_siblings(set_up));
        let task = notes.iter().chain(&title).find_map(|&node| task_in(tree, node));
        // Where `PL` and the task disagree, the main line settles it.
        let named = task.filter(|&task| main == Some(task)).or(player).or(task);
        let named = named.or_else(|| tree.properties(title?).player());
        let has_branch = |colour| {
            let mut heads = notes.last().into_iter().flat_map(|&fork| tree.children(fork));
            heads.any(|head| {
                let properties = tree.properties(head);
                (properties.player() == Some(colour) && !properties.changes_stones())
                    && next_moves(tree, head).any(|first| mover(tree, first) == Some(colour))
            })
        };
        if let Some(&opening) = firsts.first().filter(|_| !starts(&!turn) && !has_branch(turn))
            && firsts.iter().all(|&first| is_opening(record, first, named, firsts.len() == 1))
        {
            return vec![Sides { turn, learner: !turn, opening: Some(opening) }];
        }
        if Colour::BOTH.into_iter().all(has_branch) && player.is_none() {
            return vec![plain(turn), plain(!turn)];
        }
        vec![Sides { learner: named.filter(starts).unwrap_or(turn), ..plain(turn) }]
    }

    /// For a node that has the opponent's last move beside the stones that it sets up.
    pub fn after_move(record: &Record, set_up: NodeId) -> Option<Sides> {
        let tree = record.tree();
        let learner = named_in(tree, set_up).filter(|&named| mover(tree, set_up) == Some(!named))?;
        let is_answered = next_moves(tree, set_up).any(|next| mover(tree, next) == Some(learner));
        is_answered.then_some(Sides { turn: learner, learner, opening: None })
    }
}

fn mover(tree: &Tree, node: NodeId) -> Option<Colour> {
    tree.properties(node).mover()
}

/// The side that a node gives the turn to, by `PL` or in words.
fn named_in(tree: &Tree, node: NodeId) -> Option<Colour> {
    tree.properties(node).player().or_else(|| task_in(tree, node))
}

fn task_in(tree: &Tree, node: NodeId) -> Option<Colour> {
    ["C", "N"].into_iter().find_map(|name| side_to_play(&tree.properties(node).text(name)?))
}

/// Whether a first move only sets the question for the other side.
///
/// Many files name the wrong side, so the lines must bear the name out: the answer ends with the learner's move.
fn is_opening(record: &Record, first: NodeId, named: Option<Colour>, is_only_move: bool) -> bool {
    let tree = record.tree();
    let Some((opener, play)) = tree.properties(first).played(record.size()) else { return false };
    let learner = !opener;
    let answers = Vec::from_iter(next_moves(tree, first).filter(|&next| mover(tree, next) == Some(learner)));
    let mut after = [first].into_iter().chain(notes_after(tree, first));
    let named = after.find_map(|node| named_in(tree, node)).or(named);
    let is_pass = play.point().is_none();
    let may_be = named.map_or(is_only_move && (is_pass || answers.len() > 1), |named| named == learner);
    if !may_be || answers.is_empty() || Rating::of_move(record, first, opener).is_right() {
        return false;
    }
    let ratings = Ratings::below(record, first, learner);
    let is_praised = |colour| {
        moves_below(tree, first)
            .any(|node| mover(tree, node) == Some(colour) && ratings.of_move(node).is_right())
    };
    let lines = Vec::from_iter(answers.iter().map(|&answer| ratings.of_line(answer)));
    let has_a_choice = lines.iter().min() != lines.iter().max();
    if is_pass {
        true
    } else if named.is_none() {
        has_a_choice && is_praised(learner) && !is_praised(opener)
    } else {
        has_a_choice && !is_praised(opener) || is_praised(learner) || last_mover(tree, first) == Some(learner)
    }
}
