//! Times the Go library on the 19×19 games in the folder `PARLOUR_GAMES`, beside a peer. It needs a quiet machine.
//!
//! `PARLOUR_PEER` names the peer's program, which is run in two ways:
//! - `PEER add DATABASE GAMES` adds a folder of games to a new database in the folder `DATABASE`.
//! - `PEER search DATABASE` reads a pattern from each line, and answers with the games found and the seconds taken.
//!   A pattern is the first and last column and the first and last row that its top left point may lie on, its
//!   width and height, and its points in rows of `X`, `O` and `.`.
//!
//! The argument `quick` leaves out the plain replay, which takes minutes.

#[path = "../tests/commands/plain_search.rs"]
mod plain_search;
mod targets;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs};

use parlour::internals::go::engine::Stop;
use parlour::internals::go::library::{Column, Found, Library, Pattern};
use parlour::internals::go::problems::View;
use parlour::internals::go::record::Record;
use parlour::internals::go::{Board, Colour, Point, Size};
use parlour::internals::{LibraryFolder, open_record, threads};
use plain_search::{KINDS, PlainSearch, random_pattern};
use rand::SeedableRng;
use rand::rngs::StdRng;
use targets::Targets;
use walkdir::WalkDir;

const PATTERNS: usize = 200;
/// In seconds, at 60 frames a second.
const FRAME: f64 = 1.0 / 60.0;

fn main() -> ExitCode {
    Targets::run(|targets| {
        let games =
            PathBuf::from(env::var_os("PARLOUR_GAMES").expect("PARLOUR_GAMES names a folder of games"));
        let (peer, scratch) = (env::var_os("PARLOUR_PEER"), tempfile::tempdir().unwrap());
        // Otherwise whichever went first would wait for the disk, and the other not.
        WalkDir::new(&games).into_iter().flatten().for_each(|file| _ = fs::read(file.path()));
        let ours = Measured::of(&games, &scratch.path().join("ours"));
        let sample =
            Vec::from_iter(ours.library.games().iter().step_by(40).map(|game| read(&game.location.file)));
        let mut rng = StdRng::seed_from_u64(env::var("PARLOUR_SEED").map_or(1, |seed| seed.parse().unwrap()));
        let patterns =
            Vec::from_iter((0..PATTERNS).map(|number| random_pattern(number % 4, &sample, &mut rng)));
        let searches = search(&ours.library, &patterns);
        match peer {
            Some(peer) => {
                beside_peer(peer.as_ref(), &games, scratch.path(), &ours, &patterns, &searches, targets)
            }
            None => targets.check("There is no PARLOUR_PEER to compare with".into(), false),
        }
        three_times(&ours, &patterns, &searches, scratch.path(), targets);
        if env::args().all(|argument| argument != "quick") {
            check_by_replay(&ours.library, &patterns, &searches, targets);
        }
    })
}

