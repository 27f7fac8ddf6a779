//! `parlour simulate`: play many rounds of blackjack.

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::Outcome;
use super::table_options::TableOptions;
use crate::games::blackjack::Rules;
use crate::games::blackjack::simulate::Simulation;

const MOST_THREADS: usize = 1024;

/// The table that `parlour simulate` plays at, and how many rounds it plays.
#[derive(clap::Args)]
pub struct SimulateOptions {
    /// Rounds to play
    #[arg(long, value_name = "N")]
    rounds: NonZeroU64,
    /// Gives the same result on any number of threads [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
    /// The share of the shoe that is dealt before a shuffle, to two decimals; 0 shuffles before every round
    #[arg(long, value_name = "SHARE", default_value = "0.75", value_parser = percentage)]
    penetration: u8,
    /// Write JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    table: TableOptions,
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MOST_THREADS);
    threads.ok_or_else(|| format!("not a number from 1 to {MOST_THREADS}"))
}

fn percentage(text: &str) -> Result<u8, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.map(|share: f64| (100.0 * share).round() as u8).ok_or("not a number from 0 to 1")
}

/// Plays the rounds behind a progress bar, and prints the mean result with its standard error.
pub fn run(options: SimulateOptions) -> Outcome {
    let SimulateOptions { rounds, seed, threads, penetration, json, table } = options;
    let threads = threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} rounds, {eta} left")?;
    let bar = ProgressBar::new(rounds.get()).with_style(style);
    let simulation = Simulation::new(Rules { penetration, ..table.rules() });
    let winnings = simulation.run(rounds, seed.unwrap_or_else(rand::random), threads, |more| bar.inc(more));
    bar.finish_and_clear();

    let (ev, error, rounds) = (winnings.ev(), winnings.standard_error(), winnings.rounds());
    let text = if json {
        format!("{:#}", json!({ "ev": ev, "standard_error": error, "rounds": rounds }))
    } else {
        let (ev, error) = (100.0 * ev, 100.0 * error);
        format!("Rounds: {rounds}\nExpected value: {ev:+.4}% of the bet\nStandard error: {error:.4}%")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
