//! The table's state in words.

use std::time::Duration;

use bevy::prelude::*;

use super::seen::Seen;
use super::state::Blackjack;
use crate::app::shell::core::{Status, Text};
use crate::games::blackjack::coach::Reason;
use crate::games::blackjack::coach::{BustChances, Coaching};
use crate::games::blackjack::counting::{PlayersRamp, System};
use crate::games::blackjack::{
    Action, Chips, Doubling, Judged, Limits, Mode, Outcome, Phase, Play, Rules, Total, Variant,
};
use crate::store::Language;

pub fn write_status(seen: Seen, session: Res<Blackjack>, text: Res<Text>, mut status: ResMut<Status>) {
    // The pot is a plain number, for whatever reads the title.
    let parts = [("status", standing(&seen, &text).into()), ("pot", seen.pot().to_f64().into())];
    status.words =
        text.with(if session.is_drilling() { "status-in-drill" } else { "status-with-pot" }, parts);
    status.table = (seen.table.rules().variant == Variant::Ochko).then_some("ochko-in-title");
}

pub fn standing(seen: &Seen, text: &Text) -> String {
    let Some(mode) = seen.mode() else { return text.get("dealing") };
    let any = |outcome| seen.table.hands().iter().any(|hand| hand.outcome == Some(outcome));
    let name = match mode {
        Mode::LoadingDisplay => "shuffling",
        Mode::PlacingBets => "place-your-bet",
        Mode::PlayerActive if seen.table.phase() == Phase::Insurance => "insurance-question",
        Mode::PlayerActive => {
            let points = seen.table.active_hand().map_or(0, |hand| hand.total().points);
            return text.with("you-have", [("total", points.into())]);
        }
        Mode::DealerActive => "dealers-turn",
        Mode::PocketJack => "outcome-natural",
        Mode::PlayerWon => "outcome-won",
        Mode::DealerBust => "outcome-dealer-bust",
        Mode::Push => "outcome-push",
        Mode::PlayerBust => "outcome-bust",
        Mode::DealerWon if any(Outcome::DealerNatural) => "outcome-dealer-natural",
        Mode::DealerWon if any(Outcome::Surrendered) => "outcome-surrendered",
        Mode::DealerWon => "outcome-lost",
    };
    in_game(name, seen.table.rules().variant, text)
}

/// A message, in Очко's own words where it has any.
pub fn in_game(name: &str, variant: Variant, text: &Text) -> String {
    let own = format!("ochko-{name}");
    text.get(if variant == Variant::Ochko && text.has(&own) { &own } else { name })
}

/// Whether the cards read В, Д, К and Т.
pub fn has_russian_cards(variant: Variant, text: &Text) -> bool {
    variant == Variant::Ochko && text.language() == Language::Russian
}

/// What the two chances to bust say of a decision.
pub fn bust_chances(chances: BustChances, variant: Variant, text: &Text) -> String {
    let [hit, dealer] = [chances.hit, chances.dealer].map(|chance| text.percent(chance, 0).into());
    let name = if variant == Variant::Ochko { "ochko-bust-chances" } else { "bust-chances" };
    text.with(name, [("hit", hit), ("dealer", dealer)])
}

