//! Makes problems of the player's worst moves. A game against the computer is judged for that in the background.

use bevy::prelude::*;

use super::live::Analysis;
use super::review::{Judging, Reviewer};
use crate::app::go::engines::{EngineTask, Engines, Role};
use crate::app::go::state::{GameReplaced, Go, GoProgress};
use crate::app::shell::core::{Players, Saves, Wake};
use crate::games::go::Colour;
use crate::games::go::problems::Question;
use crate::games::go::session::Session;
use crate::practice::PlayerId;
use crate::store::today;

/// The games that left the board before they were judged, each with its player.
#[derive(Resource, Default)]
pub struct HandedOver(Vec<(PlayerId, EngineTask<Vec<Question>>)>);

/// Whether the game on the board still owes its player their problems.
pub fn is_owed(go: Res<Go>, reviewer: Res<Reviewer>) -> bool {
    reviewer.side_to_queue(&go).is_some()
}

pub fn queue_mistakes(
    go: Res<Go>,
    saves: Res<Saves>,
    mut reviewer: ResMut<Reviewer>,
    mut progress: ResMut<GoProgress>,
) {
    if let Some(questions) = reviewer.side_to_queue(&go).and_then(|colour| questions(&go, colour)) {
        reviewer.queued = Some(queue(questions, &mut progress, &saves));
    }
}

/// Play again does not wait for the judge, who goes on with a copy.
pub fn hand_over(
    mut replaced: MessageReader<GameReplaced>,
    reviewer: Res<Reviewer>,
    analysis: Res<Analysis>,
    mut engines: ResMut<Engines>,
    mut handed_over: ResMut<HandedOver>,
) {
    for (old, owner) in replaced.read().flat_map(|replaced| &replaced.old) {
        let Some(colour) = reviewer.side_to_queue(old) else { continue };
        let (record, depth, analyst) =
            (old.record().clone(), analysis.review_depth, engines.factory.analyst());
        let judging = Judging::new(depth, &engines);
        let task = engines.get(Role::LateJudge, analyst).ask(move |engine, stop, answer| {
            answer(questions(&judging.reviewed(&record, engine, stop)?, colour).unwrap_or_default());
            Ok(())
        });
        handed_over.0.push((*owner, task));
    }
}

/// Another player's wait until it is their turn again.
pub fn take_handed_over(
    mut handed_over: ResMut<HandedOver>,
    players: Res<Players>,
    saves: Res<Saves>,
    mut progress: ResMut<GoProgress>,
    mut wake: Wake,
) {
    handed_over.0.retain_mut(|(owner, task)| {
        if *owner == players.current().id && !players.is_changed() {
            task.answers(&mut wake)
                .into_iter()
                .flatten()
                .for_each(|found| _ = queue(found, &mut progress, &saves));
        }
        !task.is_done() && players.get(*owner).is_some()
    });
}

/// `None` until the review has its moments.
fn questions(session: &Session, colour: Colour) -> Option<Vec<Question>> {
    let moments = session.review().moments.as_ref()?.to_practise(session.record(), colour);
    Some(moments.map(|moment| Question::of_moment(session.record(), moment)).collect())
}

/// Gives how many were new.
fn queue(mut questions: Vec<Question>, progress: &mut GoProgress, saves: &Saves) -> usize {
    questions.retain(|question| progress.problems.add_mistake(question.id(), today()));
    questions.iter().for_each(|question| _ = saves.keep_question(question.clone()));
    questions.len()
}
