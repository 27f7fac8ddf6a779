//! What Parlour keeps on disk.

mod record_file;

pub use record_file::{FileError, open_record, save_record};
