//! The shell's lowest layer: scenes and their layout, art, text, sound, saving, waking and background tasks.

mod art;
mod fade;
mod icon;
mod layout;
mod message;
mod motion;
mod options;
mod piece;
mod piece_pool;
mod piece_set;
mod players;
mod quit;
mod saves;
mod scene;
mod settings;
mod sleep;
mod sound;
mod sprites;
mod stage;
mod step;
mod task;
mod text;
mod title;
mod wake;

use bevy::prelude::*;

pub use art::{Drawing, Picture, Skins};
pub use layout::{Layout, Part, SceneFiles, add_scene};
pub use message::{Banner, BoxedMessage, Notice, Notices};
pub use motion::{Glide, Motion};
pub use options::{Options, Seed};
pub use piece::{Layer, Piece, Pose};
pub use piece_pool::PiecePool;
pub use piece_set::PieceSet;
pub use players::{LoadPlayer, Players};
pub use quit::Quit;
pub use saves::Saves;
pub use scene::Scene;
pub use settings::Settings;
pub use sound::{Sound, samples};
pub use sprites::PreloadedArt;
pub use stage::{FIRST_SIZE, SCALES, Stage};
pub use step::Step;
pub use task::Task;
pub use text::{MISSING, Text, Value, sources};
pub use title::Status;
pub use wake::{NextFrame, Wake, Waker};

pub fn plugin(app: &mut App) {
    app.init_resource::<Text>().add_message::<Sound>().add_message::<Notice>().add_message::<Banner>();
    // Each needs the one before.
    app.add_plugins((wake::plugin, saves::plugin, settings::plugin, players::plugin));
    app.add_plugins((
        step::plugin,
        stage::plugin,
        layout::plugin,
        title::plugin,
        motion::plugin,
        sprites::plugin,
        quit::plugin,
    ));
}

/// What only a real window has.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((sleep::plugin, sound::speaker_plugin, icon::plugin, fade::plugin));
}
