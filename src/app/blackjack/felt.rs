//! What lies or is written on the felt, apart from the hands.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::art::{Stack, pile_piece};
use super::cards::{Swept, area, resting_place};
use super::pace::Seen;
use super::state::{Blackjack, SCENE};
use super::words;
use crate::app::shell::core::{Layer, Layout, Picture, Piece, Text};
use crate::app::shell::ui::Screen;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, GREEN, INK, RED, SMALL};
use crate::games::blackjack::{Action, Chips, Mode, Outcome, Phase, Rules, Seat, Total, Variant};

const PALE_GREEN: Color32 = Color32::from_rgb(0xc4, 0xe2, 0xd0);
const PALE_GOLD: Color32 = Color32::from_rgb(0xff, 0xe0, 0x80);
const PILL: Color32 = Color32::from_rgb(0x0a, 0x24, 0x19);

/// What stays on the table from round to round.
#[derive(Component, Clone, Copy)]
pub enum Furniture {
    Shoe,
    Discards,
    Stake,
    TitleCard,
}

pub fn spawn_furniture(mut commands: Commands) {
    for item in [Furniture::Shoe, Furniture::Discards, Furniture::Stake, Furniture::TitleCard] {
        commands.spawn((item, Piece::default(), DespawnOnExit(SCENE)));
    }
}

pub fn show_furniture(layout: Layout, seen: Seen, mut furniture: Query<(&Furniture, &mut Piece)>) {
    let (shoe, is_split) = (seen.table.shoe(), seen.table.hands().len() > 1);
    for (item, mut piece) in &mut furniture {
        piece.set_if_neq(match item {
            Furniture::Shoe => {
                pile_piece((shoe.left(), shoe.size()), layout.rect("shoe"), layout.turn("shoe"))
            }
            Furniture::Discards => {
                pile_piece((shoe.discards().len(), shoe.size()), layout.rect("tray").shrink(10.0), 0.0)
            }
            Furniture::Stake if !is_split => {
                Piece::new(Picture::of(Stack(stake(&seen))), layout.rect("bet"), Layer::Board)
            }
            Furniture::TitleCard if seen.mode() == Some(Mode::LoadingDisplay) => {
                Piece::new(Picture::file("blackjack/title"), layout.rect("title-card"), Layer::Marks)
            }
            Furniture::Stake | Furniture::TitleCard => Piece::default(),
        });
    }
}

/// What rides on the cards or, once they have decided it, what the next deal will stake.
fn stake(seen: &Seen) -> Chips {
    let is_riding = seen.table.phase() != Phase::Settled || !seen.is_still();
    match seen.table.hands().first() {
        Some(hand) if is_riding && hand.stake > Chips::ZERO => hand.stake,
        _ if seen.table.check(Action::Refill).is_ok() => Chips::ZERO,
        _ => seen.table.bet(),
    }
}

pub fn write_on_felt(mut screen: Screen, seen: Seen, session: Res<Blackjack>, swept: Query<&Swept>) {
    let (text, table) = (&screen.text, &seen.table);
    let is_due = table.shoe().is_spent() && table.rules().penetration > 0;
    let mut lines = vec![(
        "tray-label",
        text.get(if is_due { "shuffle-is-due" } else { "discards" }),
        theme::plain(SMALL),
        PALE_GREEN,
    )];
    if table.hands().len() <= 1 {
        lines.push((
            "bet-label",
            words::amount("bet-amount", stake(&seen), text),
            theme::strong(BODY),
            CREAM,
        ));
    }
    if seen.mode() == Some(Mode::LoadingDisplay) {
        lines.push(("title-card", text.get("twenty-one"), theme::serif(112.0), INK));
    } else if !seen.is_players_card_in_the_air() && swept.is_empty() {
        // egui draws over every sprite, so these would show through a card on its way past.
        let (first, second) = legends(table.rules(), text);
        lines.extend([
            ("pays", first, theme::serif(22.0), PALE_GOLD),
            ("stands", second, theme::plain(SMALL), PALE_GREEN),
        ]);
    }
    for (part, line, font, colour) in lines {
        screen.write(part, &line, font, colour);
    }

    let painter = screen.painter();
    let under_dealer = screen.layout.rect("dealer-total").center();
    write_total(&painter, |_| under_dealer, seen.total(Seat::Dealer), &screen.text);
    if table.hands().len() > 1 {
        label_split_hands(&painter, &screen, &seen);
    } else {
        let left = resting_place(&screen.layout, &seen, Seat::Hand(0), None).right_center() + vec2(18.0, 0.0);
        write_total(&painter, |width| left + vec2(width / 2.0, 0.0), seen.total(Seat::Hand(0)), &screen.text);
    }
    if let Some((message, colour)) = message(&seen, &session, &screen.text) {
        let centre = screen.layout.rect("message").center();
        pill(&painter, |_| centre, message, theme::strong(22.0), colour);
    }
}

