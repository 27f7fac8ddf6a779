//! `parlour simulate`: play many rounds of blackjack.

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::Outcome;
use super::table_options::TableOptions;
use super::table_words::{count_name, system_by_name};
use crate::games::blackjack::Rules;
use crate::games::blackjack::counting::{Indices, Prospects, Ramp, System};
use crate::games::blackjack::simulate::{Counter, Simulation, Winnings};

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
    /// Keep the count by this system
    #[arg(long, value_name = "SYSTEM", value_parser = system_by_name())]
    count: Option<System>,
    /// The units bet at a count of 0 or less, 1, 2 and so on, or from the counts that are named, as in
    /// 1,-4:2,0:4. The last holds above, and 0 sits out [default: 1]
    #[arg(long, value_name = "UNITS", requires = "count", allow_hyphen_values = true)]
    ramp: Option<Ramp>,
    /// Depart from basic strategy, and insure, as `parlour indices` says
    #[arg(long, requires = "count")]
    indices: bool,
    /// Give the risk of ever losing so many units
    #[arg(long, value_name = "UNITS", requires = "count", value_parser = bankroll)]
    bankroll: Option<f64>,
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

fn bankroll(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|units: &f64| units.is_finite() && *units > 0.0).ok_or("not a number above 0")
}

/// Plays the rounds behind a progress bar, and prints the mean result with its standard error.
pub fn run(options: SimulateOptions) -> Outcome {
    let SimulateOptions { rounds, seed, threads, penetration, count, ramp, indices, bankroll, json, table } =
        options;
    let threads = threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} rounds, {eta} left")?;
    let bar = ProgressBar::new(rounds.get()).with_style(style);
    let rules = Rules { penetration, ..table.rules() };
    let counter =
        count.map(|system| Counter { system, indices: indices.then(|| Indices::of(&rules, &system)) });
    let simulation = Simulation::new(rules, counter);
    let winnings = simulation.run(rounds, seed.unwrap_or_else(rand::random), threads, |more| bar.inc(more));
    bar.finish_and_clear();

    let (prospects, rounds) = (winnings.prospects(&ramp.unwrap_or_else(Ramp::flat)), winnings.rounds());
    let (ev, error) = (prospects.ev, prospects.standard_error);
    let risk = bankroll.map(|units| prospects.risk_of_ruin(units));
    let text = match count {
        _ if json => {
            let mut fields = count.map_or(json!({}), |_| counter_json(&winnings, prospects, risk));
            (fields["ev"], fields["standard_error"], fields["rounds"]) =
                (ev.into(), error.into(), rounds.into());
            format!("{fields:#}")
        }
        Some(system) => {
            let rest = counter_text(&system, &winnings, prospects, bankroll);
            format!(
                "Rounds: {rounds}\nExpected value: {ev:+.5} units a round\nStandard error: {error:.5}\n{rest}"
            )
        }
        None => {
            let (ev, error) = (100.0 * ev, 100.0 * error);
            format!("Rounds: {rounds}\nExpected value: {ev:+.4}% of the bet\nStandard error: {error:.4}%")
        }
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn counter_json(
    winnings: &Winnings,
    Prospects { deviation, average_bet, .. }: Prospects,
    risk: Option<f64>,
) -> Value {
    let by_count: Vec<_> = winnings
        .by_count()
        .map(|(count, share, ev)| json!({ "count": count, "share": share, "ev": ev }))
        .collect();
    json!({ "deviation": deviation, "average_bet": average_bet, "risk_of_ruin": risk, "by_count": by_count })
}

/// Its table leaves out the counts of under one round in a thousand.
fn counter_text(system: &System, winnings: &Winnings, prospects: Prospects, bankroll: Option<f64>) -> String {
    let Prospects { deviation, average_bet, .. } = prospects;
    let mut text = format!("Standard deviation of a round: {deviation:.3}\nAverage bet: {average_bet:.3}\n");
    if let Some(units) = bankroll {
        let (risk, [least, most]) =
            (100.0 * prospects.risk_of_ruin(units), prospects.risk_range(units).map(|risk| 100.0 * risk));
        text += &format!("Risk of ruin: {risk:.2}%\nIts 95% range: {least:.2}% to {most:.2}%\n");
    }
    text += &format!("\n{:>13}  Rounds     Edge", count_name(system));
    for (count, share, ev) in winnings.by_count().filter(|&(_, share, _)| share >= 0.001) {
        text += &format!("\n{count:>+13}  {:>5.1}%  {:>+6.2}%", 100.0 * share, 100.0 * ev);
    }
    text
}
