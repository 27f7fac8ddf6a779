//! `parlour match`: play two GTP engines against each other.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::Outcome;
use super::gtp::rules_by_name;
use crate::engines::Factory;
use crate::games::go::engine::{Program, Stop};
use crate::games::go::{Komi, Rules, Size};
use crate::gtp::Series;
use crate::store::EngineSetup;

/// The two engines of `parlour match`, and the terms of their games.
#[derive(clap::Args)]
pub struct MatchOptions {
    /// The command line of the engine that takes Black in odd games
    first: String,
    /// The command line of its opponent
    second: String,
    /// Where the games are saved. Those already there are not played again
    #[arg(long, value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Lines on the board
    #[arg(long, value_name = "N", default_value = "19", value_parser = size)]
    size: Size,
    /// The rules that referee the games. Give each engine the same on its own command line
    #[arg(long, value_name = "NAME", default_value = Rules::default().name(), value_parser = rules_by_name())]
    rules: Rules,
    /// [default: the usual komi of the rules]
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<Komi>,
    /// Black's stones, or 1 for the first move alone. The first engine then takes Black in every game
    #[arg(long, value_name = "N", default_value_t = 0)]
    handicap: u16,
    /// The time that the engines are told they have for each move
    #[arg(long, value_parser = seconds)]
    seconds: Option<Duration>,
}

fn size(text: &str) -> Result<Size, String> {
    let size = text.parse().ok().and_then(Size::square);
    size.ok_or_else(|| format!("not a number from {} to {}", Size::MIN, Size::MAX))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("not a number from 0.01 to 86400")
}

/// Plays the games that the folder lacks. Progress goes to standard error, the standings to standard output.
pub fn run(options: MatchOptions) -> Outcome {
    let MatchOptions { first, second, folder, games, size, rules, komi, handicap, seconds } = options;
    let komi = komi.unwrap_or(rules.usual_komi(handicap));
    let series = Series {
        engines: [first, second],
        size,
        rules,
        komi,
        handicap,
        time_per_move: seconds,
        games,
        folder,
    };
    let start = |command: &str| {
        let setup = EngineSetup { command: command.into(), ..EngineSetup::default() };
        Factory::new(setup, series.folder.clone(), NonZeroUsize::MIN)
            .start_outside(Program::Other, &Stop::default())
    };
    let standings = series.run(start, |result, standings| {
        let (number, outcome, [first, second]) = (result.number, result.outcome, standings.wins());
        let notes = result.notes.replace('\n', " ");
        // The game is saved, so a closed standard error is no failure.
        let _ = writeln!(
            io::stderr(),
            "Game {number} of {games}: {outcome}, making it {first}-{second}. {notes}"
        );
    })?;
    Ok(write!(io::stdout(), "{standings}")?)
}
