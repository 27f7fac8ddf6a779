//! The stones: they drop on the board, and fly to their captor's lid.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};

use super::geometry::Geometry;
use super::model::{BoardPosition, BoardView, Source};
use crate::app::shell::core::{Layer, Layout, Motion, Picture, Piece, PieceSet, Pose, Scene, Sound};
use crate::app::shell::input::Controls;
use crate::games::go::lessons::Place;
use crate::games::go::{ByColour, Colour, Move, Point};

/// Before an answer that the rules gave at once.
const ANSWER: Duration = Duration::from_millis(170);
/// Captured stones wait for the one that takes them to land.
const LANDING: Duration = Duration::from_millis(70);
const FLIGHT: Duration = Duration::from_millis(320);
/// A lid's stones lie in layers of so many, and it shows two layers.
const IN_A_LAYER: usize = 12;

/// A stone on the board.
#[derive(Component, PartialEq, Eq, Hash)]
pub struct Stone {
    pub point: Point,
    pub colour: Colour,
}

/// A stone in its captor's lid.
#[derive(Component, PartialEq, Eq, Hash)]
pub struct Prisoner {
    pub captor: Colour,
    number: usize,
}

/// The name of the picture, in the panel, that a side's prisoners lie in.
pub fn lid_name(captor: Colour) -> &'static str {
    if captor == Colour::Black { "blacks-lid" } else { "whites-lid" }
}

fn stone_picture(colour: Colour) -> Picture {
    Picture::file(if colour == Colour::Black { "go/black" } else { "go/white" })
}

pub fn stone_piece(geometry: &Geometry, point: Point, colour: Colour, opacity: f32) -> Piece {
    let piece = Piece::new(stone_picture(colour), geometry.stone(point), Layer::Pieces);
    // A shadow falls down and to the right, so the stones there lie over it.
    Piece { order: geometry.cell(point).element_sum() as u8, opacity, ..piece }
}

/// What the board showed last.
#[derive(Default)]
pub struct Seen {
    source: Option<Source>,
    lesson: Option<Place>,
    moves: usize,
    stones: usize,
    prisoners: ByColour<usize>,
}

impl Seen {
    fn of(BoardPosition { source, game, .. }: &BoardPosition) -> Seen {
        Seen {
            source: Some(*source),
            lesson: if let Source::Lesson { place, .. } = *source { Some(place) } else { None },
            moves: game.move_count(),
            stones: game.board().stones().count(),
            prisoners: ByColour::from_fn(|colour| game.prisoners()[colour] as usize),
        }
    }

    /// How many stones have been played since, unless that was a jump. A lesson's answer comes at once, and makes two.
    fn stones_played(&self, now: &Seen) -> Option<usize> {
        let all = |seen: &Seen| seen.stones + seen.prisoners.black + seen.prisoners.white;
        let is_step = self.lesson == now.lesson && matches!(now.moves.checked_sub(self.moves), Some(0..=2));
        all(now).checked_sub(all(self)).filter(|played| is_step && matches!(played, 1 | 2))
    }
}

pub fn show_stones(
    layout: Layout,
    view: Res<BoardView>,
    controls: Res<Controls>,
    scene: Res<State<Scene>>,
    mut seen: Local<Seen>,
    mut stones: PieceSet<Stone>,
    mut prisoners: PieceSet<Prisoner>,
) {
    let geometry = view.geometry(&layout);
    let position @ BoardPosition { source, game, view, dead, .. } = &view.position;
    let lid = |captor| Some(controls.all_widgets().find(|widget| widget.name == lid_name(captor))?.rect);
    let (lids, mut flights) = (ByColour::from_fn(lid), ByColour::<Option<Duration>>::default());

    if seen.source != Some(*source) || layout.stage.is_changed() || scene.is_changed() {
        let mut before = std::mem::replace(&mut *seen, Seen::of(position));
        let played = before.stones_played(&seen);
        let wait = |is_last: bool| if is_last && played == Some(2) { ANSWER } else { Duration::ZERO };
        let last = game.last_move();
        let wanted =
            game.board().stones().filter(|&(point, _)| view.contains(point)).map(|(point, colour)| {
                let opacity = if dead.contains(point) { 0.55 } else { 1.0 };
                (Stone { point, colour }, stone_piece(&geometry, point, colour, opacity))
            });
        let drop = |&Stone { point, colour }: &Stone, _: &Piece| {
            let motion =
                Motion::drop(0.3 * geometry.pitch).after(wait(last == Some((colour, Move::Place(point)))));
            played.map(|_| motion.sounding(Sound("stone"), 0.4))
        };
        let fly = |stone: &Stone, piece: &mut Piece| {
            let captor = !stone.colour;
            let number =
                played.map(|_| before.prisoners[captor]).filter(|&taken| taken < seen.prisoners[captor])?;
            before.prisoners[captor] += 1;
            let to = match lids[captor].map(|lid| place_in(lid, number)) {
                Some(place) => {
                    Pose::at(place.center() - piece.rect.center()).scaled(place.width() / piece.rect.width())
                }
                None => Pose::at(vec2(0.0, -geometry.pitch)).scaled(1.3).unseen(),
            };
            piece.layer = Layer::Air;
            let delay = LANDING + wait(last.is_some_and(|(mover, _)| mover == captor));
            let motion = Motion::leave(to, FLIGHT).lifted(0.45).after(delay);
            let is_first = flights[captor].replace(delay + FLIGHT).is_none();
            Some(if is_first { motion.sounding(Sound("capture"), 0.9) } else { motion })
        };
        stones.show(wanted, drop, fly);
    }

    let in_lids = Colour::BOTH.into_iter().filter_map(|captor| Some((captor, lids[captor]?))).flat_map(
        |(captor, lid)| {
            (0..seen.prisoners[captor].min(2 * IN_A_LAYER)).map(move |number| {
                let piece = Piece::new(stone_picture(!captor), place_in(lid, number), Layer::Air);
                (Prisoner { captor, number }, Piece { order: number as u8, ..piece })
            })
        },
    );
    prisoners.show(in_lids, |prisoner, _| flights[prisoner.captor].map(Motion::appear), |_, _| None);
}

/// They lie as the seeds of a sunflower do, from the middle out.
fn place_in(lid: Rect, number: usize) -> Rect {
    const GOLDEN_ANGLE: f32 = 2.4;
    let out = (((number % IN_A_LAYER) as f32 + 0.6) / IN_A_LAYER as f32).sqrt();
    let centre = lid.center() + Vec2::angled(GOLDEN_ANGLE * number as f32) * out * 0.27 * lid.width();
    Rect::from_center_size(centre, Vec2::splat(0.32 * lid.width()))
}
