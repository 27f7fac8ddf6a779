//! `parlour train`: fit the Go engine's move priors to a set of records.

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::ProgressIterator;

use super::{Outcome, records};
use crate::games::go::engine::{Accuracy, Trainer};
use crate::store::{self, Held};

/// The records that `parlour train` learns from, and the file that it writes.
#[derive(clap::Args)]
pub struct TrainOptions {
    /// Where to write the table of weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace FILE even if it is no such table
    #[arg(long)]
    force: bool,
    /// The games to learn from: files, folders or zip archives
    #[arg(value_name = "RECORD", required = true)]
    records: Vec<PathBuf>,
}

/// Writes the weights, then prints how well they predict the games held out.
pub fn run(options: TrainOptions) -> Outcome {
    let games = records::final_positions(&options.records)?;
    if games.iter().all(|game| game.history().moves.is_empty()) {
        return Err("the records hold no moves to learn from".into());
    }
    let (count, mut trainer, mut out) = (games.len(), Trainer::new(games), io::stdout());
    if !options.force {
        let is_table = |held: &[u8]| held.len() == trainer.table().len();
        store::check_replacing(&options.out, |held| is_table(held).then_some(()).ok_or(Held::SomethingElse))?;
    }
    // A closed pipe ends a command quietly, so it must not end this one before the table is written.
    let printed = writeln!(out, "Games: {count}");
    (0..Trainer::EPOCHS).progress().for_each(|epoch| trainer.run_epoch(epoch));
    store::replace(&options.out, &trainer.table())
        .map_err(|cause| format!("cannot write {}: {cause}", options.out.display()))?;
    printed?;
    let Accuracy { moves, first, top_ten } = trainer.accuracy();
    if moves > 0 {
        let percent = |count| 100.0 * count as f64 / moves as f64;
        writeln!(out, "Moves held out: {moves}")?;
        writeln!(out, "First choice: {:.1}%\nAmong the first ten: {:.1}%", percent(first), percent(top_ten))?;
    }
    Ok(())
}
