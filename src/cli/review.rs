//! `parlour review`: judge every move of some Go records.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::Outcome;
use super::engine_options::{EngineOptions, Engines};
use super::review_summary::Summary;
use crate::games::go::engine::{Effort, EngineError, EngineId, Level};
use crate::games::go::record::Collection;
use crate::games::go::review::{Depth, Judge, Review, review_afresh};
use crate::store::{self, RecordFile};

/// The records to review, and by which engine.
#[derive(clap::Args)]
pub struct ReviewOptions {
    /// SGF, GIB or NGF files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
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
    /// Print a JSON array, one object a game
    #[arg(long)]
    json: bool,
}

/// Opens every file first, so that a bad one is named before the long work starts.
pub fn run(options: ReviewOptions) -> Outcome {
    let records: Vec<_> =
        options.files.iter().map(|path| RecordFile::open(path)).collect::<Result<_, _>>()?;
    let engines = options.engine.load(options.playouts.is_some())?;
    let copies = options.out.map(|folder| prepare_copies(&folder, &records)).transpose()?;
    let mut summaries = Vec::new();
    for (index, ((mut collection, _), path)) in records.into_iter().zip(&options.files).enumerate() {
        for game in 0..collection.games().len() {
            let review = review(&engines, options.visits.or(options.playouts), &mut collection, game)?;
            let summary = Summary::of(path, game, &collection.games()[game], &review);
            if let Some(warning) = summary.warning() {
                // The results matter more than a closed standard error.
                let _ = writeln!(io::stderr(), "parlour: warning: {warning}");
            }
            summaries.push(summary);
        }
        if let Some(copies) = &copies {
            store::save_record(&copies[index], &collection.to_sgf())?;
        }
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

/// Makes the folder, and gives the path in it for each record.
fn prepare_copies(folder: &Path, records: &[(Collection, RecordFile)]) -> Result<Vec<PathBuf>, String> {
    let (mut copies, mut taken) = (Vec::new(), HashSet::new());
    for (_, file) in records {
        let copy = folder.join(file.path.file_name().unwrap_or_default());
        let copy = if store::is_sgf(&copy) { copy } else { copy.with_extension("sgf") };
        if !taken.insert(copy.clone()) {
            return Err(format!("two of the records would be written to {}", copy.display()));
        }
        if !file.may_overwrite && file.is_same_as(&RecordFile { path: copy.clone(), ..file.clone() }) {
            return Err(format!("{} was read with warnings, so it is not replaced", copy.display()));
        }
        copies.push(copy);
    }
    fs::create_dir_all(folder).map_err(|cause| format!("cannot make {}: {cause}", folder.display()))?;
    Ok(copies)
}
