//! Times networks beside KataGo, with the processor time and the memory that Linux reports for each program.
//!
//! The arguments are network files, or else `PARLOUR_KATAGO_NETWORK` is one. `PARLOUR_KATAGO` is KataGo's path.

mod targets;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, process};

use fearless_simd::{Level, dispatch, prelude::*};
use parlour::internals::go::engine::neural::Network;
use targets::Targets;

const SPEED_UP: f64 = 3.0;
const TWO_THREADS: f64 = 1.8;
const ROUNDS: usize = 7;
/// The processor time that each program gets in a round, at least.
const SECONDS: f64 = 0.5;
const SEARCHES: usize = 5;
/// The moves between one searched position and the next, which are too many for a tree to be kept.
const MOVES_APART: usize = 25;
/// The multiply-adds of a search, roughly.
const SEARCH_WORK: f64 = 1e11;
const OPENING: [&str; 12] = ["Q16", "D4", "Q3", "D16", "R5", "F17", "C3", "D3", "C4", "C5", "B5", "C6"];

/// One thread, and a cache of as many evaluations as ours.
const KATAGO_CONFIG: &str = "rules = chinese
numSearchThreads = 1
numEigenThreadsPerModel = 1
nnCacheSizePowerOfTwo = 14
nnMutexPoolSizePowerOfTwo = 8
allowResignation = false
resignThreshold = -1
logAllGTPCommunication = false
logSearchInfo = false
logToStderr = false
";

fn main() -> ExitCode {
    Targets::run(|targets| {
        let katago =
            PathBuf::from(env::var_os("PARLOUR_KATAGO").expect("PARLOUR_KATAGO must be KataGo's path"));
        let mut files: Vec<_> = env::args_os().skip(1).filter(|argument| argument != "--bench").collect();
        if files.is_empty() {
            files.push(env::var_os("PARLOUR_KATAGO_NETWORK").expect("name a network file"));
        }
        for file in files {
            measure(targets, &katago, Path::new(&file));
        }
    })
}

fn measure(targets: &mut Targets, katago: &Path, file: &Path) {
    let (name, multiply_adds) = work(file);
    println!("{name}");
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("gtp.cfg");
    let visits = (SEARCH_WORK / multiply_adds).max(32.0) as u32;
    fs::write(&config, format!("{KATAGO_CONFIG}maxVisits = {visits}\n")).unwrap();
    let parlour = |visits: u32, threads: u32| {
        let options = format!("gtp --rules chinese --seed 1 --visits {visits} --threads {threads} --network");
        Engine::start(Command::new(env!("CARGO_BIN_EXE_parlour")).args(options.split(' ')).arg(file))
    };
    let mut ours = parlour(visits, 1);
    let mut theirs =
        Engine::start(Command::new(katago).args(["gtp", "-model"]).arg(file).arg("-config").arg(config));
    let [load, their_load] = [&ours, &theirs].map(|engine| engine.load);
    targets.check(format!("  load: {load:.2} s, KataGo {their_load:.2} s"), load <= their_load);

    // A machine's speed drifts, so only neighbours are compared.
    let rounds = [(); ROUNDS].map(|()| [ours.rate(), theirs.rate(), peak()]);
    let [rate, their_rate, peak] = [0, 1, 2].map(|figure| spread(rounds.map(|round| round[figure])).0);
    println!("  evaluations a second: {rate:.1}, KataGo {their_rate:.1}");
    let (share, ..) = spread(rounds.map(|[ours, _, peak]| 100.0 * ours * multiply_adds / peak));
    println!(
        "  multiply-adds: {:.0} million each, {share:.0}% of the f32 peak of {:.1} billion a second",
        multiply_adds / 1e6,
        peak / 1e9
    );

    let (mut policy, mut on_two) = (parlour(1, 1), parlour(visits, 2));
    let mut colours = ["B", "W"].into_iter().cycle().peekable();
    let searches = [(); SEARCHES].map(|()| {
        let mut engines = [&mut ours, &mut theirs, &mut on_two];
        for colour in colours.by_ref().take(MOVES_APART) {
            let point = policy.ask(&format!("genmove {colour}"));
            engines.iter_mut().for_each(|engine| drop(engine.ask(&format!("play {colour} {point}"))));
        }
        engines.map(|engine| f64::from(visits) / engine.search(colours.peek().unwrap()))
    });
    let [rate, their_rate] = [0, 1].map(|figure| spread(searches.map(|search| search[figure])).0);
    println!("  visits a second, in searches of {visits}: {rate:.1}, KataGo {their_rate:.1}");
    for (label, [over, under], target) in
        [("over KataGo", [0, 1], SPEED_UP), ("two threads over one", [2, 0], TWO_THREADS)]
    {
        let (ratio, least, most) = spread(searches.map(|search| search[over] / search[under]));
        targets.check(format!("  {label}: {ratio:.2} ({least:.2} to {most:.2})"), ratio >= target);
    }

    let [memory, their_memory] = [&ours, &theirs].map(Engine::peak_megabytes);
    targets.check(format!("  peak memory: {memory} MB, KataGo {their_memory} MB"), memory <= their_memory);
}

