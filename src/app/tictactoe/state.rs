//! What the tic-tac-toe scenes' systems share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shell::core::{Options, Saves, Scene};
use crate::app::shell::input::Seats;
use crate::app::shell::ui::{Cursor, Guide};
use crate::games::tictactoe::{Cell, Level, Mark, Series};
use crate::store::TicTacToeSave;

pub const ONE_PLAYER: Scene =
    Scene { name: "one-player", file: include_str!("../../../scenes/one_player.ron") };
pub const TWO_PLAYER: Scene =
    Scene { name: "two-player", file: include_str!("../../../scenes/two_player.ron") };
pub const GUIDE: Guide = Guide { name: "tictactoe", game: "tic-tac-toe" };

/// The rules' state. Each scene has its own series, which lives on while the scene is left.
#[derive(Resource, Deref, DerefMut)]
pub struct TicTacToe(pub TicTacToeSave);

impl FromWorld for TicTacToe {
    fn from_world(world: &mut World) -> TicTacToe {
        let mut games: TicTacToeSave = world.resource::<Saves>().load().unwrap_or_default();
        for (scene, series) in [(ONE_PLAYER, &mut games.one_player), (TWO_PLAYER, &mut games.two_player)] {
            if world.resource::<Options>().scene == scene && series.board().outcome().is_some() {
                series.reset();
            }
        }
        TicTacToe(games)
    }
}

/// The series of the scene on screen.
#[derive(SystemParam)]
pub struct Current<'w> {
    pub scene: Res<'w, State<Scene>>,
    games: Res<'w, TicTacToe>,
}

impl std::ops::Deref for Current<'_> {
    type Target = Series;

    fn deref(&self) -> &Series {
        if **self.scene == ONE_PLAYER { &self.games.one_player } else { &self.games.two_player }
    }
}

/// What the rules do not care about: the cursor, the hint, and which pad plays which mark.
#[derive(Resource, Default)]
pub struct BoardState {
    pub cursor: Cursor,
    pub shows_hint: bool,
    pub seats: Seats<Mark>,
}

/// What a player can ask of the scene.
#[derive(Message, Clone, Copy)]
pub enum Action {
    Play(Cell),
    Undo,
    Reset,
    SwitchHint,
    SetLevel(Level),
    SwapSides,
    ClearScore,
}
