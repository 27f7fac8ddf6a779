//! The review of a game: what each move lost, the few moments worth teaching, and the reason for each. No words.
//!
//! [`examine`] does the thinking on a copy of the record. Each [`Finding`] goes to
//! [`Session::add_finding`](super::session::Session::add_finding), which keeps the session's [`GradedReview`] up to date.

mod budget;
#[cfg(test)]
mod by_column;
mod choose;
mod examine;
mod explanation;
mod finding;
mod good_moves;
mod grades;
mod judge;
mod mistakes;
#[cfg(test)]
mod moment_tests;
mod moments;
mod notes;
mod people;
mod player_report;
mod proof;
mod reason;
mod runs;
mod stored;
mod teaching;
#[cfg(test)]
mod tests;

pub use budget::Budget;
#[cfg(test)]
pub use by_column::ByColumn;
pub use examine::{Plan, examine, review_afresh};
pub use explanation::{Aim, Deed, Explanation};
pub use finding::Finding;
pub use grades::{Grade, GradedReview};
pub use judge::{Depth, Judge, Loss};
pub use mistakes::Mistake;
pub use moments::{Moment, Moments};
#[cfg(test)]
pub use notes::sample::with_moments;
pub use notes::{Note, remove_notes, with_notes, without_reviews};
pub use player_report::{Phase, PlayerReport, Totals};
pub use proof::Comparison;
pub use reason::{Kind, Reason};
pub(super) use stored::PROPERTIES;
pub use stored::{copy as copy_review, forget as forget_review, judge as judge_of, visits as visits_of};
pub use teaching::{objection, purpose};

use super::record::{Cursor, NodeId, Record, Tree};
use super::{Colour, Game, Move};
use stored::Fingerprint;

/// Positions that are reviewed. The longest real games have about 400.
const MOST_POSITIONS: usize = 1000;

/// The evaluations that one line of a record holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// `None` for a record that was never reviewed.
    pub judge: Option<Judge>,
    /// The start, and then the position after each move or set-up.
    pub positions: Vec<ReviewedPosition>,
    /// So many of those are in the main line, which is the game.
    in_game: usize,
    /// The points of the board.
    area: usize,
}

/// A position of the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedPosition {
    pub node: NodeId,
    pub move_number: usize,
    /// The move that led here, unless it only served to place a handicap.
    pub played: Option<(Colour, Move)>,
    pub to_play: Colour,
    pub evaluation: Option<Evaluation>,
    /// What an evaluation must carry to count here. `None` while the record has no judge.
    fingerprint: Option<Fingerprint>,
}

/// What the judge made of one position, from Black's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    pub win_rate: f32,
    pub lead: Option<f32>,
    /// For the side to play.
    pub best: Option<Move>,
    /// It is a first look at one visit.
    pub is_rough: bool,
}

impl Evaluation {
    /// A file or an outside engine may name a move that the rules forbid.
    fn with_legal_best(self, game: &Game) -> Evaluation {
        Evaluation { best: self.best.filter(|&best| game.check(best).is_ok()), ..self }
    }
}

impl ReviewedPosition {
    fn at(record: &Record, cursor: &mut Cursor, node: NodeId, judge: Option<&Judge>) -> ReviewedPosition {
        cursor.seek(record, node);
        let (properties, game) = (record.tree().properties(node), cursor.game());
        let played = properties.played(record.size()).filter(|_| !properties.sets_stones());
        let fingerprint = judge.map(|judge| Fingerprint::of(game, judge));
        let evaluation =
            fingerprint.and_then(|expected| stored::evaluation(properties, record.size(), expected));
        ReviewedPosition {
            node,
            move_number: cursor.move_number(),
            played: played.filter(|&played| !places_handicap(played, game)),
            to_play: game.to_play(),
            evaluation: evaluation.map(|found| found.with_legal_best(game)),
            fingerprint,
        }
    }
}

