//! Chips in casino colours: stacked on the felt, and one of each in the rack.

use std::f32::consts::TAU;
use std::fmt::Write;

use bevy::prelude::UVec2;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use crate::app::shell::core::{Drawing, Layer, Picture, Piece, Skins};
use crate::app::shell::ui::theme::{self, FAINT, SMALLEST, TEXT, WELL};
use crate::games::blackjack::Chips;

const PINK: (Chips, Color32) = (Chips::from_halves(5), Color32::from_rgb(0xc2, 0x4b, 0x86));
/// The greatest first.
const CHIPS: [(Chips, Color32); 7] = [
    (Chips::whole(5_000), Color32::from_rgb(0x6b, 0x45, 0x2a)),
    (Chips::whole(1_000), Color32::from_rgb(0xb8, 0x62, 0x10)),
    (Chips::whole(500), Color32::from_rgb(0x6b, 0x3f, 0xa0)),
    (Chips::whole(100), Color32::from_rgb(0x16, 0x16, 0x1a)),
    (Chips::whole(25), Color32::from_rgb(0x12, 0x70, 0x38)),
    (Chips::whole(5), Color32::from_rgb(0xb0, 0x2e, 0x28)),
    (Chips::whole(1), Color32::from_rgb(0x2c, 0x62, 0xb0)),
];
/// More than any amount within the limits takes.
const TALLEST: usize = 24;

/// An amount whose lowest chip is this wide, and lies at `place`.
pub fn stack_piece(amount: Chips, place: Pos2, width: f32) -> Piece {
    let unit = width / 66.0;
    let rect = Rect::from_min_size(place - vec2(33.0, 59.0) * unit, vec2(66.0, 96.0) * unit);
    Piece {
        picture: (amount > Chips::ZERO).then(|| Picture::of(Stack(amount))),
        rect,
        layer: Layer::Board,
        ..Piece::default()
    }
}

/// The icon of a chip in the rack.
pub fn chip_icon<const VALUE: i64>(painter: &Painter, centre: Pos2, ink: Color32) {
    let own = CHIPS.iter().find(|chip| chip.0 == Chips::whole(VALUE) && ink != FAINT.on(painter));
    let (colour, ink) = own.map_or((WELL.on(painter), ink), |chip| (chip.1, TEXT.dark));
    painter.circle_filled(centre, 24.0, colour);
    for spot in (0..6).map(|spot| TAU * (spot as f32 + 0.5) / 6.0) {
        let ends = [-0.2, 0.2].map(|aside| centre + 21.3 * Vec2::angled(spot + aside));
        painter.line_segment(ends, Stroke::new(4.5, ink));
    }
    painter.text(centre, Align2::CENTER_CENTER, VALUE, theme::strong(SMALLEST), ink);
}

/// The fewest chips that make an amount, the greatest first.
fn change(amount: Chips) -> Vec<(Chips, Color32)> {
    let half = (amount.halves() % 2 == 1 && amount >= PINK.0).then_some(PINK);
    let (mut chips, mut left) = (Vec::new(), amount - half.map_or(Chips::ZERO, |chip| chip.0));
    for chip in CHIPS {
        while left >= chip.0 && chips.len() < TALLEST {
            chips.push(chip);
            left -= chip.0;
        }
    }
    chips.extend(half);
    chips
}

#[derive(Hash)]
struct Stack(Chips);

impl Drawing for Stack {
    fn svg(&self, _: UVec2, _: Skins) -> String {
        let chips = change(self.0);
        let pitch = (26.0 / chips.len() as f32).min(8.0);
        let mut svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-33 -59 66 96">"#.to_owned();
        for (height, (value, colour)) in chips.iter().enumerate() {
            // The top chip says what the whole stack is worth, since the others are hidden.
            let value = if height + 1 == chips.len() { self.0 } else { *value };
            let (y, turn, colour, value) =
                (height as f32 * -pitch, height * 23, colour.to_hex(), value.to_f64());
            write!(
                svg,
                r##"<g transform="translate(0 {y})"><circle cy="3" r="32" opacity=".5"/><circle r="31" fill="{colour}"/>
                <circle r="27.5" fill="none" stroke="#fdfaf2" stroke-width="7" stroke-dasharray="9 19.8" transform="rotate({turn})"/>
                <circle r="20.5" fill="none" stroke="#fdfaf2" stroke-opacity=".7"/>
                <text y="6" font-size="{}" font-weight="bold" text-anchor="middle" fill="#fdfaf2">{value}</text></g>"##,
                (62 / value.to_string().len()).min(18)
            )
            .ok();
        }
        svg + "</svg>"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chips_of_every_bet_and_payout_add_up_to_it() {
        for bet in (5..=10_000).step_by(5).map(Chips::whole) {
            for amount in [(1, 1), (1, 2), (3, 2), (6, 5)].map(|(to, from)| bet.at_odds(to, from)) {
                assert_eq!(change(amount).iter().map(|chip| chip.0).sum::<Chips>(), amount);
            }
        }
    }
}
