//! Sounds, which a view asks for by name as it shows what made them.

mod message;
mod speaker;
mod tones;

pub use message::Sound;
pub use speaker::plugin as speaker_plugin;
pub use tones::samples;
