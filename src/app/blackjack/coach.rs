//! What the coach says, in the panel beside the table.

use bevy_egui::egui::{Align2, Color32, vec2};

use super::pace::Seen;
use super::{art, words};
use crate::app::shell::core::Text;
use crate::app::shell::ui::Pane;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, GREEN, MUTED, RAISED, RED, SMALL};
use crate::games::blackjack::coach::{Advice, ByIndices, Counting, Preferences, Voice};
use crate::games::blackjack::{BetVerdict, Chips, Judged, Phase, Session};

pub fn write_coach(pane: &mut Pane, seen: &Seen, session: &Session) {
    let (voice, variant) = (session.preferences.coach, session.rules().variant);
    pane.ui.spacing_mut().item_spacing.y = 3.0;
    let (text, heading) = (pane.text, pane.strip(28.0));
    pane.write_both(
        heading,
        (&text.get("coach"), theme::serif(22.0), CREAM),
        (&words::voice(voice, text), theme::plain(SMALL), MUTED),
    );

    // A drill is a question, so its answer comes only afterwards.
    let advice = session
        .advice
        .as_ref()
        .filter(|_| voice == Voice::Always && seen.is_still() && !session.is_drilling());
    if let Some(advice) = advice {
        write_advice(pane, advice, session.offers_even_money());
    }
    let about = |judged @ Judged { total, up_card, bust_chances, by_indices, .. }: &Judged| {
        let parts = [
            ("total", words::total(*total, text).into()),
            ("card", art::index(up_card.rank, words::has_russian_cards(variant, text)).into()),
            ("verdict", words::verdict(judged, text).into()),
        ];
        // The advice on the next decision has figures of its own.
        let why = bust_chances.filter(|_| advice.is_none());
        let why = by_indices
            .and_then(|by_indices| name_index(by_indices, session, text))
            .or(why.map(|chances| words::bust_chances(chances, variant, text)));
        Vec::from_iter([text.with("verdict-on", parts)].into_iter().chain(why)).join("\n")
    };
    let remark = match (&session.verdict, advice) {
        _ if voice == Voice::Off && !session.is_drilling() => None,
        (Some(last), _) if last.verdict.mistake.is_some() => Some((about(last), RED)),
        _ if let Some(remark) = on_the_bet(session, text).filter(|_| seen.is_still()) => Some(remark),
        _ if let Some(remark) = on_the_ramp(session, text).filter(|_| seen.is_still()) => Some(remark),
        (Some(last), None) if last.by_indices.is_some_and(|found| found.right != last.verdict.by_chart) => {
            Some((about(last), GREEN))
        }
        (_, Some(advice)) => {
            words::difference(advice.by_chart, advice.exact().0, session.offers_even_money(), text)
                .map(|words| (words, GOLD))
        }
        (Some(last), _) if last.verdict.by_chart != last.verdict.exact => Some((about(last), GOLD)),
        (Some(last), _) if voice == Voice::Always || session.is_drilling() => Some((about(last), GREEN)),
        _ if session.is_drilling() => None,
        _ => Some((text.get(if voice == Voice::Always { "coach-waits" } else { "coach-listens" }), MUTED)),
    };
    if let Some((remark, colour)) = remark {
        pane.paragraph_at_size(remark, SMALL, colour);
    }
}

/// What the quiz is asking about.
pub fn explain_count(pane: &mut Pane, preferences: &Preferences) {
    let (text, system, heading) = (pane.text, preferences.system, pane.strip(28.0));
    pane.write_fitted(heading, Align2::LEFT_CENTER, &text.get("quiz"), theme::serif(22.0), CREAM);
    for tag in (-2..=2).rev() {
        let cards = (2..=10).chain([1]).filter(|&points| system.tag(points) == tag);
        let cards = Vec::from_iter(cards.map(|points| words::points(points, text)));
        if !cards.is_empty() {
            pane.figure(&cards.join(" "), &text.signed(tag.into(), 0));
        }
    }
    let start = [("start", text.signed(system.initial(&preferences.rules).into(), 0).into())];
    pane.paragraph_at_size(
        text.with(if system.is_balanced() { "true-count-explained" } else { "count-starts-at" }, start),
        SMALL,
        MUTED,
    );
}

