//! What every scene shares: layout, input, focus, widgets, art and text. It knows no game.

pub mod art;
pub mod icon;
pub mod input;
mod language;
pub mod piece;
pub mod saves;
pub mod scene;
pub mod settings;
pub mod sound;
pub mod stage;
pub mod text;
pub mod title;
pub mod ui;
pub mod wake;
mod wording;

use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPreUpdateSet};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use scene::Scene;

/// The order of a frame. An intent is offered, carried out and shown within one.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Before egui's pass begins, every device's events become intents.
    Read,
    /// Panels draw their controls, and turn the frame's intent into an action.
    Offer,
    /// Dialogs do the same, after the panels that they cover.
    Ask,
    /// Actions, the computer's turns and timers change the rules.
    Act,
    /// What has changed is handed over to be saved.
    Save,
    /// Views follow the rules.
    Show,
    /// The shell moves the focus, and draws what lies over every scene.
    Finish,
    /// After egui's pass, what it wrote is checked for letters that need a font.
    Check,
}

/// Where all chance in the app comes from.
#[derive(Resource, Clone, Copy)]
pub struct Seed(pub u64);

impl Seed {
    /// A generator for one game alone, so that playing one does not change another's luck.
    pub fn rng(self) -> StdRng {
        StdRng::seed_from_u64(self.0)
    }
}

pub fn plugin(app: &mut App) {
    let steps = (Step::Offer, Step::Ask, Step::Act, Step::Save, Step::Show, Step::Finish);
    app.configure_sets(
        PreUpdate,
        Step::Read.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.configure_sets(
        PostUpdate,
        Step::Check.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
    app.configure_sets(Update, steps.chain()).add_message::<sound::Sound>().add_plugins((
        // Each of the first three needs the one before.
        wake::plugin,
        saves::plugin,
        settings::plugin,
        language::plugin,
        stage::plugin,
        scene::plugin,
        title::plugin,
        piece::plugin,
        ui::plugin,
        input::plugin,
    ));
}
