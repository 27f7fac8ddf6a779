//! Cards, piles and chips, drawn from the parts in `assets/art/cards`.

use std::fmt::Write;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use crate::app::shell::core::{Drawing, Layer, Picture, Piece, read_art};
use crate::games::blackjack::{Card, Chips, Rank, Suit};

/// A card's width over its height.
pub const CARD_SHAPE: f32 = 118.0 / 166.0;

/// How the faces are printed.
#[derive(Clone, Copy, Default, Hash)]
pub struct Deck {
    pub four_colours: bool,
    pub is_russian: bool,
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

/// A pile of so many of a shoe's cards, whose lowest fills `rect`.
pub fn pile_piece((cards, of): (usize, usize), rect: Rect, turn: f32) -> Piece {
    let picture = (cards > 0).then(|| Picture::of(Pile { edges: (cards * 16).div_ceil(of) }));
    Piece { picture, rect: rect.expand2(vec2(1.0, 1.0) * rect.height() * 20.0 / 166.0), turn, ..default() }
}

#[derive(Hash)]
struct Face {
    card: Card,
    deck: Deck,
}

impl Drawing for Face {
    fn svg(&self, _: UVec2) -> String {
        let Card { rank, suit } = self.card;
        let (shape, colour) = match suit {
            Suit::Spades => ("spades", "#17171c"),
            Suit::Hearts => ("hearts", "#c5302e"),
            Suit::Diamonds if self.deck.four_colours => ("diamonds", "#1f56c2"),
            Suit::Clubs if self.deck.four_colours => ("clubs", "#17722f"),
            Suit::Diamonds => ("diamonds", "#c5302e"),
            Suit::Clubs => ("clubs", "#17171c"),
        };
        let part = |name| read_art(&format!("cards/{name}.svg")).unwrap_or_default();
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

#[derive(Hash)]
struct Pile {
    edges: usize,
}

impl Drawing for Pile {
    fn svg(&self, _: UVec2) -> String {
        let mut svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-14 -14 158 206">"#.to_owned();
        for edge in 0..self.edges {
            let (x, y) = (edge as f32 * 0.5, edge as f32 * -1.7 + 9.0);
            let card = match edge {
                _ if edge + 1 == self.edges => r#"<image href="cards/back.svg" width="130" height="178"/>"#,
                0 => r#"<image href="cards/blank.svg" width="130" height="178"/>"#,
                _ => {
                    r##"<rect x="6" y="6" width="118" height="166" rx="9" fill="#fdfaf2" stroke="#8d8778" stroke-width=".6"/>"##
                }
            };
            write!(svg, r#"<g transform="translate({x} {y})">{card}</g>"#).ok();
        }
        svg + "</svg>"
    }
}

/// An amount as a stack of the fewest chips, in the betting circle.
#[derive(Hash)]
pub struct Stack(pub Chips);

impl Drawing for Stack {
    fn svg(&self, _: UVec2) -> String {
        const CHIPS: [(i64, &str); 4] = [(500, "#6b3fa0"), (100, "#26262c"), (25, "#2c62b0"), (5, "#b8342e")];
        const TALLEST: usize = 8;
        let mut left = self.0.halves() / 2;
        let mut chips = Vec::new();
        for (value, colour) in CHIPS {
            chips.extend(std::iter::repeat_n(
                (value, colour),
                ((left / value) as usize).min(TALLEST - chips.len()),
            ));
            left %= value;
        }
        let mut svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -52 104 104">
            <image href="blackjack/circle.svg" x="-52" y="-52" width="104" height="104"/>"#
            .to_owned();
        for (height, (value, colour)) in chips.iter().enumerate() {
            let (y, turn) = ((chips.len() as f32 - 1.0) * 2.0 - height as f32 * 4.0 - 1.0, height * 23);
            write!(
                svg,
                r##"<g transform="translate(0 {y})"><circle cy="3" r="32" opacity=".5"/><circle r="31" fill="{colour}"/>
                <circle r="27.5" fill="none" stroke="#fdfaf2" stroke-width="7" stroke-dasharray="9 19.8" transform="rotate({turn})"/>
                <circle r="19.5" fill="none" stroke="#fdfaf2" stroke-opacity=".7"/>
                <text y="6" font-size="17" font-weight="bold" text-anchor="middle" fill="#fdfaf2">{value}</text></g>"##
            )
            .ok();
        }
        svg + "</svg>"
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
        let render = |face: Face| Picture::of(face).render(UVec2::new(65, 89)).unwrap().data;
        let faces = |deck| Card::deck().map(|card| render(Face { card, deck })).collect::<HashSet<_>>();
        let (usual, russian) = (faces(Deck::default()), faces(Deck { is_russian: true, ..Deck::default() }));
        assert_eq!((usual.len(), russian.len()), (52, 52));
        // A Russian К may be drawn just as a K is.
        assert!(russian.difference(&usual).count() >= 12);
    }
}
