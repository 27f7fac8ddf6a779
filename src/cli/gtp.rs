//! `parlour gtp`: speak the Go Text Protocol on standard input and output.

use std::io;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;

use super::Outcome;
use super::engine_options::EngineOptions;
use crate::games::go::engine::SearchOptions;
use crate::games::go::engine::neural::{Evaluator, HumanStyle, Ranked};
use crate::games::go::{Rank, Rules};
use crate::gtp::{EngineRequest, Parameters, Server};

const RANKS: RangeInclusive<Rank> = Ranked::WEAKEST..=Ranked::STRONGEST;

/// The rules and the strength of the engine that `parlour gtp` serves.
#[derive(clap::Args)]
pub struct GtpOptions {
    /// The rules to play by
    #[arg(long, value_name = "NAME", default_value = Rules::default().name(), value_parser = rules_by_name())]
    rules: Rules,
    /// The most new visits for one move, beyond those kept from earlier moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    #[arg(long, value_name = "N", help = level_help(), value_parser = level)]
    #[arg(conflicts_with_all = ["playouts", "network", "visits"])]
    level: Option<Rank>,
    /// Play at about this rank, from 25k to 6d, or from 20k to 9d with --human-network
    #[arg(long, conflicts_with_all = ["playouts", "level", "network", "visits"], value_parser = rank)]
    rank: Option<Rank>,
    #[command(flatten)]
    engine: EngineOptions,
    /// The most visits for one move [default: 500, or as many as a clock or --playouts allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// What the `name` command answers. Lizzie shows the score only for an engine that says KataGo
    #[arg(long, value_name = "TEXT", value_parser = one_line)]
    name: Option<String>,
}

fn one_line(text: &str) -> Result<String, &'static str> {
    if text.contains(char::is_control) { Err("a name must be one line of text") } else { Ok(text.into()) }
}

fn level_help() -> String {
    let ranks = Ranked::LEVELS.map(|rank| rank.to_string());
    format!("Play at one of these ranks, counted from 1: {}", ranks.join(", "))
}

fn level(text: &str) -> Result<Rank, String> {
    let rank = text.parse().ok().and_then(|level: usize| Ranked::LEVELS.get(level.checked_sub(1)?));
    rank.copied().ok_or_else(|| format!("not a number from 1 to {}", Ranked::LEVELS.len()))
}

fn rank(text: &str) -> Result<Rank, String> {
    Rank::from_name(text).ok_or_else(|| not_among(&RANKS))
}

fn not_among(ranks: &RangeInclusive<Rank>) -> String {
    format!("not a rank from {} to {}", ranks.start(), ranks.end())
}

/// Exits as for any other mistake on the command line, unless the rank suits the network that is to play it.
fn check_rank(rank: Option<Rank>, is_human_style: bool) {
    let ranks = if is_human_style { HumanStyle::WEAKEST..=HumanStyle::STRONGEST } else { RANKS };
    let complaint = match rank {
        None if is_human_style => "--human-network needs a --rank to play at".into(),
        Some(rank) if !ranks.contains(&rank) => {
            format!("invalid value '{rank}' for '--rank': {}", not_among(&ranks))
        }
        _ => return,
    };
    clap::Error::raw(ErrorKind::ValueValidation, complaint + "\n").exit()
}

/// The parser of a `--rules` option.
pub fn rules_by_name() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.map(Rules::name))
        .try_map(|name| Rules::from_name(&name).ok_or("unknown rules"))
}

/// Serves an engine until `quit` or the end of the input.
pub fn run(options: GtpOptions) -> Outcome {
    let GtpOptions { rules, playouts, level, rank, engine, visits, name } = options;
    let rank = rank.or(level);
    check_rank(rank, engine.human_network.is_some());
    let engines = engine.load()?;
    let evaluator = Evaluator::new(engines.factory.place_lightly(&engines.network));
    let human =
        engines.human.as_ref().map(|file| Evaluator::imitating(engines.factory.place_lightly(file), rank));
    // Only someone who names a network needs to be told which one is playing.
    let name = name.or((!engines.is_network_named).then(|| "Parlour".into()));
    let search = SearchOptions { most_new_visits: playouts.unwrap_or(u32::MAX), ..SearchOptions::default() };
    let parameters = Parameters { most_visits: visits, most_time: None, threads: engines.threads(), search };
    let start = Box::new(move |request: EngineRequest| {
        let engines = engines.restarted(request.restarts, request.threads);
        match rank {
            Some(rank) => engines.start_ranked(rank),
            None => engines.start(request.effort),
        }
    });
    let mut server = Server::new(rules, parameters, start, evaluator);
    (server.name, server.human) = (name, human);
    Ok(server.serve(io::stdin().lock(), io::stdout())?)
}
