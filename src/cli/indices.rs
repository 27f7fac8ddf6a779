//! `parlour indices`: the counts at which to depart from basic strategy.

use std::io::{self, Write};

use serde_json::json;

use super::Outcome;
use super::table_options::TableOptions;
use super::table_words::{card, count_name, play_name, system_by_name};
use crate::games::blackjack::counting::{Departure, Indices, System};
use crate::games::blackjack::odds::Row;

/// The table and the system that `parlour indices` is asked about.
#[derive(clap::Args)]
pub struct IndicesOptions {
    /// The counting system
    #[arg(long, value_name = "SYSTEM", default_value = System::HI_LO.name, value_parser = system_by_name())]
    count: System,
    /// Write JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    table: TableOptions,
}

/// Prints insurance's index, and then each departure, the one that is worth most first.
pub fn run(options: IndicesOptions) -> Outcome {
    let Indices { insurance, departures, .. } = Indices::of(&options.table.rules(), &options.count);
    let mut out = io::stdout().lock();
    if options.json {
        let play = |&Departure { row, dealer, play, instead_of, index, .. }: &Departure| {
            let (play, instead_of) = (play_name(play), play_name(instead_of));
            json!({ "hand": hand(row), "dealer": card(dealer), "play": play, "instead_of": instead_of, "index": index })
        };
        let plays: Vec<_> = departures.iter().map(play).collect();
        return Ok(writeln!(out, "{:#}", json!({ "insurance": insurance, "plays": plays }))?);
    }
    let count = count_name(&options.count);
    writeln!(out, "Hand   Dealer  Play       Instead of  {count:>13}  Bets in 100,000 rounds")?;
    if let Some(index) = insurance {
        writeln!(out, "any    A       insure     {index:>+22} up")?;
    }
    for Departure { row, dealer, play, instead_of, index, worth } in departures {
        let (hand, dealer, play, instead_of) =
            (hand(row), card(dealer), play_name(play), play_name(instead_of));
        writeln!(
            out,
            "{hand:<7}{dealer:<8}{play:<11}{instead_of:<12}{index:>+10} up  {:>22.2}",
            1e5 * worth
        )?;
    }
    Ok(())
}

fn hand(row: Row) -> String {
    match row {
        Row::Hard(total) => total.to_string(),
        Row::Soft(total) => format!("A,{}", card(total - 11)),
        Row::Pair(points) => format!("{0},{0}", card(points)),
    }
}
