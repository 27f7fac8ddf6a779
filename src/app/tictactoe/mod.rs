//! The two tic-tac-toe scenes: against the computer, and for two people.

mod panel;
mod sounds;
mod turns;
mod view;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Options;
use super::shell::input::Seats;
use super::shell::saves::Saves;
use super::shell::ui::{Cursor, Guide, Guides};
use super::shell::{Scene, Step};
use crate::games::tictactoe::{Cell, Level, Mark, Series};
use crate::store::TicTacToeSave;

pub const GUIDE: Guide = Guide { name: "tictactoe", game: "tic-tac-toe" };

/// The rules' state. Each scene has its own series, which lives on while the scene is left.
#[derive(Resource, Deref, DerefMut)]
pub struct TicTacToe(pub TicTacToeSave);

impl FromWorld for TicTacToe {
    fn from_world(world: &mut World) -> TicTacToe {
        let mut games: TicTacToeSave = world.resource::<Saves>().load().unwrap_or_default();
        for (scene, series) in
            [(Scene::OnePlayer, &mut games.one_player), (Scene::TwoPlayer, &mut games.two_player)]
        {
            if world.resource::<Options>().scene == scene && series.board().outcome().is_some() {
                series.reset();
            }
        }
        TicTacToe(games)
    }
}

/// The series of the scene on screen.
#[derive(SystemParam)]
struct Current<'w> {
    scene: Res<'w, State<Scene>>,
    games: Res<'w, TicTacToe>,
}

impl std::ops::Deref for Current<'_> {
    type Target = Series;

    fn deref(&self) -> &Series {
        if **self.scene == Scene::OnePlayer { &self.games.one_player } else { &self.games.two_player }
    }
}

/// How the players are looking at the board, which the rules do not care about.
#[derive(Resource, Default)]
struct Looking {
    cursor: Cursor,
    shows_hint: bool,
    seats: Seats<Mark>,
}

#[derive(Message, Clone, Copy)]
enum Action {
    Play(Cell),
    Undo,
    Reset,
    SwitchHint,
    SetLevel(Level),
    SwapSides,
    ClearScore,
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Guides>().0.push(GUIDE);
    app.init_resource::<TicTacToe>()
        .init_resource::<Looking>()
        .add_message::<Action>()
        .add_systems(Update, keep.in_set(Step::Save))
        .add_systems(
            Update,
            (
                panel::offer_controls.in_set(Step::Offer),
                panel::offer_menu.in_set(Step::Ask),
                (turns::carry_out, turns::let_computer_answer).chain().in_set(Step::Act),
                (view::show_marks, view::annotate_board, panel::write_standing, sounds::make_sounds)
                    .in_set(Step::Show),
            )
                .run_if(|scene: Res<State<Scene>>| matches!(**scene, Scene::OnePlayer | Scene::TwoPlayer)),
        );
    for scene in [Scene::OnePlayer, Scene::TwoPlayer] {
        app.add_systems(
            OnEnter(scene),
            (view::spawn_marks, |mut looking: ResMut<Looking>| *looking = default()),
        );
    }
}

fn keep(games: Res<TicTacToe>, mut saves: ResMut<Saves>) {
    if games.is_changed() && !games.is_added() {
        saves.save(games.0.clone());
    }
}
