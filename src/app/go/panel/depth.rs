//! The dialog that sets the review's depth, and starts it again.

use crate::app::go::analysis::AnalysisAction;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::MUTED;
use crate::app::shell::ui::{Answer, Button, Dialog, Screen, buttons, cancel, column, paragraph, setting};
use crate::games::go::review::Depth;

pub struct DepthForm {
    pub depth: Depth,
}

impl Dialog for DepthForm {
    fn heading(&self) -> &'static str {
        "review-again"
    }

    fn show(&mut self, screen: &mut Screen) -> Option<Answer> {
        let (text, start) = (screen.text(), Answer::CloseWith(AnalysisAction::JudgeAgain(self.depth).into()));
        let depth = setting("depth", &mut self.depth, Depth::ALL, |depth| {
            let name = ["depth-quick", "depth-usual", "depth-deep", "depth-deepest"][depth as usize];
            text.with(
                "depth-and-time",
                [("depth", text.get(name).into()), ("seconds", depth.time().as_secs().into())],
            )
        });
        let answers = buttons([Button::new("start", start).shortcuts(&[Intent::Menu]).home(true), cancel()]);
        screen.dialog(
            "review-again",
            640.0,
            column![depth, paragraph("depth-explained").colour(MUTED), answers],
        )
    }
}
