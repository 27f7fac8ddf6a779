//! Blackjack's tile on Welcome.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::art::{Deck, card_piece};
use super::state::{Action, Blackjack, SCENE};
use super::{together, train, words};
use crate::app::shell::core::{Layer, Picture, Piece, Players, Text};
use crate::app::shell::registry::{Entry, Tile};
use crate::app::shell::ui::Button;
use crate::games::blackjack::{Card, Rank, Suit, Variant};
use crate::store::Settings;

/// A natural, on a piece of felt.
pub fn picture(square: Rect, settings: &Settings) -> Vec<Piece> {
    let unit = square.height() / 250.0;
    let place = |offset, size| Rect::from_center_size(square.center() + unit * offset, unit * size);
    let deck = Deck { four_colours: settings.four_colour_suits, ..default() };
    let card = |rank: Rank, suit, offset, turn| Piece {
        order: rank as u8,
        ..card_piece(Some(Card { rank, suit }), place(offset, vec2(118.0, 166.0)), turn, deck)
    };
    vec![
        Piece::new(Picture::file("welcome/felt"), place(vec2(0.0, 0.0), vec2(280.0, 250.0)), Layer::Board),
        card(Rank::Ace, Suit::Spades, vec2(-37.0, 4.0), -10.0),
        card(Rank::Ten, Suit::Hearts, vec2(33.0, -3.0), 8.0),
    ]
}

pub fn tile(world: &World) -> Tile {
    let (session, text) = (world.resource::<Blackjack>(), world.resource::<Text>());
    let sit = |name, variant| Button::new(name, Entry::with(SCENE, Action::Sit(variant)));
    let (main, other_game) = match session.rules().variant {
        _ if !session.is_begun() => (sit("play", Variant::Blackjack), sit("ochko", Variant::Ochko)),
        Variant::Blackjack => (Button::new("continue", Entry::to(SCENE)), sit("ochko", Variant::Ochko)),
        Variant::Ochko => {
            (Button::new("continue-ochko", Entry::to(SCENE)), sit("blackjack", Variant::Blackjack))
        }
    };
    let has_match =
        world.resource::<together::Sofa>().is_waiting_for(world.resource::<Players>().current().id);
    let together = match has_match {
        true => Button::new("continue-match", Entry::to(together::SCENE)),
        false => Button::new("together", Entry::asking(together::PartyAction::AskWhoPlays)),
    };
    Tile {
        progress: words::amount(
            if session.is_begun() { "chips-in-pot" } else { "chips-to-start" },
            session.pot(),
            text,
        ),
        main,
        others: vec![together, Button::new("train", Entry::to(train::SCENE)), other_game],
        in_footer: Vec::new(),
        under_way: [(SCENE, session.is_begun()), (together::SCENE, has_match)]
            .into_iter()
            .filter_map(|(scene, goes_on)| goes_on.then_some(scene))
            .collect(),
    }
}
