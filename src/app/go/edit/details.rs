//! The dialog that edits a game's details.

use super::text::{Typed, answer, ok_or_cancel};
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::ui::theme::RED;
use crate::app::shell::ui::{Answer, Dialog, Screen, buttons, cancel, column, column_of, field, line, row};
use crate::games::go::Komi;
use crate::games::go::record::Field;
use crate::games::go::session::Session;

/// Each field, as it was and as it is being typed.
pub struct DetailsForm(Vec<(Field, String, String)>);

impl DetailsForm {
    pub fn of(session: &Session) -> DetailsForm {
        DetailsForm(Field::ALL.map(|field| (field, session.detail(field), session.detail(field))).into())
    }

    fn changes(&self) -> impl Iterator<Item = (Field, String)> {
        self.0.iter().filter(|(_, old, new)| old != new).map(|(field, _, new)| (*field, new.clone()))
    }
}

impl Dialog for DetailsForm {
    fn heading(&self) -> &'static str {
        "details"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let is_right = self.changes().all(|change| is_valid(&change));
        let fields =
            self.0.iter_mut().map(|(kind, _, value)| field(name(*kind), value, false).map(|()| true));
        let answers = if is_right {
            ok_or_cancel()
        } else {
            row![line("bad-komi").colour(RED).weight(2.0), buttons([cancel().map(|_| false)])]
        };
        let keeps =
            screen.dialog("details", 670.0, column![column_of(fields).gap(5.0), answers].gap(14.0))?;
        (!keeps || self.changes().all(|change| is_valid(&change))).then(|| answer(self, keeps))
    }

    fn draft(&self) -> Option<BoxedMessage> {
        Some(Typed::Details(self.changes().filter(is_valid).collect()).into())
    }
}

fn is_valid((field, text): &(Field, String)) -> bool {
    *field != Field::Komi || text.trim().is_empty() || text.parse::<Komi>().is_ok()
}

fn name(field: Field) -> &'static str {
    match field {
        Field::BlackName => "black",
        Field::BlackRank => "black-rank",
        Field::WhiteName => "white",
        Field::WhiteRank => "white-rank",
        Field::GameName => "game-name",
        Field::Event => "event",
        Field::Round => "round",
        Field::Date => "date",
        Field::Place => "place",
        Field::Result => "result",
        Field::Komi => "komi",
        Field::Rules => "rules",
        Field::GameComment => "game-comment",
    }
}
