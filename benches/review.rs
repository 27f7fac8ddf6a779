//! Scores and times `parlour review` on games that a stronger network has judged. It needs a quiet machine.
//!
//! The argument is a folder. Beside each `NAME.sgf` is `NAME.json`, an array with Black's `lead` before the first move
//! and after each.

mod targets;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use serde::Deserialize;
use targets::Targets;

/// A moment is borne out if its move loses so many points by the reference.
const REAL_LOSS: f32 = 3.0;
const TIME: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
struct Position {
    lead: f32,
}

#[derive(Deserialize)]
struct Review {
    moments: Vec<Moment>,
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Moment {
    colour: String,
    first: usize,
    last: usize,
    #[serde(rename = "move")]
    number: usize,
    kind: String,
}

#[derive(Deserialize)]
struct Move {
    number: usize,
    colour: String,
}

/// One answer for each moment, or each side.
#[derive(Default)]
struct Scores {
    borne_out: Vec<bool>,
    explained: Vec<bool>,
    costliest_found: Vec<bool>,
}

impl Scores {
    fn add(&mut self, review: &Review, reference: &[Position]) {
        let loss = |colour: &str, number: usize| {
            let fall = reference[number - 1].lead - reference[number].lead;
            if colour == "black" { fall } else { -fall }
        };
        for moment in &review.moments {
            self.borne_out.push(loss(&moment.colour, moment.number) >= REAL_LOSS);
            self.explained.push(moment.kind != "other");
        }
        for side in ["black", "white"] {
            let own = review.moves.iter().filter(|one| one.colour == side).map(|one| one.number);
            let costliest = own.max_by(|&one, &other| loss(side, one).total_cmp(&loss(side, other))).unwrap();
            let has_it =
                |moment: &Moment| moment.colour == side && (moment.first..=moment.last).contains(&costliest);
            self.costliest_found.push(review.moments.iter().any(has_it));
        }
    }
}

fn main() -> ExitCode {
    Targets::run(measure)
}

fn measure(targets: &mut Targets) {
    let folder = std::env::args().skip(1).find(|argument| argument != "--bench");
    let Some(folder) = folder else {
        return println!("review: skipped, for no folder of judged games was named");
    };
    let (mut scores, mut times) = (Scores::default(), Vec::new());
    for record in glob::glob(&format!("{folder}/*.sgf")).unwrap().map(Result::unwrap) {
        let reference: Vec<_> =
            serde_json::from_slice(&fs::read(record.with_extension("json")).unwrap()).unwrap();
        let began = Instant::now();
        scores.add(&review(&record), &reference);
        times.push(began.elapsed());
    }
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    targets.check(
        format!("{} games: {median:.1?} each, and {longest:.1?} at most", times.len()),
        longest <= TIME,
    );
    for (what, answers, target) in [
        ("moments that the reference bears out", scores.borne_out, 90),
        ("sides whose costliest move is in a moment", scores.costliest_found, 65),
        ("moments with a reason", scores.explained, 85),
    ] {
        let (yes, all) = (answers.iter().filter(|&&answer| answer).count(), answers.len());
        targets.check(format!("{what}: {yes} of {all}"), all > 0 && 100 * yes >= target * all);
    }
}

fn review(record: &Path) -> Review {
    let output =
        Command::new(env!("CARGO_BIN_EXE_parlour")).args(["review", "--json"]).arg(record).output().unwrap();
    let [review] = serde_json::from_slice(&output.stdout).unwrap();
    review
}
