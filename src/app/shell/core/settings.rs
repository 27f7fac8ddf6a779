//! The player's settings, which are saved whenever they change.

use bevy::prelude::*;
use bevy::window::WindowMode;

use super::art::Skins;
use super::saves::Saves;
use super::step::Step;
use crate::store;

/// The settings in force.
#[derive(Resource, Clone, PartialEq, Deref, DerefMut)]
pub struct Settings(pub store::Settings);

pub fn plugin(app: &mut App) {
    let settings = Settings(app.world().resource::<Saves>().load().unwrap_or_default());
    let follow = (save, set_window_mode, choose_skins).run_if(resource_changed::<Settings>);
    app.insert_resource(Skins::of(&settings))
        .insert_resource(settings)
        .add_systems(Update, follow.in_set(Step::Save));
}

fn save(settings: Res<Settings>, mut saves: ResMut<Saves>) {
    if settings.last_changed() != settings.added() {
        saves.save(settings.0.clone());
    }
}

fn set_window_mode(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if settings.full_screen { full } else { WindowMode::Windowed };
}

fn choose_skins(settings: Res<Settings>, mut skins: ResMut<Skins>) {
    skins.set_if_neq(Skins::of(&settings));
}
