//! The Welcome screen: who is playing, and a tile for each game that is registered.

mod players;
mod tiles;

use bevy::prelude::*;

use crate::app::shell::core::{Scene, Settings, Step};
use crate::store;

pub use tiles::{TILES, pieces};

pub fn plugin(app: &mut App) {
    let on_screen =
        (tiles::gather.pipe(tiles::show).in_set(Step::Panels), tiles::place_art.in_set(Step::Show));
    app.add_message::<players::PlayerAction>()
        .init_resource::<players::Visitor>()
        .add_systems(OnEnter(Scene::WELCOME), players::end_visit)
        .add_systems(Update, players::apply_actions.in_set(Step::Act))
        .add_systems(Update, note_last_played.in_set(Step::Act).run_if(state_changed::<Scene>))
        .add_systems(Update, on_screen.run_if(in_state(Scene::WELCOME)));
}

fn note_last_played(scene: Res<State<Scene>>, mut settings: ResMut<Settings>) {
    if **scene != Scene::WELCOME {
        let last_played = Some(scene.name.into());
        settings.set_if_neq(Settings(store::Settings { last_played, ..settings.0.clone() }));
    }
}
