//! Times the built-in Go engine against its targets. It needs a quiet machine.

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use parlour::internals::go::engine::{Analyst, BuiltIn, Effort, Player, Stop};
use parlour::internals::go::{Clock, Game, Rules, Size, TimeControl};

const SCALING: f64 = 1.8;
const STOPPING: Duration = Duration::from_millis(100);
const DEAD_STONES: Duration = Duration::from_millis(1500);

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut missed = false;
    let mut judge = |figure: String, is_met: bool| {
        println!("{figure}{}", if is_met { "" } else { "  MISSED" });
        missed |= !is_met;
    };
    for (lines, playouts) in [(9, 30_000), (19, 10_000)] {
        let [one, two] = [1, 2].map(|threads| playouts_a_second(lines, playouts, threads));
        println!("{lines}x{lines}: {one:.0} playouts a second on one thread");
        judge(format!("{lines}x{lines}: two threads give {:.2} times that", two / one), two / one >= SCALING);
    }
    let time = time_to_stop();
    judge(format!("25x25: stops in {time:.1?}"), time <= STOPPING);
    let time = timed(|| engine(1).dead_stones(&empty(Size::MAX), &Stop::default()));
    judge(format!("25x25: dead stones in {time:.1?}"), time <= DEAD_STONES);
    if missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn empty(lines: u8) -> Game {
    Game::new(Size::square(lines).unwrap(), Rules::Chinese, Rules::Chinese.usual_komi(0))
}

fn engine(threads: usize) -> BuiltIn {
    BuiltIn::new(Effort::UntilStopped, NonZeroUsize::new(threads).unwrap(), 1)
}

fn timed<T, E: std::fmt::Debug>(work: impl FnOnce() -> Result<T, E>) -> Duration {
    let began = Instant::now();
    work().unwrap();
    began.elapsed()
}

/// The best of three searches of the empty board.
fn playouts_a_second(lines: u8, playouts: u32, threads: usize) -> f64 {
    let search = |_| {
        let (mut engine, effort) = (engine(threads), Effort::Playouts(playouts));
        timed(|| engine.analyse(&empty(lines), effort, &Stop::default(), &mut |_| {}))
    };
    f64::from(playouts) / (0..3).map(search).min().unwrap().as_secs_f64()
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
