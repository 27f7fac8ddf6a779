//! The dialog that edits a game's details.

use super::text::{Typed, confirm};
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::ui::theme::{self, BODY, RED};
use crate::app::shell::ui::{Answer, Dialog, Pane, cancel};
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
    fn frame(&self) -> (&'static str, f32) {
        ("details", 620.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        pane.ui.spacing_mut().item_spacing.y = 5.0;
        let mut entered = false;
        for (field, _, value) in &mut self.0 {
            entered |= pane.field(name(*field), value, false);
        }
        pane.ui.add_space(8.0);
        if self.changes().all(|change| is_valid(&change)) {
            return confirm(self, pane, entered);
        }
        let (complaint, button) = pane.strip(46.0).split_left_right_at_fraction(0.7);
        pane.write_centred(complaint, &pane.text.get("bad-komi"), theme::plain(BODY), RED);
        pane.row_at(button, [cancel()])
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
