//! Shows the course's page on the felt.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::super::art::Deck;
use super::super::charts::Charts;
use super::super::state::Blackjack;
use super::exhibit::Exhibit;
use super::state::{Page, Train};
use crate::app::shell::core::{Piece, PiecePool, Settings};
use crate::app::shell::ui::Screen;
use crate::app::shell::ui::theme::{self, BODY, CREAM};

pub fn show_exhibit(
    mut screen: Screen,
    (train, session, settings): (Res<Train>, Res<Blackjack>, Res<Settings>),
    mut charts: ResMut<Charts>,
    mut pool: PiecePool,
) {
    let [heading, words, picture] = ["heading", "lesson", "picture"].map(|part| screen.layout.rect(part));
    let pieces = screen.pane("card", |pane| {
        let (area, text, preferences) = (pane.ui.max_rect(), pane.text, &session.preferences);
        let deck = Deck { four_colours: settings.four_colour_suits, ..default() };
        let mut exhibit = Exhibit { pane, text, preferences, deck, pieces: Vec::new() };
        let count = match &train.page {
            Page::Lesson => {
                exhibit.explain(train.lesson, words);
                exhibit.illustrate(train.lesson, picture, &mut charts);
                String::new()
            }
            Page::Drill(drill) => {
                exhibit.drill(drill, area);
                drill
                    .card()
                    .map_or(String::new(), |_| text.with("cards-to-go", [("count", drill.left().into())]))
            }
            Page::Countdown(deck) => {
                exhibit.row(deck.pair(), Rect::from_center_size(area.center(), vec2(340.0, 220.0)));
                text.part_of(deck.shown().0 as u64, deck.shown().1 as u64)
            }
        };
        let title = text.get(train.lesson.name());
        exhibit.pane.write_both(
            heading,
            (&title, theme::serif(30.0), CREAM),
            (&count, theme::plain(BODY), CREAM),
        );
        exhibit.pieces
    });
    pool.show(pieces.into_iter().zip(0..).map(|(piece, order)| Piece { order, ..piece }));
}
