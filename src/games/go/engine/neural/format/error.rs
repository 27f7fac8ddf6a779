//! Why a network file is refused.

use std::io;
use std::ops::RangeInclusive;

/// The versions of the format that take the input features of `Inputs`.
pub const VERSIONS: RangeInclusive<u32> = 8..=17;

/// Why a file cannot be used as a network.
#[derive(Debug, thiserror::Error)]
pub enum NetworkError {
    #[error("{0}")]
    Io(io::Error),
    #[error("it is not a KataGo network")]
    NotANetwork,
    #[error("it is cut short")]
    CutShort,
    #[error("it is of version {0}, and Parlour reads versions {first} to {last}", first = VERSIONS.start(), last = VERSIONS.end())]
    Version(u32),
    #[error("it needs inputs that Parlour lacks: {0}")]
    Inputs(String),
    #[error("it uses {0}, which Parlour cannot run")]
    Unsupported(String),
    #[error("it declares an absurd size: {0}")]
    Size(String),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl From<io::Error> for NetworkError {
    fn from(error: io::Error) -> NetworkError {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => NetworkError::CutShort,
            // This is how flate2 reports bad data. An error of the system has a number.
            io::ErrorKind::InvalidInput if error.raw_os_error().is_none() => {
                NetworkError::Damaged("its gzip data is corrupt".into())
            }
            _ => NetworkError::Io(error),
        }
    }
}