impl Review {
    /// Replays the main line, so keep the result for as long as the record is unchanged.
    pub fn of(record: &Record) -> Review {
        Review::through(record, NodeId::ROOT)
    }

    /// The same for the line that leads to `node`, and goes on by first children.
    pub fn through(record: &Record, node: NodeId) -> Review {
        let (judge, tree, mut cursor) = (stored::judge(record), record.tree(), Cursor::new(record));
        let above: Vec<_> = tree.ancestors(node).skip(1).collect();
        let line = above.into_iter().rev().chain(tree.line_from(node));
        let nodes = line.filter(|&node| is_reviewed(tree, node)).take(MOST_POSITIONS);
        let positions = nodes.map(|node| ReviewedPosition::at(record, &mut cursor, node, judge.as_ref()));
        let positions = Vec::from_iter(positions);
        let game = tree.main_line().filter(|&node| is_reviewed(tree, node));
        let in_game = game.zip(&positions).take_while(|(node, position)| *node == position.node).count();
        Review { positions, in_game, judge, area: record.size().area() }
    }

    /// How many of the positions have their evaluation.
    pub fn progress(&self) -> usize {
        self.evaluated().count()
    }

    /// Whether every position has one.
    pub fn is_complete(&self) -> bool {
        self.progress() == self.positions.len()
    }

    /// Whether every position has one that is more than a first look.
    pub fn is_searched(&self) -> bool {
        self.positions.iter().all(|position| position.evaluation.is_some_and(|found| !found.is_rough))
    }

    /// Whether this is the main line.
    pub fn is_game(&self) -> bool {
        self.in_game == self.positions.len()
    }

    /// Whether `other` would replace evaluations, since a record holds one judge's.
    pub fn would_lose_by(&self, other: &Judge) -> bool {
        self.progress() > 0 && self.judge.as_ref().is_some_and(|judge| !judge.is_same_as(other))
    }

    /// Black's win rate, from 0 to 1, by move number.
    pub fn win_rates(&self) -> impl Iterator<Item = (usize, f32)> {
        self.evaluated().map(|(number, evaluation)| (number, evaluation.win_rate))
    }

    /// Black's lead in points, by move number. Empty if the judge reports none.
    pub fn leads(&self) -> impl Iterator<Item = (usize, f32)> {
        self.evaluated().filter_map(|(number, evaluation)| Some((number, evaluation.lead?)))
    }

    /// The position to show for a click on the graph.
    pub fn nearest(&self, move_number: usize) -> Option<&ReviewedPosition> {
        self.positions.iter().min_by_key(|position| position.move_number.abs_diff(move_number))
    }

    /// The positions before and after the move at `node`.
    pub fn around(&self, node: NodeId) -> Option<&[ReviewedPosition; 2]> {
        self.positions.array_windows().find(|[_, after]| after.node == node)
    }

    /// The last node, which tells one line from another.
    pub fn end(&self) -> Option<NodeId> {
        self.positions.last().map(|position| position.node)
    }

    fn evaluated(&self) -> impl Iterator<Item = (usize, Evaluation)> {
        self.positions.iter().filter_map(|position| Some((position.move_number, position.evaluation?)))
    }
}

/// Whether the move that led to `game` was a handicap stone, or White's pass between two of those.
fn places_handicap(played: (Colour, Move), game: &Game) -> bool {
    let (handicap, stones) = (usize::from(game.handicap()), || game.board().stones());
    let is_opening = handicap >= 2
        && game.move_count() < 2 * handicap
        && stones().all(|(_, colour)| colour == Colour::Black);
    match played {
        (Colour::Black, Move::Place(_)) => is_opening && stones().count() <= handicap,
        (Colour::White, Move::Pass) => is_opening && stones().count() < handicap,
        _ => false,
    }
}

fn is_reviewed(tree: &Tree, node: NodeId) -> bool {
    node == NodeId::ROOT || tree.properties(node).changes_position()
}
