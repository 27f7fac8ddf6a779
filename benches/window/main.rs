//! Times the window against its targets, on Linux under Xvfb. It needs a quiet machine.
//!
//! Any of `launch`, `idle`, `frames`, `library` and `memory` as arguments picks those parts.

#![cfg_attr(not(target_os = "linux"), allow(unused))]

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/window/desktop.rs"]
mod desktop;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/window/devices.rs"]
mod devices;
mod frames;
mod library;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(target_os = "linux")]
mod running;
#[path = "../targets/mod.rs"]
mod targets;
#[cfg(target_os = "linux")]
mod well_used;

use std::process::ExitCode;

use targets::Targets;

type Part = (&'static str, fn(&mut Targets));

const PARTS: &[Part] = &[
    ("frames", frames::time_frames),
    ("library", library::time_list),
    #[cfg(target_os = "linux")]
    ("launch", running::time_launch),
    #[cfg(target_os = "linux")]
    ("idle", running::measure_idling),
    #[cfg(target_os = "linux")]
    ("memory", memory::weigh),
];

fn main() -> ExitCode {
    let is_given = |word: &str| std::env::args().any(|argument| argument == word);
    #[cfg(target_os = "linux")]
    running::be_child(is_given);
    let runs_all = !PARTS.iter().any(|part| is_given(part.0));
    Targets::run(|targets| {
        PARTS.iter().filter(|part| runs_all || is_given(part.0)).for_each(|part| part.1(targets))
    })
}
