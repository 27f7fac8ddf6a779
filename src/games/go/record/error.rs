//! Why a record is refused.

use crate::games::go::Size;

/// The largest file or text that is read.
pub const MAX_BYTES: usize = 64 << 20;

/// Why a file, or one game in it, cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it is empty")]
    Empty,
    /// With the limit in megabytes.
    #[error("it is larger than {0} MB")]
    TooLarge(u64),
    #[error("it holds no SGF, GIB or NGF game record")]
    NoRecord,
    #[error("it is an archive that has to be unpacked first")]
    Packed,
    /// With the zip library's own words.
    #[error("it cannot be unpacked ({0})")]
    BadZip(String),
    #[error("it records another game than Go: GM[{0}]")]
    OtherGame(String),
    #[error("its board size is {0}, and boards have {min} to {max} lines", min = Size::MIN, max = Size::MAX)]
    BoardSize(String),
    #[error("it sets up more than ten million stones")]
    TooManyStones,
}

impl ReadError {
    /// For a record, or an archive that is opened as one.
    pub const TOO_LARGE: ReadError = ReadError::TooLarge(MAX_BYTES as u64 >> 20);
}
