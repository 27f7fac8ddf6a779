//! The order in which systems run.

use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPreUpdateSet};

/// The order of a frame. A press is read, acted on and shown within one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Before egui's pass begins, every device's events become intents.
    Read,
    /// Panels draw their controls, and turn the frame's intent into an action.
    Panels,
    /// Dialogs do the same, after the panels that they cover.
    Dialogs,
    /// The shell's own dialogs lie over those.
    Overlays,
    /// Actions, the computer's turns and timers change the rules.
    Act,
    /// What has changed is handed over to be saved.
    Save,
    /// Views follow the rules.
    Show,
    /// Pieces that are on their way take their next pose.
    Move,
    /// The shell moves the focus, and draws what lies over every scene.
    Finish,
    /// After egui's pass, what it wrote is checked for letters that need a font.
    Check,
}

pub fn plugin(app: &mut App) {
    let read = Step::Read.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    let steps = (
        Step::Panels,
        Step::Dialogs,
        Step::Overlays,
        Step::Act,
        Step::Save,
        Step::Show,
        Step::Move,
        Step::Finish,
    );
    let check = Step::Check.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.configure_sets(PreUpdate, read)
        .configure_sets(Update, steps.chain())
        .configure_sets(PostUpdate, check);
}
