//! Carries the player's choices to the course.

use bevy::prelude::*;

use super::super::state::Blackjack;
use super::material::Material;
use super::state::{Page, Train, TrainAction};
use crate::app::shell::core::{Saves, Sound, Wake};
use crate::games::blackjack::train::{Answer, Countdown, Drill};

pub fn apply_actions(
    mut actions: MessageReader<TrainAction>,
    mut train: ResMut<Train>,
    material: Res<Material>,
    mut saves: ResMut<Saves>,
    session: Res<Blackjack>,
    wake: Wake,
    mut sounds: MessageWriter<Sound>,
) {
    for &action in actions.read() {
        let Train { lesson, page, progress, rng } = &mut *train;
        let before = progress.clone();
        match (action, &mut *page) {
            (TrainAction::Read(chosen), _) => (*lesson, *page) = (chosen, Page::Lesson),
            (TrainAction::Drill(topic), _) => {
                *page = Page::Drill(Drill::new(topic, material.cards(topic).into(), progress, rng));
            }
            (TrainAction::Countdown, _) => {
                *page = Page::Countdown(Countdown::new(session.preferences.system, wake.now(), rng));
            }
            (TrainAction::Answer(answer), Page::Drill(drill)) => drill.answer(answer, progress),
            (TrainAction::Answer(Answer::Number(count)), Page::Countdown(countdown)) => {
                countdown.answer(count, wake.now(), progress);
            }
            (TrainAction::GoOn, Page::Drill(drill)) => drill.go_on(),
            (TrainAction::GoOn, Page::Countdown(countdown)) => {
                countdown.turn(wake.now());
                sounds.write(Sound("card"));
            }
            (TrainAction::Answer(_) | TrainAction::GoOn, _) => {}
        }
        if *progress != before {
            saves.save(progress.clone());
        }
    }
}
