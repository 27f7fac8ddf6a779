//! The buttons, and the panel beside the table.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::pace::Seen;
use super::{Chosen, words};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, CREAM, MUTED, PANEL, SMALL};
use crate::app::shell::ui::{Button, Pane, Screen};
use crate::games::blackjack::{Action, Mode, Phase, Play};

pub fn offer_controls(mut screen: Screen, seen: Seen, mut choices: MessageWriter<Chosen>) {
    let allows = |action| seen.is_still() && seen.table.check(action).is_ok();
    let button = |name, action| Button::new(name, Chosen(action)).enabled(allows(action));
    let between_rounds =
        seen.is_still() && matches!(seen.table.phase(), Phase::Opening | Phase::Betting | Phase::Settled);
    let deal =
        if allows(Action::Refill) { button("refill", Action::Refill) } else { button("deal", Action::Deal) };
    let buttons = [
        button("lower-bet", Action::LowerBet)
            .shortcuts(&[Intent::Key('-'), Intent::Pad(PadButton::LeftBumper)])
            .repeating(),
        button("raise-bet", Action::RaiseBet)
            .shortcuts(&[Intent::Key('+'), Intent::Pad(PadButton::RightBumper)])
            .repeating(),
        deal.home(between_rounds),
        button("hit", Action::Play(Play::Hit)).shortcuts(&[Intent::Key('h')]).home(!between_rounds),
        button("stay", Action::Play(Play::Stay)).shortcuts(&[Intent::Key('s'), Intent::Pad(PadButton::West)]),
    ];
    choices.write_batch(screen.buttons("buttons", buttons));
    screen.exits(seen.mode() != Some(Mode::LoadingDisplay));
}

pub fn offer_menu(mut screen: Screen) {
    screen.scene_menu::<()>(460.0, |pane| {
        write_house_rules(pane);
        None
    });
}

pub fn draw_side_panel(mut screen: Screen, seen: Seen) {
    screen.painter().rect_filled(screen.layout.rect("side"), 0.0, PANEL);
    screen.pane("figures", |pane| {
        let (text, shoe) = (pane.text, seen.table.shoe());
        let (name, amount) = (pane.strip(20.0), pane.strip(44.0));
        pane.write_fitted(name, Align2::LEFT_CENTER, &text.get("pot"), theme::plain(SMALL), MUTED);
        pane.write_fitted(
            amount,
            Align2::LEFT_CENTER,
            &words::chips(seen.pot(), text),
            theme::serif(44.0),
            CREAM,
        );
        pane.ui.add_space(10.0);
        let left = text.with("cards-of", [("left", shoe.left().into()), ("size", shoe.size().into())]);
        pane.figure(&text.get("cards-left"), &left);
        pane.figure(&text.get("discards"), &shoe.discards().len().to_string());
        pane.ui.add_space(30.0);
        write_house_rules(pane);
        if shoe.is_spent() {
            pane.ui.add_space(20.0);
            pane.paragraph(text.get("next-shuffle-due"), theme::GOLD);
        }
    });
}

fn write_house_rules(pane: &mut Pane) {
    let heading = pane.strip(30.0);
    pane.write_fitted(heading, Align2::LEFT_CENTER, &pane.text.get("house-rules"), theme::serif(22.0), CREAM);
    for rule in ["rule-aim", "rule-cards", "rule-pays", "rule-shoe"] {
        pane.paragraph(pane.text.get(rule), MUTED);
    }
}
