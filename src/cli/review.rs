//! `parlour review`: judge every move of some Go records.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::engine_options::{EngineOptions, Engines};
use super::review_copies::Copies;
use super::review_summary::Summary;
use super::{Outcome, records};
use crate::games::go::engine::{Effort, EngineError, EngineId, Level};
use crate::games::go::record::Collection;
use crate::games::go::review::{Depth, Judge, Review, review_afresh};

/// The records to review, and by which engine.
#[derive(clap::Args)]
pub struct ReviewOptions {
    /// SGF, GIB or NGF files, or folders or zip archives of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    engine: EngineOptions,
    /// The neural engine's visits for each position [default: 100 with the embedded network, else 40]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// Use the classic engine, with so many playouts for each position. Its margins are set for 4000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with_all = ["network", "visits"])]
    playouts: Option<u32>,
    /// Also write each record, with its review, into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace a file in that folder even if something in it would be lost
    #[arg(long, requires = "out")]
    force: bool,
    /// Print a JSON array, one object a game
    #[arg(long)]
    json: bool,
}

/// Opens every file first, so that a bad one is named before the long work starts.
pub fn run(options: ReviewOptions) -> Outcome {
    let mut records = records::open(&options.paths, options.out.as_deref())?;
    let engines = options.engine.load(options.playouts.is_some())?;
    let copies =
        options.out.as_deref().map(|folder| Copies { folder, engines: &engines, is_forced: options.force });
    copies.iter().try_for_each(|copies| copies.prepare(&records))?;
    let mut summaries = Vec::new();
    for record in &mut records {
        for game in 0..record.games.games().len() {
            let review = review(&engines, options.visits.or(options.playouts), &mut record.games, game)?;
            let summary = Summary::of(&record.path, game, &record.games.games()[game], &review);
            summary.warnings().for_each(records::warn);
            summaries.push(summary);
        }
        copies.iter().try_for_each(|copies| copies.write(record))?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if options.json {
        serde_json::to_writer_pretty(&mut out, &summaries).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write!(out, "{}", summaries.iter().map(Summary::to_string).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(out.flush()?)
}

/// Each game gets an engine of its own, so that its review does not depend on the games before it.
fn review(
    engines: &Engines,
    visits: Option<u32>,
    collection: &mut Collection,
    game: usize,
) -> Result<Review, EngineError> {
    let record = &collection.games()[game];
    let mut engine = engines.start(record.size(), Effort::UntilStopped, Level::Strongest.into());
    let judge = Judge::of(engine.as_ref());
    // Visits that were meant for a network would be far too few playouts.
    let is_stand_in = engines.network.is_some() && judge.id == EngineId::Classic;
    let effort = visits.filter(|_| !is_stand_in).map_or(judge.effort(Depth::Usual), Effort::Playouts);
    let progress = ProgressBar::new(Review::of(record).positions.len() as u64);
    let review = review_afresh(collection, game, engine.as_mut(), effort, || progress.inc(1));
    progress.finish_and_clear();
    review
}
