//! A closer look at the position that the review shows: why its move is a mistake, or what could follow.

use bevy::prelude::*;

use crate::app::go::engines::{EngineTask, Engines, Thinking};
use crate::games::go::Move;
use crate::games::go::engine::Report;
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::review::{Depth, Explanation, Judge, explain};

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Mistake { better: Move },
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
    pub fn is_thinking(&self) -> bool {
        self.0.as_ref().is_some_and(|inspection| !inspection.task.is_done())
    }

    pub fn explanation(&self, go: &Match) -> Option<&Explanation> {
        if let Found::Explanation(explanation) = self.found(go)? { Some(explanation) } else { None }
    }

    pub fn report(&self, go: &Match) -> Option<&Report> {
        if let Found::Candidates(report) = self.found(go)? { Some(report) } else { None }
    }

    fn found(&self, go: &Match) -> Option<&Found> {
        self.0.as_ref().filter(|inspection| inspection.of.1 == go.node())?.found.as_ref()
    }

    /// Keeps the analyst on this subject. If it fails, nothing is shown here, and the review reports the error.
    pub(super) fn follow(
        &mut self,
        subject: Option<Subject>,
        go: &Match,
        depth: Depth,
        thinking: &mut Thinking,
    ) {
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

fn ask(subject: Subject, go: &Match, depth: Depth, engines: &mut Engines) -> EngineTask<Found> {
    let (game, last_move) = (go.game().clone(), go.last_move_in_context());
    engines.analyst().ask(move |engine, stop, answer| {
        let effort = Judge::of(engine).effort(depth);
        let found = match (subject, last_move) {
            (Subject::Mistake { better }, Some((before, played))) => {
                explain(&before, played, better, engine, effort, stop).map(Found::Explanation)
            }
            _ => engine.report(&game, effort, stop).map(Found::Candidates),
        };
        found.map(answer)
    })
}
