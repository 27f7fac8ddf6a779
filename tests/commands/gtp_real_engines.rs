//! The client, against GNU Go and KataGo where they are to be had.

use std::path::{Path, PathBuf};
use std::{env, fs};

use parlour::internals::go::engine::{Analyst, Decision, Effort, EngineError, Player, Report, Stop};
use parlour::internals::go::record::Collection;
use parlour::internals::go::{Clock, Colour, DeadStones, Game, Margin, Move, Outcome, Rules, TimeControl};
use parlour::internals::gtp::{Client, EngineSpec};

/// Black has six columns, with one dead white stone in them on B5.
pub const SETTLED: &str = "(;SZ[9]KM[7.5]RU[Chinese]AB[ca:ci][fa:fi]AW[ga:gi][be][hc][ic][hg][ig];B[];W[])";

pub fn position(sgf: &str) -> Game {
    Collection::from_text(sgf).unwrap().games()[0].final_position()
}

fn plays_by_every_ruleset_and_finds_the_dead(client: &mut Client) {
    let stop = Stop::default();
    let mut clock = Clock::new(TimeControl::Absolute { main: std::time::Duration::from_secs(10) });
    clock.tick(std::time::Duration::from_secs(1));
    let mut game = position("(;SZ[9]HA[2]KM[0.5]AB[gc][cg])");
    for rules in Rules::ALL {
        game.set_rules(rules);
        let decision = client.choose(&game, &clock, &stop).unwrap();
        let Decision::Play(play @ Move::Place(_)) = decision else { panic!("{decision:?}") };
        game.play(play).unwrap();
    }
    let game = position(SETTLED);
    let dead = client.dead_stones(&game, &stop).unwrap();
    assert!(dead.points().eq(game.size().parse_point("B5")), "{dead:?}");
    let too_large = client.choose(&position("(;SZ[25])"), &clock, &stop);
    assert!(matches!(too_large, Err(EngineError::Refused { command, .. }) if command == "boardsize 25"));
}

#[test_with::executable(gnugo || "/usr/games/gnugo")]
#[test]
fn gnu_go_plays_but_does_not_analyse() {
    let mut client = EngineSpec::GnuGo.start(Path::new(""), &Stop::default()).unwrap();
    assert!(client.name().starts_with("GNU Go 3"));
    let analysis = client.analyse(&position(SETTLED), Effort::Visits(1), &Stop::default(), &mut |_| {});
    assert!(matches!(analysis, Err(EngineError::Refused { .. })), "{analysis:?}");
    plays_by_every_ruleset_and_finds_the_dead(&mut client);
}

fn katago_path(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap().into()
}

fn katago() -> EngineSpec {
    EngineSpec::KataGo {
        program: katago_path("PARLOUR_KATAGO"),
        network: katago_path("PARLOUR_KATAGO_NETWORK"),
    }
}

fn analyse(client: &mut Client, game: &Game) -> Report {
    client.report(game, Effort::Visits(20), &Stop::default()).unwrap()
}

#[test_with::env(PARLOUR_KATAGO, PARLOUR_KATAGO_NETWORK)]
#[test]
fn katago_plays_and_analyses() {
    let spec = katago();
    let folder = tempfile::tempdir().unwrap();
    let mut client = spec.start(&folder.path().join("new folder"), &Stop::default()).unwrap();
    assert!(client.name().starts_with("KataGo"));
    let mut game = position(SETTLED);
    // After both passes, then with each side to play.
    for _ in 0..3 {
        let report = analyse(&mut client, &game);
        assert!(report.win_rate > 0.8 && report.lead.unwrap() > 10.0, "{report:?}");
        let owner = |name| report.ownership.as_ref().unwrap()[game.size().parse_point(name).unwrap()];
        assert!(owner("E5") > 0.5 && owner("J5") < -0.5, "{report:?}");
        game.undo();
    }
    assert!(analyse(&mut client, &position("(;SZ[9:7])")).visits >= 20);
    plays_by_every_ruleset_and_finds_the_dead(&mut client);
}

#[test_with::env(PARLOUR_KATAGO, PARLOUR_KATAGO_NETWORK)]
#[test]
fn katagos_lead_is_our_count_after_an_edit_a_handicap_or_an_odd_komi() {
    let spec = katago();
    let folder = tempfile::tempdir().unwrap();
    let mut client = spec.start(folder.path(), &Stop::default()).unwrap();
    // Black walls off five columns and White four, each too narrow to invade.
    let (black, white) = ("AB[ba:bi][ea:ei][ce][de]", "AW[fa:fi][ha:hi]");
    let white_moves: String = ["f", "h"]
        .iter()
        .flat_map(|column| ('a'..='i').map(move |row| format!(";W[{column}{row}]")))
        .collect();
    for record in [
        format!("RU[Japanese]KM[10.5]{black}{white}AW[aa:ae];B[af];AE[af]"),
        format!("RU[Chinese]KM[3.5]{black}{white_moves}"),
        format!("RU[Chinese]KM[0.5]HA[4]AB[bb][bh][eb][eh];W[fe];{black}{white}"),
        format!("RU[AGA]KM[0.5]HA[4]AB[bb][bh][eb][eh];W[fe];{black}{white}"),
        format!("RU[Chinese]KM[-15.5]HA[20]{black}{white_moves}"),
        format!("RU[Chinese]KM[12.2]{black}{white}"),
    ] {
        let game = position(&format!("(;SZ[9]{record})"));
        let Outcome::Win(winner, Margin::Points(margin)) = game.count(&DeadStones::default()).outcome()
        else {
            panic!("{record}");
        };
        let (report, count) = (analyse(&mut client, &game), winner.lead(margin.to_f64() as f32));
        assert!((report.lead.unwrap() - count).abs() < 1.5, "{record}: {count}, {report:?}");
        assert_eq!(report.win_rate > 0.5, winner == Colour::Black, "{record}");
    }
    assert!(analyse(&mut client, &position("(;SZ[9]KM[500])")).lead.unwrap() < -300.0);
}

#[test_with::env(PARLOUR_KATAGO, PARLOUR_KATAGO_NETWORK)]
#[test]
fn katago_says_why_a_file_is_no_network() {
    let program = katago_path("PARLOUR_KATAGO");
    let folder = tempfile::tempdir().unwrap();
    let network = folder.path().join(format!("{}.bin", "long name ".repeat(15)));
    fs::write(&network, "no network").unwrap();
    let error = EngineSpec::KataGo { program, network }.start(folder.path(), &Stop::default()).err().unwrap();
    let EngineError::CannotStart { cause, .. } = error else { panic!("{error}") };
    assert!(cause.starts_with("Error loading") && cause.contains("Is this a valid model file?"), "{cause}");
}
