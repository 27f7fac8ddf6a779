//! `kata-raw-nn` against the real KataGo's, on the same network and the same seeded games.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs};

use assert_cmd::Command;
use parlour::internals::go::{Game, Illegal, Komi, Move, Point, Rules, Size};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::gtp::{parlour_gtp, responses};
use crate::tiny_network::TinyNetwork;

/// Unless `PARLOUR_KATAGO_POSITIONS` gives another number.
const POSITIONS: usize = 150;
const POSITIONS_A_GAME: usize = 3;
/// Each gets an equal share of the games, in one run, since KataGo loads its network again for every change.
const BOARDS: [(u8, u8); 8] = [(19, 19), (9, 9), (13, 13), (5, 4), (7, 7), (19, 10), (8, 11), (3, 3)];
/// The most by which the two may differ.
const BOUNDS: [(&str, f32); 12] = [
    ("whiteWin", 0.02),
    ("whiteLoss", 0.02),
    ("noResult", 0.02),
    ("policy", 0.02),
    ("policyPass", 0.02),
    ("whiteLead", 0.5),
    ("whiteScoreSelfplay", 0.5),
    ("whiteOwnership", 0.05),
    ("shorttermWinlossError", 0.02),
    ("shorttermScoreError", 0.5),
    ("varTimeLeft", 0.5),
    ("whiteScoreSelfplaySq", 0.5),
];
/// They are tight, since all that a rank can change in a tiny network is small.
const HUMAN_STYLE_BOUNDS: [(&str, f32); 4] =
    [("whiteWin", 0.002), ("policy", 0.002), ("policyPass", 0.002), ("whiteOwnership", 0.004)];
const CONFIGURATION: &str = "
    logAllGTPCommunication = false
    logSearchInfo = false
    logToStderr = false
    rules = japanese
    numSearchThreads = 1
    numEigenThreadsPerModel = 1
    nnRandomize = false
    rootPolicyOptimism = 0
    dynamicPlayoutDoublingAdvantageCapPerOppLead = 0
    assumeMultipleStartingBlackMovesAreHandicap = false";

/// The requests for both engines, and how many of the positions have each thing that the features describe.
struct Script {
    rng: StdRng,
    lines: Vec<String>,
    seen: BTreeMap<&'static str, usize>,
}

impl Script {
    fn new(positions: usize) -> Script {
        let mut script = Script { rng: StdRng::seed_from_u64(12), lines: Vec::new(), seen: BTreeMap::new() };
        let games = positions.div_ceil(POSITIONS_A_GAME);
        for number in 0..games {
            let (width, height) = BOARDS[number * BOARDS.len() / games];
            let mut game =
                script.start(Size::new(width, height).unwrap(), Rules::ALL[number % Rules::ALL.len()]);
            for _ in 0..POSITIONS_A_GAME.min(positions - number * POSITIONS_A_GAME) {
                script.play_on(&mut game);
                script.ask(&game);
            }
        }
        script
    }

    fn start(&mut self, size: Size, rules: Rules) -> Game {
        let halves = if self.rng.random_bool(0.8) { -4..20 } else { -120..120 };
        let komi = Komi::from_halves(self.rng.random_range(halves));
        let name = if rules == Rules::Chinese { "chinese-ogs" } else { rules.name() };
        self.lines.push(format!("rectangular_boardsize {} {}", size.width(), size.height()));
        self.lines.extend(["clear_board".into(), format!("kata-set-rules {name}"), format!("komi {komi}")]);
        let stones = if self.rng.random_bool(0.3) { self.rng.random_range(2..=5) } else { 0 };
        let points: Vec<_> =
            size.points().collect::<Vec<_>>().sample(&mut self.rng, stones).copied().collect();
        if stones > 0 {
            let names: Vec<_> = points.iter().map(|&point| size.point_name(point)).collect();
            self.lines.push(format!("set_free_handicap {}", names.join(" ")));
        }
        Game::with_handicap(size, rules, komi, &points).unwrap()
    }

