//! `gtp --network`, with a tiny network that knows nothing of Go.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use assert_cmd::Command;
use parlour::internals::go::Size;
use parlour::internals::go::engine::{Analyst, Effort, Reports, Stop};
use parlour::internals::gtp::EngineSpec;

use crate::gtp::{converse, parlour_gtp, responses};
use crate::gtp_real_engines::position;
use crate::network_agreement::raw_values;
use crate::odds::assert_refused;
use crate::tiny_network::TinyNetwork;

fn engine(network: &TinyNetwork, options: &str) -> Command {
    let mut parlour = parlour_gtp();
    parlour.args(["--threads", "1", "--network"]).arg(&network.path).args(options.split_whitespace());
    parlour.timeout(Duration::from_secs(60));
    parlour
}

#[test]
fn a_network_that_cannot_be_had_is_refused_with_the_cause() {
    assert_refused("gtp --network absent.bin.gz", 1, "cannot read absent.bin.gz");
    assert_refused("gtp --network Cargo.toml", 1, "cannot open Cargo.toml");
    let network = TinyNetwork::new();
    fs::write(&network.path, &fs::read(&network.path).unwrap()[..9000]).unwrap();
    engine(&network, "").assert().code(1).stdout("");
}

#[test]
fn a_level_leaves_no_other_choice_of_strength() {
    for options in ["--playouts 5 --level 1", "--network x --level 1", "--visits 5 --level 1"] {
        assert_refused(&format!("gtp {options}"), 2, "cannot be used with");
    }
    assert_refused("gtp --network x --visits 0", 2, "invalid value '0'");
}

#[test]
fn a_rank_is_one_of_the_ladder_and_leaves_no_other_choice_of_strength() {
    for other in ["--network x", "--visits 5", "--level 1", "--playouts 5"] {
        assert_refused(&format!("gtp --rank 8k {other}"), 2, "cannot be used with");
    }
    for rank in ["26k", "7d", "8"] {
        assert_refused(&format!("gtp --rank {rank}"), 2, "not a rank from 25k to 6d");
    }
}

#[test]
fn a_weak_rank_opens_in_more_ways_than_a_strong_one() {
    let openings = |rank| {
        let script = format!("boardsize 9\n{}", "clear_board\ngenmove b\n".repeat(30));
        let answers =
            responses(parlour_gtp().args(["--threads", "1", "--seed", "1", "--rank", rank]), script);
        answers.into_iter().filter(|answer| answer != "=").collect::<HashSet<_>>().len()
    };
    assert!(openings("25k") > openings("3k") + 2);
}

#[test]
fn the_engine_takes_any_name_of_one_line() {
    assert_eq!(responses(&mut engine(&TinyNetwork::new(), "--name KataGo"), "name"), ["= KataGo"]);
    parlour_gtp().args(["--name", "one\n\n= two"]).assert().code(2).stdout("");
}

#[test]
fn with_no_engine_named_the_embedded_network_plays_under_the_programs_name() {
    let script = "name\nboardsize 9\ngenmove b\ngenmove w\nkata-raw-nn 0";
    let answers = |more: &[&str]| {
        responses(parlour_gtp().args(["--threads", "1", "--seed", "1", "--visits", "20"]).args(more), script)
    };
    let (unnamed, named) = (answers(&[]), answers(&["--network", "embedded"]));
    assert_eq!((&unnamed[0][..], &unnamed[1..]), ("= Parlour", &named[1..]));
    assert!(named[0].starts_with("= Parlour-embedded ") && named[4].contains("whiteLead"), "{named:?}");
    parlour_gtp().write_stdin("boardsize 25\nlz-analyze\nquit\n").assert().success().stderr("");
}

#[test]
fn a_network_takes_the_largest_board() {
    let network = TinyNetwork::new();
    let answers = responses(&mut engine(&network, ""), "boardsize 25\nname\nkata-raw-nn 0");
    assert_eq!(
        (&answers[1][2..], raw_values(&answers[2])["policy"].len()),
        (&network.engine_name()[..], 625)
    );
}

