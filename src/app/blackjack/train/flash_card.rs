//! A drill's flash card, and its score at the end.

use bevy_egui::egui::{Rect, vec2};

use super::super::answers::pill;
use super::super::words;
use super::exhibit::{Exhibit, card_of};
use crate::app::shell::ui::theme::{self, CREAM, GOLD};
use crate::app::shell::ui::{cut_bottom, cut_top};
use crate::games::blackjack::train::{Drill, Prompt};

impl Exhibit<'_, '_> {
    pub fn drill(&mut self, drill: &Drill, mut area: Rect) {
        let (text, painter) = (self.text, self.pane.ui.painter().clone());
        let Some(card) = drill.card() else {
            let score = text.part_of(drill.right as u64, drill.all as u64);
            self.pane.write_centred(area, &score, theme::serif(72.0), CREAM);
            return self.pane.write_centred(
                area.translate(vec2(0.0, 76.0)),
                &text.get("right-first-time"),
                theme::plain(22.0),
                CREAM,
            );
        };
        let (system, foot) = (self.preferences.system, cut_bottom(&mut area, 44.0));
        let tell = |words| pill(&painter, |_| foot.center(), words, GOLD);
        let named = |name: &str, count: i32| format!("{} {}", text.get(name), text.signed(count.into(), 0));
        let counted = |count| named(words::count_of(system), count);
        match card.prompt {
            Prompt::Hand { hand: [first, second], dealer, count } => {
                let suit = usize::from(first + second + dealer);
                let up = cut_top(&mut area, 180.0).shrink2(vec2(0.0, 7.0));
                self.fan(&[card_of(dealer, suit)], up);
                self.fan(
                    &[card_of(first, suit + 1), card_of(second, suit + 2)],
                    cut_bottom(&mut area, 180.0).shrink2(vec2(0.0, 7.0)),
                );
                let index = drill.was_right.map(|_| format!("  ·  {}", self.index_in_short(card)));
                if let Some(count) = count {
                    tell(counted(count) + &index.unwrap_or_default());
                }
            }
            Prompt::Decks { discarded } => {
                self.tray(area.shrink(30.0), discarded);
                tell(text.get("of-six-decks"));
            }
            Prompt::TrueCount { running, discarded } => {
                self.tray(area.shrink(30.0), discarded);
                tell(format!("{}  ·  {}", named("running-count", running), self.decks_left(discarded)));
            }
            Prompt::Bet { count } => {
                self.pane.write_centred(area, &counted(count), theme::serif(48.0), CREAM)
            }
        }
    }
}
