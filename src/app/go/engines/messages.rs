//! What the engines' dialogs send.

use bevy::prelude::*;

use crate::store::EngineSetup;

/// Asks for the Engines dialog, or for the one behind it.
#[derive(Message, Clone, Copy)]
pub enum OpenEngines {
    Networks,
    Outside,
    /// It starts at once to fetch the network that the review offers.
    StrongerJudge,
}

/// A set-up whose engines have been tried.
#[derive(Message, Clone)]
pub struct SetUp(pub EngineSetup);

/// Whether networks are to keep to the processor from now on.
#[derive(Message, Clone, Copy)]
pub struct KeepToProcessor(pub bool);