#[test]
fn raw_values_are_chances_and_turn_with_the_board() {
    let script = "rectangular_boardsize 5 3\nplay B A3\nkata-raw-nn 2\nkata-raw-nn b 2\nkata-raw-nn all\n\
                  undo\nplay B E3\nkata-raw-nn 0 0";
    let answers = responses(&mut engine(&TinyNetwork::new(), ""), script);
    let (left, right) = (raw_values(&answers[2]), raw_values(&answers[7]));
    assert_eq!(
        (left["policy"][0], right["policy"][4], &left["whiteLead"]),
        (-1.0, -1.0, &right["whiteLead"])
    );
    for key in ["policy", "whiteOwnership"] {
        let mirrored = right[key].chunks(5).flat_map(|row| row.iter().rev());
        assert!(left[key].iter().zip(mirrored).all(|(one, other)| (one - other).abs() < 1e-5), "{key}");
    }
    for keys in [&["policy", "policyPass"][..], &["whiteWin", "whiteLoss", "noResult"]] {
        let sum: f32 = keys.iter().flat_map(|key| &left[key]).filter(|&&chance| chance > 0.0).sum();
        assert!((sum - 1.0).abs() < 1e-4, "{keys:?}: {sum}");
    }
    assert_ne!(answers[2], answers[3]);
    assert_eq!(raw_values(&answers[4])["symmetry"], [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
}

#[test]
fn weights_that_overflow_still_give_numbers_and_a_move() {
    let network = TinyNetwork::with_weights_up_to(1e15);
    let answers = responses(&mut engine(&network, "--visits 20"), "boardsize 5\nkata-raw-nn 0\ngenmove b");
    assert!(
        !answers[1].contains("NaN") && !answers[1].contains("inf") && answers[2].starts_with("= "),
        "{answers:?}"
    );
}

#[test]
fn one_visit_plays_the_first_choice_of_the_policy() {
    let script = format!("boardsize 7\n{}", "kata-raw-nn 0\ngenmove b\nkata-raw-nn 0\ngenmove w\n".repeat(3));
    let size = Size::square(7).unwrap();
    for turn in responses(&mut engine(&TinyNetwork::new(), "--visits 1"), script)[1..].chunks(2) {
        let raw = raw_values(&turn[0]);
        let names = size.points().map(|point| size.point_name(point)).chain(["pass".to_owned()]);
        let priors = raw["policy"].iter().chain(&raw["policyPass"]);
        let (first, _) = names.zip(priors).max_by(|one, other| one.1.total_cmp(other.1)).unwrap();
        assert_eq!(turn[1], format!("= {first}"));
    }
}

#[test]
fn a_seed_repeats_a_game_whether_or_not_the_search_is_shown() {
    let network = TinyNetwork::new();
    let play = |verb: &str| {
        let script = format!("boardsize 7\n{}showboard", format!("{verb} b\n{verb} w\n").repeat(3));
        responses(&mut engine(&network, "--visits 30 --seed 5"), script)
    };
    let plain = play("genmove");
    assert!(plain[7].contains('X') && plain[7].contains('O'), "{plain:?}");
    for (verb, has_lead) in [("kata-genmove_analyze", true), ("lz-genmove_analyze", false)] {
        let shown = play(verb);
        assert_eq!(shown[7], plain[7]);
        for (shown, plain) in shown[1..7].iter().zip(&plain[1..]) {
            let ["=", .., info, last] = shown.lines().collect::<Vec<_>>()[..] else { panic!("{shown}") };
            assert_eq!(last, format!("play {}", &plain[2..]));
            assert!(
                info.starts_with(&format!("info move {} visits ", &plain[2..])) && info.contains(" prior ")
            );
            assert_eq!(info.contains("scoreLead"), has_lead);
        }
    }
}

#[test]
fn an_analysis_takes_katagos_options() {
    let network = TinyNetwork::new();
    let script =
        "boardsize 5\nkata-genmove_analyze b 1000 maxmoves 1 rootInfo true pvVisits true ownership true";
    let answer = &responses(&mut engine(&network, "--visits 30"), script)[1];
    let line = answer.lines().rev().nth(1).unwrap();
    assert_eq!((line.matches("info move").count(), raw_values(line)["ownership"].len()), (1, 25));
    assert!(line.contains(" rootInfo visits "), "{line}");
    let script = "kata-analyze b 10 ownership maybe -> ? syntax error
         lz-analyze ownership true -> ? syntax error
         kata-analyze avoid b A1 -> ? syntax error
         kata-analyze allow b A1,Z9 1 -> ? invalid coordinate
         kata-raw-nn 8 -> ? syntax error
         kata-raw-nn 0 0.5 -> ? unsupported option";
    converse(&mut engine(&network, ""), script);
}

#[test]
fn a_controller_reads_its_lead_and_ownership() {
    let network = TinyNetwork::new();
    let line = format!("\"{}\" gtp --network \"{}\"", env!("CARGO_BIN_EXE_parlour"), network.path.display());
    let mut client = EngineSpec::Command(line).start(Path::new(""), &Stop::default()).unwrap();
    assert_eq!(client.info().reports, Reports::Everything);
    let game = position("(;SZ[7]RU[AGA];B[dd])");
    let report = client.report(&game, Effort::Visits(50), &Stop::default()).unwrap();
    assert!(report.visits >= 50 && report.lead.is_some() && report.ownership.is_some(), "{report:?}");
}

#[test]
fn the_rules_are_set_by_name_or_by_json_and_leave_the_board() {
    let script = r#"boardsize 3
         set_free_handicap A3 B2 B1
         play W A1
         play B C3
         is_legal W A2 -> = 0
         kata-set-rules tromp-taylor
         is_legal W A2 -> = 1
         kgs-rules chinese
         is_legal W A2 -> = 0
         kgs-rules new_zealand
         is_legal W A2 -> = 1
         kata-set-rules {"ko": "SITUATIONAL", "suicide": false, "friendlyPassOk": false}
         kata-get-rules -> = {"friendlyPassOk":true,"hasButton":false,"ko":"SITUATIONAL","scoring":"AREA","suicide":false,"tax":"NONE","whiteHandicapBonus":"N-1"}
         kata-set-rules {"hasButton": true} -> ? unknown rules
         kata-set-rules stone-scoring -> ? unknown rules
         kata-set-rules {"ko" -> ? syntax error
         kgs-rules -> ? syntax error"#;
    converse(&mut engine(&TinyNetwork::new(), ""), script);
}

#[test]
fn each_of_kgss_clocks_sets_the_time_for_a_move() {
    let network = TinyNetwork::new();
    for clock in
        ["absolute 30", "canadian 0 2.5 10", "byoyomi 0 0.3 3", "byoyomi 600 0.3 3\ntime_left b 0.3 2"]
    {
        let (script, began) = (format!("kgs-time_settings {clock}\ngenmove b"), Instant::now());
        let answers = responses(&mut engine(&network, "--visits 4000000000"), script);
        assert!(answers.iter().all(|answer| answer.starts_with('=')), "{answers:?}");
        assert!((0.15..4.0).contains(&began.elapsed().as_secs_f32()), "{clock}: {:?}", began.elapsed());
    }
    let script = "kgs-time_settings none
         kgs-time_settings byoyomi 60 10 -> ? syntax error
         kgs-time_settings hourglass 60 -> ? syntax error";
    converse(&mut engine(&network, ""), script);
}

#[test]
fn a_move_to_clean_up_lands_on_the_board() {
    let script = "boardsize 5\nkgs-genmove_cleanup w\nlist_stones w";
    let answers = responses(&mut engine(&TinyNetwork::new(), "--visits 10 --seed 1"), script);
    assert!(answers[1].len() > 2 && answers[1] == answers[2], "{answers:?}");
}
