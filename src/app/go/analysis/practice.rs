//! Makes problems of the player's worst moves, once a game against the computer has been reviewed.

use bevy::prelude::*;

use super::review::Reviewer;
use crate::app::go::state::{Go, GoProgress};
use crate::app::shell::core::Saves;
use crate::games::go::problems::Question;
use crate::store::today;

pub fn queue_mistakes(
    go: Res<Go>,
    saves: Res<Saves>,
    mut reviewer: ResMut<Reviewer>,
    mut progress: ResMut<GoProgress>,
) {
    let player = reviewer.side_to_queue(&go);
    let Some(mistakes) = player.and_then(|colour| go.review().line.mistakes_to_practise(colour)) else {
        return;
    };
    let questions = mistakes.iter().map(|mistake| Question::of_mistake(go.record(), mistake));
    let added = Vec::from_iter(questions.filter(|one| progress.problems.add_mistake(one.id(), today())));
    reviewer.queued = Some(added.len());
    added.into_iter().for_each(|question| _ = saves.keep_question(question));
}
