//! The engines that the scene runs, and the dialogs that set them up.

mod handle;
mod messages;
mod networks;
mod outside;
mod pool;
mod task;

use bevy::prelude::*;

use super::state::{Go, GoStep};
use super::{errors, words};
use crate::app::shell::core::{Notice, Saves, Text, Waker};
use crate::app::shell::ui::{Answer, Button, Dialogs, Prompt};
use crate::games::go::engine::{EngineError, EngineId, fits_network};

pub use messages::{OpenEngines, SetUp};
pub use pool::{Engines, Role};
pub use task::EngineTask;

pub fn plugin(app: &mut App) {
    app.init_resource::<Engines>()
        .add_message::<OpenEngines>()
        .add_message::<SetUp>()
        .add_systems(Update, (open_dialog, set_up).in_set(GoStep::Actions))
        .add_systems(Update, warn_of_large_board.in_set(GoStep::Reset))
        .add_systems(
            Last,
            (|mut engines: ResMut<Engines>| engines.shut_down()).run_if(on_message::<AppExit>),
        );
}

/// The dialog that tells of an engine's failure.
pub fn engine_failed(error: &EngineError, text: &Text) -> Prompt {
    let mut prompt = Prompt::report("engine-failed", errors::engine_error(error, text));
    prompt.buttons.push(Button::new("engines", Answer::CloseWith(OpenEngines::Networks.into())));
    prompt
}

fn open_dialog(
    mut asked: MessageReader<OpenEngines>,
    engines: Res<Engines>,
    waker: Res<Waker>,
    mut dialogs: ResMut<Dialogs>,
) {
    for asked in asked.read() {
        let (factory, waker) = (engines.factory.clone(), waker.clone());
        match asked {
            OpenEngines::Networks => dialogs.open(networks::NetworksForm::new(factory, waker)),
            OpenEngines::Outside => dialogs.open(outside::OutsideForm::new(factory, waker)),
        }
    }
}

fn set_up(
    mut setups: MessageReader<SetUp>,
    (mut engines, mut saves, mut dialogs): (ResMut<Engines>, ResMut<Saves>, ResMut<Dialogs>),
    (mut notices, text): (MessageWriter<Notice>, Res<Text>),
) {
    for SetUp(setup) in setups.read() {
        engines.factory.setup = setup.clone();
        saves.save(setup.clone());
        dialogs.close(networks::HEADING);
        let analyst = match engines.factory.analyst() {
            EngineId::Classic => text.get("analyst-built-in"),
            analyst => words::engine(analyst, &text),
        };
        notices.write(Notice(text.with("engines-ready", [("analyst", analyst.into())])));
    }
}

fn warn_of_large_board(
    go: Res<Go>,
    engines: Res<Engines>,
    mut notices: MessageWriter<Notice>,
    text: Res<Text>,
) {
    if engines.factory.has(EngineId::Neural) && !fits_network(go.size()) {
        notices.write(Notice(text.get("too-large-for-network")));
    }
}
