//! The cards on the table: sliding from the shoe, turning over, and swept to the tray.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::emath::easing::cubic_out;
use bevy_egui::egui::{Rect, lerp, vec2};

use super::art::{CARD_SHAPE, Deck, card_piece};
use super::pace::{SLIDE, Seen};
use super::piles::Pile;
use super::state::SCENE;
use super::words;
use crate::app::shell::core::{Layout, Piece, Text, Wake};
use crate::app::shell::ui::Grid;
use crate::games::blackjack::Seat;

/// How quickly cards make room for another, or part for a split.
const SHIFTS_A_SECOND: f32 = 14.0;
/// For each number of computer players, their parts in the order of play.
const SEATS: [&[&str]; 6] = [
    &[],
    &["seat-1"],
    &["seat-1", "seat-5"],
    &["seat-1", "seat-3", "seat-5"],
    &["seat-1", "seat-2", "seat-4", "seat-5"],
    &["seat-1", "seat-2", "seat-3", "seat-4", "seat-5"],
];

/// The sprite of a card that has been dealt.
#[derive(Component)]
pub struct OnTable {
    round: u64,
    number: usize,
    /// On its way to where it belongs now.
    rest: Option<Rect>,
}

/// The sprite of a card from the last round, on its way off the table.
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
    let mut sprites = 0;
    for (entity, card, piece) in &cards {
        if card.round == seen.round() {
            sprites += 1;
        } else if seen.settings.reduced_motion {
            commands.entity(entity).despawn();
        } else {
            commands.entity(entity).remove::<OnTable>().insert(Swept { from: piece.rect, since: wake.now() });
        }
    }
    for number in sprites..seen.table.cards().len() {
        commands.spawn((
            OnTable { round: seen.round(), number, rest: None },
            Piece::default(),
            DespawnOnExit(SCENE),
        ));
    }
}

/// The room that a seat's cards have. They are as tall as it is.
pub fn area(layout: &Layout, seen: &Seen, seat: Seat) -> Rect {
    match (seat, seen.table.hands().len()) {
        (Seat::Dealer, _) => layout.rect("dealer"),
        (Seat::Other(other), _) => {
            layout.rect(SEATS[usize::from(seen.table.rules().others).min(SEATS.len() - 1)][other])
        }
        (Seat::Hand(_), ..=1) => layout.rect("player"),
        (Seat::Hand(hand), hands) => {
            let grid = Grid { rect: layout.rect("split"), cells: IVec2::new(hands as i32, 1) };
            grid.cell(IVec2::new(hand as i32, 0)).shrink2(vec2(9.0, 0.0))
        }
    }
}

/// Where a seat's card lies among those that have left the shoe, or with `None` the last of them.
pub fn resting_place(layout: &Layout, seen: &Seen, seat: Seat, place: Option<usize>) -> Rect {
    let own =
        seen.table.cards().enumerate().filter(|&(number, card)| card.seat == seat && seen.slid(number) > 0.0);
    let (mut area, mut place, mut shown) = (area(layout, seen, seat), place, own.count());
    if let Seat::Other(other) = seat {
        // A second hand lies over the foot of the first, and leaves its indices in view.
        let hands = seen.table.others()[other].hands();
        let row = hands
            .iter()
            .position(|hand| place.is_some_and(|place| hand.places.contains(&place)))
            .unwrap_or(0);
        area =
            area.translate(vec2(0.0, area.height() * (0.38 * row as f32 - 0.1 * (hands.len() - 1) as f32)));
        place = hands[row].places.iter().position(|&held| Some(held) == place);
        shown = hands[row].places.iter().filter(|&&held| held < shown).count();
    }
    let (size, last) = (vec2(area.height() * CARD_SHAPE, area.height()), shown.saturating_sub(1) as f32);
    let spread = if seat == Seat::Dealer { 1.13 } else { 0.52 };
    let pitch = (size.x * spread).min((area.width() - size.x) / last.max(1.0));
    Rect::from_center_size(
        area.center() + vec2((place.map_or(last, |place| place as f32) - last / 2.0) * pitch, 0.0),
        size,
    )
}

/// Whether it is the one card that a double drew.
pub fn lies_sideways(seen: &Seen, seat: Seat, place: usize) -> bool {
    matches!(seat, Seat::Hand(hand) if place == 2 && seen.table.is_doubled(&seen.table.hands()[hand]))
}

/// The shoe and the tray.
pub fn piles(layout: &Layout, seen: &Seen) -> [Pile; 2] {
    let shoe = seen.table.shoe();
    [
        Pile { holder: layout.rect("shoe"), cards: shoe.left(), cut: shoe.behind_cut_card() },
        Pile { holder: layout.rect("tray"), cards: shoe.discards().len(), cut: None },
    ]
}

pub fn move_cards(
    layout: Layout,
    seen: Seen,
    time: Res<Time<Real>>,
    text: Res<Text>,
    mut sprites: Query<(&mut OnTable, &mut Piece)>,
    mut wake: Wake,
) {
    let shoe = piles(&layout, &seen)[0].top();
    let is_russian = words::has_russian_cards(seen.table.rules().variant, &text);
    let deck = Deck { four_colours: seen.settings.four_colour_suits, is_russian, is_jumbo: false };
    let shift = (SHIFTS_A_SECOND * time.delta_secs()).min(0.5);
    let may_shift = !layout.stage.is_changed() && !seen.settings.reduced_motion;
    for (mut on_table, mut piece) in &mut sprites {
        let number = on_table.number;
        let Some(card) = seen.table.cards().nth(number).filter(|_| seen.slid(number) > 0.0) else { continue };
        let target = resting_place(&layout, &seen, card.seat, Some(card.place));
        let shifting = on_table.rest.filter(|rest| rest.min.distance(target.min) > 0.5 && may_shift);
        let rest = *on_table.rest.insert(shifting.map_or(target, |rest| rest.lerp_towards(&target, shift)));
        if shifting.is_some() {
            wake.again();
        }

        let (slid, turned) = (cubic_out(seen.slid(number)), seen.turned(number));
        let rect = Rect::from_center_size(shoe.center().lerp(rest.center(), slid), target.size());
        let (lean, order) = match card.seat {
            seat if lies_sideways(&seen, seat, card.place) => (90.0, number),
            Seat::Hand(_) => ([-3.0, 2.5, -1.0, 3.0][card.place % 4], number),
            Seat::Dealer => (0.0, number),
            Seat::Other(other) => {
                let hands = seen.table.others()[other].hands();
                (
                    0.0,
                    hands
                        .iter()
                        .flat_map(|hand| &hand.places)
                        .position(|&place| place == card.place)
                        .unwrap_or(0),
                )
            }
        };
        let scale = lerp(shoe.width()..=rest.height(), slid) / target.height();
        piece.set_if_neq(Piece {
            order: 128 + order.min(127) as u8,
            stretch: Vec2::new((1.0 - 2.0 * turned).abs(), 1.0) * scale,
            ..card_piece(
                card.face.filter(|_| turned > 0.5),
                rect,
                lerp(90.0..=lean, slid),
                Deck { is_jumbo: matches!(card.seat, Seat::Other(_)), ..deck },
            )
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
        wake.again();
        if gone >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let centre = swept.from.center().lerp(layout.rect("tray").center(), cubic_out(gone));
        piece.rect = Rect::from_center_size(centre, swept.from.size());
        piece.stretch = Vec2::splat(lerp(1.0..=0.75, cubic_out(gone)));
        piece.opacity = (3.0 - 3.0 * gone).min(1.0);
        // Under the new round's cards.
        piece.order %= 128;
    }
}
