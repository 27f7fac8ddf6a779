//! How a file says that a line is right or wrong: by a property, a tag, or the words of a comment.

mod tags;
mod vocabulary;
mod wording;

pub use tags::without_tags;
pub use wording::side_to_play;

use super::lines::{annotations, next_moves};
use crate::games::go::Colour;
use crate::games::go::record::{NodeId, Properties, Record};
use wording::Subject;

/// What the file says of a line, from the worst for the learner to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Wrong,
    /// A hint, such as "Black dies", which only ranks a line below those beside it.
    Unfavourable,
    #[default]
    Unmarked,
    /// A hint, such as "White dies", which only ranks a line above those beside it.
    Favourable,
    /// As well as some other line.
    AlsoRight,
    Right,
}

impl Rating {
    /// What is said of the move in `node`, in that node and in the notes around it.
    pub fn of_move(record: &Record, node: NodeId, learner: Colour) -> Rating {
        let tree = record.tree();
        let is_learners = tree.properties(node).mover() == Some(learner);
        let subject =
            Subject { learner, takes_blame: is_learners || next_moves(tree, node).next().is_none() };
        let ratings = annotations(tree, node).map(|notes| Rating::in_node(notes, subject, is_learners));
        // uliGo puts a triangle on the first stone of a wrong line, but others only point with one.
        let triangle = is_learners && has_triangle_on_its_stone(record, node);
        Rating::weightiest(ratings.chain(triangle.then_some(Rating::Unfavourable)))
    }

    /// Whether a node has a mark that is seldom found outside a problem, as `TE` and `BM` are.
    pub fn is_problem_mark(properties: &Properties, learner: Colour) -> bool {
        let rating = Rating::in_texts(properties, Subject { learner, takes_blame: false });
        properties.has("WV") || rating.is_verdict()
    }

    pub fn is_right(self) -> bool {
        self >= Rating::AlsoRight
    }

    fn is_verdict(self) -> bool {
        self.is_right() || self == Rating::Wrong
    }

    /// The opponent's tesuji or bad move says nothing of the learner's play.
    fn in_node(properties: &Properties, subject: Subject, is_learners: bool) -> Rating {
        let (good, bad) = if subject.learner == Colour::Black { ("GB", "GW") } else { ("GW", "GB") };
        let words = Rating::in_texts(properties, subject);
        let marks = [
            (properties.has("WV") || is_learners && properties.has("BM"), Rating::Wrong),
            // The best that the learner can do may still leave the opponent ahead.
            (properties.has(bad) && !words.is_right(), Rating::Wrong),
            (properties.has(good) || is_learners && properties.has("TE"), Rating::Right),
            (is_learners && properties.has("DO"), Rating::Unfavourable),
            (true, words),
        ];
        Rating::weightiest(marks.into_iter().filter_map(|(is_there, rating)| is_there.then_some(rating)))
    }

    fn in_texts(properties: &Properties, subject: Subject) -> Rating {
        let texts = ["C", "N"].into_iter().filter_map(|name| properties.text(name));
        Rating::weightiest(texts.map(|text| Rating::in_text(&text, subject)))
    }

    fn in_text(text: &str, subject: Subject) -> Rating {
        if tags::starts_with_plus(text) {
            return Rating::Right;
        }
        let tag = tags::has_right_tag(text).then_some(Rating::Right);
        Rating::weightiest(tag.into_iter().chain([wording::rating(&without_tags(text), subject)]))
    }

    /// Wrong outweighs right, and a verdict outweighs a hint.
    fn weightiest(ratings: impl Iterator<Item = Rating>) -> Rating {
        use Rating::*;
        let order = [Unmarked, Favourable, Unfavourable, AlsoRight, Right, Wrong];
        ratings.max_by_key(|rating| order.iter().position(|other| other == rating)).unwrap_or_default()
    }
}

fn has_triangle_on_its_stone(record: &Record, node: NodeId) -> bool {
    let (properties, size) = (record.tree().properties(node), record.size());
    let stone = properties.played(size).and_then(|(_, play)| play.point());
    properties.has("TR") && stone.is_some_and(|stone| properties.points("TR", size) == [stone])
}

#[cfg(test)]
mod tests;
