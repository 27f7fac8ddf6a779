//! Cards, drawn from the parts in `assets/art/cards`.

use bevy::prelude::*;
use bevy_egui::egui::Rect;

use crate::app::shell::core::{Drawing, Layer, Picture, Piece, Skins};
use crate::games::blackjack::{Card, Rank, Suit};

/// A card's width over its height.
pub const CARD_SHAPE: f32 = 118.0 / 166.0;

/// How the faces are printed.
#[derive(Clone, Copy, Default, Hash)]
pub struct Deck {
    pub four_colours: bool,
    pub is_russian: bool,
    /// One large index and one pip, for cards that are shown small.
    pub is_jumbo: bool,
}

/// What is printed in a card's corner.
pub fn index(rank: Rank, is_russian: bool) -> &'static str {
    match rank {
        Rank::Jack if is_russian => "В",
        Rank::Queen if is_russian => "Д",
        Rank::King if is_russian => "К",
        Rank::Ace if is_russian => "Т",
        _ => rank.index(),
    }
}

/// A card that fills `rect`, face down if there is none. Its shadow falls outside.
pub fn card_piece(face: Option<Card>, rect: Rect, turn: f32, deck: Deck) -> Piece {
    let draw = |card| Picture::of(Face { card, deck });
    let picture = face.map_or_else(|| Picture::file("cards/back"), draw);
    Piece { turn, ..Piece::new(picture, rect.expand(rect.height() * 6.0 / 166.0), Layer::Pieces) }
}

#[derive(Hash)]
struct Face {
    card: Card,
    deck: Deck,
}

impl Drawing for Face {
    fn svg(&self, _: UVec2, skins: Skins) -> String {
        let Card { rank, suit } = self.card;
        let (shape, colour) = match suit {
            Suit::Spades => ("spades", "#17171c"),
            Suit::Hearts => ("hearts", "#c5302e"),
            Suit::Diamonds if self.deck.four_colours => ("diamonds", "#1f56c2"),
            Suit::Clubs if self.deck.four_colours => ("clubs", "#17722f"),
            Suit::Diamonds => ("diamonds", "#c5302e"),
            Suit::Clubs => ("clubs", "#17171c"),
        };
        let part = |name| skins.read(&format!("cards/{name}.svg")).unwrap_or_default();
        let pip = |x: f32, y: f32, scale: f32| {
            format!(r##"<use href="#pip" transform="translate({x} {y}) scale({scale})"/>"##)
        };

        // A card reads the same either way up: `half` is drawn twice, and `once` is what breaks that rule.
        let (index, squeeze) = (index(rank, self.deck.is_russian), if rank == Rank::Ten { 0.8 } else { 1.0 });
        let mut half = format!(
            r#"<text transform="translate(14 26) scale({squeeze} 1)" font-size="23" font-weight="bold" text-anchor="middle" fill="currentColor">{index}</text>{}"#,
            pip(14.0, 39.0, 0.68)
        );
        let mut once = String::new();
        let (paired, single) = pips(rank);
        half.extend(paired.iter().map(|&(x, y)| pip(x, y, 0.98)));
        once.extend(single.iter().map(|&(x, y)| pip(x, y, if rank == Rank::Ace { 2.7 } else { 0.98 })));
        if let Some(figure) = court_figure(rank) {
            once += r##"<rect x="26" y="20" width="66" height="126" rx="3" fill="#f6edd5" stroke="#a8742c" stroke-width=".8"/>"##;
            half += &format!(
                r#"<g transform="translate(26 23.6) scale(.943)">{}</g>{}"#,
                part(figure),
                pip(34.5, 30.0, 0.55)
            );
        }
        if self.deck.is_jumbo {
            let index = format!(
                r#"<text transform="translate(30 52) scale({squeeze} 1)" font-size="54" font-weight="bold" text-anchor="middle" fill="currentColor">{index}</text>"#
            );
            (half, once) = (String::new(), index + &pip(30.0, 78.0, 1.5) + &pip(78.0, 126.0, 2.4));
        }
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -6 130 178" color="{colour}">
            <defs><g id="pip" transform="translate(-11 -11)">{}</g></defs>
            <image href="cards/blank.svg" x="-6" y="-6" width="130" height="178"/>
            {once}<g id="half">{half}</g><use href="#half" transform="rotate(180 59 83)"/></svg>"##,
            part(shape)
        )
    }
}

type Places = &'static [(f32, f32)];

/// Where a rank's pips go: those that have a twin upside down, and those that have none.
fn pips(rank: Rank) -> (Places, Places) {
    const LEFT: f32 = 38.5;
    const MIDDLE: f32 = 59.0;
    const RIGHT: f32 = 79.5;
    const TOP: f32 = 36.0;
    const CENTRE: f32 = 83.0;
    const CORNERS: Places = &[(LEFT, TOP), (RIGHT, TOP)];
    const SIDES: Places = &[(LEFT, CENTRE), (RIGHT, CENTRE)];
    match rank {
        Rank::Ace => (&[], &[(MIDDLE, CENTRE)]),
        Rank::Two => (&[(MIDDLE, TOP)], &[]),
        Rank::Three => (&[(MIDDLE, TOP)], &[(MIDDLE, CENTRE)]),
        Rank::Four => (CORNERS, &[]),
        Rank::Five => (CORNERS, &[(MIDDLE, CENTRE)]),
        Rank::Six => (CORNERS, SIDES),
        Rank::Seven => (CORNERS, &[(LEFT, CENTRE), (RIGHT, CENTRE), (MIDDLE, 59.5)]),
        Rank::Eight => (&[(LEFT, TOP), (RIGHT, TOP), (MIDDLE, 59.5)], SIDES),
        Rank::Nine => (&[(LEFT, TOP), (RIGHT, TOP), (LEFT, 67.5), (RIGHT, 67.5)], &[(MIDDLE, CENTRE)]),
        Rank::Ten => (&[(LEFT, TOP), (RIGHT, TOP), (LEFT, 67.5), (RIGHT, 67.5), (MIDDLE, 51.5)], &[]),
        Rank::Jack | Rank::Queen | Rank::King => (&[], &[]),
    }
}

fn court_figure(rank: Rank) -> Option<&'static str> {
    match rank {
        Rank::Jack => Some("jack"),
        Rank::Queen => Some("queen"),
        Rank::King => Some("king"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_number_card_has_as_many_pips_as_it_counts() {
        for rank in Rank::ALL.into_iter().filter(|&rank| court_figure(rank).is_none()) {
            let (paired, single) = pips(rank);
            assert_eq!(paired.len() * 2 + single.len(), rank as usize);
        }
    }

    #[test]
    fn all_52_faces_render_and_differ() {
        let render =
            |face: Face| Picture::of(face).render(UVec2::new(65, 89), Skins::default()).unwrap().data;
        let faces = |deck| Card::deck().map(|card| render(Face { card, deck })).collect::<HashSet<_>>();
        let (usual, russian) = (faces(Deck::default()), faces(Deck { is_russian: true, ..Deck::default() }));
        assert_eq!((usual.len(), russian.len()), (52, 52));
        // A Russian К may be drawn just as a K is.
        assert!(russian.difference(&usual).count() >= 12);
    }
}
