//! `parlour gtp`: speak the Go Text Protocol on standard input and output.

use std::io;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Outcome;
use super::engine_options::EngineOptions;
use crate::games::go::engine::neural::{Evaluator, Ranked};
use crate::games::go::engine::{Effort, EngineId, Level};
use crate::games::go::{Rank, Rules};
use crate::gtp::{EngineRequest, Server};

/// The rules and the strength of the engine that `parlour gtp` serves.
#[derive(clap::Args)]
pub struct GtpOptions {
    /// The rules to play by
    #[arg(long, value_name = "NAME", default_value = Rules::default().name(), value_parser = rules_by_name())]
    rules: Rules,
    /// Use the classic engine, with at most so many playouts for one move
    #[arg(long, value_name = "N", conflicts_with = "network", value_parser = clap::value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    /// Play as one of the window's opponents, the weakest being 1
    #[arg(long, value_name = "N", conflicts_with_all = ["playouts", "network"], value_parser = level)]
    level: Option<Level>,
    /// Play at about this rank, from 25k to 6d
    #[arg(long, conflicts_with_all = ["playouts", "level", "network", "visits"], value_parser = rank)]
    rank: Option<Rank>,
    #[command(flatten)]
    engine: EngineOptions,
    /// The most visits for one move of the neural engine [default: 500, or as many as a clock allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with_all = ["playouts", "level"])]
    visits: Option<u32>,
    /// What the `name` command answers. Lizzie shows the score only for an engine that says KataGo
    #[arg(long, value_name = "TEXT", value_parser = one_line)]
    name: Option<String>,
}

fn one_line(text: &str) -> Result<String, &'static str> {
    if text.contains(char::is_control) { Err("a name must be one line of text") } else { Ok(text.into()) }
}

fn level(text: &str) -> Result<Level, String> {
    let level = text.parse().ok().and_then(Level::from_number);
    level.ok_or_else(|| format!("not a number from 1 to {}", Level::ALL.len()))
}

fn rank(text: &str) -> Result<Rank, String> {
    let rank = Rank::from_name(text).filter(|rank| (Ranked::WEAKEST..=Ranked::STRONGEST).contains(rank));
    rank.ok_or_else(|| format!("not a rank from {} to {}", Ranked::WEAKEST, Ranked::STRONGEST))
}

/// The parser of a `--rules` option.
pub fn rules_by_name() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.map(Rules::name))
        .try_map(|name| Rules::from_name(&name).ok_or("unknown rules"))
}

/// Serves an engine until `quit` or the end of the input.
pub fn run(options: GtpOptions) -> Outcome {
    let GtpOptions { rules, playouts, level, rank, engine, visits, name } = options;
    let strength = playouts.map(|playouts| Effort::Playouts(playouts).into()).or(level.map(Into::into));
    let mut engines = engine.load(strength.is_some())?;
    engines.rank = rank;
    let evaluator = engines.network.as_ref().map(|file| Evaluator::new(file.network.clone()));
    // Scripts know the default engine by this name, whichever engine that is.
    let name = name.or((!engines.is_network_named).then(|| EngineId::CLASSIC_NAME.into()));
    let threads = engines.threads();
    let start = Box::new(move |size, request: EngineRequest| {
        let usual = if request.is_timed { Effort::UntilStopped.into() } else { Level::Strongest.into() };
        let engines = engines.restarted(request.restarts, request.threads);
        engines.start(size, request.visits, strength.unwrap_or(usual))
    });
    let mut server = Server::new(rules, visits, threads, start, evaluator);
    server.name = name;
    Ok(server.serve(io::stdin().lock(), io::stdout())?)
}
