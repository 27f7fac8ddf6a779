//! Keeps a console window from standing behind the game on Windows.
//!
//! Parlour is a console program, since a shell waits for no other kind. From Windows 11 24H2, its manifest
//! stops Windows from opening a console for it. Earlier versions open one, which closes with its last process.

use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::{env, io};

const DETACHED_PROCESS: u32 = 0x0000_0008;

/// If a console was opened only for this process, starts Parlour again without one, and says so.
pub fn restart_detached() -> bool {
    is_ours_alone() && restart().is_ok()
}

/// A shell would have moved the cursor, with its prompt.
fn is_ours_alone() -> bool {
    winapi_util::console::screen_buffer_info(io::stderr())
        .is_ok_and(|screen| screen.cursor_position() == (0, 0))
}

fn restart() -> io::Result<()> {
    Command::new(env::current_exe()?)
        .args(env::args_os().skip(1))
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .creation_flags(DETACHED_PROCESS)
        .spawn()
        .map(drop)
}
