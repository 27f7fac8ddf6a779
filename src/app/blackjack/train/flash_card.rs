//! A drill's flash card, and its score at the end.

use super::super::answers::pill;
use super::super::words;
use super::exhibit::{Exhibit, FANNED, card_of};
use crate::app::shell::ui::theme::GOLD;
use crate::app::shell::ui::{Element, canvas, column, heading, line, spacer};
use crate::games::blackjack::train::{Drill, Prompt};

impl Exhibit<'_> {
    pub fn drill(&self, drill: &Drill) -> Element<'_, ()> {
        let text = self.text;
        let Some(card) = drill.card() else {
            let score = heading(text.part_of(drill.right as u64, drill.all as u64), 72.0).centred();
            return column![score, line("right-first-time").type_size(22.0).centred()].centred_vertically();
        };
        let named = |name: &str, count: i32| format!("{} {}", text.get(name), text.signed(count.into(), 0));
        let counted = |count| named(words::count_of(self.preferences.system), count);
        let tray = |discarded| column![self.tray(discarded)].padding(0.0, 30.0);
        let (shown, told) = match card.prompt {
            Prompt::Hand { hand: [first, second], dealer, count } => {
                let suit = usize::from(first + second + dealer);
                let hand = |cards| self.cards(cards, FANNED, self.deck).height(166.0);
                let own = vec![card_of(first, suit + 1), card_of(second, suit + 2)];
                let index = drill.was_right.map(|_| format!("  ·  {}", self.index_in_short(card)));
                (
                    column![hand(vec![card_of(dealer, suit)]), spacer(), hand(own)].padding(0.0, 7.0),
                    count.map(|count| counted(count) + &index.unwrap_or_default()),
                )
            }
            Prompt::Decks { discarded } => (tray(discarded), Some(text.get("of-six-decks"))),
            Prompt::TrueCount { running, discarded } => (
                tray(discarded),
                Some(format!("{}  ·  {}", named("running-count", running), self.decks_left(discarded))),
            ),
            Prompt::Bet { count } => (heading(counted(count), 48.0).centred(), None),
        };
        let foot = canvas(|pane, rect| {
            told.into_iter().for_each(|told| pill(pane, |_| rect.center(), told, GOLD.dark))
        });
        column![shown.grow(1.0), foot.height(44.0)]
    }
}
