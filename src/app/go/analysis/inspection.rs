//! A closer look at the position that the review shows: why its move is a mistake, or what could follow.

use bevy::prelude::*;

use super::live::Analysis;
use super::review::{Reviewer, current_mistake, current_moment};
use crate::app::go::engines::{EngineTask, Engines, Thinking};
use crate::app::go::state::Go;
use crate::games::go::Move;
use crate::games::go::engine::Report;
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::review::{Comparison, Depth, Explanation, Judge, Loss};
use crate::games::go::session::Phase;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Mistake { better: Move, loss: Loss },
    Candidates,
}

#[derive(Resource, Default)]
pub struct Inspector(Option<Inspection>);

struct Inspection {
    /// With the node, and the key of its position.
    of: (Subject, NodeId, u64),
    task: EngineTask<Found>,
    found: Option<Found>,
}

enum Found {
    Explanation(Explanation),
    Candidates(Report),
}

impl Inspector {
    /// That of the moment on the board, or else of any mistake that has been looked into.
    pub fn explanation<'a>(&'a self, go: &'a Match) -> Option<&'a Explanation> {
        if let Some(moment) = current_moment(go).filter(|moment| !moment.is_good) {
            return Some(&moment.explanation);
        }
        if let Found::Explanation(explanation) = self.found(go)? { Some(explanation) } else { None }
    }

    pub fn report(&self, go: &Match) -> Option<&Report> {
        if let Found::Candidates(report) = self.found(go)? { Some(report) } else { None }
    }

    fn found(&self, go: &Match) -> Option<&Found> {
        self.0.as_ref().filter(|inspection| inspection.of.1 == go.node())?.found.as_ref()
    }

    /// Keeps the analyst on this subject. If it fails, nothing is shown here, and the review reports the error.
    fn follow(&mut self, subject: Option<Subject>, go: &Match, depth: Depth, thinking: &mut Thinking) {
        let Some(subject) = subject else { return self.0 = None };
        let of = (subject, go.node(), go.game().position_key());
        self.0.take_if(|inspection| inspection.of != of);
        let inspection = self.0.get_or_insert_with(|| Inspection {
            of,
            task: ask(subject, go, depth, &mut thinking.engines),
            found: None,
        });
        if let Some(Ok(found)) = inspection.task.answers(&mut thinking.wake).pop() {
            inspection.found = Some(found);
        }
    }
}

/// Move by move, a mistake is explained. Any other position has its candidates found.
pub fn inspect(
    go: Res<Go>,
    analysis: Res<Analysis>,
    reviewer: Res<Reviewer>,
    mut inspector: ResMut<Inspector>,
    mut thinking: Thinking,
) {
    let subject = match current_mistake(&go) {
        // Live work has the analyst to itself.
        _ if analysis.is_analysing => None,
        _ if !reviewer.shows_every_move || current_moment(&go).is_some_and(|moment| !moment.is_good) => None,
        Some(mistake) => Some(Subject::Mistake { better: mistake.better, loss: mistake.loss }),
        None => (go.phase() == Phase::Playing).then_some(Subject::Candidates),
    };
    inspector.follow(subject, &go, analysis.review_depth, &mut thinking);
}

fn ask(subject: Subject, go: &Match, depth: Depth, engines: &mut Engines) -> EngineTask<Found> {
    let (game, last_move) = (go.game().clone(), go.last_move_in_context());
    engines.analyst().ask(move |engine, stop, answer| {
        let effort = Judge::of(engine).effort(depth);
        let found = match (subject, last_move) {
            (Subject::Mistake { better, loss }, Some((before, played))) => {
                Comparison::new(&before, [played, better], engine, effort, stop)?
                    .explain()
                    // The loss is the one that the graph shows.
                    .map(|found| Found::Explanation(Explanation { loss, ..found }))
            }
            _ => engine.report(&game, effort, stop).map(Found::Candidates),
        };
        found.map(answer)
    })
}
