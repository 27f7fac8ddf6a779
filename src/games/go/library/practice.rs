//! A sitting on one kind of mistake: the player's own, in turn with our problems of that kind.

use crate::games::go::Rank;
use crate::games::go::problems::{Goal, Problem, Question, Queue, Topic};
use crate::games::go::review::Kind;

const OWN: usize = 6;
const BUILT_IN: usize = 6;

/// The topic that teaches a kind, and which of its problems do.
fn topic_of(kind: Kind) -> Option<(&'static str, Option<Goal>)> {
    use Kind::*;
    Some(match kind {
        AtariIgnored | SelfAtari => ("capturing", Some(Goal::Save)),
        CaptureMissed => ("capturing", Some(Goal::Capture)),
        Ladder | StonesLost => ("ladders-and-nets", None),
        CatchMissed => ("ladders-and-nets", Some(Goal::Capture)),
        CutAllowed | CutMissed => ("connecting-and-cutting", None),
        GroupDies => ("life-and-death", Some(Goal::Save)),
        WeakGroup => ("life-and-death", None),
        KillMissed => ("life-and-death", Some(Goal::Capture)),
        Race => ("capturing-races", None),
        Ko | Overplay | Territory | TooSmall | PointMissed | Other => return None,
    })
}

/// Our hardest problems suit about 15 kyu, and each grade below that four ranks weaker. With no rank, the middle one.
fn grade_for(rank: Option<Rank>) -> u8 {
    let below = rank.map_or(2.0, |rank| (Rank::kyu(15).rating() - rank.rating()) / 4.0);
    Problem::HARDEST_GRADE.saturating_sub(below.ceil() as u8)
}

/// `own` has the player's mistakes of this kind, the costliest first. What has been tried before comes only to fill up.
pub fn practice_set(
    kind: Kind,
    own: impl Iterator<Item = Question>,
    rank: Option<Rank>,
    queue: &Queue,
) -> Vec<Question> {
    let mut problems = Vec::from_iter(topic_of(kind).into_iter().flat_map(|(name, goal)| {
        let all =
            Topic::ALL.into_iter().filter(move |topic| topic.name == name).flat_map(|topic| topic.problems());
        all.filter(move |problem| goal.is_none() || problem.goal() == goal)
    }));
    problems.sort_by_key(|problem| problem.grade().map(|grade| grade.abs_diff(grade_for(rank))));
    let problems = problems.into_iter().map(Question::Problem);
    let (own, problems) = (new_first(own, OWN, queue), new_first(problems, BUILT_IN, queue));
    let mut all = Vec::from_iter(own.into_iter().enumerate().chain(problems.into_iter().enumerate()));
    all.sort_by_key(|&(turn, _)| turn);
    all.into_iter().map(|(_, question)| question).collect()
}

fn new_first(questions: impl Iterator<Item = Question>, most: usize, queue: &Queue) -> Vec<Question> {
    let (mut new, mut met) = (Vec::new(), Vec::new());
    for question in questions {
        if queue.has_met(question.id()) { &mut met } else { &mut new }.push(question);
        if new.len() == most {
            break;
        }
    }
    new.into_iter().chain(met).take(most).collect()
}
