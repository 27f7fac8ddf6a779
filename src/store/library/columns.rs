//! The forms that the index has for what is neither text nor a number.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::games::go::ByColour;
use crate::games::go::library::{Cost, CostlyMoment, GameLosses, SideLosses};
use crate::games::go::record::ReadError;

pub fn path_to_bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// An archive that was unpacked on Linux often leaves names that are not UTF-8.
pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}

#[derive(Serialize, Deserialize)]
pub struct Cause(#[serde(with = "ReadErrorForm")] pub ReadError);

#[derive(Serialize, Deserialize)]
#[serde(remote = "ReadError")]
enum ReadErrorForm {
    Empty,
    TooLarge(u64),
    NoRecord,
    Packed,
    BadZip(String),
    OtherGame(String),
    BoardSize(String),
    TooManyStones,
}

/// Each phase's moves and points, and each moment's kind, move and points.
type SideForm<'a> = ([(usize, f32); 3], Vec<(&'a str, usize, f32)>);

pub fn losses_to_text(GameLosses(both): &GameLosses) -> String {
    let side = |side: &SideLosses| -> SideForm<'static> {
        let moments =
            side.moments.iter().map(|moment| (moment.kind.name(), moment.move_number, moment.points));
        (side.phases.map(|cost| (cost.moves, cost.points)), moments.collect())
    };
    serde_json::json!([side(&both.black), side(&both.white)]).to_string()
}

pub fn losses_from_text(text: &str) -> Option<GameLosses> {
    let side = |(phases, moments): SideForm| {
        let moment = |(kind, move_number, points): (&str, _, _)| {
            Some(CostlyMoment { kind: kind.parse().ok()?, move_number, points })
        };
        let moments = moments.into_iter().map(moment).collect::<Option<_>>()?;
        Some(SideLosses { phases: phases.map(|(moves, points)| Cost { moves, points }), moments })
    };
    let [black, white]: [SideForm; 2] = serde_json::from_str(text).ok()?;
    Some(GameLosses(ByColour { black: side(black)?, white: side(white)? }))
}
