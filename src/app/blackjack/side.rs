//! The panel beside the table: the pot, the coach and the figures.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::coach::{explain_count, write_coach};
use super::pace::Seen;
use super::plot::plot_result;
use super::quiz::OpenQuiz;
use super::state::{Action, Blackjack, DialogKind};
use super::words;
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, CREAM, GOLD, MUTED, PANEL, SMALL};
use crate::app::shell::ui::{Button, Pane, Screen};
use crate::games::blackjack::coach::{Count, Counting, Ledger, Preferences, Voice};
use crate::games::blackjack::{Mode, Variant};

pub fn offer_side_panel(
    mut screen: Screen,
    seen: Seen,
    (session, quiz): (Res<Blackjack>, Res<OpenQuiz>),
    mut actions: MessageWriter<Action>,
) {
    let preferences = session.preferences;
    screen.painter().rect_filled(screen.layout.rect("side"), 0.0, PANEL);
    screen.pane("pot", |pane| write_pot(pane, &seen, &session));
    screen.pane("coach", |pane| match quiz.0 {
        Some(_) => explain_count(pane, &preferences),
        None if let Some(next) = session.next_game.filter(|_| seen.table.is_mid_round()) => {
            pane.paragraph(words::in_game("game-is-next", next, pane.text), GOLD);
            write_coach(pane, &seen, &session)
        }
        None => write_coach(pane, &seen, &session),
    });
    screen.pane("figures", |pane| write_figures(pane, &seen, session.ledger(), &preferences));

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
    // A line through two or three points would look like a stray stroke.
    if !session.is_drilling() && session.ledger().results.len() > 2 {
        plot_result(pane, pane.ui.max_rect().with_min_y(amount.bottom() + 6.0), session.ledger(), 40);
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
        let Count { running, true_count, .. } = Count::of(&preferences.system, &seen.unseen());
        let running = text.signed(running.into(), 0);
        let both = |count| {
            text.with(
                "both-counts",
                [("running", running.as_str().into()), ("true", text.signed(count, 1).into())],
            )
        };
        figures.push((preferences.system.name, true_count.map_or_else(|| running.clone(), both)));
    }
    let foot = pane.ui.max_rect();
    for (row, (name, figure)) in figures.iter().rev().enumerate() {
        let line = foot.with_min_y(foot.bottom() - 24.0).translate(vec2(0.0, -25.0 * row as f32));
        pane.figure_at(line, &text.get(name), figure);
    }
}
