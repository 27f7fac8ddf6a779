//! The Hi-Lo quiz.

use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::{GREEN, MUTED, RED};
use crate::app::shell::ui::{Button, Pane, close};
use crate::games::blackjack::coach::HiLo;

/// The player's two answers.
#[derive(Default)]
pub struct Quiz {
    running: i32,
    true_count: i32,
    is_answered: bool,
}

impl Quiz {
    /// Gives `Some` once the player is done with it.
    pub fn offer(&mut self, pane: &mut Pane, count: HiLo) -> Option<()> {
        let text = pane.text;
        if self.is_answered {
            for (name, value, is_right) in [
                ("running-count-is", text.signed(count.running.into(), 0), self.running == count.running),
                (
                    "true-count-is",
                    text.signed(count.true_count, 1),
                    count.accepts_true_count(self.true_count),
                ),
            ] {
                let verdict = text.get(if is_right { "quiz-right" } else { "quiz-wrong" });
                pane.paragraph(
                    text.with(name, [("verdict", verdict.into()), ("count", value.into())]),
                    if is_right { GREEN } else { RED },
                );
            }
            return pane.row([close()]);
        }
        pane.paragraph(text.get("hi-lo-explained"), MUTED);
        let counts = Vec::from_iter(-160..=160);
        for (name, guess) in [("running-count", &mut self.running), ("true-count", &mut self.true_count)] {
            pane.stepper(name, guess, &counts, |guess| text.signed(guess.into(), 0));
        }
        let answers = pane.row([
            Button::new("check", true).shortcuts(&[Intent::Menu]),
            Button::new("skip", false).shortcuts(&[Intent::Back]),
        ])?;
        self.is_answered = answers;
        (!answers).then_some(())
    }
}
