//! The words of blackjack that the window and the printed card share.

use std::ops::RangeInclusive;

use super::Catalogue;
use crate::games::blackjack::counting::{Case, System};
use crate::games::blackjack::odds::Row;
use crate::games::blackjack::{Action, Chips, Doubling, Play, Rules};

/// The message that names an action.
pub fn name_of(action: Action) -> &'static str {
    match action {
        Action::LowerBet => "lower-bet",
        Action::RaiseBet => "raise-bet",
        Action::Bet(_) => "stake",
        Action::Deal => "deal",
        Action::Spots(1) => "one-hand",
        Action::Spots(_) => "two-hands",
        Action::SitOut => "sit-out",
        Action::NewShoe => "new-shoe",
        Action::Refill => "refill",
        Action::Stake => "stake",
        Action::Insure(true) => "insure",
        Action::Insure(false) => "decline-insurance",
        Action::Play(Play::Hit) => "hit",
        Action::Play(Play::Stay) => "stay",
        Action::Play(Play::Double) => "double",
        Action::Play(Play::Split) => "split",
        Action::Play(Play::Surrender) => "surrender",
    }
}

/// The rules that the chart depends on.
pub fn rules_in_short(rules: &Rules, text: &Catalogue) -> String {
    let doubling = match rules.doubling {
        Doubling::Any => "doubles-any",
        Doubling::NineToEleven => "doubles-9-11",
        Doubling::TenOrEleven => "doubles-10-11",
        Doubling::Never => "doubles-never",
    };
    let may_double_split =
        rules.double_after_split && rules.split_hands > 1 && rules.doubling != Doubling::Never;
    let names = [
        (true, if rules.hits_soft_17 { "dealer-hits-soft-17" } else { "dealer-stands" }),
        (!rules.hole_card, "without-hole-card"),
        (true, doubling),
        (may_double_split, "double-after-split"),
        (rules.surrender, "late-surrender"),
    ];
    let mut parts = vec![text.with("so-many-decks", [("decks", rules.decks.into())])];
    parts.extend(names.into_iter().filter(|&(holds, _)| holds).map(|(_, name)| text.get(name)));
    parts.join(" · ")
}

pub fn system(system: System, text: &Catalogue) -> String {
    text.get(system.name)
}

/// The message that names the count by which a system bets and plays.
pub fn count_of(system: System) -> &'static str {
    if system.is_balanced() { "true-count" } else { "running-count" }
}

/// A card by its points.
pub fn points(points: u8, text: &Catalogue) -> String {
    if points == 1 { text.get("ace") } else { points.to_string() }
}

/// An amount without its sign, such as 1,037.5.
pub fn chips(amount: Chips, text: &Catalogue) -> String {
    let halves = amount.halves().unsigned_abs();
    let whole = text.grouped(halves / 2);
    if halves.is_multiple_of(2) { whole } else { text.with("with-a-half", [("whole", whole.into())]) }
}

/// Such as "+2", "≤−1" or "+3…+5".
pub fn counts(counts: &RangeInclusive<i32>, text: &Catalogue) -> String {
    let signed = |count: i32| text.signed(count.into(), 0);
    match (*counts.start(), *counts.end()) {
        (i32::MIN, i32::MAX) => text.get("any-count"),
        (i32::MIN, to) => format!("≤{}", signed(to)),
        (from, i32::MAX) => format!("≥{}", signed(from)),
        (from, to) if from == to => signed(from),
        (from, to) => format!("{}…{}", signed(from), signed(to)),
    }
}

/// A row as the chart heads it, under the name of its block.
pub fn row(row: Row, text: &Catalogue) -> String {
    match row {
        Row::Hard(total) | Row::Soft(total) => total.to_string(),
        Row::Pair(card) => format!("{0},{0}", points(card, text)),
    }
}

/// The message that names a row's block of the chart.
pub fn block_of(row: Row) -> &'static str {
    match row {
        Row::Hard(_) => "chart-hard",
        Row::Soft(_) => "chart-soft",
        Row::Pair(_) => "chart-pair",
    }
}

/// Such as "16 against 10: Stay from +1".
pub fn index_in_short(case: Case, index: i32, text: &Catalogue) -> String {
    let from =
        [("play", text.get(name_of(case.play)).into()), ("index", text.signed(index.into(), 0).into())];
    let from = text.with("index-in-short", from);
    let hand = match case.hand {
        None => return from,
        Some(Row::Soft(total)) => format!("{},{}", points(1, text), points(total - 11, text)),
        Some(hand) => row(hand, text),
    };
    text.with(
        "verdict-on",
        [("total", hand.into()), ("card", points(case.dealer, text).into()), ("verdict", from.into())],
    )
}

/// The best play, and in lower case what to do instead where that is not to hit.
pub fn letters(plays: &[Play], text: &Catalogue) -> String {
    let letter = |play| {
        text.get(match play {
            Play::Hit => "letter-hit",
            Play::Stay => "letter-stay",
            Play::Double => "letter-double",
            Play::Split => "letter-split",
            Play::Surrender => "letter-surrender",
        })
    };
    match *plays {
        [best @ (Play::Double | Play::Surrender), instead, ..] if instead != Play::Hit => {
            letter(best) + &letter(instead).to_lowercase()
        }
        _ => letter(plays[0]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        let shown = [0, 999, 1_035, 100_000, 1_234_567]
            .map(|whole| chips(Chips::whole(whole), &Catalogue::default()));
        assert_eq!(shown, ["0", "999", "1,035", "100,000", "1,234,567"]);
    }
}
