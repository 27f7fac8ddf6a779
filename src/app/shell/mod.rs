//! What every scene shares: layout, input, focus, widgets, art and text. It knows no game.

pub mod art;
pub mod input;
pub mod piece;
pub mod scene;
pub mod stage;
pub mod text;
pub mod ui;
pub mod wake;

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use scene::Scene;

/// The order of a frame. An intent is offered, carried out and shown within one.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Panels draw their controls, and turn the frame's intent into an action.
    Offer,
    /// Dialogs do the same, after the panels that they cover.
    Ask,
    /// Actions, the computer's turns and timers change the rules.
    Act,
    /// Views follow the rules.
    Show,
    /// The shell moves the focus, and draws what lies over every scene.
    Finish,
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
    app.configure_sets(Update, (Step::Offer, Step::Ask, Step::Act, Step::Show, Step::Finish).chain());
    app.init_resource::<text::Text>().add_plugins((
        stage::plugin,
        scene::plugin,
        piece::plugin,
        ui::plugin,
        input::plugin,
        wake::plugin,
    ));
}
