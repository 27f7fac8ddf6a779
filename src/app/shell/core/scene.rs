//! Scenes, which are the app's states.

use bevy::prelude::*;

/// A screen of its own. Each game declares its own as constants.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    /// Its name on the command line, and the message that names it in the title.
    pub name: &'static str,
    /// The text of its file in `scenes/`.
    pub file: &'static str,
}

impl Scene {
    pub const WELCOME: Scene =
        Scene { name: "welcome", file: include_str!("../../../../scenes/welcome.ron") };
}

impl Default for Scene {
    fn default() -> Scene {
        Scene::WELCOME
    }
}
