//! Quitting, which a game can put off to ask about work that would be lost.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::step::Step;

/// While it is wanted, the app ends with this frame.
#[derive(Resource, Default)]
pub struct Quit {
    pub is_wanted: bool,
}

pub fn plugin(app: &mut App) {
    let want = |mut quit: ResMut<Quit>| quit.is_wanted = true;
    app.init_resource::<Quit>()
        .add_systems(Update, want.in_set(Step::Panels).run_if(on_message::<WindowCloseRequested>))
        .add_systems(Update, exit.in_set(Step::Finish));
}

fn exit(mut quit: ResMut<Quit>, mut exits: MessageWriter<AppExit>) {
    if std::mem::take(&mut quit.is_wanted) {
        exits.write(AppExit::Success);
    }
}
