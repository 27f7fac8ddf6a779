//! Finds text that no widget accounts for, or that is cut short, collides, breaks at a wrong place, is too small, or is too faint against what lies under it.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{Color32, Pos2, Rect, Rgba, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};
use parlour::internals::app::blackjack::{SCENE as BLACKJACK, train};
use parlour::internals::app::shell::core::{Layer, Picture, Piece, Scene, Stage};
use parlour::internals::app::shell::input::{Controls, Role, Widget};

use crate::devices::Rig;
use crate::shell::pieces;
use parlour::internals::app::blackjack::together;
use parlour::internals::app::shell::core::Skins;

const LEAST_CONTRAST: f32 = 4.5;
/// In points, each of which is a pixel at 1280×800.
const LEAST_SIZE: f32 = 12.0;
const SAMPLES: u32 = 48;

#[derive(Resource, Default)]
struct Painted(Vec<ClippedShape>);

#[derive(Default)]
pub struct Proofreader {
    pub faults: BTreeSet<String>,
    pub lines_read: usize,
    skins: Skins,
    pictures: Vec<(Picture, Image)>,
}

impl Proofreader {
    pub fn join(rig: &mut Rig) -> Proofreader {
        let note = |output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>| {
            painted.0 = output.0.iter().flat_map(|output| output.shapes.clone()).collect();
        };
        let when = note.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
        rig.app.init_resource::<Painted>().add_systems(PostUpdate, when);
        Proofreader { skins: *rig.get(), ..default() }
    }

    pub fn read(&mut self, rig: &mut Rig) {
        let (mut sprites, window) = (pieces(rig), rig.get::<Stage>().window);
        sprites.sort_by_key(|piece| (piece.layer as u8, piece.order));
        let shapes = &rig.get::<Painted>().0;
        // What a dialog has dimmed is not meant to be read.
        let is_veil = |clipped: &ClippedShape| matches!(&clipped.shape, Shape::Rect(veil) if veil.rect.contains_rect(window.shrink(1.0)));
        let first = shapes.iter().rposition(is_veil).unwrap_or(0);
        let is_at_cards = [BLACKJACK, train::SCENE, together::SCENE].contains(rig.get::<State<Scene>>());
        let is_card = |piece: &Piece| matches!(piece.layer, Layer::Board | Layer::Pieces);
        let nameless = rig.get::<Controls>().all_widgets().filter(|widget| widget.label.is_empty());
        self.faults.extend(nameless.map(|widget| format!("{widget:?} has no label")));
        let mut taken: Vec<(Rect, String)> = Vec::new();
        for (index, clipped) in shapes.iter().enumerate().skip(first) {
            let Shape::Text(text) = &clipped.shape else { continue };
            let (rect, words) =
                (text.visual_bounding_rect().intersect(clipped.clip_rect), text.galley.text());
            if words.trim().is_empty() || !rect.is_positive() {
                continue;
            }
            self.lines_read += 1;
            let under = self.colour_at(rect.center(), &sprites, &shapes[..index]);
            let (size, contrast) =
                (text.galley.job.sections[0].format.font_id.size, contrast(ink(text), under));
            let mut controls = rig.get::<Controls>().reachable();
            let straddled = controls.find(|control| {
                control.rect.shrink(1.0).intersects(rect)
                    && !control.rect.expand(1.0).contains_rect(rect)
                    && control.rect.height() < 80.0
            });
            let crossed = taken.iter().find(|(other, _)| other.shrink(1.0).intersects(rect));
            let mut line_starts = text.galley.rows.iter().skip(1).filter_map(|row| row.glyphs.first());
            let is_on_a_card = sprites.iter().any(|piece| is_card(piece) && covered(piece).intersects(rect));
            // A picture speaks for whatever is written in it, and the board for its coordinates too.
            let accounts_for = |widget: &Widget| match widget.role {
                Role::Image => widget.rect.expand(6.0).intersects(rect),
                // An icon may be drawn with letters.
                role if role.is_button() => widget.rect.expand(1.0).contains_rect(rect),
                Role::ListItem => widget.rect.intersects(rect) && widget.label.contains(words),
                Role::Board => widget.rect.expand(45.0).intersects(rect),
                _ => {
                    let letters = |text: &str| String::from_iter(text.split_whitespace());
                    let mut said = [&widget.label].into_iter().chain(&widget.value);
                    widget.rect.intersects(rect) && said.any(|said| letters(said) == letters(words))
                }
            };
            let faults = [
                (!rig.get::<Controls>().all_widgets().any(accounts_for)).then(|| "has no widget".to_owned()),
                line_starts
                    .any(|first| "”），。：；！？".contains(first.chr))
                    .then(|| "has a line that starts with a closing mark".to_owned()),
                (is_on_a_card && first == 0 && is_at_cards).then(|| "lies over a card".to_owned()),
                text.galley.elided.then(|| "is cut short".to_owned()),
                (!window.contains_rect(rect)).then(|| "leaves the window".to_owned()),
                (size < LEAST_SIZE).then(|| format!("is {size} high")),
                (contrast < LEAST_CONTRAST).then(|| format!("has a contrast of {contrast:.1}")),
                straddled.map(|control| format!("crosses the edge of {:?}", control.label)),
                crossed.map(|(_, other)| format!("runs into {other:?}")),
            ];
            self.faults.extend(faults.into_iter().flatten().map(|fault| format!("{words:?} {fault}")));
            taken.push((rect, words.into()));
        }
    }

