//! The dialogs of the table and of the course.

mod chart;
mod planner;
mod planner_figures;
mod planner_run;
mod rules;
mod sitting;
mod statistics;

use bevy::prelude::*;

use super::charts::Charts;
use super::pace::Seen;
use super::state::{Action, DialogKind};
use crate::app::shell::core::Waker;
use crate::app::shell::ui::{Screen, close};
use crate::games::blackjack::{Rules, Session};

enum Dialog {
    /// As they are being changed.
    Rules(Rules),
    Sitting(sitting::Sitting),
    Chart {
        rules: Rules,
        marks_hand: bool,
    },
    Statistics(statistics::Statistics),
    Planner(planner::Planner),
}

/// The dialog that is on show, if any.
#[derive(Resource, Default)]
pub struct OpenDialog(Option<Dialog>);

impl OpenDialog {
    pub(super) fn open(&mut self, kind: DialogKind, session: &Session) {
        self.0 = Some(match kind {
            DialogKind::Rules => Dialog::Rules(session.preferences.rules),
            DialogKind::Sitting => Dialog::Sitting(sitting::Sitting::at(session)),
            DialogKind::Chart => Dialog::Chart { rules: *session.rules(), marks_hand: true },
            DialogKind::BlackjackChart => {
                Dialog::Chart { rules: session.preferences.rules, marks_hand: false }
            }
            DialogKind::Statistics => Dialog::Statistics(default()),
            DialogKind::Planner => Dialog::Planner(planner::Planner::new(&session.preferences)),
        });
    }
}

pub fn offer_dialog(
    mut screen: Screen,
    mut open: ResMut<OpenDialog>,
    mut charts: ResMut<Charts>,
    (seen, waker): (Seen, Res<Waker>),
    mut actions: MessageWriter<Action>,
) {
    let session = &seen.table;
    // Once the dialog is done, with anything that it asks for.
    let closed = match &mut open.0 {
        None => return,
        Some(Dialog::Rules(draft)) => screen
            .dialog("table-rules", 640.0, |pane| {
                rules::offer(pane, draft, &mut charts, session.may_change_table())
            })
            .map(|keeps| keeps.then_some(Action::SetRules(*draft))),
        Some(Dialog::Sitting(sitting)) => screen
            .dialog("new-sitting", 560.0, |pane| sitting.offer(pane))
            .map(|sits| sits.then_some(Action::SitDown(sitting.rules, sitting.bankroll))),
        Some(Dialog::Chart { rules, marks_hand }) => {
            screen.dialog("chart-heading", chart::width(rules), |pane| {
                let situation = session.situation().filter(|_| *marks_hand && seen.is_still());
                chart::draw(pane, charts.wait_for(rules), rules, situation);
                pane.row([close().map(|()| None)])
            })
        }
        Some(Dialog::Statistics(statistics)) => screen
            .dialog("statistics", chart::width(session.rules()).max(720.0), |pane| {
                statistics.offer(pane, session, charts.wait_for(session.rules()))
            })
            .map(|resets| resets.then_some(Action::ResetStatistics)),
        Some(Dialog::Planner(planner)) => {
            let mut wanted = session.preferences;
            let closed =
                screen.dialog("planner", 880.0, |pane| planner.offer(pane, &mut wanted, &mut charts, &waker));
            actions.write_batch((wanted != session.preferences).then_some(Action::SetPreferences(wanted)));
            closed.map(|()| None)
        }
    };
    if let Some(action) = closed {
        actions.write_batch(action);
        open.0 = None;
    }
}
