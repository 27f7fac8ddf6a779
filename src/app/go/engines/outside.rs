//! The dialog that sets up outside engines, and tries each before it is kept.

use super::messages::SetUp;
use super::task::EngineTask;
use crate::app::go::errors;
use crate::app::shell::ui::theme::{MUTED, RED};
use crate::app::shell::ui::{
    Answer, Button, Dialog, Element, FileBrowser, Picked, Purpose, Screen, buttons, cancel, choice, column,
    field, labelled, ok, paragraph, reader, row,
};
use crate::engines::Factory;
use crate::games::go::engine::EngineChoice;
use crate::store::{EngineSetup, typed_path};

/// One of KataGo's two paths in a set-up.
type PathField = fn(&mut EngineSetup) -> &mut String;

/// The set-up as it is being typed.
pub struct OutsideForm {
    setup: EngineSetup,
    before: Factory,
    has_gnugo: bool,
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
    pub fn new(before: Factory) -> OutsideForm {
        let (setup, has_gnugo) = (before.setup.clone(), before.has(EngineChoice::GNU_GO));
        OutsideForm { setup, has_gnugo, before, page: Page::Typing(None) }
    }

    fn fields(&mut self) -> Element<'_, Choice> {
        let failure = if let Page::Typing(failure) = &self.page { failure.clone() } else { None };
        let (setup, keep) = (&mut self.setup, |()| Choice::Keep);
        let analysts = [
            (None, "analyst-best"),
            (Some(EngineChoice::NETWORK_FILE), "neural-engine"),
            (Some(EngineChoice::EMBEDDED), "embedded-engine"),
            (Some(EngineChoice::OTHER_PROGRAM), "other-engine"),
        ];
        let browse = row![
            Button::new("browse-program", Choice::Browse(|setup| &mut setup.katago_program)),
            Button::new("browse-network", Choice::Browse(|setup| &mut setup.katago_network)),
        ];
        column![
            paragraph(if self.has_gnugo { "gnu-go-found" } else { "gnu-go-absent" }).colour(MUTED),
            paragraph("katago-explained").colour(MUTED),
            // After a failure the focus does not start here, where one key would replace the whole path.
            field("katago-program", &mut setup.katago_program, failure.is_none()).map(keep),
            field("katago-network", &mut setup.katago_network, false).map(keep),
            labelled("browse", browse),
            paragraph("command-explained").colour(MUTED),
            field("other-engine", &mut setup.command, false).map(keep),
            choice("analyst", &mut setup.analyst, &analysts),
            failure.map(|failure| reader("engine-failed", failure).colour(RED)),
            buttons([ok(Choice::Keep), cancel().map(|_| Choice::Cancel),]),
        ]
    }
}

impl Dialog for OutsideForm {
    fn heading(&self) -> &'static str {
        match self.page {
            Page::Typing(_) => "other-engines",
            Page::Browsing(..) => "pick-heading",
            Page::Trying(_) => "trying-engine",
        }
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let heading = self.heading();
        self.page = match &mut self.page {
            Page::Typing(_) => match screen.dialog(heading, 730.0, self.fields())? {
                Choice::Cancel => return Some(Answer::Close),
                Choice::Browse(field) => {
                    let typed = typed_path(field(&mut self.setup));
                    Page::Browsing(FileBrowser::new(Purpose::Choose, |_| true, Some(&typed), None), field)
                }
                Choice::Keep => {
                    let before = self.before.clone();
                    let factory = before.with_setup(self.setup.clone());
                    Page::Trying(EngineTask::spawn(&screen.waker, move |stop, answer| {
                        factory.try_changes(&before, stop).map(answer)
                    }))
                }
            },
            Page::Browsing(browser, field) => {
                if let Picked::File(path) = browser.show::<()>(screen, heading, None)? {
                    *field(&mut self.setup) = path.display().to_string();
                }
                Page::Typing(None)
            }
            Page::Trying(task) => {
                let contents =
                    column![paragraph("trying-explained").colour(MUTED), buttons([cancel()])].gap(14.0);
                match (screen.dialog(heading, 628.0, contents), task.poll()) {
                    (Some(_), _) => Page::Typing(None),
                    (_, Some(Ok(()))) => return Some(Answer::CloseWith(SetUp(self.setup.clone()).into())),
                    (_, Some(Err(error))) => Page::Typing(Some(errors::engine_error(&error, screen.text()))),
                    (None, None) => return None,
                }
            }
        };
        None
    }
}
