//! The command line: one file a command.

#[cfg(windows)]
mod console;
mod counter_options;
mod engine_options;
mod gtp;
mod indices;
mod label;
mod library;
mod matches;
mod network;
mod network_bench;
mod odds;
mod plan;
mod problems;
mod records;
mod review;
mod review_copies;
mod review_summary;
mod reviewer;
mod sgf;
mod sgf_info;
mod simulate;
mod table_options;
mod table_words;

mod window;

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

use window::WindowOptions;

/// How a command ended. An error is printed, and gives exit status 1.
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

#[derive(Parser)]
enum Command {
    /// Speak the Go Text Protocol on standard input and output
    Gtp(gtp::GtpOptions),
    /// Have a Go network label positions, for a smaller one to learn from
    Label(label::LabelOptions),
    /// Work out the counts at which to depart from basic strategy
    Indices(indices::IndicesOptions),
    /// Keep many Go records, search them for a position, and sum up a player's losses
    Library(library::LibraryOptions),
    /// Play two GTP engines against each other
    Match(matches::MatchOptions),
    /// List, download or time KataGo's networks
    Network(network::NetworkOptions),
    /// Give the exact odds of a blackjack hand, or of a table
    Odds(odds::OddsOptions),
    /// Find what a counter's bets win and risk, or the best bets for a spread
    Plan(plan::PlanOptions),
    /// Show how some Go problems are read: who plays, and which moves are right
    Problems(problems::ProblemsOptions),
    /// Judge every move of some Go records
    Review(review::ReviewOptions),
    /// Describe, convert or draw Go records
    #[command(subcommand)]
    Sgf(sgf::SgfCommand),
    /// Play many rounds of blackjack, and give what they won
    Simulate(simulate::SimulateOptions),
}

/// Reads the command line, or exits with the reason.
///
/// To clap, any unknown first word is a `RECORD`, and any second one a command. So the commands and the
/// window's options are also tried apart, for the error that fits.
fn parse() -> Arguments {
    if env::args_os().nth(1).is_some_and(|word| !could_be_record(word.as_ref()))
        && let Err(error) = Command::try_parse()
        && error.kind() == ErrorKind::InvalidSubcommand
    {
        error.exit();
    }
    Arguments::try_parse().unwrap_or_else(|error| {
        let is_surplus = error.kind() == ErrorKind::ArgumentConflict
            && error.get(ContextKind::InvalidSubcommand).is_some();
        WindowOptions::try_parse().err().filter(|_| is_surplus).unwrap_or(error).exit()
    })
}

fn could_be_record(word: &Path) -> bool {
    word.extension().is_some() || word.components().count() > 1 || word.exists()
}

/// Whether a reader such as `head` has all that it wants, and has left.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let arguments = parse();
    let outcome = match arguments.command {
        Some(Command::Gtp(options)) => gtp::run(options),
        Some(Command::Label(options)) => label::run(options),
        Some(Command::Indices(options)) => indices::run(options),
        Some(Command::Library(options)) => library::run(options),
        Some(Command::Match(options)) => matches::run(options),
        Some(Command::Network(options)) => network::run(options),
        Some(Command::Odds(options)) => odds::run(options),
        Some(Command::Plan(options)) => plan::run(options),
        Some(Command::Problems(options)) => problems::run(options),
        Some(Command::Review(options)) => review::run(options),
        Some(Command::Sgf(command)) => sgf::run(command),
        Some(Command::Simulate(options)) => simulate::run(options),

        #[cfg(windows)]
        None if console::restart_detached() => Ok(()),
        None => window::run(arguments.window),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error cannot be written, the exit code still tells.
            let _ = writeln!(io::stderr(), "parlour: {error}");
            ExitCode::FAILURE
        }
    }
}
