//! Times networks beside KataGo, by the processor time and the memory that Linux reports for each program.
//!
//! The arguments are network files, or else `PARLOUR_KATAGO_NETWORK` is one. `PARLOUR_KATAGO` is KataGo's path.

mod targets;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::{env, process};

use fearless_simd::{Level, dispatch, prelude::*};
use parlour::internals::go::engine::neural::{Inputs, Network, Outputs, Scratch};
use targets::Targets;

const SPEED_UP: f64 = 3.0;
const ROUNDS: usize = 7;
/// The processor time that each program gets in a round, at least.
const SECONDS: f64 = 0.5;
const OPENING: [&str; 12] = ["Q16", "D4", "Q3", "D16", "R5", "F17", "C3", "D3", "C4", "C5", "B5", "C6"];

/// One thread, and tables so small that its memory is the network's alone.
const KATAGO_CONFIG: &str = "rules = chinese
numSearchThreads = 1
numEigenThreadsPerModel = 1
nnCacheSizePowerOfTwo = 10
nnMutexPoolSizePowerOfTwo = 8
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
    fs::write(&config, KATAGO_CONFIG).unwrap();
    let mut ours =
        Engine::start(Command::new(env!("CARGO_BIN_EXE_parlour")).args(["gtp", "--network"]).arg(file));
    let mut theirs =
        Engine::start(Command::new(katago).args(["gtp", "-model"]).arg(file).arg("-config").arg(config));
    let [load, their_load] = [&ours, &theirs].map(|engine| engine.load);
    targets.check(format!("  load: {load:.2} s, KataGo {their_load:.2} s"), load <= their_load);

    // A machine's speed drifts, so only neighbours are compared.
    let rounds = [(); ROUNDS].map(|()| [ours.rate(), theirs.rate(), peak()]);
    let spread = |figure: &dyn Fn([f64; 3]) -> f64| {
        let mut all = rounds.map(figure);
        all.sort_by(f64::total_cmp);
        (all[ROUNDS / 2], all[0], all[ROUNDS - 1])
    };
    let [rate, their_rate, peak] = [0, 1, 2].map(|figure| spread(&|round| round[figure]).0);
    println!("  evaluations a second: {rate:.1}, KataGo {their_rate:.1}");
    let (ratio, least, most) = spread(&|[ours, theirs, _]| ours / theirs);
    targets.check(format!("  over KataGo: {ratio:.2} ({least:.2} to {most:.2})"), ratio >= SPEED_UP);
    let (share, ..) = spread(&|[ours, _, peak]| 100.0 * ours * multiply_adds / peak);
    println!(
        "  multiply-adds: {:.0} million each, {share:.0}% of the f32 peak of {:.1} billion a second",
        multiply_adds / 1e6,
        peak / 1e9
    );

    let [memory, their_memory] = [&ours, &theirs].map(Engine::peak_megabytes);
    targets.check(format!("  peak memory: {memory} MB, KataGo {their_memory} MB"), memory <= their_memory);
}

/// A network's name, and its multiply-adds on 19×19.
fn work(file: &Path) -> (String, f64) {
    let network = Network::read(BufReader::new(File::open(file).unwrap())).unwrap();
    let inputs = Inputs { width: 19, height: 19, spatial: vec![[0.0; _]; 361], ..Inputs::default() };
    let mut scratch = Scratch::default();
    network.run(&inputs, &mut scratch, &mut Outputs::default());
    (network.name().into(), scratch.multiply_adds() as f64)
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

    fn ask(&mut self, command: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{command}").unwrap();
        let mut answer = String::new();
        while !answer.ends_with("\n\n") {
            assert!(self.answers.read_line(&mut answer).unwrap() > 0, "the engine ended at “{command}”");
        }
        assert!(answer.trim_start().starts_with('='), "{command}: {answer}");
    }

    /// Neither program answers `kata-raw-nn` from a cache.
    fn rate(&mut self) -> f64 {
        rate(self.child.id(), || self.ask("kata-raw-nn 0"))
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
