//! The `sgf` commands: describe a record, or convert it.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::Outcome;
use super::sgf_info::Info;
use crate::store;

/// The subcommands of `parlour sgf`, each with the files that it works on.
#[derive(clap::Subcommand)]
pub enum SgfCommand {
    /// Describe each game of an SGF, GIB or NGF file
    Info {
        file: PathBuf,
        /// Print a JSON array, one object a game
        #[arg(long)]
        json: bool,
    },
    /// Write the games of an SGF, GIB or NGF file as UTF-8 FF[4]
    Convert {
        #[arg(value_name = "IN")]
        input: PathBuf,
        #[arg(value_name = "OUT")]
        output: PathBuf,
    },
}

pub fn run(command: SgfCommand) -> Outcome {
    match command {
        SgfCommand::Info { file, json } => info(&file, json),
        SgfCommand::Convert { input, output } => convert(&input, &output),
    }
}

fn info(file: &Path, json: bool) -> Outcome {
    let collection = store::open_record(file)?;
    let games = collection.games().iter().map(Info::of);
    let mut out = BufWriter::new(io::stdout().lock());
    if json { write_json(&mut out, games) } else { write_text(&mut out, games) }?;
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, games: impl Iterator<Item = Info>) -> io::Result<()> {
    serde::Serializer::collect_seq(&mut serde_json::Serializer::pretty(&mut *out), games)?;
    writeln!(out)
}

fn write_text(out: &mut impl Write, games: impl ExactSizeIterator<Item = Info>) -> io::Result<()> {
    let count = games.len();
    for (game, number) in games.zip(1..) {
        if count > 1 {
            writeln!(out, "{}Game {number} of {count}", if number > 1 { "\n" } else { "" })?;
        }
        write!(out, "{game}")?;
    }
    Ok(())
}

fn convert(input: &Path, output: &Path) -> Outcome {
    let collection = store::open_record(input)?;
    store::save_record(output, &collection.to_sgf())?;
    for (game, number) in collection.games().iter().zip(1..) {
        for warning in game.warnings() {
            // The file is written, so a closed standard error is no failure.
            let _ = writeln!(io::stderr(), "parlour: warning: game {number}: {warning}");
        }
    }
    Ok(())
}
