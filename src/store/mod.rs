//! What Parlour keeps on disk.

mod archive;
mod document;
mod engines;
mod file;
mod folder;
mod home;
mod lock;
mod paths;
mod record_file;
mod saves;
#[cfg(test)]
mod tests;
mod trouble;
mod vault;
mod writer;

pub use archive::{GameSummary, KeptGame, kept_games};
pub use engines::{AnalystChoice, EngineSetup, SetupError};
pub(crate) use file::replace;
pub use folder::{Entry, is_record, list_folder};
pub use paths::{data_folder, documents_folder, typed_path};
pub use record_file::{FileError, open_record, save_record};
pub use saves::{BlackjackSave, GoSave, Language, Save, Settings, TicTacToeSave};
pub use trouble::{Trouble, Why};
pub use vault::Vault;
pub use writer::Ticket;

/// No lock here guards anything that a panic could leave half changed.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
