//! What the coach says, in the panel beside the table.

use bevy_egui::egui::{Align2, Color32, vec2};

use super::pace::Seen;
use super::{art, words};
use crate::app::shell::core::Text;
use crate::app::shell::ui::Pane;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, GREEN, MUTED, RAISED, RED, SMALL};
use crate::games::blackjack::coach::{Advice, Voice};
use crate::games::blackjack::{Judged, Phase, Session, Table};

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
        write_advice(pane, advice);
    }
    let about = |Judged { verdict, total, up_card, bust_chances }: &Judged| {
        let parts = [
            ("total", words::total(*total, text).into()),
            ("card", art::index(up_card.rank, words::has_russian_cards(variant, text)).into()),
            ("verdict", words::verdict(verdict, text).into()),
        ];
        // The advice on the next decision has figures of its own.
        let why = bust_chances.filter(|_| advice.is_none());
        let why = why.map(|chances| format!("\n{}", words::bust_chances(chances, variant, text)));
        text.with("verdict-on", parts) + &why.unwrap_or_default()
    };
    let remark = match (&session.verdict, advice) {
        _ if voice == Voice::Off && !session.is_drilling() => None,
        (Some(last), _) if last.verdict.mistake.is_some() => Some((about(last), RED)),
        _ if let Some(remark) = on_the_bet(session, text).filter(|_| seen.is_still()) => Some(remark),
        (_, Some(advice)) => {
            words::difference(advice.by_chart, advice.exact().0, text).map(|words| (words, GOLD))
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

/// In Очко: what the first cards are worth while the bet is chosen, and then whether too much was put on them.
fn on_the_bet(session: &Session, text: &Text) -> Option<(String, Color32)> {
    let value = session.bet_value.filter(|_| session.is_mid_round())?;
    let figure = |chips: f64| text.number(format_args!("{:.2}", chips.abs())).into();
    if session.phase() == Phase::Staking {
        let (name, colour) = if value > 0.0 { ("bet-gains", GREEN) } else { ("bet-loses", GOLD) };
        let advice = (text.with(name, [("value", figure(value))]), colour);
        return (session.preferences.coach == Voice::Always).then_some(advice);
    }
    let cost = -value * (session.staked() - Table::SMALLEST_BET).to_f64();
    (cost > 0.0 && session.verdict.is_none())
        .then(|| (text.with("bet-too-large", [("cost", figure(cost))]), GOLD))
}

fn write_advice(pane: &mut Pane, advice: &Advice) {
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
            &text.get(words::name_of(action)),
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
