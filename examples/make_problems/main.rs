//! Makes the problems in `assets/problems`: see `docs/engine.md`.

mod candidate;
mod check;
mod kind;
mod lines;
mod mine;
mod pick;
mod sgf;
mod teacher;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::stdin;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use parlour::internals::go::engine::Stop;
use parlour::internals::go::problems::Problem;
use parlour::internals::gtp::EngineSpec;
use parlour::internals::open_record;

use kind::Kind;
use teacher::Teacher;

#[derive(Parser)]
enum Command {
    /// Plays games, and prints a line of JSON for each problem in them
    Mine {
        network: PathBuf,
        /// The first game's seed
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[arg(long)]
        games: u64,
        /// Leaving out the commonest, capturing, saves more than half the time
        #[arg(long, value_delimiter = ',', value_enum, default_values_t = Kind::value_variants().to_vec())]
        kinds: Vec<Kind>,
    },
    /// Reads those lines, and writes the best problems into a folder
    Pick { folder: PathBuf },
    /// Asks KataGo about every sixth problem in the files
    Check {
        katago: PathBuf,
        network: PathBuf,
        #[arg(long, default_value_t = 100)]
        visits: u32,
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Mine { network, seed, games, kinds } => mine(&network, seed..seed + games, &kinds),
        Command::Pick { folder } => {
            let pool = serde_json::Deserializer::from_reader(stdin().lock()).into_iter();
            pick::pick(pool.collect::<Result<_, _>>()?, &folder)
        }
        Command::Check { katago, network, visits, files } => {
            check(&EngineSpec::KataGo { program: katago, network }, visits, &files)
        }
    }
}

fn mine(network: &Path, seeds: Range<u64>, kinds: &[Kind]) -> Result<(), Box<dyn Error>> {
    let (mut teacher, mut rejections) = (Teacher::open(network)?, BTreeMap::new());
    for result in seeds.flat_map(|seed| mine::mine(&mut teacher, seed, kinds)) {
        match result {
            Ok(candidate) => println!("{}", serde_json::to_string(&candidate)?),
            Err(rejection) => *rejections.entry(rejection).or_insert(0) += 1,
        }
    }
    eprintln!("Rejected: {rejections:?}");
    Ok(())
}

fn check(katago: &EngineSpec, visits: u32, files: &[PathBuf]) -> Result<(), Box<dyn Error>> {
    let (folder, mut problems) = (tempfile::tempdir()?, Vec::new());
    let mut katago = katago.start(folder.path(), &Stop::default())?;
    for file in files {
        problems.extend(Problem::all_in(&open_record(file)?));
    }
    for problem in problems.iter().step_by(6) {
        let name = problem.record().tree().properties(problem.question()).text("GN").unwrap_or_default();
        println!("{name}: {}", check::check(problem, &mut katago, visits)?);
    }
    Ok(())
}
