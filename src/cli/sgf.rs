//! The `sgf` commands: describe a record, convert it, or draw it.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::Outcome;
use super::sgf_info::Info;
use crate::games::go::Diagram;
use crate::games::go::record::{NodeId, Record};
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
    /// Draw a position of the first game's main line as SVG, with its moves numbered
    Diagram {
        file: PathBuf,
        #[arg(value_name = "OUT.svg")]
        output: PathBuf,
        /// The first move that is numbered [default: 1]
        #[arg(long, value_name = "N")]
        from: Option<usize>,
        /// The last move that is played [default: the game's last]
        #[arg(long, value_name = "N")]
        to: Option<usize>,
    },
}

pub fn run(command: SgfCommand) -> Outcome {
    match command {
        SgfCommand::Info { file, json } => info(&file, json),
        SgfCommand::Convert { input, output } => convert(&input, &output),
        SgfCommand::Diagram { file, output, from, to } => diagram(&file, &output, from, to),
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
    warn_of(collection.games());
    Ok(())
}

fn diagram(file: &Path, output: &Path, from: Option<usize>, to: Option<usize>) -> Outcome {
    let collection = store::open_record(file)?;
    let record = collection.games().first().ok_or("the file holds no game")?;
    let (mut node, mut moves) = (NodeId::ROOT, 0);
    for next in record.tree().main_line() {
        let is_move = record.tree().properties(next).mover().is_some();
        if is_move && Some(moves) == to {
            break;
        }
        (node, moves) = (next, moves + usize::from(is_move));
    }
    if let Some(to) = to.filter(|&to| to > moves) {
        return Err(format!("--to is {to}, but the main line ends at move {moves}").into());
    }
    if let Some(from) = from.filter(|&from| from > moves) {
        return Err(format!("--from is {from}, but the diagram ends at move {moves}").into());
    }
    // A slip of the arguments must not put a picture in the place of a game.
    if store::is_record(output) {
        return Err(format!("{} is the name of a record, not of an SVG file", output.display()).into());
    }
    let svg = Diagram::of(record, node, from.unwrap_or(1)).to_string();
    store::replace(output, svg.as_bytes())
        .map_err(|cause| format!("cannot write {}: {cause}", output.display()))?;
    warn_of(std::slice::from_ref(record));
    Ok(())
}

fn warn_of(games: &[Record]) {
    for (game, number) in games.iter().zip(1..) {
        for warning in game.warnings() {
            // The file is written, so a closed standard error is no failure.
            let _ = writeln!(io::stderr(), "parlour: warning: game {number}: {warning}");
        }
    }
}
