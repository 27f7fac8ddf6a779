//! Parlour: tic-tac-toe, Go and blackjack for the desktop.
//!
//! The library promises one item, [`run`]. The hidden `internals` module serves this package's own
//! tests, benchmarks and fuzzers, and may change in any release.

#[cfg(feature = "gui")]
mod app;
mod cli;
mod engines;
mod games;
mod gtp;
mod practice;
mod store;
mod words;

/// Runs Parlour with the process's arguments: opens the window, or carries out a command.
pub fn run() -> std::process::ExitCode {
    cli::run()
}

#[doc(hidden)]
pub mod internals {
    #[cfg(feature = "gui")]
    pub mod app {
        pub use crate::app::*;
    }
    pub mod gtp {
        pub use crate::gtp::*;
    }
    pub mod words {
        pub use crate::words::*;
    }
    pub use crate::engines::{Device, Factory, Speed};
    pub use crate::games::*;
    pub use crate::practice::*;
    pub use crate::store::*;
}
