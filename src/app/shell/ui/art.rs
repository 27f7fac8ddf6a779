//! Art among the controls: in a panel, in a dialog, or in the air over the panels.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use bevy::prelude::{Query, UVec2};
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, LayerId, Mesh, Order, Painter, Rect, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2,
};

use super::element::{Element, ornament};
use super::screen::Screen;
use crate::app::shell::core::{Layer, Picture, Piece, Pose, Skins};

/// What has been rendered since the window's size or the skins last changed.
#[derive(Clone, Default)]
struct Textures {
    skins: Skins,
    rendered: Arc<Mutex<HashMap<(u64, UVec2), TextureHandle>>>,
}

pub(super) fn start_afresh(context: &Context, skins: Skins) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Textures { skins, ..Textures::default() }));
}

/// A picture of this size, or as much smaller as it must be. The words beside it say what it shows.
pub fn art<'a, A: 'a>(picture: Picture, size: Vec2) -> Element<'a, A> {
    let paint = move |painter: &Painter, room: Rect| {
        let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        paint_art(painter, picture, rect);
    };
    ornament(paint).size(size)
}

pub fn paint_art(painter: &Painter, picture: Picture, rect: Rect) {
    paint(painter, &Piece::new(picture, rect, Layer::Air), &Pose::REST);
}

/// Paints the pieces that lie or fly over the panels.
pub fn paint_air(mut screen: Screen, pieces: Query<(&Piece, &Pose)>) {
    let mut in_the_air = Vec::from_iter(pieces.iter().filter(|(piece, _)| piece.layer == Layer::Air));
    in_the_air.sort_by_key(|(piece, _)| piece.order);
    let painter = screen.context().layer_painter(LayerId::new(Order::Middle, Id::new("air")));
    in_the_air.into_iter().for_each(|(piece, pose)| paint(&painter, piece, pose));
}

fn paint(painter: &Painter, piece: &Piece, pose: &Pose) {
    // Twice the pixels keep it sharp while it is larger than at rest, or lies between them.
    let pixels = (piece.rect.size() * painter.pixels_per_point() * 2.0).round().max(Vec2::splat(1.0));
    let picture = pose.picture.as_ref().or(piece.picture.as_ref());
    let Some(texture) = picture.and_then(|picture| texture(painter.ctx(), picture, pixels)) else { return };
    let rect = Rect::from_center_size(piece.rect.center() + pose.offset, piece.rect.size() * pose.scale);
    let mut mesh = Mesh::with_texture(texture);
    let (whole, tint) = (Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), piece.opacity * pose.opacity);
    mesh.add_rect_with_uv(rect, whole, Color32::WHITE.gamma_multiply(tint));
    mesh.rotate(Rot2::from_angle((piece.turn + pose.turn).to_radians()), rect.center());
    painter.add(mesh);
}

fn texture(context: &Context, picture: &Picture, pixels: Vec2) -> Option<TextureId> {
    let Textures { skins, rendered } = context.data(|data| data.get_temp(Id::NULL))?;
    let (mut rendered, pixels) = (rendered.lock().ok()?, UVec2::new(pixels.x as u32, pixels.y as u32));
    if let Some(known) = rendered.get(&(picture.key, pixels)) {
        return Some(known.id());
    }
    let size = [pixels.x as usize, pixels.y as usize];
    let image = ColorImage::from_rgba_premultiplied(size, picture.pixmap(pixels, skins).ok()?.data());
    let handle = context.load_texture("art", image, TextureOptions::LINEAR);
    Some(rendered.entry((picture.key, pixels)).or_insert(handle).id())
}
