//! What is wrong with a file, a record, a network or an engine, in words.

use std::path::Path;

use super::words;
use crate::app::shell::core::{Text, Value};
use crate::games::go::Size;
use crate::games::go::engine::neural::{GpuError, NetworkError};
use crate::games::go::engine::{EngineChoice, EngineError};
use crate::games::go::record::{MoveLocation, Place, ReadError, Warning};
use crate::store::{DownloadError, FileError, LibraryError, NetworkFileError, Offer};

pub fn file_error(error: &FileError, text: &Text) -> String {
    let (path, cause) = match error {
        FileError::Refused { path, cause } => (path, read_error(cause, text)),
        FileError::Unreadable { path, cause } | FileError::Unwritable { path, cause } => {
            (path, text.cause(cause))
        }
    };
    text.with("file-refused", [("path", path.display().to_string().into()), ("cause", cause.into())])
}

pub fn library_error(error: &LibraryError, text: &Text) -> String {
    let (path, cause) = match error {
        LibraryError::File(error) => return file_error(error, text),
        LibraryError::Gone(path) => {
            return text.with("game-gone", [("path", path.display().to_string().into())]);
        }
        LibraryError::Sources { path, cause } => (path, cause.to_string()),
        LibraryError::Index { path, cause } => (path, cause.to_string()),
    };
    text.with("file-refused", [("path", path.display().to_string().into()), ("cause", cause.into())])
}

pub fn read_error(error: &ReadError, text: &Text) -> String {
    match error {
        ReadError::Empty => text.get("read-empty"),
        &ReadError::TooLarge(limit) => text.with("read-too-large", [("megabytes", limit.into())]),
        ReadError::NoRecord => text.get("read-no-record"),
        ReadError::Packed => text.get("read-packed"),
        ReadError::BadZip(cause) => text.with("read-bad-zip", [("cause", cause.into())]),
        ReadError::OtherGame(game) => text.with("read-other-game", [("game", game.into())]),
        ReadError::BoardSize(size) => text.with(
            "read-board-size",
            [("size", size.into()), ("min", Size::MIN.into()), ("max", Size::MAX.into())],
        ),
        ReadError::TooManyStones => text.get("read-too-many-stones"),
    }
}

pub fn warning(warning: &Warning, text: &Text) -> String {
    let in_file = |place: &Place| -> (&str, Value) {
        (
            "place",
            text.with("place-in-file", [("line", place.line.into()), ("column", place.column.into())]).into(),
        )
    };
    let in_game = |at: &MoveLocation| -> (&str, Value) {
        let name = if at.in_variation { "place-in-variation" } else { "place-in-game" };
        ("place", text.with(name, [("move", at.move_number.into())]).into())
    };
    match warning {
        Warning::BytesDoNotFit { encoding, place } => {
            text.with("warn-bytes", [in_file(place), ("encoding", (*encoding).into())])
        }
        Warning::WrongEncoding { declared, used } => {
            text.with("warn-encoding", [("declared", (*declared).into()), ("used", (*used).into())])
        }
        Warning::MissingBracket(place) => text.with("warn-missing-bracket", [in_file(place)]),
        Warning::UnreadMoves { first, count } => {
            text.with("warn-unread-moves", [in_file(first), ("count", count.into())])
        }
        Warning::ConvertedKomi { written, komi } => text
            .with("warn-converted-komi", [("written", written.into()), ("komi", text.number(komi).into())]),
        Warning::CountedHandicap(stones) => text.with("warn-counted-handicap", [("stones", stones.into())]),
        Warning::CutShort(place) => text.with("warn-cut-short", [in_file(place)]),
        Warning::MissingOpening(place) => text.with("warn-missing-opening", [in_file(place)]),
        Warning::StrayText(place) => text.with("warn-stray-text", [in_file(place)]),
        Warning::UnescapedBracket(place) => text.with("warn-bracket", [in_file(place)]),
        Warning::IllegalMove { at, vertex, cause } => {
            let cause = words::illegal(*cause, text);
            text.with("warn-illegal", [in_game(at), ("point", vertex.into()), ("cause", cause.into())])
        }
        Warning::BadValue { at, property, value } => {
            text.with("warn-bad-value", [in_game(at), ("property", format!("{property}[{value}]").into())])
        }
        Warning::UnknownRules(rules) => text.with("warn-rules", [("rules", rules.into())]),
        Warning::HugeKomi(komi) => text.with("warn-huge-komi", [("komi", text.number(komi).into())]),
        Warning::AssumedKomi(komi) => text.with("warn-assumed-komi", [("komi", text.number(komi).into())]),
        Warning::AssumedHandicap(stones) => text.with("warn-assumed-handicap", [("stones", stones.into())]),
        Warning::UnreadableGame { number, cause } => text.with(
            "warn-unreadable-game",
            [("number", number.into()), ("cause", read_error(cause, text).into())],
        ),
        Warning::UnreadableFile { name, cause } => text
            .with("warn-unreadable-file", [("name", name.into()), ("cause", read_error(cause, text).into())]),
        Warning::More(count) => text.with("warn-more", [("count", count.into())]),
    }
}