fn name_index(ByIndices { count, index, .. }: ByIndices, session: &Session, text: &Text) -> Option<String> {
    let (action, index) = index?;
    let [count, index] = [count, index].map(|count| text.signed(count.into(), 0).into());
    let is_true_count = session.preferences.system.is_balanced();
    let name = if is_true_count { "index-by-true-count" } else { "index-by-running-count" };
    let rule = text.with(name, [("play", text.get(words::name_of(action)).into()), ("index", index)]);
    Some(if is_quizzed(session) {
        rule
    } else {
        text.with("count-was", [("rule", rule.into()), ("count", count)])
    })
}

/// The coach must not give away a count that is about to be asked for.
fn is_quizzed(session: &Session) -> bool {
    session.preferences.counting == Counting::Quizzed
}

/// A bet that was off the ramp, for the rest of its round; or the ramp's next bet, if the coach always speaks.
fn on_the_ramp(session: &Session, text: &Text) -> Option<(String, Color32)> {
    let next = || {
        session
            .judge_bet()
            .filter(|_| session.preferences.coach == Voice::Always && session.phase() == Phase::Betting)
    };
    let wrong = session.bet_verdict.filter(|bet| !bet.is_right);
    let BetVerdict { count, planned, is_right } = wrong.or_else(next)?;
    let at = match is_quizzed(session) {
        true => text.get("at-this-count"),
        false => text.with("at-a-count-of", [("count", text.signed(count.into(), 0).into())]),
    };
    let parts = [("at", at.into()), ("chips", words::chips(planned, text).into())];
    let advice = text.with(if planned == Chips::ZERO { "ramp-sits-out" } else { "ramp-bets" }, parts);
    Some(match wrong {
        Some(_) => (text.with("bet-off-the-ramp", [("advice", advice.into())]), RED),
        None => (advice, if is_right { GREEN } else { GOLD }),
    })
}

/// In Очко: what the first cards are worth while the bet is chosen, and then whether too much was put on them.
fn on_the_bet(session: &Session, text: &Text) -> Option<(String, Color32)> {
    let value = session.bet_value.filter(|_| session.is_mid_round())?;
    let figure = |chips: f64| text.number(format_args!("{:.2}", chips.abs())).into();
    if session.phase() == Phase::Staking {
        let (name, colour) = if value > 0.0 { ("bet-gains", GREEN) } else { ("bet-loses", GOLD) };
        let advice = (text.with(name, [("value", figure(value))]), colour);
        return (session.preferences.coach == Voice::Always).then_some(advice);
    }
    let cost = -value * (session.staked() - session.rules().limits.least()).to_f64();
    (cost > 0.0 && session.verdict.is_none())
        .then(|| (text.with("bet-too-large", [("cost", figure(cost))]), GOLD))
}

fn write_advice(pane: &mut Pane, advice: &Advice, is_even_money: bool) {
    let (text, caption) = (pane.text, pane.strip(20.0));
    pane.write_fitted(
        caption,
        Align2::LEFT_CENTER,
        &text.get("values-explained"),
        theme::plain(SMALL),
        MUTED,
    );
    let longest = advice.values.iter().map(|(_, value)| value.abs()).fold(1.0, f64::max);
    for (rank, &(action, value)) in advice.values.iter().enumerate() {
        let row = pane.strip(32.0);
        let (words, track) = row.split_top_bottom_at_y(row.top() + 22.0);
        let ink = if rank == 0 { GREEN } else { CREAM };
        pane.write_fitted(
            words,
            Align2::LEFT_CENTER,
            &words::choice(action, is_even_money, text),
            theme::strong(BODY),
            ink,
        );
        pane.write_fitted(words, Align2::RIGHT_CENTER, &text.signed(value, 3), theme::plain(BODY), ink);
        // A gain grows from the left, and a loss from the right.
        let track = track.with_max_y(track.top() + 7.0);
        let side = if value < 0.0 { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        let bar =
            side.align_size_within_rect(vec2(track.width() * (value.abs() / longest) as f32, 7.0), track);
        pane.ui.painter().rect_filled(track, 3.5, RAISED);
        pane.ui.painter().rect_filled(bar, 3.5, if rank == 0 || value >= 0.0 { GREEN } else { RED });
    }
    if let Some(chances) = advice.bust_chances {
        pane.figure(&text.get("bust-chance"), &text.percent(chances.hit, 0));
    }
}
