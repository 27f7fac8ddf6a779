//! The dialogs of the table and of the course.

mod chart;
mod planner;
mod planner_figures;
mod planner_run;
mod rules;
mod sitting;
mod statistics;

use bevy::prelude::*;

use super::seen::Seen;
use super::state::{Action, DialogKind, await_chart};
use crate::app::shell::ui::{Screen, buttons, close, column};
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

pub fn show_dialog(
    mut screen: Screen,
    mut open: ResMut<OpenDialog>,
    seen: Seen,
    mut actions: MessageWriter<Action>,
) {
    let session = &seen.table;
    // Once the dialog is done, with anything that it asks for.
    let closed = match &mut open.0 {
        None => return,
        Some(Dialog::Rules(draft)) => {
            rules::show(&mut screen, draft, session).map(|keeps| keeps.then_some(Action::SetRules(*draft)))
        }
        Some(Dialog::Sitting(sitting)) => sitting
            .show(&mut screen)
            .map(|sits| sits.then_some(Action::SitDown(sitting.rules, sitting.bankroll))),
        Some(Dialog::Chart { rules, marks_hand }) => {
            let Some(chart) = await_chart(session, rules, &mut screen) else { return };
            let situation = session.situation().filter(|_| *marks_hand && seen.is_still());
            let contents =
                column![chart::strategy(&chart, rules, situation, screen.text()), buttons([close()])];
            screen.dialog("chart-heading", chart::width(rules), contents.gap(14.0)).map(|()| None)
        }
        Some(Dialog::Statistics(statistics)) => {
            let Some(chart) = await_chart(session, session.rules(), &mut screen) else { return };
            statistics
                .show(&mut screen, session, &chart)
                .map(|resets| resets.then_some(Action::ResetStatistics))
        }
        Some(Dialog::Planner(planner)) => {
            let mut wanted = session.preferences;
            let closed = planner.show(&mut screen, session, &mut wanted);
            actions.write_batch((wanted != session.preferences).then_some(Action::SetPreferences(wanted)));
            closed.map(|()| None)
        }
    };
    if let Some(action) = closed {
        actions.write_batch(action);
        open.0 = None;
    }
}
