//! The dialog in which the player sits down: the limits, the bankroll and the company.

use super::super::words;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::{Button, Pane};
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
    pub fn offer(&mut self, pane: &mut Pane) -> Option<bool> {
        let text = pane.text;
        let fresh = Preferences::BANKROLLS.map(|chips| Some(Chips::whole(chips)));
        let bankrolls = Vec::from_iter(self.pot.map(|_| None).into_iter().chain(fresh));
        pane.stepper("bankroll", &mut self.bankroll, &bankrolls, |bankroll| match bankroll {
            Some(chips) => words::chips(chips, text),
            None => words::amount("keep-pot", self.pot.unwrap_or_default(), text),
        });
        pane.stepper("limits", &mut self.rules.limits, &Limits::ALL, |limits| words::limits(limits, text));
        let others = Vec::from_iter(0..=self.rules.most_others());
        pane.stepper("other-players", &mut self.rules.others, &others, |others| others.to_string());
        pane.ui.add_space(6.0);
        let sit = Button::new("sit-down", true).shortcuts(&[Intent::Menu]).home(true);
        pane.row([sit, Button::new("cancel", false).shortcuts(&[Intent::Back])])
    }
}
