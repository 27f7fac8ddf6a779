//! What the tic-tac-toe scenes' systems share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shell::core::{Options, Players, Saves, Scene};
use crate::app::shell::input::Seats;
use crate::app::shell::ui::{Cursor, Guide};
use crate::games::tictactoe::{Level, Mark, Series, Spot, Variant};
use crate::practice::{Pastime, PlayerId, Roster};
use crate::store::TicTacToeSave;

const LAYOUT: &str = include_str!("../../../scenes/tictactoe.ron");
pub const ONE_PLAYER: Scene = Scene { name: "one-player", file: LAYOUT };
pub const TWO_PLAYER: Scene = Scene { name: "two-player", file: LAYOUT };
pub const GUIDE: Guide =
    Guide { name: "tictactoe", game: "tic-tac-toe", pictures: &["three-in-a-row", "fork", "ultimate"] };

/// The rules' state. Each scene has its own series, which lives on while the scene is left.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct TicTacToe(pub TicTacToeSave);

impl TicTacToe {
    pub fn series_mut(&mut self, scene: Scene) -> &mut Series {
        if scene == ONE_PLAYER { &mut self.0.one_player } else { &mut self.0.two_player }
    }
}

pub fn load(world: &mut World) {
    let mut games = TicTacToe(world.resource::<Saves>().load().unwrap_or_default());
    let (scene, players) = (world.resource::<Options>().scene, world.resource::<Players>());
    let is_launched_into =
        !world.contains_resource::<TicTacToe>() && matches!(scene, ONE_PLAYER | TWO_PLAYER);
    if is_launched_into && games.series_mut(scene).position().outcome().is_some() {
        change(games.series_mut(scene), players, Series::reset);
    }
    world.insert_resource(games);
}

/// Two players' score is kept with them, and so stays out of the series' own, which is for guests.
pub fn change(series: &mut Series, roster: &Roster, change: impl FnOnce(&mut Series)) {
    let with_guests = series.earlier_games();
    change(series);
    if series.computer().is_none() && roster.guest(Pastime::TicTacToe).is_some() {
        series.set_earlier_games(with_guests);
    }
}

/// The series of the scene on screen, and who plays it.
#[derive(SystemParam)]
pub struct Current<'w> {
    pub scene: Res<'w, State<Scene>>,
    pub players: Res<'w, Players>,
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
    /// In Ultimate, a good move.
    pub suggestion: Option<Spot>,
    pub seats: Seats<Mark>,
}

/// What a player can ask of the scene.
#[derive(Message, Clone, Copy)]
pub enum Action {
    Play(Spot),
    Undo,
    Reset,
    SwitchHint,
    SetLevel(Level),
    SetVariant(Variant),
    SetMatch(bool),
    SwapSides,
    /// Who plays O, in a game between two.
    Seat(Option<PlayerId>),
    ClearScore,
}

/// A mark was to go here, and may not.
#[derive(Message)]
pub struct Refused(pub Spot);