    fn colour_at(&mut self, point: Pos2, sprites: &[Piece], shapes: &[ClippedShape]) -> Rgba {
        let sprites = sprites.iter().filter(|piece| piece.rect.contains(point));
        let of_sprites: Vec<_> = sprites.map(|piece| self.sample(piece, point)).collect();
        let of_shapes = shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Rect(shape) if shape.rect.contains(point) => Some(shape.fill.into()),
            Shape::Circle(shape) if shape.center.distance(point) < shape.radius => Some(shape.fill.into()),
            _ => None,
        });
        of_sprites.into_iter().chain(of_shapes).fold(Rgba::BLACK, Rgba::blend)
    }

    fn sample(&mut self, piece: &Piece, point: Pos2) -> Rgba {
        let picture = piece.picture.as_ref().unwrap();
        let known = self.pictures.iter().position(|(known, _)| known == picture).unwrap_or_else(|| {
            self.pictures.push((picture.clone(), picture.render(UVec2::splat(SAMPLES), self.skins).unwrap()));
            self.pictures.len() - 1
        });
        let at = (point - piece.rect.min) / piece.rect.size() * (SAMPLES as f32 - 0.01);
        let colour = self.pictures[known].1.get_color_at(at.x as u32, at.y as u32).unwrap().to_linear();
        Rgba::from_rgba_unmultiplied(colour.red, colour.green, colour.blue, colour.alpha * piece.opacity)
    }
}

/// The upright rectangle around a piece, as it is turned.
fn covered(piece: &Piece) -> Rect {
    let around_origin = Rect::from_center_size(Pos2::ZERO, piece.rect.size())
        .rotate_bb(Rot2::from_angle(piece.turn.to_radians()));
    around_origin.translate(piece.rect.center().to_vec2())
}

fn ink(text: &TextShape) -> Rgba {
    let own = Some(text.galley.job.sections[0].format.color).filter(|&colour| colour != Color32::PLACEHOLDER);
    text.override_text_color.or(own).unwrap_or(text.fallback_color).into()
}

/// As WCAG 2 defines it.
fn contrast(one: Rgba, other: Rgba) -> f32 {
    let [one, other] =
        [one, other].map(|colour| 0.2126 * colour.r() + 0.7152 * colour.g() + 0.0722 * colour.b() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn contrast_has_its_published_values() {
    let against_white = |grey| contrast(Color32::from_gray(grey).into(), Rgba::WHITE);
    assert_eq!([0, 0x76, 0x77].map(|grey| format!("{:.2}", against_white(grey))), ["21.00", "4.54", "4.48"]);
}
