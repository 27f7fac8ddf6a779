//! Measures how often KataGo agrees with the built-in engine's review: see `docs/go-review.md`.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Parser;
use parlour::internals::go::engine::{Analyst, Classic, Effort, Stop};
use parlour::internals::go::review::{Depth, Judge, Loss, Mistake, Review, examine};
use parlour::internals::go::session::Session;
use parlour::internals::gtp::EngineSpec;
use parlour::internals::{open_record, save_record};

#[derive(Parser)]
struct Arguments {
    katago: PathBuf,
    network: PathBuf,
    /// KataGo's, for each position
    #[arg(long, default_value_t = 40)]
    visits: u32,
    /// Each review is saved beside its record, and not made again
    #[arg(required = true)]
    records: Vec<PathBuf>,
}

fn review(
    record: &Path,
    ending: &str,
    analyst: &mut dyn Analyst,
    effort: Effort,
) -> Result<Review, Box<dyn Error>> {
    let saved = record.with_extension(ending);
    let mut session = Session::open(open_record(if saved.exists() { &saved } else { record })?);
    examine(&session.record().clone(), session.node(), analyst, effort, &Stop::default(), |finding| {
        session.add_finding(&finding);
    })?;
    save_record(&saved, &session.to_sgf())?;
    Ok(session.review())
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { katago, network, visits, records } = Arguments::parse();
    let folder = tempfile::tempdir()?;
    let mut katago =
        EngineSpec::KataGo { program: katago, network }.start(folder.path(), &Stop::default())?;
    let mut verdicts = Vec::new();
    for record in &records {
        let mut classic = Classic::new(Effort::UntilStopped, NonZeroUsize::MIN, 1);
        let effort = Judge::of(&classic).effort(Depth::Usual);
        let ours = review(record, "parlour", &mut classic, effort)?;
        let theirs = review(record, "katago", &mut katago, Effort::Playouts(visits))?;
        let mistakes = ours.mistakes();
        for position in ours.positions.iter().filter(|position| position.played.is_some()) {
            let is_here = |mistake: &Mistake| mistake.after == position.node;
            let loss = theirs.disagreements().find(is_here).map(|mistake| mistake.loss);
            verdicts.push((mistakes.iter().any(is_here), loss));
        }
    }
    let is_bad = |loss: Loss| loss.win_rate >= 0.1 || loss.points >= Some(2.0);
    let is_blunder = |loss: Loss| loss.win_rate >= 0.3;
    let is_costly = |loss: Loss| loss.points >= Some(10.0);
    let all = || verdicts.iter().map(|&(_, loss)| loss);
    let called = || verdicts.iter().filter(|&&(is_called, _)| is_called).map(|&(_, loss)| loss);
    let count = |losses: &mut dyn Iterator<Item = Option<Loss>>, test: fn(Loss) -> bool| {
        losses.flatten().filter(|&loss| test(loss)).count()
    };
    println!("{} moves, of which KataGo finds {} bad", all().count(), count(&mut all(), is_bad));
    println!(
        "{} called mistakes, of which KataGo finds {} bad",
        called().count(),
        count(&mut called(), is_bad)
    );
    println!(
        "{} blunders, of which {} are called",
        count(&mut all(), is_blunder),
        count(&mut called(), is_blunder)
    );
    println!(
        "{} lose 10 points, of which {} are called",
        count(&mut all(), is_costly),
        count(&mut called(), is_costly)
    );
    Ok(())
}
