//! The dialog that edits a game's details.

use super::super::Go;
use super::super::action::Edit;
use super::{Answer, cancel, confirm};
use crate::app::shell::ui::Pane;
use crate::app::shell::ui::theme::{self, BODY, RED};
use crate::games::go::Komi;
use crate::games::go::record::Field;

/// Each field, as it was and as it is being typed.
pub struct Details(Vec<(Field, String, String)>);

impl Details {
    pub fn of(go: &Go) -> Details {
        Details(Field::ALL.map(|field| (field, go.detail(field), go.detail(field))).into())
    }

    pub(super) fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        pane.ui.spacing_mut().item_spacing.y = 5.0;
        let mut entered = false;
        for (field, _, value) in &mut self.0 {
            entered |= pane.field(name(*field), value, false);
        }
        pane.ui.add_space(8.0);

        let changed =
            || self.0.iter().filter(|(_, old, new)| old != new).map(|(field, _, new)| (*field, new.clone()));
        if changed().any(|(field, new)| {
            field == Field::Komi && !new.trim().is_empty() && new.parse::<Komi>().is_err()
        }) {
            let (complaint, button) = pane.strip(46.0).split_left_right_at_fraction(0.7);
            pane.write_centred(complaint, &pane.text.get("bad-komi"), theme::plain(BODY), RED);
            return pane.row_at(button, [cancel()]);
        }
        confirm(pane, entered, || Edit::Details(changed().collect()))
    }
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
