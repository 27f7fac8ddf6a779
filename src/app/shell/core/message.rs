//! Messages that any part of the app can send.

use std::sync::Arc;

use bevy::prelude::*;

/// One line that shows for a moment, and asks nothing.
#[derive(Message)]
pub struct Notice(pub String);

/// News that must not be missed. It shows over any scene, without stopping play.
#[derive(Message)]
pub struct Banner(pub String);

/// A message of any type, so that one row or dialog can hold the buttons of several plugins.
#[derive(Clone)]
pub struct BoxedMessage(Arc<dyn Fn(&mut World) + Send + Sync>);

impl<M: Message + Clone> From<M> for BoxedMessage {
    fn from(message: M) -> BoxedMessage {
        BoxedMessage(Arc::new(move |world| _ = world.write_message(message.clone())))
    }
}

impl BoxedMessage {
    /// It is read within this frame, if it is sent before the step in which actions are carried out.
    pub fn send(self, commands: &mut Commands) {
        commands.queue(move |world: &mut World| self.0(world));
    }
}