fn legends(rules: &Rules, text: &Text) -> (String, String) {
    let (won, staked) = rules.payout.odds();
    match rules.variant {
        Variant::Ochko => (text.get("ochko-wins"), text.get("ochko-points")),
        Variant::Blackjack => (
            text.with("natural-pays-odds", [("won", won.into()), ("staked", staked.into())]),
            text.get(if rules.hits_soft_17 { "dealer-hits-soft-17" } else { "dealer-stands" }),
        ),
    }
}

fn write_total(painter: &Painter, centre: impl Fn(f32) -> Pos2, total: Option<Total>, text: &Text) {
    if let Some(total) = total {
        let colour = if total.is_bust() { RED } else { PALE_GOLD };
        pill(painter, centre, words::total(total, text), theme::strong(22.0), colour);
    }
}

/// Each hand's total, and its stake or its own outcome. The one to be played is framed.
fn label_split_hands(painter: &Painter, screen: &Screen, seen: &Seen) {
    let text = &screen.text;
    for (index, hand) in seen.table.hands().iter().enumerate() {
        let (seat, area) = (Seat::Hand(index), area(&screen.layout, seen, Seat::Hand(index)));
        write_total(painter, |_| area.center_bottom() + vec2(0.0, 30.0), seen.total(seat), text);
        let line = match hand.outcome.filter(|_| seen.is_still()) {
            None => words::amount("bet-amount", hand.stake, text),
            Some(Outcome::Push) => text.get("outcome-push"),
            Some(Outcome::Bust) => words::amount("hand-bust", hand.stake, text),
            Some(_) => words::amount(
                if hand.payout > hand.stake { "hand-won" } else { "hand-lost" },
                hand.stake,
                text,
            ),
        };
        painter.text(
            area.center_bottom() + vec2(0.0, 66.0),
            Align2::CENTER_CENTER,
            line,
            theme::strong(BODY),
            CREAM,
        );
        if seen.table.phase() == (Phase::PlayerTurn { hand: index }) && seen.is_still() {
            let frame = area.expand2(vec2(8.0, 10.0)).with_max_y(area.bottom() + 84.0);
            painter.rect_stroke(frame, 14.0, Stroke::new(2.5, GOLD), StrokeKind::Inside);
        }
    }
}

/// The prompt or the outcome, with what it won or lost.
fn message(seen: &Seen, session: &Blackjack, text: &Text) -> Option<(String, Color32)> {
    let (table, standing) = (&seen.table, words::standing(seen, text));
    let (insurance, is_insured) = (table.insurance(), table.insurance() > Chips::ZERO);
    let net = table.paid() - table.insurance_payout() - (table.staked() - insurance);
    let offer = table.check(Action::Refill).is_ok().then(|| text.get("refill-to-play-on"));
    let (detail, colour) = match seen.mode()? {
        Mode::PlacingBets if offer.is_some() => return offer.map(|offer| (offer, CREAM)),
        Mode::PlacingBets if session.is_drilling() => return Some((text.get("drills-ready"), CREAM)),
        Mode::PlacingBets if table.phase() == Phase::Betting && table.rules().variant == Variant::Ochko => {
            return Some((text.get("ochko-ready"), CREAM));
        }
        Mode::PlayerActive if table.phase() != Phase::Insurance => {
            let is_undecided = is_insured && !table.rules().hole_card;
            let name = if is_undecided { "insured-for" } else { "insurance-is-lost" };
            return is_insured.then(|| (words::amount(name, insurance, text), CREAM));
        }
        Mode::LoadingDisplay | Mode::PlacingBets | Mode::PlayerActive | Mode::DealerActive => {
            return Some((standing, CREAM));
        }
        _ if session.is_drilling() => return Some((standing, CREAM)),
        Mode::PocketJack | Mode::PlayerWon | Mode::DealerBust => {
            (words::amount("chips-won", net, text), GREEN)
        }
        Mode::Push if table.hands().len() > 1 => (text.get("broke-even"), CREAM),
        Mode::Push => (text.get("bet-returned"), CREAM),
        Mode::PlayerBust | Mode::DealerWon => (words::amount("chips-lost", net, text), RED),
    };
    let name = if table.insurance_payout() > Chips::ZERO { "insurance-won" } else { "insurance-lost" };
    let side_bet = is_insured.then(|| words::amount(name, table.insurance_payout() - insurance, text));
    Some((
        [standing, detail].into_iter().chain(side_bet).chain(offer).collect::<Vec<_>>().join("  ·  "),
        colour,
    ))
}

/// Text on a dark lozenge, whose centre may depend on its width.
fn pill(painter: &Painter, centre: impl Fn(f32) -> Pos2, text: String, font: FontId, colour: Color32) {
    let galley = painter.layout_no_wrap(text, font, colour);
    let size = vec2(galley.size().x + 36.0, 42.0);
    let rect = Rect::from_center_size(centre(size.x), size);
    painter.rect_filled(rect, 21.0, PILL);
    painter.galley(rect.center() - galley.size() / 2.0, galley, colour);
}
