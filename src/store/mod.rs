//! What Parlour keeps on disk.

mod folder;
mod record_file;

pub use folder::{Entry, list_records};
pub use record_file::{FileError, open_record, save_record};
