//! Shows the course's page on the felt.

use bevy::prelude::*;

use super::super::art::Deck;
use super::super::state::Blackjack;
use super::exhibit::{APART, Exhibit};
use super::material::Material;
use super::state::{Page, Train};
use crate::app::shell::core::{Piece, PiecePool, Settings};
use crate::app::shell::ui::{Screen, column, heading, line, row, spacer};

pub fn show_page(
    mut screen: Screen,
    train: Res<Train>,
    material: Res<Material>,
    session: Res<Blackjack>,
    settings: Res<Settings>,
    mut pool: PiecePool,
) {
    let (text, deck) = (screen.text(), Deck { four_colours: settings.four_colour_suits, ..default() });
    let exhibit = Exhibit { text, preferences: &session.preferences, deck, pieces: default() };
    let page = match &train.page {
        Page::Lesson => exhibit.lesson(train.lesson, &material),
        Page::Drill(drill) => exhibit.drill(drill),
        Page::Countdown(countdown) => {
            column![exhibit.cards(countdown.pair().into(), APART, deck).height(220.0)].centred_vertically()
        }
    };
    let count = train.page.progress(text);
    let title = row![heading(train.lesson.name(), 30.0), count.map(|count| line(count).compact())];
    // A question or a verdict lies over the foot of a drill's page.
    let foot = (!matches!(train.page, Page::Lesson)).then(|| spacer().grow(0.0).height(44.0));
    screen.write("page", column![title.height(44.0), page.grow(1.0), foot].on_dark_ground());
    pool.show(exhibit.pieces.take().into_iter().zip(0..).map(|(piece, order)| Piece { order, ..piece }));
}
