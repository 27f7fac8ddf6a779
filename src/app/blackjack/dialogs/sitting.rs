//! The dialog in which the player sits down: the limits, the bankroll and the company.

use super::super::words;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{Button, Screen, buttons, cancel, column, setting};
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::{Chips, Limits, Rules, Session};

/// The choices so far.
pub struct Sitting {
    pub rules: Rules,
    /// `None` keeps the pot.
    pub bankroll: Option<Chips>,
    /// The pot, if there is one to keep.
    pot: Option<Chips>,
}

impl Sitting {
    pub fn at(session: &Session) -> Sitting {
        let Preferences { rules, bankroll, .. } = session.preferences;
        let pot = session.is_begun().then(|| session.snapshot().table.pot);
        Sitting { rules, bankroll: pot.is_none().then_some(bankroll), pot }
    }

    /// Gives whether to sit down, once the player has said.
    pub fn show(&mut self, screen: &mut Screen) -> Option<bool> {
        let (text, pot, others) = (screen.text(), self.pot, 0..=self.rules.most_others());
        let fresh = Preferences::BANKROLLS.map(|chips| Some(Chips::whole(chips)));
        let contents = column![
            setting("bankroll", &mut self.bankroll, pot.map(|_| None).into_iter().chain(fresh), |bankroll| {
                match bankroll {
                    Some(chips) => words::chips(chips, text),
                    None => words::amount("keep-pot", pot.unwrap_or_default(), text),
                }
            }),
            setting("limits", &mut self.rules.limits, Limits::ALL, |limits| words::limits(limits, text)),
            setting("other-players", &mut self.rules.others, others, |others| others.to_string()),
            buttons([
                Button::new("sit-down", true).shortcuts(&[Intent::Menu]).home(true),
                cancel().map(|_| false),
            ]),
        ];
        screen.dialog("new-sitting", 610.0, contents)
    }
}
