//! `parlour label`: have a network label Go positions, for a smaller one to learn from.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::engine_options::DeviceOptions;
use super::{Outcome, records};
use crate::engines::NoNetwork;
use crate::games::go::engine::neural::Labeller;
use crate::store::{NetworkFile, ShardError, ShardFolder};

/// The teacher that `parlour label` asks, and the shards that it writes.
#[derive(clap::Args)]
pub struct LabelOptions {
    /// The teacher: one of KataGo's networks
    #[arg(long, value_name = "FILE")]
    network: PathBuf,
    /// A quicker network to play most moves, so that the labels come from more games
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
    /// Also keep the output of the teacher's trunk, which teaches more and takes far more room
    #[arg(long)]
    trunk: bool,
    /// Where to write the shards. Those already there are kept
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// How many shards there are to be in the end
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    shards: u32,
    /// Positions in a shard of 19×19. A smaller board gets more
    #[arg(long, value_name = "N", default_value_t = 4096, value_parser = value_parser!(u16).range(1..))]
    positions: u16,
    /// Gives the same shards on any number of the processor's threads [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    device: DeviceOptions,
    /// Games to start some of the play from: files, folders or zip archives
    #[arg(value_name = "RECORD")]
    records: Vec<PathBuf>,
}

/// Writes the shards that the folder lacks, behind a progress bar.
pub fn run(options: LabelOptions) -> Outcome {
    let LabelOptions { network, player, trunk, out, shards, positions, seed, device, records: paths } =
        options;
    let records = records::final_positions(&paths)?;
    let (factory, seed) = (device.factory(PathBuf::new(), seed.is_some()), seed.unwrap_or(0));
    let teacher = NetworkFile::open(&network)?;
    factory.check_device(&teacher).map_err(NoNetwork::Card)?;
    let teacher = factory.place(&teacher);
    let player = player.as_deref().map(NetworkFile::open).transpose()?.map(|file| file.network);
    let labeller =
        Labeller { teacher, player, records, seed, positions: positions.into(), with_trunk: trunk };
    let folder = ShardFolder::create(&out, seed)?;
    let missing: Vec<_> = (0..shards).filter(|&number| !folder.has(number)).collect();

    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} shards, {eta} left")?;
    let (bar, next) = (ProgressBar::new(missing.len() as u64).with_style(style), AtomicUsize::new(0));
    let work = || -> Result<(), ShardError> {
        while let Some(&number) = missing.get(next.fetch_add(1, Ordering::Relaxed)) {
            // A failure leaves the other threads nothing to take.
            let give_up = |_: &_| next.store(missing.len(), Ordering::Relaxed);
            folder.write(number, &labeller.shard(number)).inspect_err(give_up)?;
            bar.inc(1);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..factory.threads.get()).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })?;
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "Shards written: {} of {shards}", missing.len())?)
}
