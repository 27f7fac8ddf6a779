//! The problems that come with Parlour.

use super::Problem;
use crate::games::go::record::{Collection, NodeId};

macro_rules! topic {
    ($name:literal) => {
        Topic { name: $name, sgf: include_str!(concat!("../../../../assets/problems/", $name, ".sgf")) }
    };
}

/// One file of them, with the easiest first.
pub struct Topic {
    pub name: &'static str,
    sgf: &'static str,
}

/// What one of them asks of Black, for the marked stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Capture,
    Save,
}

impl Topic {
    pub const ALL: [Topic; 5] = [
        topic!("capturing"),
        topic!("ladders-and-nets"),
        topic!("connecting-and-cutting"),
        topic!("life-and-death"),
        topic!("capturing-races"),
    ];

    pub fn problems(&self) -> Vec<Problem> {
        Collection::restore(self.sgf).map_or(Vec::new(), |games| Problem::all_in(&games))
    }
}

impl Problem {
    pub const HARDEST_GRADE: u8 = 5;

    /// From 1, for one of our own.
    pub fn grade(&self) -> Option<u8> {
        self.goal()?;
        self.record().tree().properties(NodeId::ROOT).text("DI")?.parse().ok()
    }

    /// For one of our own, so that its task can be given in any language.
    pub fn goal(&self) -> Option<Goal> {
        match self.comment()?.as_str() {
            "Black to play, and capture the marked stones." => Some(Goal::Capture),
            "Black to play, and save the marked stones." => Some(Goal::Save),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_300_are_embedded_in_order_of_grade_and_each_has_a_goal() {
        let grades = Topic::ALL
            .map(|topic| Vec::from_iter(topic.problems().iter().map(|problem| problem.grade().unwrap())));
        assert!(grades.iter().all(|grades| grades.is_sorted()));
        let all = grades.concat();
        assert_eq!((all.len(), all.iter().max()), (300, Some(&Problem::HARDEST_GRADE)));
    }
}
