//! The dialog that sets up outside engines, and tries each before it is kept.

use super::messages::SetUp;
use super::task::EngineTask;
use crate::app::go::errors;
use crate::app::shell::core::Waker;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{MUTED, RED};
use crate::app::shell::ui::{Answer, Button, Dialog, FileBrowser, Pane, Purpose, cancel};
use crate::engines::Factory;
use crate::games::go::engine::EngineId;
use crate::store::{EngineSetup, typed_path};

/// One of KataGo's two paths in a set-up.
type PathField = fn(&mut EngineSetup) -> &mut String;

/// The set-up as it is being typed.
pub struct OutsideForm {
    setup: EngineSetup,
    before: Factory,
    has_gnugo: bool,
    waker: Waker,
    page: Page,
}

enum Page {
    /// With why the last try failed.
    Typing(Option<String>),
    Browsing(FileBrowser, PathField),
    Trying(EngineTask<()>),
}

#[derive(Clone, Copy)]
enum Choice {
    Browse(PathField),
    Keep,
    Cancel,
}

impl OutsideForm {
    pub fn new(before: Factory, waker: Waker) -> OutsideForm {
        OutsideForm {
            setup: before.setup.clone(),
            has_gnugo: before.has(EngineId::GnuGo),
            before,
            waker,
            page: Page::Typing(None),
        }
    }

    fn offer_fields(&mut self, pane: &mut Pane) -> Option<Choice> {
        let (text, setup) = (pane.text, &mut self.setup);
        pane.paragraph(text.get(if self.has_gnugo { "gnu-go-found" } else { "gnu-go-absent" }), MUTED);
        pane.paragraph(text.get("katago-explained"), MUTED);
        // After a failure, a key must not replace a path that may be the right one.
        let is_fresh = matches!(self.page, Page::Typing(None));
        let mut entered = pane.field("katago-program", &mut setup.katago_program, is_fresh);
        entered |= pane.field("katago-network", &mut setup.katago_network, false);
        let row = pane.labelled_row("browse", true);
        let browse = [
            Button::new("browse-program", Choice::Browse(|setup| &mut setup.katago_program)),
            Button::new("browse-network", Choice::Browse(|setup| &mut setup.katago_network)),
        ];
        let browsed = pane.row_at(row, browse);
        pane.paragraph(text.get("command-explained"), MUTED);
        entered |= pane.field("other-engine", &mut setup.command, false);
        let analysts = [
            (None, "analyst-best"),
            (Some(EngineId::Neural), "neural-engine"),
            (Some(EngineId::Embedded), "embedded-engine"),
            (Some(EngineId::Classic), "analyst-built-in"),
            (Some(EngineId::Other), "other-engine"),
        ];
        pane.choice("analyst", &mut setup.analyst, &analysts);
        if let Page::Typing(Some(failure)) = &self.page {
            let rect = pane.strip(pane.height_of(failure).min(116.0));
            pane.reader("engine-failed", rect, failure, RED);
        }
        pane.ui.add_space(6.0);
        let keep = Button::new("ok", Choice::Keep).shortcuts(&[Intent::Menu]).main(true);
        pane.row([keep, cancel().map(|_| Choice::Cancel)]).or(entered.then_some(Choice::Keep)).or(browsed)
    }
}

impl Dialog for OutsideForm {
    fn frame(&self) -> (&'static str, f32) {
        match self.page {
            Page::Typing(_) => ("other-engines", 680.0),
            Page::Browsing(..) => ("pick-heading", 660.0),
            Page::Trying(_) => ("trying-engine", 580.0),
        }
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        self.page = match &mut self.page {
            Page::Typing(_) => match self.offer_fields(pane)? {
                Choice::Cancel => return Some(Answer::Close),
                Choice::Browse(field) => {
                    let typed = typed_path(field(&mut self.setup));
                    Page::Browsing(FileBrowser::new(Purpose::Choose, |_| true, Some(&typed), None), field)
                }
                Choice::Keep => {
                    let before = self.before.clone();
                    let factory = before.with_setup(self.setup.clone());
                    Page::Trying(EngineTask::spawn(&self.waker, move |stop, answer| {
                        factory.try_changes(&before, stop).map(answer)
                    }))
                }
            },
            Page::Browsing(browser, field) => {
                if let Some(path) = browser.offer(pane)? {
                    *field(&mut self.setup) = path.display().to_string();
                }
                Page::Typing(None)
            }
            Page::Trying(task) => {
                pane.paragraph(pane.text.get("trying-explained"), MUTED);
                match (pane.row([cancel()]), task.poll()) {
                    (Some(_), _) => Page::Typing(None),
                    (_, Some(Ok(()))) => return Some(Answer::CloseWith(SetUp(self.setup.clone()).into())),
                    (_, Some(Err(error))) => Page::Typing(Some(errors::engine_error(&error, pane.text))),
                    (None, None) => return None,
                }
            }
        };
        None
    }
}
