//! The computer players at the table: their faces and names, their bets, and what came of them.

use bevy_egui::egui::{Rect, vec2};

use super::answers::{PALE, PILL};
use super::cards::area;
use super::seen::Seen;
use super::words;
use crate::app::shell::ui::theme::{GREEN, RED, SMALLEST, TEXT};
use crate::app::shell::ui::{Avatar, Character, Screen, line, row};
use crate::games::blackjack::{Chips, Seat};

/// In the order of play.
pub const CHARACTERS: [Character; 5] =
    [Character::Fox, Character::Rabbit, Character::Owl, Character::Otter, Character::Heron];

/// A plate under each one's cards.
pub fn label(screen: &mut Screen, seen: &Seen) {
    let (table, text) = (&seen.table, screen.text());
    for (seat, character) in CHARACTERS.into_iter().enumerate().take(table.rules().others.into()) {
        let (avatar, hands) = (
            Avatar::computer(character, text),
            table.others().get(seat).map_or(0, |other| other.hands().len()),
        );
        let (chips, colour) = match table.other_net(seat).filter(|_| seen.is_still()) {
            Some(net) if net != Chips::ZERO => {
                (words::net(net, text), if net > Chips::ZERO { GREEN.dark } else { RED.dark })
            }
            Some(_) => ("±0".into(), PALE),
            None if hands > 0 => (words::chips(table.other_bet(seat), text), PALE),
            None => (String::new(), PALE),
        };
        let cards = area(&screen.layout, seen, Seat::Other(seat));
        let under = cards.center_bottom() + vec2(0.0, if hands > 1 { 35.0 } else { 16.0 });
        let plate = row![
            avatar.portrait(22.0),
            line(avatar.name).type_size(SMALLEST).colour(TEXT.dark),
            line(chips).strong().type_size(SMALLEST).colour(colour).compact(),
        ];
        screen.panel_at::<()>(
            Rect::from_center_size(under, vec2(146.0, 24.0)),
            plate.gap(5.0).padding(5.0, 0.0).fill(PILL),
        );
    }
}
