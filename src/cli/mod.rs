//! The command line: one file a command.

mod sgf;
mod sgf_info;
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
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Describe or convert Go records
    #[command(subcommand)]
    Sgf(sgf::SgfCommand),
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        Some(Command::Sgf(command)) => sgf::run(command),
        None => window::run(arguments.window),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlour: {error}");
            ExitCode::FAILURE
        }
    }
}
