//! `parlour gtp`: speak the Go Text Protocol on standard input and output.

use std::io;
use std::num::NonZeroUsize;
use std::thread;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Outcome;
use crate::engines::Factory;
use crate::games::go::Rules;
use crate::games::go::engine::{Effort, Level};
use crate::gtp::Server;

/// The rules and the strength of the engine that `parlour gtp` serves.
#[derive(clap::Args)]
pub struct GtpOptions {
    /// The rules to play by
    #[arg(long, value_name = "NAME", default_value = Rules::default().name(), value_parser = rules_by_name())]
    rules: Rules,
    /// The most playouts for one move [default: those of the top level, or as many as a clock allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    /// Play as one of the window's opponents, the weakest being 1
    #[arg(long, value_name = "N", conflicts_with = "playouts", value_parser = level)]
    level: Option<Level>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Makes play repeat exactly, on one thread and without a clock
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn level(text: &str) -> Result<Level, String> {
    let level = text.parse().ok().and_then(Level::from_number);
    level.ok_or_else(|| format!("not a number from 1 to {}", Level::ALL.len()))
}

/// The parser of a `--rules` option.
pub fn rules_by_name() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.map(Rules::name))
        .try_map(|name| Rules::from_name(&name).ok_or("unknown rules"))
}

/// Serves the classic engine until `quit` or the end of the input.
pub fn run(options: GtpOptions) -> Outcome {
    let GtpOptions { rules, playouts, level, threads, seed } = options;
    let threads = threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    let threads = threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let factory = Factory { threads, ..Factory::default() };
    let strength = playouts.map(|playouts| Effort::Playouts(playouts).into()).or(level.map(Into::into));
    let seed = seed.unwrap_or_else(rand::random);
    let engine = Box::new(move |is_timed| {
        let usual = if is_timed { Effort::UntilStopped.into() } else { Level::Strongest.into() };
        factory.classic(strength.unwrap_or(usual), seed)
    });
    Ok(Server::new(rules, engine).serve(io::stdin().lock(), io::stdout())?)
}
