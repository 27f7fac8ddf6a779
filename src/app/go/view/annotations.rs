//! Draws the annotations of the board view.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Stroke, vec2};

use super::geometry::Geometry;
use super::model::{Annotation, BoardView, Quality};
use super::paint::{draw_mark, draw_stone, ink_on, write_label};
use crate::app::shell::ui::Screen;
use crate::games::go::record::Mark;

const DANGER: Color32 = Color32::from_rgb(0xd0, 0x22, 0x1a);

pub fn draw(mut screen: Screen, view: Res<BoardView>) {
    let (geometry, painter) = (Geometry::new(&screen.layout, view.position.game.size()), screen.painter());
    let (at, pitch) = (|point| geometry.centre(point), geometry.pitch);
    for annotation in &view.annotations {
        match *annotation {
            Annotation::Atari(point) => {
                _ = painter.circle_stroke(at(point), pitch * 0.46, Stroke::new(pitch * 0.08, DANGER))
            }
            Annotation::Cross(point) => draw_mark(&painter, &Mark::Cross, at(point), pitch, DANGER),
            Annotation::Unsettled(point) => _ = painter.circle_filled(at(point), pitch * 0.1, DANGER),
            Annotation::Fork(point, colour) => {
                painter.circle_filled(at(point), pitch * 0.2, ink_on(Some(!colour)).gamma_multiply(0.7));
            }
            Annotation::Owner(point, owner, certainty) => {
                let square = Rect::from_center_size(at(point), vec2(0.56, 0.56) * pitch * certainty);
                painter.rect_filled(square, 2.0, ink_on(Some(!owner)).gamma_multiply(0.72));
            }
            Annotation::LineMove(point, colour, number) => {
                draw_stone(&painter, at(point), pitch * 0.42, colour);
                write_label(&painter, &number.to_string(), at(point), pitch * 0.8, ink_on(Some(colour)));
            }
            // The best move has a rim as well as its colour.
            Annotation::Suggestion(point, quality, ref figure) => {
                let (fill, rim) = match quality {
                    Quality::Best => (Color32::from_rgb(0x1b, 0x7f, 0x50), Stroke::new(2.0, Color32::WHITE)),
                    Quality::Good => (Color32::from_rgb(0x55, 0x7d, 0x26), Stroke::NONE),
                    Quality::Fair => (Color32::from_rgb(0x8a, 0x6c, 0x14), Stroke::NONE),
                };
                painter.circle(at(point), pitch * 0.47 - rim.width, fill, rim);
                write_label(&painter, figure, at(point), pitch.min(56.0), Color32::WHITE);
            }
        }
    }
}
