//! The `sgf` commands: describe a record, convert it, or draw it.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::Outcome;
use super::records::{warn, warnings};
use super::sgf_info::Info;
use crate::games::go::Diagram;
use crate::games::go::record::{NodeId, Record};
use crate::store::{self, Held};

/// The subcommands of `parlour sgf`, each with the files that it works on.
#[derive(clap::Subcommand)]
pub enum SgfCommand {
    /// Describe each game of an SGF, GIB or NGF file, or of a zip archive of them
    Info {
        file: PathBuf,
        /// Print a JSON array, one object a game
        #[arg(long)]
        json: bool,
    },
    /// Write the games of an SGF, GIB or NGF file, or of a zip archive of them, as UTF-8 FF[4]
    Convert {
        #[arg(value_name = "IN")]
        input: PathBuf,
        #[arg(value_name = "OUT")]
        output: PathBuf,
        /// Replace OUT even if something in it would be lost
        #[arg(long)]
        force: bool,
    },
    /// Draw a position of the first game's main line as SVG, with its marks and its moves numbered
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
        /// Replace OUT.svg even if it is no diagram of this game
        #[arg(long)]
        force: bool,
    },
}

pub fn run(command: SgfCommand) -> Outcome {
    match command {
        SgfCommand::Info { file, json } => info(&file, json),
        SgfCommand::Convert { input, output, force } => convert(&input, &output, force),
        SgfCommand::Diagram { file, output, from, to, force } => diagram(&file, &output, from, to, force),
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

fn convert(input: &Path, output: &Path, is_forced: bool) -> Outcome {
    let collection = store::open_record(input)?;
    let sgf = collection.to_sgf();
    warnings(collection.games()).for_each(warn);
    if !is_forced {
        store::check_replacing_record(output, |held| {
            (held.to_sgf() == sgf).then_some(()).ok_or(Held::AnotherRecord)
        })?;
    }
    Ok(store::save_record(output, &sgf)?)
}

fn diagram(file: &Path, output: &Path, from: Option<usize>, to: Option<usize>, is_forced: bool) -> Outcome {
    let collection = store::open_record(file)?;
    let record = collection.games().first().ok_or("the file holds no game")?;
    let svg = draw(record, from, to)?;
    if !is_forced {
        // A slip of the arguments must not put a picture in the place of a game.
        if store::is_record(output) {
            return Err(format!("{} is the name of a record, not of an SVG file", output.display()).into());
        }
        store::check_replacing(output, |held| {
            is_diagram_of(record, held).then_some(()).ok_or(Held::SomethingElse)
        })?;
    }
    store::replace(output, svg.as_bytes())
        .map_err(|cause| format!("cannot write {}: {cause}", output.display()))?;
    warnings(std::slice::from_ref(record)).for_each(warn);
    Ok(())
}

fn draw(record: &Record, from: Option<usize>, to: Option<usize>) -> Result<String, String> {
    let (mut node, mut moves) = (NodeId::ROOT, 0);
    for next in record.tree().main_line() {
        let properties = record.tree().properties(next);
        let is_move = properties.mover().is_some();
        if is_move && Some(moves) == to {
            break;
        }
        // A node with only a comment must not hide the marks of the move before it.
        if properties.changes_stones() || !properties.marks(record.size()).is_empty() {
            (node, moves) = (next, moves + usize::from(is_move));
        }
    }
    if let Some(to) = to.filter(|&to| to > moves) {
        return Err(format!("--to is {to}, but the main line ends at move {moves}"));
    }
    if let Some(from) = from.filter(|&from| from > moves) {
        return Err(format!("--from is {from}, but the diagram ends at move {moves}"));
    }
    Ok(Diagram::of(record, node, from.unwrap_or(1)).to_string())
}

/// Whether this command could draw just these bytes from the record again.
fn is_diagram_of(record: &Record, bytes: &[u8]) -> bool {
    let (from, to) = Diagram::numbered_in(&String::from_utf8_lossy(bytes)).unzip();
    // A last move that is off the board has no number.
    [to.or(Some(0)), None]
        .into_iter()
        .any(|to| draw(record, from, to).is_ok_and(|svg| svg.as_bytes() == bytes))
}
