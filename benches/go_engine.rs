//! Times how soon Parlour's engine answers on the largest board. It needs a quiet machine.

mod targets;

use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use parlour::internals::go::engine::{Effort, Engine, Stop};
use parlour::internals::go::{Clock, Game, Rules, Size, TimeControl};
use parlour::internals::{Factory, NetworkFile};
use targets::Targets;

const STOPPING: Duration = Duration::from_millis(100);
const DEAD_STONES: Duration = Duration::from_millis(1500);

fn main() -> ExitCode {
    Targets::run(measure)
}

fn measure(targets: &mut Targets) {
    let time = time_to_stop();
    targets.check(format!("25x25: stops in {time:.1?}"), time <= STOPPING);
    let time = timed(|| engine().dead_stones(&empty(), &Stop::default()));
    targets.check(format!("25x25: dead stones in {time:.1?}"), time <= DEAD_STONES);
}

fn empty() -> Game {
    Game::new(Size::square(Size::MAX).unwrap(), Rules::Chinese, Rules::Chinese.usual_komi(0))
}

fn engine() -> Box<dyn Engine> {
    Factory::default().neural(&NetworkFile::embedded().unwrap(), Effort::UntilStopped, 1)
}

fn timed<T, E: std::fmt::Debug>(work: impl FnOnce() -> Result<T, E>) -> Duration {
    let began = Instant::now();
    work().unwrap();
    began.elapsed()
}

/// The longest of ten waits for a hurried move.
fn time_to_stop() -> Duration {
    let wait = |trial: u64| {
        let (game, clock, stop) = (empty(), Clock::new(TimeControl::None), Stop::default());
        let mut engine = engine();
        thread::scope(|scope| {
            let thinking = scope.spawn(|| engine.choose(&game, &clock, &stop));
            thread::sleep(Duration::from_millis(37 * trial));
            stop.hurry();
            timed(|| thinking.join().unwrap())
        })
    };
    (0..10).map(wait).max().unwrap()
}
