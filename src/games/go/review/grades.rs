//! How good each judged move of a record is, in its variations too.

use std::collections::HashMap;

use super::{Judge, Loss, MOST_POSITIONS, Position, is_reviewed, stored};
use crate::games::go::record::{Cursor, NodeId, Record};

/// Each is replayed, whenever the record changes.
const MOST_GRADED: usize = 5 * MOST_POSITIONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Good,
    /// It loses at least half of what a mistake does.
    Inaccuracy,
    Mistake,
}

/// The grade of each move that has an evaluation before it and after it, by its node.
pub fn grades(record: &Record) -> HashMap<NodeId, Grade> {
    let Some(judge) = stored::judge(record) else { return HashMap::new() };
    let (tree, mut cursor) = (record.tree(), Cursor::new(record));
    let judged =
        tree.nodes().filter(|&node| is_reviewed(tree, node) && stored::has_evaluation(tree.properties(node)));
    let positions: HashMap<_, _> = judged
        .take(MOST_GRADED)
        .map(|node| (node, Position::at(record, &mut cursor, node, Some(&judge))))
        .collect();
    let graded = positions.values().filter_map(|after| {
        let before = tree.ancestors(after.node).skip(1).find(|&above| is_reviewed(tree, above))?;
        Some((after.node, grade(positions.get(&before)?, after, &judge, record.size().area())?))
    });
    graded.collect()
}

fn grade(before: &Position, after: &Position, judge: &Judge, area: usize) -> Option<Grade> {
    let Loss { win_rate, points } = Loss::of(before, after)?;
    let is_mistake = |times: f32| {
        let loss = Loss { win_rate: times * win_rate, points: points.map(|points| times * points) };
        !after.is_best_after(before) && judge.is_mistake(loss, after.move_number, area)
    };
    Some(match [1.0, 2.0].map(is_mistake) {
        [true, _] => Grade::Mistake,
        [_, true] => Grade::Inaccuracy,
        _ => Grade::Good,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::review::Evaluation;
    use crate::games::go::{Colour, Move};

    #[test]
    fn an_inaccuracy_loses_half_of_what_a_mistake_does() {
        let (judge, played) = (Judge::named("KataGo"), Some((Colour::Black, Move::Pass)));
        let at = |lead| {
            let evaluation =
                Some(Evaluation { win_rate: 0.5, lead: Some(lead), best: None, is_rough: false });
            Position { node: NodeId::ROOT, move_number: 1, played, to_play: Colour::Black, evaluation }
        };
        let grades = [1.9, 2.0, 3.9, 4.0].map(|points| grade(&at(points), &at(0.0), &judge, 361).unwrap());
        assert_eq!(grades, [Grade::Good, Grade::Inaccuracy, Grade::Inaccuracy, Grade::Mistake]);
    }
}
