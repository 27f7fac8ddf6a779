//! Times the built-in Go engine against its targets. It needs a quiet machine.

mod targets;

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use parlour::internals::go::engine::{Analyst, Classic, Effort, Player, Stop};
use parlour::internals::go::{Clock, Game, Rules, Size, TimeControl};
use targets::Targets;

const ROUNDS: usize = 7;
const SCALING: f64 = 1.8;
const STOPPING: Duration = Duration::from_millis(100);
const DEAD_STONES: Duration = Duration::from_millis(1500);

fn main() -> ExitCode {
    Targets::run(measure)
}

fn measure(targets: &mut Targets) {
    for (lines, playouts) in [(9, 20_000), (19, 5_000)] {
        // A machine's speed can drift by more than the margin to the target, so only neighbours are compared.
        let rounds = [(); ROUNDS].map(|()| Round::run(lines, playouts));
        let (_, one) = summary(rounds.map(|round| round.alone), 0);
        println!("{lines}x{lines}: playouts a second on one thread: {one}");
        let (_, ceiling) = summary(rounds.map(|round| round.apart / round.alone), 2);
        println!("{lines}x{lines}: two separate searches over one: {ceiling}");
        let (scaling, runs) = summary(rounds.map(|round| round.together / round.alone), 2);
        targets.check(format!("{lines}x{lines}: two threads over one: {runs}"), scaling >= SCALING);
    }
    let time = time_to_stop();
    targets.check(format!("25x25: stops in {time:.1?}"), time <= STOPPING);
    let time = timed(|| engine(1).dead_stones(&empty(Size::MAX), &Stop::default()));
    targets.check(format!("25x25: dead stones in {time:.1?}"), time <= DEAD_STONES);
}

fn empty(lines: u8) -> Game {
    Game::new(Size::square(lines).unwrap(), Rules::Chinese, Rules::Chinese.usual_komi(0))
}

fn engine(threads: usize) -> Classic {
    Classic::new(Effort::UntilStopped, NonZeroUsize::new(threads).unwrap(), 1)
}

fn timed<T, E: std::fmt::Debug>(work: impl FnOnce() -> Result<T, E>) -> Duration {
    let began = Instant::now();
    work().unwrap();
    began.elapsed()
}

/// Playouts a second on the empty board.
#[derive(Clone, Copy)]
struct Round {
    alone: f64,
    /// Two threads in one search.
    together: f64,
    /// Two searches at once that share nothing: the most that this machine can give two threads.
    apart: f64,
}

impl Round {
    fn run(lines: u8, playouts: u32) -> Round {
        let speed = |threads| {
            let (mut engine, effort) = (engine(threads), Effort::Playouts(playouts));
            let time = timed(|| engine.analyse(&empty(lines), effort, &Stop::default(), &mut |_| {}));
            f64::from(playouts) / time.as_secs_f64()
        };
        let (together, alone) = (speed(2), speed(1));
        let apart = thread::scope(|scope| {
            let other = scope.spawn(|| speed(1));
            speed(1) + other.join().unwrap()
        });
        Round { alone, together, apart }
    }
}

/// The median, and a text that gives it and then every run.
fn summary(mut runs: [f64; ROUNDS], decimals: usize) -> (f64, String) {
    let all = runs.map(|run| format!("{run:.decimals$}")).join(" ");
    runs.sort_by(f64::total_cmp);
    let median = runs[ROUNDS / 2];
    (median, format!("{median:.decimals$} (of {all})"))
}

/// The longest of ten waits for a hurried move, on the board where playouts are slowest.
fn time_to_stop() -> Duration {
    let wait = |trial: u64| {
        let (game, clock, stop) = (empty(Size::MAX), Clock::new(TimeControl::None), Stop::default());
        thread::scope(|scope| {
            let thinking = scope.spawn(|| engine(2).choose(&game, &clock, &stop));
            thread::sleep(Duration::from_millis(37 * trial));
            stop.hurry();
            timed(|| thinking.join().unwrap())
        })
    };
    (0..10).map(wait).max().unwrap()
}
