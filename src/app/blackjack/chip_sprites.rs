//! Stacks of chips as entities: bets are put down, winnings come from the dealer, and losses go to the dealer.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::chip_art::stack_piece;
use crate::app::shell::core::{Motion, Piece, PieceSet, Pose, Sound};
use crate::games::blackjack::{Chips, Hand};

const SLIDE: Duration = Duration::from_millis(390);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChipStack {
    /// Tells it from the stacks of other hands.
    pub spot: usize,
    pub purpose: Purpose,
    pub amount: Chips,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Bet,
    Double,
    Insurance,
    Winnings,
    /// The half of a bet that a surrender saves.
    Returned,
}

/// A hand's bet, double and winnings at these places. Once it `is_paid`, what it lost is gone.
pub fn stacks_of(
    spot: usize,
    hand: &Hand,
    is_doubled: bool,
    is_paid: bool,
    places: [Pos2; 3],
) -> [(ChipStack, Pos2); 3] {
    let doubled = if is_doubled { hand.stake.at_odds(1, 2) } else { Chips::ZERO };
    let won = if is_paid { hand.net() } else { Chips::ZERO };
    let [first, second, third] = match won < Chips::ZERO {
        true => [
            (Purpose::Returned, hand.payout),
            (Purpose::Double, Chips::ZERO),
            (Purpose::Winnings, Chips::ZERO),
        ],
        false => [(Purpose::Bet, hand.stake - doubled), (Purpose::Double, doubled), (Purpose::Winnings, won)],
    };
    let at = |(purpose, amount), place: usize| (ChipStack { spot, purpose, amount }, places[place]);
    [at(first, 0), at(second, 1), at(third, 2)]
}

/// Shows these stacks, each with its place and width. One that goes slides to the `dealer` if it `is_lost`.
pub fn show_stacks(
    set: &mut PieceSet<ChipStack>,
    stacks: impl IntoIterator<Item = (ChipStack, Pos2, f32)>,
    dealer: Pos2,
    is_lost: impl Fn(&ChipStack) -> bool,
) {
    let there = stacks.into_iter().filter(|(stack, ..)| stack.amount > Chips::ZERO);
    let by_dealer = |piece: &Piece| Pose::at(dealer - piece.rect.center()).unseen();
    let mut is_heard = false;
    let arrive = |stack: &ChipStack, piece: &Piece| {
        let (motion, lands) = match stack.purpose {
            Purpose::Winnings => (Motion::arrive(by_dealer(piece), SLIDE), 0.6),
            Purpose::Returned => return None,
            _ => (Motion::drop(10.0), 0.4),
        };
        Some(if std::mem::replace(&mut is_heard, true) {
            motion
        } else {
            motion.sounding(Sound("chips"), lands)
        })
    };
    let wanted = there.map(|(stack, place, width)| (stack, stack_piece(stack.amount, place, width)));
    set.show(wanted, arrive, |stack, piece| is_lost(stack).then(|| Motion::leave(by_dealer(piece), SLIDE)));
}
