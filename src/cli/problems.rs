//! `parlour problems`: show how a collection of Go problems is read.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::Outcome;
use super::records::{self, printable, warn};
use crate::games::go::problems::{AnswerKey, Basis, Problem};
use crate::store::FoundRecord;

/// The problem files to read.
#[derive(clap::Args)]
pub struct ProblemsOptions {
    /// SGF files of problems, or folders or zip archives of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print a JSON array, one object a problem
    #[arg(long)]
    json: bool,
}

/// One problem. Its fields are those of `--json`, and `Display` gives the text for people.
#[derive(Serialize)]
struct Reading {
    file: String,
    name: String,
    to_play: &'static str,
    /// The opponent's move that is played first.
    opening: Option<String>,
    right: Vec<String>,
    by: Option<By>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum By {
    Marks,
    Solver,
    MainLine,
}

pub fn run(options: ProblemsOptions) -> Outcome {
    let mut readings = Vec::new();
    for FoundRecord { path, games: collection, .. } in records::open(&options.paths, None)? {
        let file = path.display().to_string();
        let problems = Problem::all_in(&collection);
        if problems.is_empty() {
            warn(format!("{file} holds no problem: a position that is set up, with moves after it"));
        }
        records::warnings(collection.games()).for_each(|warning| warn(format!("{file}: {warning}")));
        readings
            .extend(problems.iter().zip(1..).map(|(problem, number)| Reading::of(&file, number, problem)));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if options.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&readings)?)?;
    } else {
        write_text(&mut out, &readings)?;
    }
    Ok(out.flush()?)
}

fn write_text(out: &mut impl Write, readings: &[Reading]) -> io::Result<()> {
    for reading in readings {
        writeln!(out, "{}", printable(reading))?;
    }
    writeln!(out, "{}Problems: {}", if readings.is_empty() { "" } else { "\n" }, readings.len())?;
    for by in [Some(By::Marks), Some(By::Solver), Some(By::MainLine), None] {
        let count = readings.iter().filter(|reading| reading.by == by).count();
        if count > 0 {
            writeln!(out, "{count:>7} {}", in_words(by))?;
        }
    }
    Ok(())
}

fn in_words(by: Option<By>) -> &'static str {
    match by {
        Some(By::Marks) => "by the file's marks",
        Some(By::Solver) => "by the solver",
        Some(By::MainLine) => "by the main line alone",
        None => "with no right move known",
    }
}

impl Reading {
    /// A problem with no name goes by its `number` in the file.
    fn of(file: &str, number: usize, problem: &Problem) -> Reading {
        let (key, size) = (AnswerKey::of(problem), problem.record().size());
        Reading {
            file: file.to_owned(),
            name: problem.name().unwrap_or_else(|| format!("Problem {number}")),
            to_play: problem.learner().name(),
            opening: problem.opening().map(|play| size.move_name(play)),
            right: key.first_moves().iter().map(|&play| size.move_name(play)).collect(),
            by: key.basis().map(|basis| match basis {
                Basis::Marks => By::Marks,
                Basis::Solver(_) => By::Solver,
                Basis::MainLine => By::MainLine,
            }),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}: {} to play", self.file, self.name, self.to_play)?;
        if let Some(opening) = &self.opening {
            write!(f, " after {opening}")?;
        }
        if !self.right.is_empty() {
            write!(f, ": {}", self.right.join(" or "))?;
        }
        write!(f, ", {}", in_words(self.by))
    }
}
