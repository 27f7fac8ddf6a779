//! Trying a position of the game again: a variation in which the computer answers.

use super::{Computer, Match};
use crate::games::go::engine::EngineChoice;
use crate::games::go::record::NodeId;

#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub computer: Computer,
    /// The node of its last move. The computer answers only there.
    pub latest: NodeId,
    /// Where the player was before it.
    origin: NodeId,
}

impl Match {
    /// The player takes the side to play at `node`. The game's own computer answers, or else Parlour's best.
    pub fn try_again(&mut self, node: NodeId) {
        let origin = self.node();
        self.stop_rating();
        self.go_to(node);
        let colour = !self.game().to_play();
        let best = Computer::new(colour, EngineChoice::EMBEDDED);
        let computer = Computer { colour, ..self.computer.unwrap_or(best) };
        self.trial = Some(Trial { computer, latest: self.node(), origin });
    }

    pub fn is_trying_again(&self) -> bool {
        self.trial.is_some()
    }

    /// Goes back to where the trial was started. Its moves stay in the record.
    pub fn end_trial(&mut self) {
        if let Some(Trial { origin, .. }) = self.trial.take() {
            self.go_to(origin);
        }
    }

    /// Ends the trial, but stays at the position on the board.
    pub fn forget_trial(&mut self) {
        self.trial = None;
    }

    pub(super) fn advance_trial(&mut self) {
        let latest = self.node();
        self.trial.iter_mut().for_each(|trial| trial.latest = latest);
    }
}