fn read(path: &Path) -> Record {
    open_record(path).unwrap().games()[0].clone()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// A library that `parlour library add` has made.
struct Measured {
    library: Library,
    adding: f64,
    /// The most that the command held, where GNU time can tell.
    megabytes: f64,
}

impl Measured {
    fn of(games: &Path, data: &Path) -> Measured {
        let mut command = Command::new("/usr/bin/time");
        command
            .args(["--format=%M", env!("CARGO_BIN_EXE_parlour"), "library", "add", "--data-dir"])
            .args([data, games]);
        let (output, adding) = timed(|| command.output().expect("GNU time is installed"));
        assert!(output.status.success());
        let kilobytes: f64 = String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap();
        let (shelf, loading) = timed(|| LibraryFolder::new(data).load().unwrap());
        let (games, megabytes) = (shelf.library.games().len(), kilobytes / 1024.0);
        println!(
            "{games} games: added in {adding:.2} s with {megabytes:.0} MB, and loaded in {loading:.2} s"
        );
        Measured { library: shelf.library, adding, megabytes }
    }
}

/// Each is timed once, as the peer's are.
fn search(library: &Library, patterns: &[(Board, View)]) -> Vec<(Found, f64)> {
    let one = |(board, region): &(Board, View)| {
        timed(|| library.search(&Pattern::new(board, *region, Colour::Black), &Stop::default()))
    };
    patterns.iter().map(one).collect()
}

fn beside_peer(
    peer: &Path,
    games: &Path,
    scratch: &Path,
    ours: &Measured,
    patterns: &[(Board, View)],
    searches: &[(Found, f64)],
    targets: &mut Targets,
) {
    let (status, adding) =
        timed(|| Command::new(peer).arg("add").args([scratch, games]).output().unwrap().status);
    assert!(status.success());
    let ratio = adding / ours.adding;
    targets.check(
        format!("The peer adds them in {adding:.1} s: we are {ratio:.1} times as fast"),
        ratio >= 10.0,
    );

    let questions = scratch.join("patterns");
    fs::write(&questions, String::from_iter(patterns.iter().map(in_peers_form))).unwrap();
    let output =
        Command::new(peer).arg("search").arg(scratch).stdin(fs::File::open(questions).unwrap()).output();
    let output = String::from_utf8(output.unwrap().stdout).unwrap();
    let answer = |line: &str| {
        line.split_once(' ').map(|(games, time)| (games.parse().unwrap(), time.parse().unwrap()))
    };
    let answers: Vec<(usize, f64)> = output.lines().filter_map(answer).collect();
    assert_eq!(answers.len(), PATTERNS);
    for (kind, name) in KINDS.iter().enumerate() {
        let pairs = Vec::from_iter(searches.iter().zip(&answers).skip(kind).step_by(KINDS.len()));
        let figures = |mut times: Vec<f64>| {
            times.sort_by(f64::total_cmp);
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            [mean, times[times.len() / 2], times[times.len() - 1]].map(|seconds| 1e3 * seconds)
        };
        let (ours, theirs) = pairs.iter().map(|(ours, theirs)| (ours.1, theirs.1)).unzip();
        let (ours, theirs) = (figures(ours), figures(theirs));
        let slow = pairs.iter().filter(|(ours, theirs)| 2.0 * ours.1 > theirs.1).count();
        let same = pairs.iter().filter(|(ours, theirs)| ours.0.hits.len() == theirs.0).count();
        println!("{name}: mean, median and most are {ours:.2?} ms, and the peer's {theirs:.2?} ms");
        println!("  of {}, {slow} are not twice as fast, and {same} find just as many games", pairs.len());
        let [mean, median] = [0, 1].map(|figure| theirs[figure] / ours[figure]);
        let figure = format!("  we are {mean:.1} times as fast by the mean, and {median:.1} by the median");
        targets.check(figure, mean >= 2.0 && median >= 2.0);
    }
}

fn in_peers_form((board, region): &(Board, View)) -> String {
    let View { top_left, bottom_right } = *region;
    let reach = |first: u8, last: u8| {
        if first == 0 || last == 18 { (first, first) } else { (1, 17 - (last - first)) }
    };
    let ((left, right), (top, bottom)) =
        (reach(top_left.x, bottom_right.x), reach(top_left.y, bottom_right.y));
    let symbol =
        |point| board.get(point).map_or('.', |colour| if colour == Colour::Black { 'X' } else { 'O' });
    let (width, height) = (bottom_right.x - top_left.x + 1, bottom_right.y - top_left.y + 1);
    format!(
        "{left} {right} {top} {bottom} {width} {height} {}\n",
        String::from_iter(region.points().map(symbol))
    )
}

/// Each game is written three times, with its last few stones changed so that they are not duplicates.
fn three_times(
    once: &Measured,
    patterns: &[(Board, View)],
    searches: &[(Found, f64)],
    scratch: &Path,
    targets: &mut Targets,
) {
    let games = scratch.join("more");
    fs::create_dir(&games).unwrap();
    for (number, game) in once.library.games().iter().enumerate() {
        let (text, board) = (fs::read_to_string(&game.location.file), game.trace.board_after(usize::MAX));
        let mut text = text.unwrap().trim_end().trim_end_matches(')').to_owned();
        for (copy, Point { x, y }) in
            Size::FULL.points().filter(|&point| board.get(point).is_none()).take(3).enumerate()
        {
            fs::write(games.join(format!("{number}-{copy}.sgf")), format!("{text})")).unwrap();
            write!(text, ";B[{}{}]", char::from(b'a' + x), char::from(b'a' + y)).unwrap();
        }
    }
    let more = Measured::of(&games, &scratch.join("thrice"));
    let total = |searches: &[(Found, f64)]| searches.iter().map(|(_, time)| time).sum::<f64>();
    let growth = more.library.games().len() as f64 / once.library.games().len() as f64;
    for (what, ratio) in [
        ("time to add", more.adding / once.adding),
        ("memory", more.megabytes / once.megabytes),
        ("time to search", total(&search(&more.library, patterns)) / total(searches)),
    ] {
        targets.check(
            format!("  {growth:.2} times the games take {ratio:.2} times the {what}"),
            ratio <= growth,
        );
    }
    let typed = ["", "a", "20", "2015-0", "6d 7d resign", "no such player"];
    let lists =
        typed.iter().flat_map(|words| Column::ALL.map(|column| timed(|| more.library.list(words, column)).1));
    let longest = lists.fold(0.0, f64::max);
    targets.check(
        format!("  narrowing and sorting the list take at most {:.1} ms", 1e3 * longest),
        longest < FRAME,
    );
}

fn check_by_replay(
    library: &Library,
    patterns: &[(Board, View)],
    searches: &[(Found, f64)],
    targets: &mut Targets,
) {
    let plain = PlainSearch::new(Size::FULL, patterns);
    let games = library.games();
    let moves = threads::each(games.len() as u64, |game| {
        plain.first_moves(&read(&games[game as usize].location.file))
    });
    let agrees = |&(pattern, (found, _)): &(usize, &(Found, f64))| {
        let expected = moves.iter().enumerate().filter_map(|(game, moves)| Some((game, moves[pattern]?)));
        expected.eq(found.hits.iter().map(|hit| (hit.game, hit.move_number)))
    };
    let (same, hits) =
        (searches.iter().enumerate().filter(agrees).count(), searches.iter().map(|one| one.0.hits.len()));
    let figure = format!(
        "{same} of {PATTERNS} searches find the games and moves of a plain replay, {} in all",
        hits.sum::<usize>()
    );
    targets.check(figure, same == PATTERNS);
}
