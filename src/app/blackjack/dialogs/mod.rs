//! The blackjack scene's menu and dialogs.

mod chart;
mod quiz;
mod rules;
mod statistics;

use std::time::Duration;

use bevy::prelude::*;

use super::charts::Charts;
use super::pace::Seen;
use super::state::{Action, Blackjack, DialogKind, guide};
use super::words;
use crate::app::shell::ui::{Button, Pane, Screen, close};
use crate::games::blackjack::coach::{Counting, HiLo, Preferences, Standard, Voice};
use crate::games::blackjack::{Rules, Variant};

enum Dialog {
    /// As they are being changed.
    Rules(Rules),
    Chart,
    Statistics,
    Quiz(quiz::Quiz),
}

/// The dialog that is on show, if any.
#[derive(Resource, Default)]
pub struct OpenDialog(Option<Dialog>);

impl OpenDialog {
    pub(super) fn open(&mut self, kind: DialogKind, preferences: &Preferences) {
        self.0 = Some(match kind {
            DialogKind::Rules => Dialog::Rules(preferences.rules),
            DialogKind::Chart => Dialog::Chart,
            DialogKind::Statistics => Dialog::Statistics,
            DialogKind::Quiz => Dialog::Quiz(default()),
        });
    }
}

pub fn offer_dialog(
    mut screen: Screen,
    mut open: ResMut<OpenDialog>,
    mut charts: ResMut<Charts>,
    (seen, session): (Seen, Res<Blackjack>),
    mut actions: MessageWriter<Action>,
) {
    let table = &seen.table;
    let closed = match &mut open.0 {
        None => return,
        Some(Dialog::Rules(draft)) => {
            let may_change = session.may_change_table();
            let keeps = screen
                .dialog("table-rules", 640.0, |pane| rules::offer(pane, draft, &mut charts, may_change));
            actions.write_batch((keeps == Some(true)).then_some(Action::SetRules(*draft)));
            keeps.map(drop)
        }
        Some(Dialog::Chart) => screen.dialog("chart-heading", chart::width(table.rules()), |pane| {
            chart::draw(
                pane,
                charts.wait_for(table.rules()),
                table.rules(),
                table.situation().filter(|_| seen.is_still()),
            );
            pane.row([close()])
        }),
        Some(Dialog::Statistics) => screen.dialog("statistics", 640.0, |pane| {
            statistics::draw(pane, session.ledger());
            pane.row([close()])
        }),
        Some(Dialog::Quiz(quiz)) => {
            screen.dialog("quiz", 520.0, |pane| quiz.offer(pane, HiLo::of(&table.unseen())))
        }
    };
    if closed.is_some() {
        open.0 = None;
    }
}

pub fn offer_menu(mut screen: Screen, session: Res<Blackjack>, mut actions: MessageWriter<Action>) {
    let variant = session.rules().variant;
    let is_free = session.may_change_table();
    let mut wanted = session.preferences;
    let action = screen.scene_menu(guide(variant), 640.0, |pane| {
        let other_game = match variant {
            Variant::Blackjack => Button::new("play-ochko", Action::Sit(Variant::Ochko)),
            Variant::Ochko => Button::new("play-blackjack", Action::Sit(Variant::Blackjack)),
        };
        let wrong_hands = session.drills.count(variant);
        let drills = Button::new("drills", Action::SwitchDrills).on(session.is_drilling());
        let drills = drills.label(pane.text.with("drills", [("count", wrong_hands.into())]));
        let open = |name, kind| Button::new(name, Action::Open(kind));
        let first = pane.row([
            open("table-rules", DialogKind::Rules).enabled(variant == Variant::Blackjack),
            other_game.enabled(is_free),
        ]);
        let may_drill = session.is_drilling() || is_free && wrong_hands > 0;
        let second = pane.row([
            open("chart", DialogKind::Chart),
            open("statistics", DialogKind::Statistics),
            drills.enabled(may_drill),
        ]);
        offer_preferences(pane, &mut wanted);

        first.or(second)
    });
    actions.write_batch((wanted != session.preferences).then_some(Action::SetPreferences(wanted)));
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
        &[(Standard::Chart, "by-chart"), (Standard::Exact, "by-exact-answer")],
    );
    let countings =
        [(Counting::Off, "off"), (Counting::Shown, "count-shown"), (Counting::Quizzed, "count-quizzed")];
    pane.choice("hi-lo", &mut preferences.counting, &countings);
    let beats = [
        (Duration::from_millis(1200), "pace-slow"),
        (Preferences::USUAL_BEAT, "pace-usual"),
        (Duration::from_millis(400), "pace-quick"),
    ];
    pane.choice("dealers-pace", &mut preferences.beat, &beats);
    pane.choice("stay-on-21", &mut preferences.stays_on_21, &[(false, "by-hand"), (true, "by-itself")]);
}
