//! `parlour review`: judge every move of some Go records.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::engine_options::EngineOptions;
use super::review_copies::Copies;
use super::review_summary::Summary;
use super::reviewer::Reviewer;
use super::{Outcome, records};
use crate::games::go::engine::Effort;
use crate::games::go::review::Moments;
use crate::store::Language;
use crate::words::Catalogue;
use clap::builder::RangedU64ValueParser;
use std::time::Duration;

/// The records to review, and by which engine.
#[derive(clap::Args)]
pub struct ReviewOptions {
    /// SGF, GIB or NGF files, or folders or zip archives of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    engine: EngineOptions,
    /// The most moments for each side
    #[arg(long, value_name = "N", default_value_t = Moments::USUAL)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(0..=Moments::MOST as u64))]
    moments: usize,

    /// The most time for a game, where neither --visits nor --seed is given [default: 30]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    seconds: Option<Duration>,

    /// Search every position with so many visits, with no clock
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// The new visits for each position, beyond those kept from the search before
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with = "visits")]
    playouts: Option<u32>,
    /// Also write each record, with its review, into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also write a web page for each game into that folder
    #[arg(long, requires = "out")]
    html: bool,

    /// The language of the moments
    #[arg(long, value_name = "en|ru|zh", default_value = "en", value_parser = parse_language)]
    language: Language,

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
    let text = Catalogue::new(options.language);
    let reviewer = Reviewer::new(options.engine, effort, options.seconds, options.moments)?;
    let copies = options.out.as_deref().map(|folder| Copies {
        folder,
        reviewer: &reviewer,
        text: &text,
        has_pages: options.html,
        is_forced: options.force,
    });
    copies
        .iter()
        .try_for_each(|copies| copies.prepare(&records))
        .map_err(|cause| format!("nothing was reviewed: {cause}"))?;
    let mut summaries = Vec::new();
    for record in &mut records {
        for game in 0..record.games.games().len() {
            let review = reviewer.review(&mut record.games, game)?;
            let summary = Summary::of(&record.path, game, &record.games.games()[game], &review, &text);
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

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, and up to a million")
}

fn parse_language(code: &str) -> Result<Language, &'static str> {
    Language::ALL.into_iter().find(|language| language.code() == code).ok_or("give en, ru or zh")
}
