//! Why a command failed. Controllers match on these words, most of which the specification fixes.

/// A command's response. The text of a success holds no empty line, since that ends a response.
pub type Reply = Result<String, Failure>;

/// The text of a failure response.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("unknown command")]
    UnknownCommand,
    #[error("syntax error")]
    Syntax,
    #[error("line too long")]
    TooLong,
    #[error("unacceptable size")]
    UnacceptableSize,
    #[error("invalid coordinate")]
    InvalidCoordinate,
    #[error("illegal move")]
    IllegalMove,
    #[error("cannot undo")]
    CannotUndo,
    #[error("board not empty")]
    BoardNotEmpty,
    #[error("invalid number of stones")]
    InvalidNumberOfStones,
    #[error("bad vertex list")]
    BadVertexList,
    #[error("cannot load file")]
    CannotLoadFile,
    #[error("unknown rules")]
    UnknownRules,
    #[error("unknown parameter")]
    UnknownParameter,
    #[error("invalid value")]
    InvalidValue,
    #[error("illegal position")]
    IllegalPosition,
    #[error("unsupported option")]
    UnsupportedOption,
    #[error("no human-style network")]
    NoHumanNetwork,
    #[error("engine failed")]
    EngineFailed,
}
