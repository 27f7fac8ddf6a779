//! The cards on the table: sliding from the shoe, turning over, and swept to the tray.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::emath::easing::cubic_out;
use bevy_egui::egui::{Rect, lerp, vec2};

use super::art::{CARD_SHAPE, card_piece};
use super::pace::{SLIDE, Seen};
use crate::app::shell::Scene;
use crate::app::shell::piece::Piece;
use crate::app::shell::scene::Layout;
use crate::app::shell::wake::Wake;
use crate::games::blackjack::Seat;

#[derive(Component)]
pub struct OnTable {
    round: u64,
    number: usize,
}

#[derive(Component)]
pub struct Swept {
    from: Rect,
    since: Duration,
}

/// Keeps one sprite for each card of the round.
pub fn deal_sprites(
    mut commands: Commands,
    seen: Seen,
    cards: Query<(Entity, &OnTable, &Piece)>,
    wake: Wake,
) {
    let round = seen.table.rounds_cleared();
    let mut sprites = 0;
    for (entity, card, piece) in &cards {
        if card.round == round {
            sprites += 1;
        } else {
            commands.entity(entity).remove::<OnTable>().insert(Swept { from: piece.rect, since: wake.now() });
        }
    }
    for number in sprites..seen.table.cards().len() {
        commands.spawn((OnTable { round, number }, Piece::default(), DespawnOnExit(Scene::Blackjack)));
    }
}

/// Where a seat's card lies. The others make room for a new one as it comes.
pub fn resting_place(layout: &Layout, seen: &Seen, seat: Seat, place: f32) -> Rect {
    let (part, spread) = if seat == Seat::Dealer { ("dealer", 1.13) } else { ("player", 0.52) };
    let area = layout.rect(part);
    let size = vec2(area.height() * CARD_SHAPE, area.height());
    let last = last_place(seen, seat);
    let pitch = (size.x * spread).min((area.width() - size.x) / last);
    Rect::from_center_size(area.center() + vec2((place - last / 2.0) * pitch, 0.0), size)
}

/// The place of a seat's last card, which grows smoothly. There is room for two from the start.
pub fn last_place(seen: &Seen, seat: Seat) -> f32 {
    let own = seen.table.cards().enumerate().filter(|(_, card)| card.seat == seat && card.place >= 2);
    1.0 + own.map(|(number, _)| cubic_out(seen.slid(number))).sum::<f32>()
}

pub fn move_cards(layout: Layout, seen: Seen, mut sprites: Query<(&OnTable, &mut Piece)>) {
    let shoe = layout.rect("shoe");
    for (&OnTable { number, .. }, mut piece) in &mut sprites {
        let Some(card) = seen.table.cards().nth(number).filter(|_| seen.slid(number) > 0.0) else { continue };
        let (slid, turned) = (cubic_out(seen.slid(number)), seen.turned(number));
        let rest = resting_place(&layout, &seen, card.seat, card.place as f32);
        let rect = Rect::from_center_size(shoe.center().lerp(rest.center(), slid), rest.size());
        let lean = if card.seat == Seat::Dealer { 0.0 } else { [-3.0, 2.5, -1.0, 3.0][card.place % 4] };
        let scale = lerp(shoe.height() / rest.height()..=1.0, slid);
        piece.set_if_neq(Piece {
            order: 64 + number as u8,
            stretch: Vec2::new((1.0 - 2.0 * turned).abs(), 1.0) * scale,
            ..card_piece(card.face.filter(|_| turned > 0.5), rect, lerp(layout.turn("shoe")..=lean, slid))
        });
    }
}

pub fn sweep_cards(
    mut commands: Commands,
    layout: Layout,
    mut cards: Query<(Entity, &Swept, &mut Piece)>,
    mut wake: Wake,
) {
    for (entity, swept, mut piece) in &mut cards {
        let gone = (wake.now() - swept.since).div_duration_f32(SLIDE);
        if gone >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let centre = swept.from.center().lerp(layout.rect("tray").center(), cubic_out(gone));
        piece.rect = Rect::from_center_size(centre, swept.from.size());
        piece.stretch = Vec2::splat(lerp(1.0..=0.75, cubic_out(gone)));
        piece.opacity = (3.0 - 3.0 * gone).min(1.0);
        piece.order %= 64;
        wake.again();
    }
}
