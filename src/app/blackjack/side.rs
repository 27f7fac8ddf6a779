//! The panel beside the table: the pot, the coach and the figures.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Stroke, vec2};
use egui_plot::{Line, PlotPoints};

use super::pace::Seen;
use super::state::{Action, Blackjack, DialogKind};
use super::words;
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, GREEN, MUTED, PANEL, RAISED, RED, SMALL};
use crate::app::shell::ui::{Button, Pane, Screen};
use crate::games::blackjack::coach::{Advice, Counting, HiLo, Ledger, Preferences, Voice};
use crate::games::blackjack::{Judged, Mode, Variant};

pub fn offer_side_panel(
    mut screen: Screen,
    seen: Seen,
    session: Res<Blackjack>,
    mut actions: MessageWriter<Action>,
) {
    let preferences = session.preferences;
    screen.painter().rect_filled(screen.layout.rect("side"), 0.0, PANEL);
    screen.pane("pot", |pane| write_pot(pane, &seen, &session));
    screen.pane("coach", |pane| write_coach(pane, &seen, &session, preferences.coach));
    screen.pane("figures", |pane| write_figures(pane, &seen, &session.ledger, &preferences));

    let is_open = seen.mode() != Some(Mode::LoadingDisplay);
    let next_voice = match preferences.coach {
        Voice::Off => Voice::AfterMistake,
        Voice::AfterMistake => Voice::Always,
        Voice::Always => Voice::Off,
    };
    let buttons = [
        Button::new("coach", Action::SetPreferences(Preferences { coach: next_voice, ..preferences }))
            .shortcuts(&[Intent::Key('c'), Intent::Pad(PadButton::LeftTrigger)]),
        Button::new("chart", Action::Open(DialogKind::Chart))
            .shortcuts(&[Intent::Key('t'), Intent::Pad(PadButton::RightTrigger)]),
    ];
    actions.write_batch(screen.buttons("helps", buttons.map(|button| button.enabled(is_open))));
    screen.exits(is_open);
}

fn write_pot(pane: &mut Pane, seen: &Seen, session: &Blackjack) {
    pane.ui.spacing_mut().item_spacing.y = 2.0;
    let (text, name, amount) = (pane.text, pane.strip(20.0), pane.strip(50.0));
    let (label, figure) = match session.is_drilling() {
        true => ("drills-left", session.drills.count(seen.table.rules().variant).to_string()),
        false => ("pot", words::chips(seen.pot(), text)),
    };
    pane.write_fitted(name, Align2::LEFT_CENTER, &text.get(label), theme::plain(SMALL), MUTED);
    pane.write_fitted(amount, Align2::LEFT_CENTER, &figure, theme::serif(42.0), CREAM);
    // A line through two or three pots would look like a stray stroke.
    if !session.is_drilling() && session.ledger.pots.len() > 3 {
        plot_pot(pane, pane.ui.max_rect().with_min_y(amount.bottom() + 6.0), &session.ledger, 40);
    }
}

/// The pot over the last so many rounds. Gives the lowest and the highest that it plotted.
pub fn plot_pot(pane: &mut Pane, rect: Rect, ledger: &Ledger, rounds: usize) -> Option<(f64, f64)> {
    let pots: Vec<f64> =
        ledger.pots.iter().skip(ledger.pots.len().saturating_sub(rounds)).map(|pot| pot.to_f64()).collect();
    let low = pots.iter().copied().reduce(f64::min)?;
    let high = pots.iter().copied().fold(low + 10.0, f64::max);
    let curve = Line::new("", PlotPoints::from_ys_f64(&pots)).stroke(Stroke::new(2.0, GOLD));
    pane.plot("pot", rect, [0.0..=(pots.len() - 1).max(1) as f64, low..=high], |plot| plot.line(curve));
    Some((low, high))
}

fn write_coach(pane: &mut Pane, seen: &Seen, session: &Blackjack, voice: Voice) {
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
    let about = |Judged { verdict, total, up_card }: &Judged| {
        let parts = [
            ("total", words::total(*total, text).into()),
            ("card", up_card.rank.index().into()),
            ("verdict", words::verdict(verdict, text).into()),
        ];
        text.with("verdict-on", parts)
    };
    let remark = match (&session.verdict, advice) {
        _ if voice == Voice::Off && !session.is_drilling() => None,
        (Some(last), _) if last.verdict.mistake.is_some() => Some((about(last), RED)),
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
    if let Some(chance) = advice.bust_chance {
        pane.figure(&text.get("bust-chance"), &text.percent(chance, 0));
    }
}

/// Written from the foot of the pane upwards, so that the coach has the room that they leave.
fn write_figures(pane: &mut Pane, seen: &Seen, ledger: &Ledger, preferences: &Preferences) {
    let counting = preferences.counting;
    let (text, table) = (pane.text, &seen.table);
    let mut figures = vec![
        ("best-plays", text.part_of(ledger.right, ledger.decisions)),
        ("cost-of-mistakes", text.number(format_args!("{:.1}", ledger.cost_of_mistakes))),
        ("luck", text.signed(ledger.luck, 1)),
    ];
    if preferences.coach == Voice::Off {
        figures.clear();
    }
    let is_counted = table.rules().variant == Variant::Blackjack;
    if counting != Counting::Quizzed || !is_counted {
        figures.push(("cards-left", text.part_of(table.shoe().left() as u64, table.shoe().size() as u64)));
    }
    if counting == Counting::Shown && is_counted {
        let count = HiLo::of(&seen.unseen());
        let both = [
            ("running", text.signed(count.running.into(), 0).into()),
            ("true", text.signed(count.true_count, 1).into()),
        ];
        figures.push(("hi-lo", text.with("both-counts", both)));
    }
    let foot = pane.ui.max_rect();
    for (row, (name, figure)) in figures.iter().rev().enumerate() {
        let line = foot.with_min_y(foot.bottom() - 24.0).translate(vec2(0.0, -25.0 * row as f32));
        pane.figure_at(line, &text.get(name), figure);
    }
}
