//! `gtp` as an engine: moves, clocks, verdicts and analysis.

use std::path::Path;
use std::time::{Duration, Instant};

use assert_cmd::Command;
use parlour::internals::go::engine::{Analyst, Effort, Stop};
use parlour::internals::go::record::Collection;
use parlour::internals::gtp::EngineSpec;

use crate::gtp::{converse, parlour_gtp, responses};
use crate::gtp_real_engines::SETTLED;

fn engine(options: &str) -> Command {
    let mut parlour = parlour_gtp();
    parlour.args(["--threads", "1"]).args(options.split_whitespace()).timeout(Duration::from_secs(60));
    parlour
}

fn command_line(options: &str) -> String {
    format!("\"{}\" gtp --threads 1 {options}", env!("CARGO_BIN_EXE_parlour"))
}

#[test]
fn a_seed_repeats_a_game_and_each_move_lands_on_the_board() {
    let script = format!("boardsize 9\n{}genmove w\nlist_stones w", "genmove b\ngenmove w\n".repeat(3));
    let play = |seed| responses(&mut engine(&format!("--playouts 50 --seed {seed}")), script.clone());
    let game = play(1);
    assert_eq!(game, play(1));
    assert!((2..6).any(|seed| play(seed) != game));
    assert!([2, 4, 6, 7].iter().all(|&turn| game[8].contains(&game[turn][1..])), "{game:?}");
}

#[test]
fn with_a_clock_and_no_budget_it_thinks_for_most_of_its_time() {
    for size in [9, 25] {
        let began = Instant::now();
        let script = format!("boardsize {size}\ntime_settings 3600 30 1\ntime_left b 1 1\ngenmove b");
        assert!(responses(&mut engine(""), script)[3].starts_with("= "));
        assert!((0.5..20.0).contains(&began.elapsed().as_secs_f64()));
    }
}

#[test]
fn time_left_is_obeyed_without_time_settings() {
    // So many playouts would outlast the command's timeout.
    let script = "time_left b 1 0\ngenmove b\ntime_left w 1 5\ngenmove w";
    let answers = responses(&mut engine("--playouts 1000000000"), script);
    assert!(answers[1].starts_with("= ") && answers[3].starts_with("= "), "{answers:?}");
}

#[test]
fn time_left_sets_no_clock_for_the_other_side_the_next_game_or_a_game_with_no_limit() {
    let play = |before: &str| {
        let script = format!("boardsize 9\n{before}\n{}", "genmove b\n".repeat(4));
        responses(&mut engine("--playouts 200 --seed 1"), script).split_off(1 + before.lines().count())
    };
    let untimed = play("");
    assert_ne!(play("time_left b 0 0"), untimed);
    for before in ["time_left w 0 0", "time_left b 0 0\nclear_board", "time_settings 0 1 0\ntime_left b 0 0"]
    {
        assert_eq!(play(before), untimed, "{before}");
    }
}

#[test]
fn senseless_arguments_are_refused() {
    converse(
        &mut engine(""),
        "genmove -> ? syntax error
         time_settings NaN 0 0 -> ? syntax error
         time_settings 1e300 1e300 4294967295
         time_left b -5 0
         time_left b 5 -1 -> ? syntax error
         final_status_list asleep -> ? syntax error
         lz-analyze b soon -> ? syntax error",
    );
    for options in ["--level 0", "--level 8", "--level 1 --playouts 9", "--playouts 0"] {
        engine(options).assert().code(2);
    }
}

#[test]
fn it_finds_the_dead_stones_and_counts_by_its_rules() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.sgf"), SETTLED).unwrap();
    for (rules, score) in [("chinese", "B+19.5"), ("japanese", "B+15.5"), ("tromp-taylor", "B+0.5")] {
        let script = format!("loadsgf game.sgf\nfinal_status_list dead -> = B5\nfinal_score -> = {score}");
        converse(engine(&format!("--rules {rules}")).current_dir(folder.path()), &script);
    }
    let alive = responses(engine("").current_dir(folder.path()), "loadsgf game.sgf\nfinal_status_list alive");
    assert_eq!((alive[1].lines().count(), alive[1].contains("B5")), (3, false));
}

