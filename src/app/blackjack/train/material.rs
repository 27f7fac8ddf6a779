//! What the course teaches and asks, for the player's table, system and ramp.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::super::state::{Blackjack, await_chart};
use super::state::{Lesson, Train};
use crate::app::shell::ui::Screen;
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::odds::Chart;
use crate::games::blackjack::train::{Course, FlashCard, Topic};

/// It is made again only when the lesson, the preferences or what has been worked out changes.
#[derive(Resource, Default)]
pub struct Material {
    /// With whether the indices were known.
    made_for: Option<(Lesson, Preferences, bool)>,
    pub chart: Option<Arc<Chart>>,
    /// A card at each taught index, once they are known.
    pub indices: Option<Vec<FlashCard>>,
    cards: BTreeMap<Topic, Vec<FlashCard>>,
}

impl Material {
    /// The flash cards of one of the open lesson's topics.
    pub fn cards(&self, topic: Topic) -> &[FlashCard] {
        self.cards.get(&topic).map_or(&[], Vec::as_slice)
    }
}

pub fn prepare(
    mut material: ResMut<Material>,
    train: Res<Train>,
    session: Res<Blackjack>,
    mut screen: Screen,
) {
    let preferences = &session.preferences;
    let Some(chart) = await_chart(&session, &preferences.rules, &mut screen) else {
        return *material = default();
    };
    let indices = if train.lesson == Lesson::Indices { session.indices() } else { None };
    let made_for = Some((train.lesson, *preferences, indices.is_some()));
    if material.made_for != made_for {
        let course = Course { preferences, chart: &chart, indices: indices.as_deref() };
        let cards = train.lesson.topics().iter().map(|&topic| (topic, course.cards(topic))).collect();
        let indices = indices.is_some().then(|| course.indices());
        *material = Material { made_for, chart: Some(chart), indices, cards };
    }
}
