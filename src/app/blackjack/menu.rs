//! The menus of the table and of the course.

use std::time::Duration;

use bevy::prelude::*;

use super::state::{Action, Blackjack, DialogKind, guide};
use super::words;
use crate::app::shell::ui::theme::{MUTED, SMALL};
use crate::app::shell::ui::{Button, Pane, Screen};
use crate::games::blackjack::Variant;
use crate::games::blackjack::coach::{Counting, Preferences, Standard, Voice};
use crate::games::blackjack::counting::System;

pub fn offer_menu(mut screen: Screen, session: Res<Blackjack>, mut actions: MessageWriter<Action>) {
    let variant = session.rules().variant;
    let is_free = session.may_change_table();
    let mut wanted = session.preferences;
    let action = screen.scene_menu(guide(variant), 640.0, |pane| {
        let other_game = if variant == Variant::Ochko { Variant::Blackjack } else { Variant::Ochko };
        let wrong_hands = session.drills.count(variant);
        let drills = Button::new("drills", Action::SwitchDrills).on(session.is_drilling());
        let drills = drills.label(pane.text.with("drills", [("count", wrong_hands.into())]));
        let first = pane.row([
            open("table-rules", DialogKind::Rules).enabled(variant == Variant::Blackjack),
            open("new-sitting", DialogKind::Sitting).enabled(is_free),
            Button::new(words::way_to(other_game), Action::Sit(other_game)),
        ]);
        let may_drill = session.is_drilling() || is_free && wrong_hands > 0;
        let second = pane.row([
            open("planner", DialogKind::Planner),
            open("statistics", DialogKind::Statistics),
            drills.enabled(may_drill),
        ]);
        if !is_free {
            pane.paragraph_at_size(pane.text.get("after-this-round"), SMALL, MUTED);
        }
        offer_preferences(pane, &mut wanted);

        first.or(second)
    });
    send(&mut screen, &mut actions, (wanted != session.preferences).then_some(wanted), action);
}

/// The course goes by the same rules, system and ramp as the table.
pub fn offer_train_menu(mut screen: Screen, session: Res<Blackjack>, mut actions: MessageWriter<Action>) {
    let mut wanted = session.preferences;
    let action = screen.scene_menu(guide(Variant::Blackjack), 640.0, |pane| {
        let action = pane.row([open("table-rules", DialogKind::Rules), open("planner", DialogKind::Planner)]);
        offer_system(pane, &mut wanted);
        action
    });
    send(&mut screen, &mut actions, (wanted != session.preferences).then_some(wanted), action);
}

fn open(name: &'static str, kind: DialogKind) -> Button<Action> {
    Button::new(name, Action::Open(kind))
}

pub fn offer_system(pane: &mut Pane, preferences: &mut Preferences) {
    let text = pane.text;
    pane.stepper("system", &mut preferences.system, &System::ALL, |system| words::system(system, text));
}

fn send(
    screen: &mut Screen,
    actions: &mut MessageWriter<Action>,
    changed: Option<Preferences>,
    action: Option<Action>,
) {
    actions.write_batch(changed.map(Action::SetPreferences));
    if action.is_some() {
        screen.close_menu();
    }
    actions.write_batch(action);
}

fn offer_preferences(pane: &mut Pane, preferences: &mut Preferences) {
    let text = pane.text;
    pane.stepper(
        "coach-speaks",
        &mut preferences.coach,
        &[Voice::Off, Voice::AfterMistake, Voice::Always],
        |voice| words::voice(voice, text),
    );
    pane.choice(
        "judge-by",
        &mut preferences.standard,
        &[
            (Standard::Chart, "by-chart"),
            (Standard::Indices, "by-indices"),
            (Standard::Exact, "by-exact-answer"),
        ],
    );
    let countings =
        [(Counting::Off, "off"), (Counting::Shown, "count-shown"), (Counting::Quizzed, "count-quizzed")];
    pane.choice("the-count", &mut preferences.counting, &countings);
    offer_system(pane, preferences);
    let beats = [
        (Duration::from_millis(1200), "pace-slow"),
        (Preferences::USUAL_BEAT, "pace-usual"),
        (Duration::from_millis(400), "pace-quick"),
    ];
    pane.choice("dealers-pace", &mut preferences.beat, &beats);
    pane.choice("stay-on-21", &mut preferences.stays_on_21, &[(false, "by-hand"), (true, "by-itself")]);
}