#[test]
fn a_set_up_that_is_sent_as_a_handicap_earns_white_no_compensation() {
    let score = |between: &str| {
        let wall = ["D1", "D2", "D3", "D4", "D5"].map(|point| format!("play W {point}\n")).join(between);
        let script = format!("boardsize 5\nkomi 0.5\nset_free_handicap C1 C2 C3 C4 C5\n{wall}final_score");
        responses(&mut engine("--rules chinese"), script).pop().unwrap()
    };
    assert_eq!([score(""), score("play B pass\n")], ["= B+4.5", "= W+0.5"]);
}

#[test]
fn it_plays_on_a_rectangular_board() {
    let script = "rectangular_boardsize 9 26 -> ? unacceptable size
         rectangular_boardsize 9 -> ? syntax error
         rectangular_boardsize 9 3
         play B J3
         play W C9 -> ? invalid coordinate";
    converse(&mut engine(""), script);
    let script = "rectangular_boardsize 9 3\ngenmove W\nlist_stones W\nrectangular_boardsize 3 9\ngenmove W\nlist_stones W";
    let answers = responses(&mut engine("--playouts 50 --seed 1"), script);
    assert_eq!((&answers[1], &answers[4]), (&answers[2], &answers[5]));
}

#[test]
fn any_line_ends_an_analysis() {
    let answers =
        responses(&mut engine(""), "boardsize 9\n4 lz-analyze W interval 50\n\nlz-analyze 10\nname");
    assert!(
        answers[1].starts_with("=4\ninfo move ") && answers[2].starts_with("=\ninfo move "),
        "{answers:?}"
    );
    assert_eq!(answers[3], "= Parlour");
}

#[test]
fn a_controller_reads_its_analysis_for_either_side() {
    for line in ["", "--level 7"].map(command_line) {
        let mut client = EngineSpec::Command(line).start(Path::new(""), &Stop::default()).unwrap();
        let mut game = Collection::from_text(SETTLED).unwrap().games()[0].final_position();
        for _ in 0..2 {
            game.undo();
            let report = client.report(&game, Effort::Visits(500), &Stop::default()).unwrap();
            assert!(report.win_rate > 0.7, "{report:?}");
        }
    }
}

#[test]
fn a_level_plays_as_its_rank_does_on_the_largest_board_too() {
    let script = format!("boardsize 25\n{}", "genmove b\ngenmove w\n".repeat(4));
    let play = |options| responses(&mut engine(&format!("--seed 1 {options}")), script.clone());
    let [first, last] = ["--level 1", "--level 7"].map(play);
    assert!(first.iter().all(|answer| answer.starts_with('=')) && first != last, "{first:?}");
    assert_eq!([first, last], ["--rank 25k", "--rank 4d"].map(play));
}

#[test]
fn playouts_are_the_visits_that_each_move_adds() {
    let visits = |options| {
        let script =
            format!("boardsize 9\n{}", "kata-genmove_analyze b 1000 rootInfo true\nundo\n".repeat(2));
        let answers = responses(&mut engine(options), script);
        [1, 3].map(|turn| {
            let root = answers[turn].rsplit_once("rootInfo visits ").unwrap().1;
            root.split(' ').next().unwrap().parse::<u32>().unwrap()
        })
    };
    assert_eq!(visits("--visits 30 --seed 1"), [30, 30]);
    assert_eq!(visits("--playouts 30 --seed 1"), [31, 61]);
    assert_eq!(visits("--playouts 30 --visits 40 --seed 1"), [31, 40]);
}

#[test]
fn a_higher_level_beats_the_first_in_a_match() {
    let folder = tempfile::tempdir().unwrap();
    let engines = [4, 1].map(|level| command_line(&format!("--rules chinese --seed 1 --level {level}")));
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour
        .arg("match")
        .args(engines)
        .args(["--size", "9", "--rules", "chinese", "--folder"])
        .arg(folder.path());
    let tally = String::from_utf8(parlour.assert().success().get_output().stdout.clone()).unwrap();
    assert!(tally.starts_with("2 of 2 won") && !tally.contains("Forfeited"), "{tally}");
}