    /// Plays for a while, and then perhaps on to a ko, a superko or a pass.
    fn play_on(&mut self, game: &mut Game) {
        let area = game.size().area();
        for _ in 0..self.rng.random_range(0..area * 2 / 3) {
            self.play_stone(game);
        }
        match self.rng.random_range(0..6) {
            0 | 1 => {
                for _ in 0..area.min(60) {
                    if !bans(game, Illegal::Ko) && !bans(game, Illegal::Superko) {
                        self.play_stone(game);
                    }
                }
            }
            2 | 3 => {
                (0..self.rng.random_range(1..=2)).for_each(|_| self.play(game, Move::Pass));
                (0..self.rng.random_range(-3..4)).for_each(|_| self.play_stone(game));
            }
            _ => {}
        }
    }

    /// Mostly beside the last move, where ladders and kos arise, and seldom into an eye. Passes if it must.
    fn play_stone(&mut self, game: &mut Game) {
        let (size, fills_eyes) = (game.size(), self.rng.random_bool(0.05));
        let is_eye =
            |point| size.neighbours(point).all(|next| game.board().get(next) == Some(game.to_play()));
        let is_near = |point: Point| match game.last_move() {
            Some((_, Move::Place(last))) => point.x.abs_diff(last.x) + point.y.abs_diff(last.y) <= 2,
            _ => false,
        };
        let open = size.points().filter(|&point| game.check(Move::Place(point)).is_ok());
        let open: Vec<_> = open.filter(|&point| fills_eyes || !is_eye(point)).collect();
        let chosen =
            open.choose_weighted(&mut self.rng, |&point| if is_near(point) { size.area() / 2 } else { 1 });
        self.play(game, chosen.map_or(Move::Pass, |&point| Move::Place(point)));
    }

    fn play(&mut self, game: &mut Game, play: Move) {
        self.lines.push(format!("play {:?} {}", game.to_play(), game.size().move_name(play)));
        game.play(play).unwrap();
    }

    fn ask(&mut self, game: &Game) {
        self.lines.push(format!("kata-raw-nn {}", self.rng.random_range(0..8)));
        for (kind, is_there) in [
            ("ko", bans(game, Illegal::Ko)),
            ("superko", bans(game, Illegal::Superko)),
            ("pass", game.past_moves().take(5).any(|past| past.play == Move::Pass)),
            ("handicap", game.handicap() > 0),
            ("atari", !game.groups_in_atari().is_empty()),
        ] {
            *self.seen.entry(kind).or_default() += usize::from(is_there);
        }
    }
}

fn bans(game: &Game, cause: Illegal) -> bool {
    game.size().points().any(|point| game.check(Move::Place(point)) == Err(cause))
}

/// The values under each key of a response of `kata-raw-nn`. An illegal move's is -1.
pub fn raw_values(response: &str) -> BTreeMap<&str, Vec<f32>> {
    let (mut values, mut key) = (BTreeMap::<_, Vec<_>>::new(), "");
    for word in response.split_whitespace() {
        match word.parse::<f32>() {
            Ok(value) => values.entry(key).or_default().push(if value.is_nan() { -1.0 } else { value }),
            Err(_) => key = word,
        }
    }
    values
}

/// The responses to `kata-raw-nn`. No request may fail.
fn evaluations(engine: &mut Command, script: &Script) -> Vec<String> {
    let responses = responses(engine, script.lines.join("\n") + "\n");
    assert_eq!(responses.len(), script.lines.len());
    for (request, response) in script.lines.iter().zip(&responses) {
        assert!(response.starts_with('='), "{request}: {response}");
    }
    responses.into_iter().filter(|response| response.contains("symmetry")).collect()
}

#[test_with::env(PARLOUR_KATAGO, PARLOUR_KATAGO_NETWORK)]
#[test]
fn raw_evaluations_agree_with_katagos() {
    let network = fs::canonicalize(env::var_os("PARLOUR_KATAGO_NETWORK").unwrap()).unwrap();
    assert_agreement(&network, &network);
}

