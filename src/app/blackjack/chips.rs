//! The chips on the felt: each hand's bet and double, its winnings beside them, and its losses swept away.

use bevy_egui::egui::emath::easing::cubic_out;
use bevy_egui::egui::{Pos2, vec2};

use super::cards::area;
use super::chip_art::stack_piece;
use super::pace::Seen;
use crate::app::shell::core::{Layout, Piece, PiecePool, Wake};
use crate::games::blackjack::{Action, Chips, Seat};

const STACK: f32 = 66.0;
const SPLIT_STACK: f32 = 38.0;

pub fn move_stacks(layout: Layout, seen: Seen, mut pool: PiecePool, mut wake: Wake) {
    pool.show(stacks(&layout, &seen));
    let is_sweeping = seen.table.insurance() > Chips::ZERO && seen.peeked() < 1.0;
    if is_sweeping || seen.paid_out().is_some_and(|paid| paid < 1.0) {
        wake.again();
    }
}

/// The bet on the table. Once the round's result has been seen, it is the next round's.
pub fn stake(seen: &Seen) -> Chips {
    match seen.table.hands().first() {
        Some(hand) if seen.paid_out().is_none() && hand.stake > Chips::ZERO => hand.stake,
        _ if seen.table.check(Action::Refill).is_ok() => Chips::ZERO,
        _ => seen.table.bet(),
    }
}

fn stacks(layout: &Layout, seen: &Seen) -> Vec<Piece> {
    let (table, circle) = (&seen.table, layout.rect("bet").center());
    if table.staked() == Chips::ZERO {
        return vec![stack_piece(stake(seen), circle, STACK)];
    }
    let (paid, dealer) = (seen.paid_out().map(cubic_out), layout.rect("dealer").center());
    // A stack of chips that has come this share of the way from the dealer to its place.
    let slide = |amount, place: Pos2, width, share: f32| {
        let amount = if share > 0.0 { amount } else { Chips::ZERO };
        Piece { opacity: (3.0 * share).min(1.0), ..stack_piece(amount, dealer.lerp(place, share), width) }
    };
    let mut stacks = Vec::new();
    for (index, hand) in table.hands().iter().enumerate() {
        let ([bet, double, winnings], width) = if table.hands().len() > 1 {
            let middle = area(layout, seen, Seat::Hand(index)).center_bottom() + vec2(0.0, 78.0);
            ([0.0, -42.0, 42.0].map(|aside| middle + vec2(aside, 0.0)), SPLIT_STACK)
        } else {
            (["bet", "double", "winnings"].map(|part| layout.rect(part).center()), STACK)
        };
        let doubled = if table.is_doubled(hand) { table.last_bet() } else { Chips::ZERO };
        let (won, paid) = paid.map_or((Chips::ZERO, 0.0), |paid| (hand.payout - hand.stake, paid));
        stacks.extend(
            if won < Chips::ZERO {
                let lost = hand.stake - hand.payout - doubled;
                [(hand.payout, bet, 1.0), (doubled, double, 1.0 - paid), (lost, bet, 1.0 - paid)]
            } else {
                [(hand.stake - doubled, bet, 1.0), (doubled, double, 1.0), (won, winnings, paid)]
            }
            .map(|(amount, place, share)| slide(amount, place, width, share)),
        );
    }
    // With a hole card, insurance that is lost goes as soon as the dealer has peeked.
    let (insurance, share) = match (table.insurance_payout() > Chips::ZERO, paid) {
        (true, Some(_)) => (table.insurance_payout(), 1.0),
        (false, _) if table.rules().hole_card => (table.insurance(), 1.0 - seen.peeked()),
        _ => (table.insurance(), 1.0 - paid.unwrap_or(0.0)),
    };
    stacks.push(slide(insurance, layout.rect("insurance").center(), STACK, share));
    stacks
}