/// The median, the least and the most.
fn spread<const N: usize>(mut figures: [f64; N]) -> (f64, f64, f64) {
    figures.sort_by(f64::total_cmp);
    (figures[N / 2], figures[0], figures[N - 1])
}

/// A network's name, and its multiply-adds on 19×19.
fn work(file: &Path) -> (String, f64) {
    let network = Network::read(BufReader::new(File::open(file).unwrap())).unwrap();
    (network.name().into(), network.multiply_adds() as f64)
}

/// The processor time of all of a process's threads.
fn seconds(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let statistics =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    statistics.map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
}

/// How often `step` runs in a second of the process's time.
fn rate(process: u32, mut step: impl FnMut()) -> f64 {
    let (start, mut steps) = (seconds(process), 0.0);
    while seconds(process) - start < SECONDS {
        step();
        steps += 1.0;
    }
    steps / (seconds(process) - start)
}

/// The core's `f32` multiply-adds a second, with its widest vectors and nothing else to do.
fn peak() -> f64 {
    const CHAINS: usize = 12;
    const STEPS: usize = 1 << 21;

    #[inline(always)]
    fn spin<S: Simd>(simd: S) -> usize {
        let factor = black_box(S::f32s::splat(simd, 0.5));
        let mut sums = black_box([factor; CHAINS]);
        for _ in 0..STEPS {
            for sum in &mut sums {
                *sum = sum.mul_add(factor, factor);
            }
        }
        black_box(sums);
        S::f32s::LEN
    }

    let mut lanes = 0;
    rate(process::id(), || lanes = dispatch!(Level::new(), simd => spin(simd)))
        * (lanes * CHAINS * STEPS) as f64
}

/// A GTP engine with an opening on its 19×19 board.
struct Engine {
    child: Child,
    answers: BufReader<ChildStdout>,
    /// The processor time up to its first answer.
    load: f64,
}

impl Engine {
    fn start(command: &mut Command) -> Engine {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut engine = Engine { answers: BufReader::new(child.stdout.take().unwrap()), child, load: 0.0 };
        engine.ask("boardsize 19");
        engine.load = seconds(engine.child.id());
        for (colour, point) in ["B", "W"].iter().cycle().zip(OPENING) {
            engine.ask(&format!("play {colour} {point}"));
        }
        engine.ask("kata-raw-nn 0");
        engine
    }

    fn ask(&mut self, command: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{command}").unwrap();
        let mut answer = String::new();
        while !answer.ends_with("\n\n") {
            assert!(self.answers.read_line(&mut answer).unwrap() > 0, "the engine ended at “{command}”");
        }
        answer.trim().strip_prefix('=').unwrap_or_else(|| panic!("{command}: {answer}")).trim().into()
    }

    /// The seconds, by the clock, that it takes to choose a move.
    fn search(&mut self, colour: &str) -> f64 {
        let start = Instant::now();
        self.ask(&format!("genmove {colour}"));
        let seconds = start.elapsed().as_secs_f64();
        self.ask("undo");
        seconds
    }

    /// Neither program answers `kata-raw-nn` from a cache.
    fn rate(&mut self) -> f64 {
        rate(self.child.id(), || drop(self.ask("kata-raw-nn 0")))
    }

    fn peak_megabytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let kilobytes = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1).unwrap();
        kilobytes.parse::<u64>().unwrap() / 1024
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Waiting closes its input, on which it ends.
        self.child.wait().unwrap();
    }
}
