//! The table's state in words.

use bevy::prelude::*;

use super::pace::Seen;
use crate::app::shell::scene::Status;
use crate::app::shell::text::Text;
use crate::games::blackjack::{Chips, Mode, Outcome, Seat, Total};

pub fn write_status(seen: Seen, text: Res<Text>, mut status: ResMut<Status>) {
    // A plain number, for whatever reads the title.
    let pot = seen.pot().halves() as f64 / 2.0;
    let line = text.with("status-with-pot", [("status", standing(&seen, &text).into()), ("pot", pot.into())]);
    status.set_if_neq(Status(line));
}

pub fn standing(seen: &Seen, text: &Text) -> String {
    let Some(mode) = seen.mode() else { return text.get("dealing") };
    text.get(match mode {
        Mode::LoadingDisplay => "shuffling",
        Mode::PlacingBets => "place-your-bet",
        Mode::PlayerActive => {
            let points = seen.total(Seat::Hand(0)).map_or(0, |total| total.points);
            return text.with("you-have", [("total", points.into())]);
        }
        Mode::DealerActive => "dealers-turn",
        Mode::PocketJack => "outcome-natural",
        Mode::PlayerWon => "outcome-won",
        Mode::DealerBust => "outcome-dealer-bust",
        Mode::Push => "outcome-push",
        Mode::PlayerBust => "outcome-bust",
        Mode::DealerWon
            if seen.table.hands().iter().any(|hand| hand.outcome == Some(Outcome::DealerNatural)) =>
        {
            "outcome-dealer-natural"
        }
        Mode::DealerWon => "outcome-lost",
    })
}

pub fn total(total: Total, text: &Text) -> String {
    if total.soft && total.points < 21 {
        text.with("soft-total", [("total", total.points.into())])
    } else {
        total.points.to_string()
    }
}

/// An amount without its sign, such as 1,037.5.
pub fn chips(amount: Chips, text: &Text) -> String {
    let halves = amount.halves().unsigned_abs();
    let mut whole = (halves / 2).to_string();
    for at in (1..whole.len()).rev().skip(2).step_by(3) {
        whole.insert_str(at, &text.get("thousands-separator"));
    }
    if halves.is_multiple_of(2) { whole } else { text.with("with-a-half", [("whole", whole.into())]) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        let shown =
            [0, 999, 1_035, 100_000, 1_234_567].map(|whole| chips(Chips::whole(whole), &Text::default()));
        assert_eq!(shown, ["0", "999", "1,035", "100,000", "1,234,567"]);
    }
}
