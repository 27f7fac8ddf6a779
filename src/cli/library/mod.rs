//! `parlour library`: keep many Go records, search them, and learn from one player's.

mod list;
mod report;
mod search;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::Outcome;
use super::records::{printable, warn};
use crate::store::{
    FileError, LibraryError, LibraryFolder, Scan, Shelf, Source, SourceKind, data_folder, expand_pattern,
};

#[derive(clap::Args)]
pub struct LibraryOptions {
    /// The folder for Parlour's own files, which has the library
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add records, or folders or zip archives of them. They are only read
    Add {
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        /// Take them as joseki dictionaries
        #[arg(long)]
        book: bool,
    },
    /// Take out what was added. Its files and reviews stay
    Remove {
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
    },
    /// Read every record again
    Rebuild,
    /// List the games, the newest first
    List {
        /// Only those with each of these in their players, ranks, date, event or result
        words: Vec<String>,
    },
    /// Find the games that have a position, and what was played next
    Search(search::SearchOptions),
    /// Sum up what one player loses, by kind and over time
    Report(report::ReportOptions),
}

/// What the library holds after a change. Its fields are those of `--json`.
#[derive(Serialize)]
struct Holdings {
    games: usize,
    duplicates: usize,
    unreadable: Vec<String>,
    sources: Vec<Source>,
}

pub fn run(LibraryOptions { data_dir, json, command }: LibraryOptions) -> Outcome {
    let folder = LibraryFolder::new(&data_folder(data_dir));
    match command {
        Command::Add { paths, book } => add(&folder, &paths, book.then_some(SourceKind::Book), json),
        Command::Remove { paths } => remove(&folder, &paths, json),
        Command::Rebuild => {
            folder.forget_index()?;
            tell_holdings(&folder, load(&folder)?, json)
        }
        Command::List { words } => list::run(&load(&folder)?.0, &words.join(" "), json),
        Command::Search(options) => search::run(&folder, options, json),
        Command::Report(options) => report::run(&folder, options, json),
    }
}

/// A path that gives nothing is an error, once the others have been added.
fn add(folder: &LibraryFolder, paths: &[PathBuf], kind: Option<SourceKind>, json: bool) -> Outcome {
    let paths = Vec::from_iter(paths.iter().flat_map(|path| expand_pattern(path)));
    let ((shelf, failures), left_out) = with_progress(|scan| folder.add_and_load(&paths, kind, scan))?;
    let Some((last, others)) = left_out.split_last() else {
        return tell_holdings(folder, (shelf.unwrap_or_default(), failures), json);
    };
    others.iter().for_each(warn);
    let sequel = if left_out.len() < paths.len() { ". The other paths were added" } else { "" };
    Err(printable(format!("{last}{sequel}")).into())
}

fn remove(folder: &LibraryFolder, paths: &[PathBuf], json: bool) -> Outcome {
    let (sources, mut removed) = (folder.sources()?, Vec::new());
    for path in paths.iter().flat_map(|path| expand_pattern(path)) {
        let whole = path.canonicalize().or_else(|_| std::path::absolute(&path))?;
        if sources.iter().all(|source| source.path != whole) {
            return Err(format!("{} was never added to the library", path.display()).into());
        }
        removed.push(whole);
    }
    folder.remove(&removed)?;
    tell_holdings(folder, load(folder)?, json)
}

fn tell_holdings(folder: &LibraryFolder, (shelf, failures): (Shelf, Vec<FileError>), json: bool) -> Outcome {
    let unreadable = Vec::from_iter(failures.iter().chain(&shelf.refused).map(FileError::to_string));
    unreadable.iter().for_each(warn);
    let (games, duplicates, sources) = (shelf.library.games().len(), shelf.duplicates, folder.sources()?);
    let books = sources.iter().filter(|source| source.kind == SourceKind::Book).count();
    let counts =
        [(duplicates, "Duplicates left out"), (unreadable.len(), "Unreadable"), (books, "Joseki books")];
    print(json, &Holdings { games, duplicates, unreadable, sources }, |out| {
        writeln!(out, "Games in the library: {games}")?;
        counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .try_for_each(|(count, what)| writeln!(out, "{what}: {count}"))
    })
}

/// The library as its files are now, with why any of them cannot be read.
fn load(folder: &LibraryFolder) -> Result<(Shelf, Vec<FileError>), LibraryError> {
    let (shelf, failures) = with_progress(|scan| folder.load_afresh(scan, None))?;
    Ok((shelf.unwrap_or_default(), failures))
}

fn with_progress<T>(work: impl FnOnce(&Scan) -> T) -> T {
    const STEPS: u64 = 1000;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%").unwrap_or(ProgressStyle::default_bar());
    let (scan, bar) = (Scan::default(), ProgressBar::new(STEPS).with_style(style));
    thread::scope(|scope| {
        let watcher = scope.spawn(|| {
            while !bar.is_finished() {
                scan.progress().into_iter().for_each(|part| bar.set_position((part * STEPS as f32) as u64));
                thread::park_timeout(Duration::from_millis(100));
            }
        });
        let outcome = work(&scan);
        bar.finish_and_clear();
        watcher.thread().unpark();
        outcome
    })
}

/// Prints `value` as JSON, or else the text for people.
fn print(json: bool, value: &impl Serialize, text: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    if json {
        serde_json::to_writer_pretty(&mut out, value).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        text(&mut out)?;
    }
    Ok(out.flush()?)
}
