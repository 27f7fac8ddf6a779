//! `parlour review`: judge every move of some Go records.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::engine_options::EngineOptions;
use super::review_copies::Copies;
use super::review_summary::Summary;
use super::reviewer::Reviewer;
use super::{Outcome, records};
use crate::games::go::engine::{Effort, EngineError};
use crate::games::go::record::Collection;
use crate::games::go::review::{Review, review_afresh};

/// The records to review, and by which engine.
#[derive(clap::Args)]
pub struct ReviewOptions {
    /// SGF, GIB or NGF files, or folders or zip archives of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    engine: EngineOptions,
    /// The visits for each position [default: 100 with the embedded network, else 40]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// The new visits for each position, beyond those kept from the search before
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with = "visits")]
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
    let effort = options.visits.map(Effort::Visits).or(options.playouts.map(Effort::NewVisits));
    let reviewer = Reviewer::new(options.engine.load()?, effort);
    let copies =
        options.out.as_deref().map(|folder| Copies { folder, reviewer: &reviewer, is_forced: options.force });
    copies
        .iter()
        .try_for_each(|copies| copies.prepare(&records))
        .map_err(|cause| format!("nothing was reviewed: {cause}"))?;
    let mut summaries = Vec::new();
    for record in &mut records {
        for game in 0..record.games.games().len() {
            let review = review(&reviewer, &mut record.games, game)?;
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

fn review(reviewer: &Reviewer, collection: &mut Collection, game: usize) -> Result<Review, EngineError> {
    let record = &collection.games()[game];

    let progress = ProgressBar::new(Review::of(record).positions.len() as u64);
    let review =
        review_afresh(collection, game, reviewer.start().as_mut(), reviewer.effort, || progress.inc(1));
    progress.finish_and_clear();
    review
}
