//! The dialog that sets the review's depth, and starts it again.

use crate::app::go::analysis::AnalysisAction;
use crate::app::go::words;
use crate::app::shell::input::Intent;
use crate::app::shell::ui::theme::MUTED;
use crate::app::shell::ui::{Answer, Button, Dialog, Pane, cancel};
use crate::games::go::engine::EngineId;
use crate::games::go::review::Depth;

pub struct DepthForm {
    pub depth: Depth,
    pub analyst: EngineId,
}

impl Dialog for DepthForm {
    fn frame(&self) -> (&'static str, f32) {
        ("review-again", 560.0)
    }

    fn offer(&mut self, pane: &mut Pane) -> Option<Answer> {
        let text = pane.text;
        pane.stepper("depth", &mut self.depth, &Depth::ALL, |depth| {
            let name =
                text.get(["depth-quick", "depth-usual", "depth-deep", "depth-deepest"][depth as usize]);
            format!("{name} · {}", words::visits(depth.playouts(self.analyst), text))
        });
        pane.paragraph(text.get("depth-explained"), MUTED);
        let start = Answer::CloseWith(AnalysisAction::JudgeAgain(self.depth).into());
        pane.row([Button::new("start", start).shortcuts(&[Intent::Menu]).home(true), cancel()])
    }
}