/// The message that names an action.
pub fn name_of(action: Action) -> &'static str {
    match action {
        Action::LowerBet => "lower-bet",
        Action::RaiseBet => "raise-bet",
        Action::Bet(_) => "stake",
        Action::Deal => "deal",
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

pub(super) fn coaching(coaching: Coaching, text: &Text) -> String {
    text.get(match coaching {
        Coaching::Off => "off",
        Coaching::AfterMistake => "voice-after-mistake",
        Coaching::Always => "voice-always",
    })
}

/// A choice by the name on its button.
pub fn choice(action: Action, is_even_money: bool, text: &Text) -> String {
    text.get(match action {
        Action::Insure(true) if is_even_money => "even-money",
        Action::Insure(false) if is_even_money => "decline-even-money",
        _ => name_of(action),
    })
}

pub fn verdict(&Judged { verdict, by_indices, is_even_money, .. }: &Judged, text: &Text) -> String {
    let name = |action| choice(action, is_even_money, text).into();
    let departure = by_indices.map(|found| found.right).filter(|&right| right != verdict.by_chart);
    let knows_more =
        by_indices.is_some_and(|found| found.by_all == verdict.chosen && verdict.chosen != verdict.by_chart);
    match (verdict.mistake, difference(verdict.by_chart, verdict.exact, is_even_money, text)) {
        (Some((right, cost)), _) => {
            let cost = text.number(format_args!("{:.2}", cost.max(0.01)));
            let parts = [
                ("right", name(right)),
                ("chosen", name(verdict.chosen)),
                ("exact", name(verdict.exact)),
                ("cost", cost.into()),
            ];
            text.with(
                if right == verdict.exact || departure.is_some() {
                    "verdict-mistake"
                } else {
                    "verdict-mistake-by-chart"
                },
                parts,
            )
        }
        (None, _) if departure == Some(verdict.chosen) || knows_more => {
            text.with("verdict-follows-index", [("chosen", name(verdict.chosen))])
        }
        (None, Some(difference)) => text.with("no-mistake-counted", [("difference", difference.into())]),
        (None, None) => text.with("verdict-right", [("chosen", name(verdict.chosen))]),
    }
}

pub fn difference(by_chart: Action, exact: Action, is_even_money: bool, text: &Text) -> Option<String> {
    let name = |action| choice(action, is_even_money, text).into();
    (by_chart != exact)
        .then(|| text.with("chart-and-exact-differ", [("chart", name(by_chart)), ("exact", name(exact))]))
}

/// A drill's verdict, with the right answer.
pub fn headline(was_right: bool, answer: String, text: &Text) -> String {
    text.with(if was_right { "answer-right" } else { "answer-wrong" }, [("answer", answer.into())])
}

/// The rules that the chart depends on.
pub fn rules_in_short(rules: &Rules, text: &Text) -> String {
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

pub fn limits(limits: Limits, text: &Text) -> String {
    let [least, most] = [limits.least(), limits.most()].map(|limit| chips(limit, text).into());
    text.with("from-to", [("least", least), ("most", most)])
}

pub fn system(system: System, text: &Text) -> String {
    text.get(system.name)
}

/// The message that names the count by which a system bets and plays.
pub fn count_of(system: System) -> &'static str {
    if system.is_balanced() { "true-count" } else { "running-count" }
}

/// The counts at which a step of the ramp holds.
pub fn ramp_step(ramp: &PlayersRamp, step: usize, text: &Text) -> String {
    let signed = |count: i32| text.signed(count.into(), 0);
    match ramp.counts(step).into_inner() {
        (i32::MIN, to) => format!("≤ {}", signed(to)),
        (from, i32::MAX) => format!("≥ {}", signed(from)),
        (from, to) if from == to => signed(from),
        (from, to) => format!("{}…{}", signed(from), signed(to)),
    }
}

/// The message on the button that leads to a game.
pub fn way_to(variant: Variant) -> &'static str {
    if variant == Variant::Ochko { "play-ochko" } else { "play-blackjack" }
}

pub fn seconds(time: Duration, text: &Text) -> String {
    text.with("so-many-seconds", [("seconds", text.number(format_args!("{:.1}", time.as_secs_f64())).into())])
}

/// A card by its points.
pub fn points(points: u8, text: &Text) -> String {
    if points == 1 { text.get("ace") } else { points.to_string() }
}

pub fn total(total: Total, text: &Text) -> String {
    if total.soft && total.points < 21 {
        text.with("soft-total", [("total", total.points.into())])
    } else {
        total.points.to_string()
    }
}

/// A message about an amount, which it knows as `$chips`.
pub fn amount(name: &str, amount: Chips, text: &Text) -> String {
    text.with(name, [("chips", chips(amount, text).into())])
}

/// What was won or lost, with its sign.
pub fn net(net: Chips, text: &Text) -> String {
    amount(if net < Chips::ZERO { "chips-lost" } else { "chips-won" }, net, text)
}

/// Why a choice is right, with no figures.
pub fn reason(reason: Reason, text: &Text) -> String {
    text.get(match reason {
        Reason::DealerIsWeak => "because-dealer-is-weak",
        Reason::DealerIsStrong => "because-dealer-is-strong",
        Reason::CannotBust => "because-cannot-bust",
        Reason::TooLow => "because-too-low",
        Reason::HighEnough => "because-high-enough",
        Reason::MightBust => "because-might-bust",
        Reason::GoodTotalToDouble => "because-good-to-double",
        Reason::PairIsBetterApart => "because-better-apart",
        Reason::PairIsBetterTogether => "because-better-together",
        Reason::LikelyToLose => "because-likely-to-lose",
        Reason::InsuranceLoses => "because-insurance-loses",
        Reason::CardsSeen => "because-cards-seen",
        Reason::BestOnAverage => "because-best-on-average",
    })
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
