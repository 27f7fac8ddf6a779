//! What lies or is written on the felt, apart from the hands.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, FontId, Painter, Pos2, Rect, vec2};

use super::art::{Stack, pile_piece};
use super::cards::{last_place, resting_place};
use super::pace::Seen;
use super::words;
use crate::app::shell::Scene;
use crate::app::shell::art::Picture;
use crate::app::shell::piece::{Layer, Piece};
use crate::app::shell::scene::Layout;
use crate::app::shell::ui::Screen;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, GREEN, INK, RED, SMALL};
use crate::games::blackjack::{Action, Chips, Mode, Phase, Seat};

const PALE_GREEN: Color32 = Color32::from_rgb(0xc4, 0xe2, 0xd0);
const PILL: Color32 = Color32::from_rgb(0x0a, 0x24, 0x19);

#[derive(Component, Clone, Copy)]
pub enum Furniture {
    Shoe,
    Discards,
    Stake,
    TitleCard,
}

pub fn spawn_furniture(mut commands: Commands) {
    for item in [Furniture::Shoe, Furniture::Discards, Furniture::Stake, Furniture::TitleCard] {
        commands.spawn((item, Piece::default(), DespawnOnExit(Scene::Blackjack)));
    }
}

pub fn show_furniture(layout: Layout, seen: Seen, mut furniture: Query<(&Furniture, &mut Piece)>) {
    let shoe = seen.table.shoe();
    for (item, mut piece) in &mut furniture {
        piece.set_if_neq(match item {
            Furniture::Shoe => pile_piece(shoe.left(), layout.rect("shoe"), layout.turn("shoe")),
            Furniture::Discards => {
                pile_piece(shoe.discards().len(), layout.rect("tray").shrink2(vec2(10.0, 10.0)), 0.0)
            }
            Furniture::Stake => {
                Piece::new(Picture::of(Stack(stake(&seen))), layout.rect("bet"), Layer::Board)
            }
            Furniture::TitleCard if seen.mode() == Some(Mode::LoadingDisplay) => {
                Piece::new(Picture::file("blackjack/title"), layout.rect("title-card"), Layer::Marks)
            }
            Furniture::TitleCard => Piece::default(),
        });
    }
}

/// What rides on the cards or, once they have decided it, what the next deal will stake.
fn stake(seen: &Seen) -> Chips {
    match seen.table.phase() {
        Phase::Settled if !seen.is_still() => seen.table.hands().iter().map(|hand| hand.stake).sum(),
        _ if seen.table.check(Action::Refill).is_ok() => Chips::ZERO,
        _ => seen.table.bet(),
    }
}

pub fn write_on_felt(mut screen: Screen, seen: Seen) {
    let text = &screen.text;
    let bet = text.with("bet-amount", [("chips", words::chips(stake(&seen), text).into())]);
    let mut lines = vec![
        ("bet-label", bet, theme::strong(BODY), CREAM),
        ("tray-label", text.get("discards"), theme::plain(SMALL), PALE_GREEN),
    ];
    if seen.mode() == Some(Mode::LoadingDisplay) {
        lines.push(("title-card", text.get("twenty-one"), theme::serif(112.0), INK));
    } else if seen.is_still() {
        // egui draws over every sprite, so this would show through a card in the air.
        lines.push(("pays", text.get("pays-three-to-two"), theme::serif(22.0), GOLD));
        lines.push(("stands", text.get("dealer-stands"), theme::plain(SMALL), PALE_GREEN));
    }
    for (part, line, font, colour) in lines {
        screen.write(part, &line, font, colour);
    }

    let painter = screen.painter();
    for seat in [Seat::Dealer, Seat::Hand(0)] {
        let Some(total) = seen.total(seat) else { continue };
        let last_card = resting_place(&screen.layout, &seen, seat, last_place(&seen, seat));
        let colour = if total.is_bust() { RED } else { Color32::from_rgb(0xff, 0xe0, 0x80) };
        let left = last_card.right_center() + vec2(18.0, 0.0);
        let centre = |width: f32| left + vec2(width / 2.0, 0.0);
        pill(&painter, centre, words::total(total, &screen.text), theme::strong(22.0), colour);
    }
    if let Some((message, colour)) = message(&screen, &seen) {
        let centre = screen.layout.rect("message").center();
        pill(&painter, |_| centre, message, theme::strong(22.0), colour);
    }
}

/// The prompt or the outcome, with what it won or lost.
fn message(screen: &Screen, seen: &Seen) -> Option<(String, Color32)> {
    let text = &screen.text;
    let standing = words::standing(seen, text);
    let net: Chips = seen.table.hands().iter().map(|hand| hand.payout - hand.stake).sum();
    let amount = |name| text.with(name, [("chips", words::chips(net, text).into())]);
    let (detail, colour) = match seen.mode()? {
        Mode::PlayerActive => return None,
        Mode::LoadingDisplay | Mode::PlacingBets | Mode::DealerActive => return Some((standing, CREAM)),
        Mode::PocketJack | Mode::PlayerWon | Mode::DealerBust => (amount("chips-won"), GREEN),
        Mode::Push => (text.get("bet-returned"), CREAM),
        _ if seen.table.check(Action::Refill).is_ok() => (text.get("pot-is-empty"), RED),
        Mode::PlayerBust | Mode::DealerWon => (amount("chips-lost"), RED),
    };
    Some((format!("{standing}  ·  {detail}"), colour))
}

/// Text on a dark lozenge, whose centre may depend on its width.
fn pill(painter: &Painter, centre: impl Fn(f32) -> Pos2, text: String, font: FontId, colour: Color32) {
    let galley = painter.layout_no_wrap(text, font, colour);
    let size = vec2(galley.size().x + 36.0, 42.0);
    let rect = Rect::from_center_size(centre(size.x), size);
    painter.rect_filled(rect, 21.0, PILL);
    painter.galley(rect.center() - galley.size() / 2.0, galley, colour);
}
