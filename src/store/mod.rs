//! What Parlour keeps on disk.

mod archive;
mod calendar;
mod data_folder;
mod document;
mod error;
mod file;
mod folder;
mod found_records;
mod kept_questions;
mod library;
mod lock;
mod networks;
mod paths;
mod player_folders;
mod problem_files;
mod record_file;
mod replacing;
mod salvage;
mod save_files;
mod saves;
mod shards;
#[cfg(test)]
mod tests;
mod writer;
mod zip_file;

pub use calendar::{today, todays_date};
pub use error::{SaveError, Unreadable};
pub(crate) use file::replace;
pub use folder::{Entry, holds_records, is_record, is_zip, list_folder};
pub use found_records::{FoundRecord, FoundRecords, expand_pattern};
pub use library::{LibraryError, LibraryFolder, Loaded, Scan, Shelf, Source, SourceKind, Stamp};
pub use networks::{
    DownloadError, NetworkFile, NetworkFileError, NetworkFolder, NetworkKind, Offer, Progress,
};
pub use paths::{data_folder, documents_folder, typed_path};
pub use problem_files::ProblemFiles;
pub use record_file::{FileError, RecordFile, is_sgf, open_record, save_record};
pub use replacing::{Held, WouldLose, check_replacing, check_replacing_record};
pub use save_files::SaveFiles;
pub use saves::{
    BlackjackSave, BoardStyle, EngineSetup, Felt, GoSave, Language, Save, Settings, Theme, TicTacToeSave,
};
pub use shards::{ShardError, ShardFolder};
pub use writer::Ticket;

/// No lock here guards anything that a panic could leave half changed.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
