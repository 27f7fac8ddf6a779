//! The command line: one file a command.

#[cfg(windows)]
mod console;
mod gtp;
mod matches;
mod odds;
mod sgf;
mod sgf_info;
mod simulate;
mod table_options;
mod train;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use window::WindowOptions;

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
    /// Speak the Go Text Protocol on standard input and output
    Gtp(gtp::GtpOptions),
    /// Play two GTP engines against each other
    Match(matches::MatchOptions),
    /// Give the exact odds of a blackjack hand, or of a table
    Odds(odds::OddsOptions),
    /// Describe or convert Go records
    #[command(subcommand)]
    Sgf(sgf::SgfCommand),
    /// Play many rounds of blackjack, and give what they won
    Simulate(simulate::SimulateOptions),
    /// Fit the Go engine's move priors to a set of records
    Train(train::TrainOptions),
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        Some(Command::Gtp(options)) => gtp::run(options),
        Some(Command::Match(options)) => matches::run(options),
        Some(Command::Odds(options)) => odds::run(options),
        Some(Command::Sgf(command)) => sgf::run(command),
        Some(Command::Simulate(options)) => simulate::run(options),
        Some(Command::Train(options)) => train::run(options),
        #[cfg(windows)]
        None if console::restart_without_it() => Ok(()),
        None => window::run(arguments.window),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error cannot be written, the exit code still tells.
            let _ = writeln!(io::stderr(), "parlour: {error}");
            ExitCode::FAILURE
        }
    }
}
