//! The default command: open the window.

use std::path::PathBuf;

use super::Outcome;

#[derive(clap::Args)]
pub struct WindowOptions {
    /// Make shuffles and opponents repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The folder for Parlour's own files
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(_: WindowOptions) -> Outcome {
    Err("this build has no window: build it with the `gui` feature".into())
}
