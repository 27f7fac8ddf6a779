//! A record's review with the grade of each move, kept up to date one finding at a time.

use std::collections::HashMap;

use super::finding::{Finding, Found};
use super::{Loss, MOST_POSITIONS, Mistake, Moments, Review, ReviewedPosition, is_reviewed, stored};
use crate::games::go::record::{Cursor, NodeId, Record, Tree};

/// This bounds the replaying that follows an edit, in a record with many reviewed variations.
const MOST_GRADED: usize = 5 * MOST_POSITIONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Good,
    /// It loses at least half of what a mistake does.
    Inaccuracy,
    Mistake,
}

/// The review of one line, with its mistakes and with the grades of the whole record.
#[derive(Clone, Debug, PartialEq)]
pub struct GradedReview {
    pub line: Review,
    /// Both sides' in that line, the worst first.
    pub mistakes: Vec<Mistake>,
    /// Those of the main line, once they are found.
    pub moments: Option<Moments>,
    /// For each move that has an evaluation before it and after it, by its node.
    pub grades: HashMap<NodeId, Grade>,
    /// The positions that hold an evaluation, in the variations too.
    judged: HashMap<NodeId, ReviewedPosition>,
}

impl GradedReview {
    /// Replays the line through `node`, and every judged variation.
    pub fn through(record: &Record, node: NodeId) -> GradedReview {
        let (line, tree, mut cursor) = (Review::through(record, node), record.tree(), Cursor::new(record));
        let is_judged =
            |&node: &NodeId| is_reviewed(tree, node) && stored::has_evaluation(tree.properties(node));
        let nodes: Vec<_> = tree.nodes().filter(is_judged).take(MOST_GRADED).collect();
        let position_at =
            |&node| (node, ReviewedPosition::at(record, &mut cursor, node, line.judge.as_ref()));
        let judged = nodes.iter().map(position_at).collect();
        let moments = if line.is_game() { Moments::in_review(record, &line) } else { Moments::of(record) };
        let mut review =
            GradedReview { mistakes: line.mistakes(), line, moments, grades: HashMap::new(), judged };
        nodes.into_iter().for_each(|node| review.regrade(tree, node));
        review
    }

    /// Whether the game has its moments, and the rest of this line its evaluations.
    pub fn is_finished(&self) -> bool {
        let variation = &self.line.positions[self.line.in_game..];
        self.moments.is_some() && variation.iter().all(|position| position.evaluation.is_some())
    }

    /// Writes `finding` into `record`, which this was made from, and regrades only the moves on either side of it.
    ///
    /// It does nothing, and says so, unless the finding is by the same judge and about a position of the line.
    pub(in crate::games::go) fn add(&mut self, record: &mut Record, finding: &Finding) -> bool {
        let (&Found::Evaluation(node, _), positions) = (&finding.found, &mut self.line.positions) else {
            return false;
        };
        let fits = |position: &ReviewedPosition| {
            position.node == node && position.fingerprint == Some(finding.fingerprint)
        };
        let Some(index) = positions.iter().position(fits) else { return false };
        finding.write(record);
        let tree = record.tree();
        // It is read back, because the record rounds its figures.
        positions[index].evaluation =
            stored::evaluation(tree.properties(node), record.size(), finding.fingerprint);
        self.judged.insert(node, positions[index]);

        let beside = &positions[index.saturating_sub(1)..positions.len().min(index + 2)];
        self.mistakes.retain(|mistake| mistake.before != node && mistake.after != node);
        for mistake in
            beside.array_windows().filter_map(Mistake::between).filter(|found| found.loss.is_mistake())
        {
            let place = self.mistakes.partition_point(|other| other.worst_first(&mistake).is_lt());
            self.mistakes.insert(place, mistake);
        }
        self.line.judge = Some(finding.judge.clone());
        next_positions(tree, node).into_iter().chain([node]).for_each(|node| self.regrade(tree, node));
        true
    }

    fn regrade(&mut self, tree: &Tree, node: NodeId) {
        let before = tree.ancestors(node).skip(1).find(|&above| is_reviewed(tree, above));
        match before.and_then(|before| grade(self.judged.get(&before)?, self.judged.get(&node)?)) {
            Some(grade) => self.grades.insert(node, grade),
            None => self.grades.remove(&node),
        };
    }
}

/// The first move or set-up of each branch below `node`.
fn next_positions(tree: &Tree, node: NodeId) -> Vec<NodeId> {
    let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(tree.children(node)));
    while let Some(below) = waiting.pop() {
        if is_reviewed(tree, below) {
            found.push(below);
        } else {
            waiting.extend(tree.children(below));
        }
    }
    found
}

fn grade(before: &ReviewedPosition, after: &ReviewedPosition) -> Option<Grade> {
    let Loss { win_rate, points } = Loss::of(before, after)?;
    let is_mistake = |times: f32| {
        let loss = Loss { win_rate: times * win_rate, points: points.map(|points| times * points) };
        !after.is_best_after(before) && loss.is_mistake()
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
        let played = Some((Colour::Black, Move::Pass));
        let at = |lead| {
            let evaluation =
                Some(Evaluation { win_rate: 0.5, lead: Some(lead), best: None, is_rough: false });
            ReviewedPosition {
                node: NodeId::ROOT,
                move_number: 1,
                played,
                to_play: Colour::Black,
                evaluation,
                fingerprint: None,
            }
        };
        let grades = [1.9, 2.0, 3.9, 4.0].map(|points| grade(&at(points), &at(0.0)).unwrap());
        assert_eq!(grades, [Grade::Good, Grade::Inaccuracy, Grade::Inaccuracy, Grade::Mistake]);
    }
}
