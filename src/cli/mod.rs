//! The command line: one file a command.

mod window;

use std::process::ExitCode;

use clap::Parser;

pub use window::WindowOptions;

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Tic-tac-toe, Go and blackjack. With no command, opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(flatten)]
    window: WindowOptions,
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    match window::run(arguments.window) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlour: {error}");
            ExitCode::FAILURE
        }
    }
}