#[test_with::env(PARLOUR_KATAGO)]
#[test]
fn katago_loads_the_embedded_network_and_agrees() {
    assert_agreement(
        "embedded".as_ref(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/network/parlour.bin.gz").as_ref(),
    );
}

#[test_with::env(PARLOUR_KATAGO)]
#[test]
fn a_human_style_network_agrees_with_katagos_at_each_rank() {
    let (judge, human) = (TinyNetwork::new(), TinyNetwork::human_style());
    let mut script = Script::new(24);
    script.lines.iter_mut().for_each(|line| *line = line.replace("raw-nn", "raw-human-nn"));
    let ours = ["20k", "5k", "1d", "9d"].map(|rank| {
        let profile = format!("humanSLProfile=rank_{rank}");
        let options =
            ["-human-model".as_ref(), human.path.as_os_str(), "-override-config".as_ref(), profile.as_ref()];
        let ours =
            evaluations(parlour_gtp().args(["--rank", rank, "--human-network"]).arg(&human.path), &script);
        assert!(is_alike(&ours, &katagos(&judge.path, &options, &script), &HUMAN_STYLE_BOUNDS), "{rank}");
        ours
    });
    assert!(ours.array_windows().all(|[one, next]| !is_alike(one, next, &HUMAN_STYLE_BOUNDS)));
}

fn katagos(network: &Path, options: &[&OsStr], script: &Script) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let configuration = folder.path().join("katago.cfg");
    fs::write(&configuration, CONFIGURATION).unwrap();
    let mut katago = Command::new(env::var_os("PARLOUR_KATAGO").unwrap());
    evaluations(
        katago.args(["gtp", "-config"]).arg(configuration).arg("-model").arg(network).args(options),
        script,
    )
}

/// Gives Parlour the network `choice`, and KataGo the file `network`.
fn assert_agreement(choice: &Path, network: &Path) {
    let positions = env::var("PARLOUR_KATAGO_POSITIONS").map_or(POSITIONS, |number| number.parse().unwrap());
    let script = Script::new(positions);
    let ours = evaluations(parlour_gtp().args(["--threads", "1", "--network"]).arg(choice), &script);
    println!("{positions} positions: {:?}", script.seen);
    assert_eq!(ours.len(), positions);
    assert!(is_alike(&ours, &katagos(network, &[], &script), &BOUNDS));
}

/// It also prints the greatest differences.
fn is_alike(ours: &[String], theirs: &[String], bounds: &[(&str, f32)]) -> bool {
    assert_eq!(ours.len(), theirs.len());

    // For each key, the greatest difference and the position that has it.
    let mut greatest = vec![(0.0, 0); bounds.len()];
    for (number, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
        let (ours, theirs) = (raw_values(ours), raw_values(theirs));
        for ((key, _), greatest) in bounds.iter().zip(&mut greatest) {
            assert_eq!(ours[key].len(), theirs[key].len(), "{key}");
            // A square is compared in points, by its root.
            let scaled = |value: &f32| if key.ends_with("Sq") { value.sqrt() } else { *value };
            for (one, other) in ours[key].iter().map(scaled).zip(theirs[key].iter().map(scaled)) {
                if (one - other).abs() > greatest.0 {
                    *greatest = ((one - other).abs(), number);
                }
            }
        }
    }
    for ((key, _), (difference, number)) in bounds.iter().zip(&greatest) {
        println!("{key}: {difference:.6} in position {number}");
    }
    bounds.iter().zip(greatest).all(|(&(_, bound), (difference, _))| difference <= bound)
}

#[test]
fn a_graphics_adapter_agrees_with_the_processor_on_the_embedded_network() {
    let script = Script::new(24);
    let [card, processor] =
        ["gpu", "cpu"].map(|device| evaluations(parlour_gtp().args(["--device", device]), &script));
    assert!(card != processor && is_alike(&card, &processor, &BOUNDS));
}

#[test]
fn the_usual_sample_has_every_kind_of_position() {
    let seen = Script::new(POSITIONS).seen;
    assert!(seen.values().all(|&count| count >= 3), "{seen:?}");
}
