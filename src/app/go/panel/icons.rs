//! The icons of the panel's buttons.

use bevy_egui::egui::{Color32, Painter, Pos2, Stroke, vec2};

use crate::app::go::view::{draw_mark, draw_stone, write_label};
use crate::app::shell::ui::Icon;
use crate::games::go::Colour;
use crate::games::go::record::Mark;

/// The width of a board's point, for a mark to come out at an icon's size.
const PITCH: f32 = 42.0;

pub const MOVE: Icon = |painter, centre, _| {
    draw_stone(painter, centre + vec2(5.0, 3.0), 10.0, Colour::White);
    draw_stone(painter, centre - vec2(5.0, 3.0), 10.0, Colour::Black);
};
pub const BLACK: Icon = |painter, centre, _| draw_stone(painter, centre, 13.0, Colour::Black);
pub const WHITE: Icon = |painter, centre, _| draw_stone(painter, centre, 13.0, Colour::White);
pub const TRIANGLE: Icon =
    |painter, centre, ink| draw_mark(painter, &Mark::Triangle, centre + vec2(0.0, 2.0), PITCH, ink);
pub const SQUARE: Icon = |painter, centre, ink| draw_mark(painter, &Mark::Square, centre, PITCH, ink);
pub const CIRCLE: Icon = |painter, centre, ink| draw_mark(painter, &Mark::Circle, centre, PITCH, ink);
pub const CROSS: Icon = |painter, centre, ink| draw_mark(painter, &Mark::Cross, centre, PITCH, ink);
pub const LETTER: Icon = |painter, centre, ink| write_label(painter, "A", centre, PITCH, ink);
pub const NUMBER: Icon = |painter, centre, ink| write_label(painter, "1", centre, PITCH, ink);
pub const LABEL: Icon = |painter, centre, ink| write_label(painter, "Abc", centre, PITCH * 0.9, ink);
pub const ERASE: Icon = |painter, centre, ink| {
    let body =
        [(-3.0, 10.0), (-12.0, 1.0), (2.0, -12.0), (12.0, -2.0), (0.0, 10.0), (-3.0, 10.0), (12.0, 10.0)];
    draw_lines(painter, centre, ink, &[&body, &[(-6.0, -4.5), (4.5, 5.5)]]);
};
pub const SWAP: Icon = |painter, centre, ink| {
    let right = [&[(-11.0, -5.0), (10.0, -5.0)][..], &[(5.0, -10.0), (10.0, -5.0), (5.0, 0.0)]];
    draw_lines(painter, centre, ink, &right);
    draw_lines(
        painter,
        centre,
        ink,
        &[&[(11.0, 6.0), (-10.0, 6.0)], &[(-5.0, 1.0), (-10.0, 6.0), (-5.0, 11.0)]],
    );
};
pub const UNDO: Icon = |painter, centre, ink| draw_turning_arrow(painter, centre, ink, 1.0);
pub const REDO: Icon = |painter, centre, ink| draw_turning_arrow(painter, centre, ink, -1.0);
pub const PREVIOUS: Icon =
    |painter, centre, ink| draw_lines(painter, centre, ink, &[&[(3.0, -7.0), (-4.0, 0.0), (3.0, 7.0)]]);
pub const PENCIL: Icon = |painter, centre, ink| {
    let body = [(-8.0, 8.0), (-7.0, 3.0), (4.0, -8.0), (8.0, -4.0), (-3.0, 7.0), (-8.0, 8.0)];
    draw_lines(painter, centre, ink, &[&body]);
};

fn draw_lines(painter: &Painter, centre: Pos2, ink: Color32, lines: &[&[(f32, f32)]]) {
    for line in lines {
        painter.line(line.iter().map(|&(x, y)| centre + vec2(x, y)).collect(), Stroke::new(2.2, ink));
    }
}

/// It points left for a `side` of 1, and right for -1.
fn draw_turning_arrow(painter: &Painter, centre: Pos2, ink: Color32, side: f32) {
    let bend = (0..=8_u8)
        .map(|step| (f32::from(step) * std::f32::consts::FRAC_PI_8).sin_cos())
        .map(|(sin, cos)| (3.0 + 7.0 * sin, 3.0 - 7.0 * cos));
    let shaft: Vec<_> =
        [(-10.0, -4.0)].into_iter().chain(bend).chain([(-4.0, 10.0)]).map(|(x, y)| (x * side, y)).collect();
    draw_lines(
        painter,
        centre,
        ink,
        &[&shaft, &[(-4.0 * side, -10.0), (-10.0 * side, -4.0), (-4.0 * side, 2.0)]],
    );
}
