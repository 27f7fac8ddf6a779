//! Everything that the panel shows.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::go::analysis::{Analysis, Reviewer};
use crate::app::go::edit::ChosenTool;
use crate::app::go::engines::Engines;
use crate::app::go::files::Files;
use crate::app::go::play::{Aids, Counting, MoveInput, Opponent};
use crate::app::go::state::{Go, Mode};
use crate::app::go::view::BoardView;

/// A look at the state of every plugin of the scene.
#[derive(SystemParam)]
pub struct Shown<'w> {
    pub go: Res<'w, Go>,
    pub mode: Res<'w, State<Mode>>,
    pub view: Res<'w, BoardView>,
    pub aids: Res<'w, Aids>,
    pub input: Res<'w, MoveInput>,
    pub opponent: Res<'w, Opponent>,
    pub counting: Res<'w, Counting>,
    pub tool: Res<'w, ChosenTool>,
    pub analysis: Res<'w, Analysis>,
    pub reviewer: Res<'w, Reviewer>,
    pub engines: Res<'w, Engines>,
    pub files: Res<'w, Files>,
}
