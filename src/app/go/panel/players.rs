//! A card for each player: name, prisoners and clock.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::super::{Go, words};
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, BODY, CREAM, FAINT, GOLD, MUTED, PANEL, RED, SMALL};
use crate::app::shell::ui::{Pane, columns};
use crate::games::go::session::Phase;
use crate::games::go::{Clock, Colour, TimeControl};

pub fn draw(pane: &mut Pane, go: &Go) {
    let (text, game) = (pane.text, go.game());
    for (colour, card) in Colour::BOTH.into_iter().zip(columns(pane.ui.max_rect(), 2)) {
        let has_turn =
            matches!(go.phase(), Phase::Playing | Phase::PlacingHandicap { .. }) && game.to_play() == colour;
        let outline = if has_turn { Stroke::new(2.0, GOLD) } else { Stroke::NONE };
        pane.ui.painter().rect(card, 12.0, PANEL, outline, StrokeKind::Inside);
        let inside = card.shrink2(vec2(12.0, 8.0));
        let clock = go.clocks().map(|clocks| clocks[colour]);
        let lines = if clock.is_some() { 3.0 } else { 2.0 };
        let line = |number: f32| {
            let height = inside.height() / lines;
            Rect::from_min_size(inside.min + vec2(0.0, height * number), vec2(inside.width(), height))
        };

        let radius = line(0.0).height().min(34.0) / 2.0 - 2.0;
        draw_stone(pane.ui.painter(), line(0.0).left_center() + vec2(radius, 0.0), radius, colour);
        let name = line(0.0).with_min_x(inside.left() + 2.0 * radius + 9.0);
        pane.write_fitted(
            name,
            Align2::LEFT_CENTER,
            &words::player(go.record(), colour, text),
            theme::strong(BODY),
            CREAM,
        );

        let captured =
            [("stones", game.prisoners()[colour].into()), ("komi", text.number(game.komi()).into())];
        let captured =
            text.with(if colour == Colour::Black { "captured" } else { "captured-and-komi" }, captured);
        pane.write_fitted(line(lines - 1.0), Align2::LEFT_CENTER, &captured, theme::plain(SMALL), MUTED);

        let Some((clock, left)) = clock.and_then(|clock| Some((clock, clock.time_left()?))) else { continue };
        let is_running = go.running_clock() == Some(colour);
        let (size, ink) = match words::seconds(left) <= words::COUNTDOWN {
            true if is_running => (27.0, RED),
            _ if is_running => (22.0, CREAM),
            _ => (22.0, MUTED),
        };
        let face = pane.write_fitted(
            line(1.0),
            Align2::LEFT_CENTER,
            &words::clock_face(left),
            theme::strong(size),
            ink,
        );
        let beside = line(1.0).with_min_x(face.right() + 6.0);
        pane.write_fitted(beside, Align2::RIGHT_CENTER, &overtime(clock, text), theme::plain(SMALL), MUTED);
    }
}

/// The periods or stones left or, in the main time, what follows it.
fn overtime(clock: Clock, text: &Text) -> String {
    let (name, count, period) = match (clock.control(), clock.overtime_left()) {
        (TimeControl::None | TimeControl::Absolute { .. }, _) => return String::new(),
        (TimeControl::Fischer { increment, .. }, _) => ("then-increment", 0, increment),
        (TimeControl::ByoYomi { periods, period, .. }, None) => ("then-periods", periods, period),
        (TimeControl::ByoYomi { period, .. }, Some(left)) => ("periods-left", left, period),
        (TimeControl::Canadian { stones, period, .. }, None) => ("then-stones", stones, period),
        (TimeControl::Canadian { period, .. }, Some(left)) => ("stones-left", left, period),
    };
    text.with(name, [("count", count.into()), ("time", words::clock_face(period).into())])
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
        shine.colored_vertex(centre + Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * (radius - 1.0), rim);
        shine.add_triangle(0, spoke, spoke % SPOKES + 1);
    }
    painter.add(shine);
    if colour == Colour::Black {
        painter.circle_stroke(centre, radius, Stroke::new(1.0, FAINT));
    }
}