pub fn network_error(error: &NetworkFileError, text: &Text) -> String {
    let with_detail = |name, detail: &String| text.with(name, [("detail", detail.into())]);
    let (path, cause) = match error {
        NetworkFileError::Unreadable { path, cause } => (path, text.cause(cause)),
        NetworkFileError::HumanStyle { path } => (path, text.get("network-is-human-style")),
        NetworkFileError::NotHumanStyle { path } => (path, text.get("network-is-not-human-style")),
        NetworkFileError::Refused { path, cause } => (
            path,
            match cause {
                NetworkError::Io(cause) => text.cause(cause),
                NetworkError::NotANetwork => text.get("network-foreign"),
                NetworkError::CutShort => text.get("network-cut-short"),
                NetworkError::Version(version) => text.with("network-version", [("version", version.into())]),
                NetworkError::Inputs(detail) | NetworkError::Unsupported(detail) => {
                    with_detail("network-unsupported", detail)
                }
                NetworkError::Size(detail) | NetworkError::Damaged(detail) => {
                    with_detail("network-damaged", detail)
                }
            },
        ),
    };
    text.with("file-refused", [("path", path.display().to_string().into()), ("cause", cause.into())])
}

/// Why a graphics card is not used, as a sentence.
pub fn card_error(error: &GpuError, text: &Text) -> String {
    text.get(match error {
        GpuError::NoCard => "card-absent",
        GpuError::OutOfMemory => "card-out-of-memory",
        GpuError::Driver(_) | GpuError::Lost => "card-stopped",
        GpuError::Overflow | GpuError::LargeHeads(_) | GpuError::Disagrees => "card-unfit",
        GpuError::Slower => "card-slower",
    })
}

/// Why it failed, and where to get the file by hand.
pub fn download_error(error: &DownloadError, offer: &Offer, text: &Text) -> String {
    let shown = |path: &Path| ("path", path.display().to_string().into());
    let cause = match error {
        DownloadError::Unreachable(cause) => {
            text.with("download-unreachable", [("cause", cause.to_string().into())])
        }
        DownloadError::Refused(status) => {
            text.with("download-refused", [("status", status.to_string().into())])
        }
        DownloadError::BrokenOff | DownloadError::Cancelled => text.get("download-broken-off"),
        DownloadError::WebPage => text.get("download-web-page"),
        DownloadError::TooLarge => text.get("download-too-large"),
        DownloadError::Unwritable { path, cause } => {
            text.with("file-refused", [shown(path), ("cause", text.cause(cause).into())])
        }
        DownloadError::WrongSum { kept_as: path } | DownloadError::Occupied(path) => {
            text.with("download-wrong-sum", [shown(path)])
        }
    };
    text.with("download-failed", [("cause", cause.into()), ("address", offer.address().into())])
}

pub fn engine_error(error: &EngineError, text: &Text) -> String {
    match error {
        EngineError::CannotStart { program, cause } => {
            text.with("engine-cannot-start", [("program", program.into()), ("cause", cause.into())])
        }
        EngineError::Crashed { last_words: None } => text.get("engine-crashed"),
        EngineError::Crashed { last_words: Some(words) } => {
            text.with("engine-crashed-saying", [("words", words.into())])
        }
        EngineError::NotSetUp(EngineChoice::KATAGO) => text.get("katago-not-set-up"),
        EngineError::NotSetUp(EngineChoice::GNU_GO) => text.get("gnu-go-not-installed"),
        EngineError::NotSetUp(EngineChoice::NETWORK_FILE | EngineChoice::HumanStyle(_)) => {
            text.get("network-not-set-up")
        }
        EngineError::NoNetwork(cause) => text.with("network-gone", [("cause", cause.into())]),
        EngineError::NotSetUp(_) => text.get("engine-not-set-up"),
        EngineError::CannotAnalyse => text.get("engine-cannot-analyse"),
        EngineError::NoAnswer => text.get("engine-no-answer"),
        EngineError::Refused { command, reason } => {
            text.with("engine-refused", [("command", command.into()), ("reason", reason.into())])
        }
        EngineError::RefusedSetUp => text.get("engine-refused-set-up"),
        EngineError::IllegalAnswer { answer, cause } => text.with(
            "engine-illegal",
            [("move", answer.into()), ("cause", words::illegal(*cause, text).into())],
        ),
        EngineError::Garbled { answer } => text.with("engine-garbled", [("answer", answer.into())]),
        EngineError::Stopped => text.get("engine-stopped"),
    }
}
