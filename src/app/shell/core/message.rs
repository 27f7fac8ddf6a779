//! Messages that any part of the app can send.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::text::Text;

/// One line that shows for a moment, and asks nothing.
#[derive(Message)]
pub struct Notice(pub String);

/// What a system needs to word a notice and show it.
#[derive(SystemParam)]
pub struct Notices<'w> {
    pub text: Res<'w, Text>,
    writer: MessageWriter<'w, Notice>,
}

impl Notices<'_> {
    /// Shows the message of this name.
    pub fn say(&mut self, name: &str) {
        self.show(self.text.get(name));
    }

    pub fn show(&mut self, words: String) {
        self.writer.write(Notice(words));
    }
}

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
    /// Sends this, and then another.
    pub fn and(self, other: impl Into<BoxedMessage>) -> BoxedMessage {
        let other = other.into();
        BoxedMessage(Arc::new(move |world| [&self, &other].iter().for_each(|message| message.0(world))))
    }

    /// It is read within this frame, if it is sent before [`Step::Act`](super::Step::Act).
    pub fn send(self, commands: &mut Commands) {
        commands.queue(move |world: &mut World| self.0(world));
    }
}
