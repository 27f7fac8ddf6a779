//! The cards, trays and captions that the course's pages are laid out from.

use std::cell::RefCell;

use bevy_egui::egui::{Rect, vec2};

use super::super::art::{CARD_SHAPE, Deck, card_piece};
use super::super::piles::Pile;
use super::super::words;
use crate::app::shell::core::{Piece, Text};
use crate::app::shell::ui::{Element, line, picture};
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::train::{FlashCard, Prompt, SHOE_CARDS};
use crate::games::blackjack::{Action, Card, Rank, Suit};

/// How far apart cards lie, as a share of their width: as in a hand, or side by side.
pub const FANNED: f32 = 0.52;
pub const APART: f32 = 1.13;

/// Makes a page's elements, and gathers their sprites as they are given their places.
pub struct Exhibit<'a> {
    pub text: &'a Text,
    pub preferences: &'a Preferences,
    pub deck: Deck,
    pub pieces: RefCell<Vec<Piece>>,
}

impl Exhibit<'_> {
    /// Such as "16 against 10: Stay from +1".
    pub fn index_in_short(&self, card: &FlashCard) -> String {
        let (text, Prompt::Hand { hand, dealer, .. }, Some((action, index))) =
            (self.text, card.prompt, card.index)
        else {
            return String::new();
        };
        let from = [
            ("play", text.get(words::name_of(action)).into()),
            ("index", text.signed(index.into(), 0).into()),
        ];
        let from = text.with("index-in-short", from);
        let hand = match hand {
            _ if matches!(action, Action::Insure(_)) => return from,
            [first, second] if first == second || first == 1 => {
                format!("{},{}", words::points(first, text), words::points(second, text))
            }
            [first, second] => (first + second).to_string(),
        };
        text.with(
            "verdict-on",
            [("total", hand.into()), ("card", words::points(dealer, text).into()), ("verdict", from.into())],
        )
    }

    pub fn decks_left(&self, discarded: usize) -> String {
        let decks = self.text.number((SHOE_CARDS - discarded) as f64 / 52.0);
        self.text.with("so-many-decks-left", [("decks", decks.into())])
    }

    pub fn tray(&self, cards: usize) -> Element<'_, ()> {
        let tray = picture("tray-picture", move |pane, area| {
            let holder = Rect::from_center_size(area.center(), vec2(132.0 / 180.0, 1.0) * area.height());
            let pile = Pile { holder, cards, cut: None };
            pile.paint_side(pane.painter());
            self.pieces.borrow_mut().extend(pile.pieces());
            None
        });
        tray.grow(1.0)
    }

    /// Cards that are as large as their room allows.
    pub fn cards(&self, cards: Vec<Card>, spread: f32, deck: Deck) -> Element<'_, ()> {
        picture("card-picture", move |_, area| {
            let size = vec2(CARD_SHAPE, 1.0) * area.height().min(area.width() / CARD_SHAPE);
            for (place, &card) in cards.iter().enumerate() {
                let aside = (place as f32 - (cards.len() - 1) as f32 / 2.0) * size.x * spread;
                let rect = Rect::from_center_size(area.center() + vec2(aside, 0.0), size);
                self.pieces.borrow_mut().push(card_piece(Some(card), rect, 0.0, deck));
            }
            None
        })
    }
}

pub fn legend<'a>(words: String) -> Element<'a, ()> {
    line(words).strong().type_size(22.0).centred()
}

/// A card of so many points. `variety` picks its suit, and which of the tens it is.
pub fn card_of(points: u8, variety: usize) -> Card {
    let face = if points == 10 { variety / 2 % 4 } else { 0 };
    Card { rank: Rank::ALL[usize::from(points) - 1 + face], suit: Suit::ALL[variety % 4] }
}
