//! The dialog that sets up outside engines.

use std::path::Path;

use super::super::action::{Action, Request};
use super::super::engines::Engines;
use super::browser::{Browser, Purpose};
use super::{Answer, Dialog, cancel};
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{MUTED, RED};
use crate::app::shell::ui::{Button, Pane};
use crate::games::go::terms::Brand;
use crate::store::{AnalystChoice, EngineSetup};

pub struct EnginesForm {
    setup: EngineSetup,
    has_gnugo: bool,
    trouble: Option<String>,
}

impl EnginesForm {
    pub fn of(engines: &Engines) -> EnginesForm {
        EnginesForm {
            setup: engines.setup.clone(),
            has_gnugo: engines.brands().contains(&Brand::GnuGo),
            trouble: engines.trouble.as_ref().map(ToString::to_string),
        }
    }

    pub fn fill(&mut self, purpose: Purpose, path: &Path) {
        *self.path(purpose) = path.display().to_string();
    }

    fn path(&mut self, purpose: Purpose) -> &mut String {
        if purpose == Purpose::Program {
            &mut self.setup.katago_program
        } else {
            &mut self.setup.katago_network
        }
    }

    pub(super) fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        let (text, setup) = (pane.text, &mut self.setup);
        if let Some(trouble) = &self.trouble {
            pane.paragraph(text.with("setup-unread", [("cause", trouble.into())]), RED);
        }
        pane.paragraph(text.get(if self.has_gnugo { "gnu-go-found" } else { "gnu-go-absent" }), MUTED);
        let mut entered = pane.field("katago-program", &mut setup.katago_program, true);
        entered |= pane.field("katago-network", &mut setup.katago_network, false);
        let row = pane.labelled_row("browse", true);
        let browse = [
            Button::new("browse-program", Purpose::Program),
            Button::new("browse-network", Purpose::Network),
        ];
        let browsed = pane.row_at(row, browse);
        pane.paragraph(text.get("command-explained"), MUTED);
        entered |= pane.field("other-engine", &mut setup.command, false);
        let analysts = [
            (AnalystChoice::Best, "analyst-best"),
            (AnalystChoice::BuiltIn, "analyst-built-in"),
            (AnalystChoice::Command, "other-engine"),
        ];
        pane.choice("analyst", &mut setup.analyst, &analysts);
        pane.ui.add_space(6.0);
        let keep = || Answer::CloseWith(Action::File(Request::SetUpEngines(setup.clone())));
        pane.row([Button::new("ok", keep()).shortcuts(&[Intent::Menu]), cancel()])
            .or(entered.then(keep))
            .or(browsed
                .map(|purpose| Answer::Open(Dialog::Files(Browser::picking(purpose, self.path(purpose))))))
    }
}
