//! The engines that the scene runs, and the dialogs that set them up.

mod device;
mod handle;
mod messages;
mod networks;
mod outside;
mod pool;
mod task;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::GoStep;
use super::{errors, words};
use crate::app::shell::core::Waker;
use crate::app::shell::core::{Notices, Saves, Text, Wake};
use crate::app::shell::ui::{Answer, Button, Dialogs, Prompt};
use crate::games::go::engine::EngineError;
use crate::store::Offer;

pub use messages::{OpenEngines, SetUp};
pub use pool::{Engines, Role};
pub use task::EngineTask;

pub fn plugin(app: &mut App) {
    app.init_resource::<Engines>()
        .add_message::<OpenEngines>()
        .add_message::<SetUp>()
        .add_message::<messages::KeepToProcessor>()
        .add_systems(Update, (device::keep_to_processor, device::tell_of_failure))
        .add_systems(Update, (open_dialog, set_up).in_set(GoStep::Actions))
        .add_systems(
            Last,
            (|mut engines: ResMut<Engines>| engines.shut_down()).run_if(on_message::<AppExit>),
        );
}

/// What a system needs to ask an engine something, to wait for its answer, and to tell of a failure.
#[derive(SystemParam)]
pub struct Thinking<'w> {
    pub engines: ResMut<'w, Engines>,
    pub wake: Wake<'w>,
    pub dialogs: ResMut<'w, Dialogs>,
    pub text: Res<'w, Text>,
}

impl Thinking<'_> {
    pub fn report_failure(&mut self, error: &EngineError) {
        let mut prompt = Prompt::report("engine-failed", errors::engine_error(error, &self.text));
        prompt.buttons.push(Button::new("engines", Answer::CloseWith(OpenEngines::Networks.into())));
        self.dialogs.open(prompt);
    }
}

fn open_dialog(
    mut asked: MessageReader<OpenEngines>,
    engines: Res<Engines>,
    mut dialogs: ResMut<Dialogs>,
    waker: Res<Waker>,
) {
    for asked in asked.read() {
        let factory = engines.factory.clone();
        match asked {
            OpenEngines::Networks => dialogs.open(networks::NetworksForm::new(factory, &waker)),
            OpenEngines::StrongerJudge => {
                dialogs.open(networks::NetworksForm::getting(factory, Offer::JUDGE, &waker))
            }
            OpenEngines::Outside => dialogs.open(outside::OutsideForm::new(factory)),
        }
    }
}

fn set_up(
    mut setups: MessageReader<SetUp>,
    mut engines: ResMut<Engines>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
    mut notices: Notices,
) {
    for SetUp(setup) in setups.read() {
        engines.factory.setup = setup.clone();
        saves.save(setup.clone());
        dialogs.close(networks::HEADING);
        let analyst = words::engine(engines.factory.analyst(), &notices.text);
        notices.show(notices.text.with("engines-ready", [("analyst", analyst.into())]));
    }
}
