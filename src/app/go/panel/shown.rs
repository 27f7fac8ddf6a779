//! Everything that the panel shows.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::go::analysis::{Analysis, Inspector, LineView, Reviewer};
use crate::app::go::edit::ChosenTool;
use crate::app::go::engines::Engines;
use crate::app::go::files::Files;
use crate::app::go::play::{Aids, Counting, MoveInput, Opponent, Teacher};
use crate::app::go::state::{Go, GoProgress, Mode};
use crate::app::go::view::BoardView;
use crate::games::go::engine::EngineId;

/// A look at the state of every plugin of the scene.
#[derive(SystemParam)]
pub struct Shown<'w> {
    pub go: Res<'w, Go>,
    pub mode: Res<'w, State<Mode>>,
    pub view: Res<'w, BoardView>,
    pub aids: Res<'w, Aids>,
    pub input: Res<'w, MoveInput>,
    pub opponent: Res<'w, Opponent>,
    pub teacher: Res<'w, Teacher>,
    pub progress: Res<'w, GoProgress>,
    pub counting: Res<'w, Counting>,
    pub tool: Res<'w, ChosenTool>,
    pub analysis: Res<'w, Analysis>,
    pub reviewer: Res<'w, Reviewer>,
    pub inspector: Res<'w, Inspector>,
    pub lines: Res<'w, LineView>,
    pub engines: Res<'w, Engines>,
    pub files: Res<'w, Files>,
}

impl Shown<'_> {
    /// The engine that would judge this game.
    pub fn analyst(&self) -> EngineId {
        self.engines.analyst_on(self.go.size())
    }
}
