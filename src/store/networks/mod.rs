//! Neural networks on disk: opening one, the official ones on offer, and downloading those.

mod agent;
mod download;
mod file;
mod folder;
mod offers;

pub use download::{DownloadError, Progress};
pub use file::{NetworkFile, NetworkFileError, NetworkKind};
pub use folder::NetworkFolder;
pub use offers::Offer;
