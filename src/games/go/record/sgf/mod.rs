//! The Smart Game Format.

mod builder;
mod read;
mod scan;
mod write;

pub use read::{Games, read};
pub use scan::Mode;
pub use write::write;
