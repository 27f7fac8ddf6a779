//! The engines that the scene runs, and the dialog that sets up outside ones.

mod form;
mod handle;
mod pool;
mod task;

use bevy::prelude::*;

use super::state::GoStep;
use crate::app::shell::core::{Saves, Waker};
use crate::app::shell::ui::Dialogs;

pub use pool::{Engines, Role};
pub use task::EngineTask;

pub use form::SetUp;

/// Asks for the Engines dialog.
#[derive(Message, Clone)]
pub struct OpenEngines;

pub fn plugin(app: &mut App) {
    app.init_resource::<Engines>()
        .add_message::<OpenEngines>()
        .add_message::<SetUp>()
        .add_systems(Update, (open_form.run_if(on_message::<OpenEngines>), set_up).in_set(GoStep::Actions))
        .add_systems(
            Last,
            (|mut engines: ResMut<Engines>| engines.shut_down()).run_if(on_message::<AppExit>),
        );
}

fn open_form(engines: Res<Engines>, waker: Res<Waker>, mut dialogs: ResMut<Dialogs>) {
    dialogs.open(form::Form::new(engines.factory.clone(), waker.clone()));
}

fn set_up(mut setups: MessageReader<SetUp>, mut engines: ResMut<Engines>, mut saves: ResMut<Saves>) {
    for SetUp(setup) in setups.read() {
        engines.factory.setup = setup.clone();
        saves.save(setup.clone());
    }
}
