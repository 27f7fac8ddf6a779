//! What both views of the review read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::go::analysis::{Analysis, Inspector, LineView, Reviewer};
use crate::app::go::engines::Engines;
use crate::app::go::library::Books;
use crate::app::go::state::Go;
use crate::app::go::view::BoardView;

/// The game, and what the analyst has made of it so far.
#[derive(SystemParam)]
pub struct ReviewState<'w> {
    pub go: Res<'w, Go>,
    pub view: Res<'w, BoardView>,
    pub reviewer: Res<'w, Reviewer>,
    pub inspector: Res<'w, Inspector>,
    pub analysis: Res<'w, Analysis>,
    pub lines: Res<'w, LineView>,
    pub engines: Res<'w, Engines>,
    pub books: Res<'w, Books>,
}
