//! Stones, marks and labels as egui paints them, for the board and the panel alike.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Shape, Stroke, vec2};

use crate::app::shell::ui::theme::{self, BLUE, FAINT, GOLD, GREEN, INK, RED};
use crate::games::go::Colour;
use crate::games::go::record::{Mark, MoveAnnotation};
use crate::games::go::review::Grade;

pub const BROWN: Color32 = Color32::from_rgb(0x4f, 0x37, 0x10);
pub const WOOD: Color32 = Color32::from_rgb(0xdc, 0xaf, 0x66);
/// The smallest type on the board, which is 12 pixels at 1280×800. A long label spills over a small stone.
const SMALLEST_LABEL: f32 = 12.0;

/// The colour that shows against a stone, or against the wood.
pub fn ink_on(stone: Option<Colour>) -> Color32 {
    if stone == Some(Colour::Black) { Color32::from_gray(0xf6) } else { Color32::from_gray(0x14) }
}

/// A mark, sized for a board whose lines are `pitch` apart.
pub fn draw_mark(painter: &Painter, mark: &Mark, centre: Pos2, pitch: f32, ink: Color32) {
    let stroke = Stroke::new((pitch * 0.07).max(1.5), ink);
    let at = |(x, y): (f32, f32)| centre + vec2(x, y) * pitch;
    let outline = |corners: &[(f32, f32)]| {
        _ = painter.add(Shape::closed_line(corners.iter().copied().map(at).collect(), stroke))
    };
    match mark {
        Mark::Triangle => outline(&[(0.0, -0.29), (0.26, 0.17), (-0.26, 0.17)]),
        Mark::Square => outline(&[(-0.21, -0.21), (0.21, -0.21), (0.21, 0.21), (-0.21, 0.21)]),
        Mark::Circle => _ = painter.circle_stroke(centre, pitch * 0.22, stroke),
        Mark::Cross => {
            for side in [-0.21, 0.21] {
                painter.line_segment([at((side, -0.21)), at((-side, 0.21))], stroke);
            }
        }
        Mark::Label(label) => write_label(painter, label, centre, pitch, ink),
    }
}

/// Writes as large as fits on a stone of this width.
pub fn write_label(painter: &Painter, label: &str, centre: Pos2, width: f32, ink: Color32) {
    let label: String = label.chars().filter(|letter| !letter.is_control()).take(6).collect();
    let size = (width * 1.4 / label.chars().count() as f32).min(width * 0.56);
    painter.text(centre, Align2::CENTER_CENTER, label, theme::strong(size.round().max(SMALLEST_LABEL)), ink);
}

/// A move's grade as a dot. A worse move has a larger one, for players who cannot tell the colours apart.
pub fn draw_grade(painter: &Painter, centre: Pos2, radius: f32, grade: Grade) {
    let (colour, scale) = match grade {
        Grade::Good => (Color32::from_rgb(0x2f, 0xa8, 0x66), 0.8),
        Grade::Inaccuracy => (Color32::from_rgb(0xf2, 0xc2, 0x30), 1.0),
        Grade::Mistake => (Color32::from_rgb(0xe8, 0x32, 0x28), 1.25),
    };
    painter.circle(centre, radius * scale, colour, Stroke::new(1.0, Color32::from_black_alpha(120)));
}

/// The sign that books put after a good or a bad move.
pub fn draw_badge(painter: &Painter, centre: Pos2, radius: f32, annotation: MoveAnnotation) {
    let (sign, colour) = match annotation {
        MoveAnnotation::Tesuji => ("!", GREEN),
        MoveAnnotation::Bad => ("?", RED),
        MoveAnnotation::Doubtful => ("?!", GOLD),
        MoveAnnotation::Interesting => ("!?", BLUE),
    };
    painter.circle(centre, radius, colour.dark, Stroke::new(1.0, INK));
    write_label(painter, sign, centre, 2.4 * radius, INK);
}

/// A small stone for the panel, which lies over the sprites.
pub fn draw_stone(painter: &Painter, centre: Pos2, radius: f32, colour: Colour) {
    let (rim, light) = if colour == Colour::Black { (0x0c, 0x4a) } else { (0xd4, 0xff) };
    let [rim, light] = [rim, light].map(Color32::from_gray);
    painter.circle_filled(centre, radius, rim);
    // One shaded fan, since the soft edges of stacked discs would show as rings.
    const SPOKES: u32 = 24;
    let mut shine = Mesh::default();
    shine.colored_vertex(centre - vec2(0.3, 0.4) * radius, light);
    for spoke in 1..=SPOKES {
        shine.colored_vertex(
            centre + bevy_egui::egui::Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * (radius - 1.0),
            rim,
        );
        shine.add_triangle(0, spoke, spoke % SPOKES + 1);
    }
    painter.add(shine);
    painter.circle_stroke(centre, radius, Stroke::new(1.0, FAINT.dark));
}
