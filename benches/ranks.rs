//! Compares the ranks' mistakes on 19×19 with those of people near each rank, by one judge.
//!
//! The arguments are the judge's network, a folder of people's games, a folder of ours, and optionally the judge's
//! visits (1). Both folders have a subfolder for each rank, such as `12k`, with one game to an SGF file. Where ours
//! has none, the rank first plays itself to fill it.

mod targets;

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use parlour::internals::go::record::{Collection, Field};
use parlour::internals::go::{Colour, Point, Rank, Size};
use serde::Deserialize;
use targets::Targets;

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
const GAMES: &str = "30";
/// A player counts as near a rank if the record gives them one within so many of it.
const NEAR: f32 = 3.0;

const PHASES: [(&str, RangeInclusive<usize>); 3] =
    [("opening", 1..=30), ("middle game", 31..=150), ("endgame", 151..=usize::MAX)];
/// A rank's mean loss, as a multiple of people's.
const RATIOS: RangeInclusive<f32> = 0.7..=2.0;

/// A fight is under way if the best move is within so many lines of one of the last two stones.
const UNDER_WAY: u8 = 2;
/// A move leaves it if it is over so many lines from the best one, and loses so many points.
const AWAY: u8 = 3;
const COSTLY: f32 = 5.0;
/// A fight that is left for so many of a player's turns running has been abandoned.
const ABANDONED: usize = 3;

#[derive(Deserialize)]
struct Review {
    file: PathBuf,
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Move {
    number: usize,
    colour: String,
    point: String,
    best: Option<String>,
    loss: Option<f32>,
}

/// A stone that was played, and judged.
struct Turn {
    number: usize,
    /// A gain counts as no loss. It is the judge's own error, which in the opening is as large as a dan player's.
    loss: f32,
    /// The best move, if this one was far from it and costly.
    missed: Option<Point>,
    is_in_fight: bool,
}

/// The turns of each player of each game.
struct Sides(Vec<Vec<Turn>>);

impl Sides {
    fn mean_loss(&self, phase: &RangeInclusive<usize>) -> f32 {
        let turns = || self.0.iter().flatten().filter(|turn| phase.contains(&turn.number));
        turns().map(|turn| turn.loss).sum::<f32>() / turns().count() as f32
    }

    fn describe_fights(&self) -> String {
        let absences: Vec<_> = self.0.iter().flat_map(|turns| absences(turns)).collect();
        let in_thousand = |count: usize| 1000.0 * count as f32 / self.0.iter().flatten().count() as f32;
        format!(
            "leave {:.1} fights in 1,000 moves, {:.1} for {ABANDONED} turns or more, and none for over {}",
            in_thousand(absences.len()),
            in_thousand(absences.iter().filter(|&&turns| turns >= ABANDONED).count()),
            absences.iter().max().unwrap_or(&0),
        )
    }
}

/// For each fight that a player left, the turns for which they stayed away at a cost.
fn absences(mut turns: &[Turn]) -> Vec<usize> {
    let mut absences = Vec::new();
    while let Some(first) = turns.first() {
        let length = first.missed.filter(|_| first.is_in_fight).map(|fight| {
            let stays_away = |turn: &&Turn| turn.missed.is_some_and(|best| best.lines_to(fight) <= AWAY);
            turns.iter().take_while(stays_away).count()
        });
        absences.extend(length);
        turns = &turns[length.unwrap_or(1)..];
    }
    absences
}

fn main() -> ExitCode {
    Targets::run(measure)
}

fn measure(targets: &mut Targets) {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [network, people, ours, visits @ ..] = &arguments[..] else {
        return println!(
            "ranks: skipped, for it needs a network, a folder of people's games and one for ours"
        );
    };
    let visits = visits.first().map_or("1", String::as_str);
    let folder_of = |root: &str, rank: Rank| Path::new(root).join(rank.to_string());
    let ranks: Vec<_> = Rank::all().filter(|&rank| folder_of(people, rank).is_dir()).collect();
    targets.check(format!("{} ranks with people's games", ranks.len()), !ranks.is_empty());
    for rank in ranks {
        let [people, ours] = [people, ours].map(|root| folder_of(root, rank));
        if !ours.exists() {
            play_itself(rank, &ours);
        }
        let is_near =
            |given: Option<Rank>| given.is_some_and(|given| (given.rating() - rank.rating()).abs() <= NEAR);
        let people = judge(&people, network, visits, is_near);
        let ours = judge(&ours, network, visits, |_| true);
        println!("{rank}: {} sides of ours, and {} of people's", ours.0.len(), people.0.len());
        for (name, phase) in PHASES {
            let [ours, people] = [&ours, &people].map(|sides| sides.mean_loss(&phase));
            let ratio = ours / people;
            targets.check(
                format!("  {name}: loses {ours:.2} a move against {people:.2}, or {ratio:.2} times as much"),
                RATIOS.contains(&ratio),
            );
        }
        println!("  ours {}\n  people {}", ours.describe_fights(), people.describe_fights());
    }
}

fn play_itself(rank: Rank, folder: &Path) {
    let engines = ["1", "2"]
        .map(|seed| shlex::try_join([PARLOUR, "gtp", "--rank", &rank.to_string(), "--seed", seed]).unwrap());
    run(Command::new(PARLOUR).arg("match").args(engines).args(["--games", GAMES, "--folder"]).arg(folder));
}

/// The sides on 19×19 whose recorded rank `is_wanted`.
fn judge(folder: &Path, network: &str, visits: &str, is_wanted: impl Fn(Option<Rank>) -> bool) -> Sides {
    let options = ["--json", "--moments", "0", "--network", network, "--visits", visits];
    let output = run(Command::new(PARLOUR).arg("review").args(options).arg(folder));
    let mut sides = Vec::new();
    for review in serde_json::from_slice::<Vec<Review>>(&output).unwrap() {
        let games = Collection::from_bytes(&fs::read(&review.file).unwrap()).unwrap();
        let [record] = games.games() else { panic!("{} has several games", review.file.display()) };
        for (colour, name) in [(Colour::Black, "black"), (Colour::White, "white")] {
            let rank = record.detail(Field::rank_of(colour)).and_then(|text| Rank::from_record(&text));
            if record.size() == Size::FULL && is_wanted(rank) {
                sides.push(turns(&review.moves, name));
            }
        }
    }
    Sides(sides)
}

fn turns(moves: &[Move], colour: &str) -> Vec<Turn> {
    let point = |name: &str| Size::FULL.parse_point(name);
    let turn = |(index, one): (usize, &Move)| {
        let (played, loss, best) = (point(&one.point)?, one.loss?, one.best.as_deref().and_then(point));
        let mut recent = moves[..index].iter().rev().take(2).filter_map(|earlier| point(&earlier.point));
        Some(Turn {
            number: one.number,
            loss: loss.max(0.0),
            missed: best.filter(|best| best.lines_to(played) > AWAY && loss >= COSTLY),
            is_in_fight: best.is_some_and(|best| recent.any(|stone| stone.lines_to(best) <= UNDER_WAY)),
        })
    };
    moves.iter().enumerate().filter(|(_, one)| one.colour == colour).filter_map(turn).collect()
}

fn run(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
