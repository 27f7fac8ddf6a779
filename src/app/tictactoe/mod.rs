//! The two tic-tac-toe scenes: against the computer, and for two people.

mod panel;
mod sounds;
mod state;
mod turns;
mod view;

use bevy::prelude::*;

use crate::app::shell::core::{Layer, Picture, Piece, Saves, Scene, Step};
use crate::app::shell::registry::{Entry, Game, Tile};
use crate::app::shell::ui::{Button, menu_is_open};
use crate::games::tictactoe::{Board, Series};
use state::{Action, BoardState, GUIDE};

pub use state::{ONE_PLAYER, TWO_PLAYER, TicTacToe};

pub const GAME: Game = Game {
    name: "tic-tac-toe",
    plugin,
    scenes: &[ONE_PLAYER, TWO_PLAYER],
    guides: &[GUIDE],
    switches: &[],
    picture: |square, _| vec![Piece::new(Picture::file("welcome/tictactoe"), square, Layer::Board)],
    tile,
};

fn plugin(app: &mut App) {
    app.init_resource::<TicTacToe>()
        .init_resource::<BoardState>()
        .add_message::<Action>()
        .add_systems(Update, save.in_set(Step::Save))
        .add_systems(
            Update,
            (
                panel::show_panels.in_set(Step::Panels),
                panel::show_menu.in_set(Step::Dialogs).run_if(menu_is_open),
                (turns::apply_actions, turns::let_computer_answer).chain().in_set(Step::Act),
                (view::show_marks, view::annotate_board, panel::write_status, sounds::make_sounds)
                    .in_set(Step::Show),
            )
                .run_if(|scene: Res<State<Scene>>| matches!(**scene, ONE_PLAYER | TWO_PLAYER)),
        );
    for scene in [ONE_PLAYER, TWO_PLAYER] {
        app.add_systems(OnEnter(scene), |mut board_state: ResMut<BoardState>| *board_state = default());
    }
}

fn tile(world: &World) -> Tile {
    let games = world.resource::<TicTacToe>();
    let is_under_way =
        |series: &Series| series.board() != Board::default() && series.board().outcome().is_none();
    let modes = [
        (ONE_PLAYER, "continue-one-player", is_under_way(&games.one_player)),
        (TWO_PLAYER, "continue-two-player", is_under_way(&games.two_player)),
    ];
    Tile {
        rows: modes.map(|(scene, resume, goes_on)| {
            vec![Button::new(if goes_on { resume } else { scene.name }, Entry::to(scene))]
        }),
        in_footer: None,
        under_way: modes.into_iter().filter_map(|(scene, _, goes_on)| goes_on.then_some(scene)).collect(),
    }
}

fn save(games: Res<TicTacToe>, mut saves: ResMut<Saves>) {
    if games.is_changed() && !games.is_added() {
        saves.save(games.0.clone());
    }
}
