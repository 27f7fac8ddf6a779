//! Holds `parlour network bench` to its targets on a graphics card, beside KataGo.
//!
//! The arguments are network files. `PARLOUR_KATAGO` is the path of a KataGo that is built for the card.

mod targets;

use std::ffi::OsStr;
use std::process::{Command, ExitCode};
use std::{env, fs};

use serde_json::Value;
use targets::Targets;

const AGREEMENT: [(&str, f64); 4] =
    [("win_rate", 0.02), ("policy", 0.02), ("lead", 0.5), ("ownership", 0.05)];
/// Visits a second on an H100, by a part of the file's name.
const ON_AN_H100: [(&str, f64); 2] = [("b10c384h6nbttflrs", 2000.0), ("b10c128", 8000.0)];
const KATAGO_CONFIG: &str = "rules = chinese
numSearchThreads = 1
logAllGTPCommunication = false
logSearchInfo = false
logToStderr = false
";

fn main() -> ExitCode {
    Targets::run(|targets| {
        env::args_os()
            .skip(1)
            .filter(|argument| argument != "--bench")
            .for_each(|file| measure(targets, &file));
    })
}

fn measure(targets: &mut Targets, file: &OsStr) {
    let devices =
        output(Command::new(env!("CARGO_BIN_EXE_parlour")).args(["network", "bench", "--json"]).arg(file));
    let card = &serde_json::from_str::<Value>(&devices).unwrap()[1];
    let rate = card["visits_per_second"].as_f64().unwrap_or_else(|| panic!("no card ran it: {card}"));
    println!("{} on {}: {rate} visits a second", file.display(), card["name"]);
    for (figure, most) in AGREEMENT {
        let difference = card["difference"][figure].as_f64().unwrap();
        targets.check(format!("  {figure} differs by {difference:.4}"), difference <= most);
    }
    let target = ON_AN_H100.iter().find(|(name, _)| file.to_string_lossy().contains(name));
    if let Some((_, least)) = target.filter(|_| card["name"].to_string().contains("H100")) {
        targets.check(format!("  against {least} for this card"), rate >= *least);
    }
    if let Some(katago) = env::var_os("PARLOUR_KATAGO") {
        let theirs = katagos_rate(&katago, file, (1.5 * rate).max(100.0) as u32);
        targets.check(format!("  KataGo: {theirs}"), rate > theirs);
    }
}

/// The best over several numbers of threads, in searches of as many visits as ours had.
fn katagos_rate(katago: &OsStr, file: &OsStr, visits: u32) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("bench.cfg");
    fs::write(&config, KATAGO_CONFIG).unwrap();
    let mut benchmark = Command::new(katago);
    benchmark.args(["benchmark", "-t", "16,32,64,128", "-n", "3", "-v", &visits.to_string(), "-config"]);
    let text = output(benchmark.arg(config).arg("-model").arg(file));
    let finished = text.split("3 / 3 positions, visits/s = ").skip(1);
    finished.filter_map(|rest| rest.split(' ').next()?.parse().ok()).reduce(f64::max).expect(&text)
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
