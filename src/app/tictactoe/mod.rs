//! The two tic-tac-toe scenes: against the computer, and for two people.

mod geometry;
mod marks;
mod menu;
mod panel;
mod result;
mod seats;
mod sounds;
mod state;
mod thinking;
mod turns;
mod view;

use bevy::prelude::*;

use crate::app::shell::core::{Layer, LoadPlayer, Picture, Piece, Players, Saves, Scene, Step, Text};
use crate::app::shell::registry::{Entry, Game, Tile};
use crate::app::shell::ui::{Button, menu_is_open};
use crate::games::tictactoe::Series;
use crate::practice::Pastime;
use state::{Action, BoardState, GUIDE};

pub use marks::PlacedMark;
pub use state::{ONE_PLAYER, TWO_PLAYER, TicTacToe};

pub const GAME: Game = Game {
    name: "tic-tac-toe",
    plugin,
    scenes: &[ONE_PLAYER, TWO_PLAYER],
    guides: &[GUIDE],
    settings: &[],
    picture: |square, _| vec![Piece::new(Picture::file("welcome/tictactoe"), square, Layer::Board)],
    tile,
};

fn plugin(app: &mut App) {
    let views = (
        view::show_board,
        marks::show_marks,
        view::annotate_board,
        panel::write_status,
        sounds::sound_result,
    );
    let on_screen = (
        panel::show_panels.in_set(Step::Panels),
        menu::show_menu.in_set(Step::Dialogs).run_if(menu_is_open),
        (turns::apply_actions, thinking::let_computer_answer, thinking::find_hint).chain().in_set(Step::Act),
        views.in_set(Step::Show),
    );
    app.init_resource::<BoardState>()
        .add_message::<Action>()
        .add_message::<state::Refused>()
        .add_systems(LoadPlayer, state::load)
        .add_systems(OnEnter(TWO_PLAYER), turns::seat_another_player)
        .add_systems(Update, save.in_set(Step::Save))
        .add_systems(
            Update,
            on_screen.run_if(|scene: Res<State<Scene>>| matches!(**scene, ONE_PLAYER | TWO_PLAYER)),
        );
    for scene in [ONE_PLAYER, TWO_PLAYER] {
        app.add_systems(OnEnter(scene), |mut board_state: ResMut<BoardState>| *board_state = default());
    }
}

fn tile(world: &World) -> Tile {
    let (games, text) = (world.resource::<TicTacToe>(), world.resource::<Text>());
    let is_under_way =
        |series: &Series| series.last_move().is_some() && series.position().outcome().is_none();
    let modes = [
        (ONE_PLAYER, "continue-one-player", is_under_way(&games.one_player)),
        (TWO_PLAYER, "continue-two-player", is_under_way(&games.two_player)),
    ];
    let [main, two] = modes.map(|(scene, resume, goes_on)| {
        Button::new(if goes_on { resume } else { scene.name }, Entry::to(scene))
    });
    Tile {
        progress: seats::how_far(games, world.resource::<Players>(), text),
        main,
        others: vec![
            Entry::as_guest(world, Pastime::TicTacToe, TWO_PLAYER, "tictactoe-with")
                .filter(|_| !modes[1].2)
                .unwrap_or(two),
        ],
        in_footer: Vec::new(),
        under_way: modes.into_iter().filter_map(|(scene, _, goes_on)| goes_on.then_some(scene)).collect(),
    }
}

fn save(games: Res<TicTacToe>, mut saves: ResMut<Saves>) {
    if games.is_changed() && !games.is_added() {
        saves.save(games.0.clone());
    }
}
