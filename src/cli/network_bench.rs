//! `parlour network bench`: all that there is to measure of a network on each device.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::Outcome;
use crate::engines::{Device, Factory};
use crate::games::go::engine::neural::trial::{Difference, evaluate, positions};
use crate::games::go::engine::neural::{Adapter, Evaluator, Placed};
use crate::games::go::engine::{Effort, EngineError, Stop};
use crate::gtp::with_deadline;
use crate::store::{NetworkFile, NetworkKind};

/// Each of three positions is searched for so long, from an empty tree.
const SEARCH_TIME: Duration = Duration::from_millis(1500);
const MOVES_APART: usize = 14;

/// One device. Its fields are those of `--json`, and `Display` gives the text for people.
#[derive(Serialize)]
struct Figures {
    device: &'static str,
    name: String,
    threads: usize,
    /// On 19×19. It is missing if the device cannot run the network.
    visits_per_second: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    card: Option<CardFigures>,
}

#[derive(Serialize)]
struct CardFigures {
    software: bool,
    f16: bool,
    subgroups: bool,
    batch: usize,
    /// From finding the card to having it ready, with its kernels compiled and its trial passed.
    start_seconds: f64,
    /// The greatest from the processor's evaluations.
    difference: Difference,
}

pub fn run(factory: &Factory, network: &Path, json: bool) -> Outcome {
    let file = factory.load_network(network, NetworkKind::Ordinary)?;
    let processor = Figures {
        device: "cpu",
        name: "Processor".into(),
        threads: factory.threads.get(),
        visits_per_second: Some(visits_per_second(factory, &file)?),
        error: None,
        card: None,
    };
    let card = Adapter::any().map(|adapter| card_figures(factory.clone(), &file, &adapter)).transpose()?;
    let (all, mut out) = (Vec::from_iter([processor].into_iter().chain(card)), io::stdout().lock());
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&all)?)?);
    }
    Ok(all.iter().try_for_each(|figures| writeln!(out, "{figures}"))?)
}

fn card_figures(mut factory: Factory, file: &NetworkFile, adapter: &Adapter) -> Result<Figures, EngineError> {
    factory.device = Device::Gpu;
    let began = Instant::now();
    let placed = factory.place(file);
    let start_seconds = began.elapsed().as_secs_f64();
    let threads = placed.threads(factory.threads.get());
    let mut figures = Figures {
        device: "gpu",
        name: adapter.name(),
        threads,
        visits_per_second: None,
        error: None,
        card: None,
    };
    if let Some(gpu) = placed.gpu() {
        let games = positions(if adapter.is_hardware() { 1 } else { MOVES_APART });
        let [found, expected] = [placed.clone(), Placed::Processor(file.network.clone())]
            .map(|placed| evaluate(&mut Evaluator::new(placed), &games, games.len()));
        figures.card = Some(CardFigures {
            software: !adapter.is_hardware(),
            f16: gpu.extensions.f16,
            subgroups: gpu.extensions.subgroups,
            batch: gpu.pace.batch,
            start_seconds,
            difference: Difference::between(&found, &expected),
        });
        figures.visits_per_second = Some(visits_per_second(&factory, file)?);
    }
    // What was measured after a failure was the processor.
    Ok(match factory.check_device(file) {
        Ok(()) => figures,
        Err(error) => {
            Figures { visits_per_second: None, error: Some(error.to_string()), card: None, ..figures }
        }
    })
}

fn visits_per_second(factory: &Factory, file: &NetworkFile) -> Result<f64, EngineError> {
    let (mut visits, mut time) = (0, Duration::ZERO);
    for game in positions(MOVES_APART) {
        let (mut engine, stop) = (factory.neural(file, Effort::UntilStopped, 1), Stop::default());
        let began = Instant::now();
        visits +=
            with_deadline(Some(SEARCH_TIME), &stop, || engine.report(&game, Effort::UntilStopped, &stop))?
                .visits;
        time += began.elapsed();
    }
    Ok((10.0 * f64::from(visits) / time.as_secs_f64()).round() / 10.0)
}

impl fmt::Display for Figures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Figures { name, threads, visits_per_second, error, card, .. } = self;
        match (visits_per_second, error) {
            (Some(rate), _) => write!(out, "{name}: {rate} visits a second on 19×19, threads: {threads}")?,
            (None, error) => write!(out, "{name}: {}", error.as_deref().unwrap_or_default())?,
        }
        let Some(CardFigures { software, f16, subgroups, batch, start_seconds, difference }) = card else {
            return Ok(());
        };
        let traits = [(software, ", software"), (f16, ", f16"), (subgroups, ", subgroups")];
        let traits = String::from_iter(traits.into_iter().filter(|(has, _)| **has).map(|(_, name)| name));
        let Difference { win_rate, policy, lead, ownership } = difference;
        write!(out, "\n  batches of {batch}{traits}; ready in {start_seconds:.1} s")?;
        write!(
            out,
            "\n  within {win_rate:.4} of the processor's win rate, {policy:.4} of its policy, {lead:.3} of its lead \
             and {ownership:.4} of its ownership"
        )
    }
}
