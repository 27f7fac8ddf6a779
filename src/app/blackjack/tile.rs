//! Blackjack's tile on Welcome.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::art::{Deck, card_piece};
use super::state::{Action, Blackjack, DialogKind, SCENE};
use super::train;
use crate::app::shell::core::{Layer, Picture, Piece};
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
    let session = world.resource::<Blackjack>();
    let sit = |name, variant| Button::new(name, Entry::with(SCENE, Action::Sit(variant)));
    let resume = |name| Button::new(name, Entry::to(SCENE));
    let (train, ochko) = (Button::new("train", Entry::to(train::SCENE)), vec![sit("ochko", Variant::Ochko)]);
    let rows = match session.rules().variant {
        _ if !session.is_begun() => {
            [vec![Button::new("play", Entry::with(SCENE, Action::Open(DialogKind::Sitting))), train], ochko]
        }
        Variant::Blackjack => [vec![resume("continue"), train], ochko],
        Variant::Ochko => [vec![resume("continue-ochko")], vec![sit("blackjack", Variant::Blackjack), train]],
    };
    let under_way = Vec::from_iter(session.is_begun().then_some(SCENE));
    Tile { rows, in_footer: None, under_way }
}
