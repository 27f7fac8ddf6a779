//! What Parlour keeps on disk.

mod engines;
mod folder;
mod paths;
mod record_file;

pub use engines::{AnalystChoice, EngineSetup, SetupError};
pub use folder::{Entry, is_record, list_folder};
pub use paths::{data_folder, documents_folder, typed_path};
pub use record_file::{FileError, open_record, save_record};
