//! Prints a benchmark's figures, and fails the run if any misses its target.

use std::process::ExitCode;

/// The targets that have been checked so far.
#[derive(Default)]
pub struct Targets {
    has_missed: bool,
}

impl Targets {
    pub fn check(&mut self, figure: String, is_met: bool) {
        println!("{figure}{}", if is_met { "" } else { "  MISSED" });
        self.has_missed |= !is_met;
    }

    /// Takes the measurements, unless this is `cargo test --all-targets`, which gives no `--bench`.
    pub fn run(measure: impl FnOnce(&mut Targets)) -> ExitCode {
        let mut targets = Targets::default();
        if std::env::args().any(|argument| argument == "--bench") {
            measure(&mut targets);
        }
        if targets.has_missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
