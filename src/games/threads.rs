//! Sharing numbered jobs among threads.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{iter, thread};

/// The system is asked only once, since on Linux that reads several files.
pub fn cores() -> NonZeroUsize {
    static CORES: LazyLock<NonZeroUsize> =
        LazyLock::new(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    *CORES
}

/// Runs `work` on each thread, with that thread's share of the numbers below `jobs`.
pub fn share<T: Send>(
    jobs: u64,
    threads: NonZeroUsize,
    work: impl Fn(&mut dyn Iterator<Item = u64>) -> T + Sync,
) -> Vec<T> {
    let next = AtomicU64::new(0);
    let work = || {
        work(&mut iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&job| job < jobs))
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others take over its share.
        let others: Vec<_> = (1..jobs.min(threads.get() as u64))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        others.into_iter().map(|other| other.join().expect("a job does not panic")).chain([own]).collect()
    })
}

/// The result of each job, in order, worked out on every core.
pub fn each<T: Send>(jobs: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let shares = share(jobs, cores(), |mine| Vec::from_iter(mine.map(|job| (job, work(job)))));
    let mut results = Vec::from_iter(shares.into_iter().flatten());
    results.sort_by_key(|&(job, _)| job);
    results.into_iter().map(|(_, result)| result).collect()
}
