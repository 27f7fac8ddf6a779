//! The client, against an engine that misbehaves to order.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use parlour::internals::go::engine::{Analyst, Decision, Effort, EngineError, Player, Report, Stop};
use parlour::internals::go::{Clock, Colour, Game, Illegal, Rules, Size, TimeControl};
use parlour::internals::gtp::{Client, EngineSpec, Timeouts};
use tempfile::TempDir;

use crate::gtp_real_engines::position;

const BRIEF: Duration = Duration::from_millis(300);

/// The folder of a run of `mock.sh`.
pub struct Mock(TempDir);

impl Mock {
    pub fn new() -> Mock {
        Mock(tempfile::tempdir().unwrap())
    }

    fn like(engine: &str) -> Mock {
        let mock = Mock::new();
        fs::write(mock.0.path().join(engine), "").unwrap();
        mock
    }

    pub fn command_line(&self, fault: &str, moves: &str, dead: &str) -> String {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/engines/mock.sh");
        format!("sh '{script}' '{}' {fault} '{moves}' '{dead}'", self.0.path().display())
    }

    fn start_with(&self, fault: &str, timeouts: Timeouts) -> Result<Client, EngineError> {
        let spec = EngineSpec::Command(self.command_line(fault, "C3 D4", "E5"));
        spec.start_with(timeouts, self.0.path(), &Stop::default())
    }

    fn start(&self, fault: &str) -> Client {
        self.start_with(fault, Timeouts { stall: Duration::from_secs(60), ..Timeouts::default() }).unwrap()
    }

    pub fn lines(&self, file: &str) -> Vec<String> {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default().lines().map(str::to_owned).collect()
    }

    /// The commands since the last call.
    fn commands(&self) -> String {
        let commands = self.lines("log").join("; ");
        fs::remove_file(self.0.path().join("log")).unwrap();
        commands
    }

    /// Whether the engine or any child of it runs. An orphan may stay a zombie, which runs nothing.
    pub fn is_alive(&self) -> bool {
        let states = Command::new("ps").args(["-o", "stat=", "-p", &self.lines("pids").join(",")]).output();
        String::from_utf8(states.unwrap().stdout).unwrap().lines().any(|state| !state.trim().starts_with('Z'))
    }
}

pub fn wait_until(condition: impl Fn() -> bool) {
    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed() < Duration::from_secs(30), "waited in vain");
        thread::sleep(Duration::from_millis(10));
    }
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Size::square(9).unwrap(), Rules::Chinese, Rules::Chinese.usual_komi(0));
    moves.split_whitespace().for_each(|name| game.play(game.size().parse_move(name).unwrap()).unwrap());
    game
}

fn choose_until(client: &mut Client, game: &Game, stop: &Stop) -> Result<String, EngineError> {
    client.choose(game, &Clock::new(TimeControl::None), stop).map(|decision| match decision {
        Decision::Play(play) => game.size().move_name(play),
        Decision::Resign => "resign".to_owned(),
    })
}

fn choose(client: &mut Client, game: &Game) -> Result<String, EngineError> {
    choose_until(client, game, &Stop::default())
}

/// Asks for a move, and cancels once the engine has come to its fault.
fn cancel_a_move(mock: &Mock, client: &mut Client) {
    let stop = Stop::default();
    thread::scope(|scope| {
        let request = scope.spawn(|| choose_until(client, &game("E5"), &stop));
        wait_until(|| !mock.lines("log").is_empty() && mock.0.path().join("spent").exists());
        stop.cancel();
        assert_eq!(request.join().unwrap(), Err(EngineError::Stopped));
    });
}

#[test]
fn only_new_moves_are_sent_while_the_game_goes_on() {
    let mock = Mock::new();
    let mut client = mock.start("none");
    assert_eq!((client.name(), mock.commands()), ("Mock 1.0".into(), "name; version; list_commands".into()));
    assert_eq!(choose(&mut client, &game("E5")).unwrap(), "C3");
    assert_eq!(mock.commands(), "boardsize 9; clear_board; komi 7.5; play B E5; genmove W");
    assert_eq!(choose(&mut client, &game("E5 C3 pass")).unwrap(), "D4");
    assert_eq!(mock.commands(), "play B pass; genmove W");
    assert_eq!(choose(&mut client, &game("F5")).unwrap(), "C3");
    assert_eq!(mock.commands(), "clear_board; komi 7.5; play B F5; genmove W");
}

#[test]
fn preparing_leaves_only_the_move_to_ask_for_and_restarts_a_crashed_engine() {
    let mock = Mock::new();
    let mut client = mock.start("crash");
    choose(&mut client, &game("E5")).unwrap_err();
    mock.commands();
    client.prepare(&game("E5"), &Stop::default()).unwrap();
    assert_eq!(
        mock.commands(),
        "name; version; list_commands; boardsize 9; clear_board; komi 7.5; play B E5"
    );
    assert_eq!(choose(&mut client, &game("E5")).unwrap(), "C3");
    assert_eq!(mock.commands(), "genmove W");
}

#[test]
fn a_command_that_may_load_a_network_is_given_time_and_no_other_is() {
    let prepare = |command: &str| {
        let mock = Mock::like("katago");
        let timeouts = Timeouts { command: BRIEF, ..Timeouts::default() };
        let mut client = mock.start_with(&format!("slow-{command}"), timeouts)?;
        let records =
            ["(;SZ[9])", "(;SZ[9:7])", if command == "play" { "(;SZ[9];B[aa])" } else { "(;SZ[9])" }];
        let verdict = records.iter().try_for_each(|sgf| client.prepare(&position(sgf), &Stop::default()));
        assert!(mock.0.path().join("spent").exists(), "{command}");
        verdict
    };
    for command in ["list_commands", "boardsize", "rectangular_boardsize", "clear_board", "kata-set-rules"] {
        assert_eq!(prepare(command), Ok(()), "{command}");
    }
    assert_eq!(prepare("play"), Err(EngineError::NoAnswer));
}

#[test]
fn an_engine_that_is_cancelled_while_it_loads_is_not_restarted() {
    let mock = Mock::new();
    let mut client =
        mock.start_with("late-boardsize", Timeouts { stall: BRIEF, ..Timeouts::default() }).unwrap();
    cancel_a_move(&mock, &mut client);
    thread::scope(|scope| {
        let request = scope.spawn(|| choose(&mut client, &game("E5")));
        thread::sleep(3 * BRIEF);
        fs::write(mock.0.path().join("go"), "").unwrap();
        assert_eq!(request.join().unwrap().unwrap(), "C3");
    });
    assert_eq!(mock.lines("pids").len(), 1);
}

/// The commands that set up the end of a record.
fn commands_for(mock: Mock, sgf: &str) -> String {
    mock.start("none").prepare(&position(sgf), &Stop::default()).unwrap();
    mock.commands()
}

#[test]
fn prisoners_from_before_an_edit_are_sent_as_komi_where_they_count() {
    // Black takes two stones before the edit, and White one after it.
    let moves = "AW[aa][ba]AB[ab][bb];B[ca];AB[ii]AW[hi];W[ih]";
    for (rules, komi) in [("Japanese", "4.5"), ("Chinese", "6.5")] {
        let commands = commands_for(Mock::like("katago"), &format!("(;SZ[9]KM[6.5]RU[{rules}]{moves})"));
        assert!(commands.ends_with(&format!("komi {komi}; play W J2")), "{commands}");
    }
}

#[test]
fn katago_gives_no_compensation_of_its_own_and_is_sent_ours_as_komi() {
    for (record, end) in [
        ("RU[Chinese]AB[cc][gc]", "set_position B C7 B G7; komi 0.5"),
        ("RU[Chinese]HA[2]AB[cc][gc]", "set_free_handicap C7 G7; komi 2.5"),
        ("RU[AGA]HA[2]AB[cc][gc];W[ee];AE[cc]", "set_position B G7 W E5; komi 1.5"),
    ] {
        let commands = commands_for(Mock::like("katago"), &format!("(;SZ[9]KM[0.5]{record})"));
        assert!(commands.ends_with(&format!("kata-set-rule whiteHandicapBonus 0; {end}")), "{commands}");
    }
}

#[test]
fn the_point_a_stone_that_gnu_go_gives_under_any_area_scoring_is_allowed_for() {
    for (rules, komi) in [("Japanese", "0.5"), ("Chinese", "0.5"), ("AGA", "-0.5"), ("NZ", "-1.5")] {
        let commands =
            commands_for(Mock::like("gnugo"), &format!("(;SZ[9]KM[0.5]RU[{rules}]HA[2]AB[cc][gc])"));
        assert!(commands.ends_with(&format!("set_free_handicap C7 G7; komi {komi}")), "{commands}");
    }
}

#[test]
fn the_lead_is_for_the_true_komi_when_the_engine_cannot_take_that() {
    let mock = Mock::like("katago");
    let (mut client, mut game) = (mock.start("none"), game(""));
    // The mock always says that the side to play leads by 2.
    for (komi, sent, lead) in [("7", "7", 2.0), ("6.75", "6.5", 1.75), ("-200", "-150", 52.0)] {
        game.set_komi(komi.parse().unwrap());
        let mut leads = Vec::new();
        let mut keep = |report: Report| leads.extend([report.lead, report.candidates[0].lead]);
        client.analyse(&game, Effort::Visits(10), &Stop::default(), &mut keep).unwrap();
        assert_eq!(leads, [Some(lead); 2]);
        assert!(mock.commands().contains(&format!("komi {sent}; kata-analyze")), "{komi}");
    }
    assert!(commands_for(Mock::new(), "(;SZ[19]KM[200])").ends_with("clear_board; komi 200"));
}

#[test]
fn the_engine_is_told_its_time_and_told_again_when_there_is_no_limit() {
    let mock = Mock::new();
    let mut client = mock.start("none");
    let mut clock = Clock::new(TimeControl::Absolute { main: Duration::from_secs(300) });
    clock.tick(Duration::from_secs(20));
    client.choose(&game(""), &clock, &Stop::default()).unwrap();
    assert!(mock.commands().ends_with("time_settings 300 0 0; time_left B 280 0; genmove B"));
    choose(&mut client, &game("C3")).unwrap();
    assert_eq!(mock.commands(), "time_settings 0 1 0; genmove W");
}

#[test]
fn a_slow_start_and_a_flood_on_standard_error_do_no_harm() {
    for fault in ["slow", "noisy"] {
        assert_eq!(choose(&mut Mock::new().start(fault), &game("E5")).unwrap(), "C3", "{fault}");
    }
}

#[test]
fn a_failed_start_says_why() {
    let missing = EngineSpec::Command("no-such-engine --gtp".into()).start(Path::new(""), &Stop::default());
    assert!(matches!(missing, Err(EngineError::CannotStart { program, .. }) if program == "no-such-engine"));
    let crashed = Mock::new().start_with("no-weights", Timeouts::default()).err();
    assert_eq!(
        crashed,
        Some(EngineError::CannotStart { program: "sh".into(), cause: "no weights found".into() })
    );
    let katago = EngineSpec::KataGo { program: "katago".into(), network: "gone.bin.gz".into() };
    let error = katago.start(Path::new(""), &Stop::default()).err().unwrap();
    assert_eq!(error.to_string(), "cannot start katago: there is no network at gone.bin.gz");
    let mute = Mock::new().start_with("mute", Timeouts { loading: BRIEF, ..Timeouts::default() }).err();
    assert_eq!(mute, Some(EngineError::NoAnswer));
}

#[test]
fn each_bad_answer_has_its_error_and_a_second_try_works() {
    for (fault, message) in [
        ("crash", "the engine crashed: out of memory"),
        ("fussy", "the engine refused `play B E5`: illegal move"),
        ("occupied", "the engine played E5, but the point is occupied"),
        ("off-board", &format!("the engine played T19, but {}", Illegal::OffBoard)),
        ("nonsense", "the engine's answer makes no sense: banana"),
        ("endless-line", "the engine's answer makes no sense: yyy"),
        ("endless-lines", "the engine's answer makes no sense: and another thing"),
    ] {
        let mock = Mock::new();
        let mut client = mock.start(fault);
        let error = choose(&mut client, &game("E5")).unwrap_err().to_string();
        assert!(error.starts_with(message) && error.len() < 300, "{error}");
        mock.commands();
        assert_eq!(choose(&mut client, &game("E5")).unwrap(), "C3", "{fault}");
        assert!(mock.commands().contains("clear_board"), "{fault}");
    }
}

#[test]
fn a_hung_engine_is_ended_with_its_children() {
    let mock = Mock::new();
    let timeouts = Timeouts { thinking: Duration::from_secs(2), ..Timeouts::default() };
    let mut client = mock.start_with("hang", timeouts).unwrap();
    assert_eq!(choose(&mut client, &game("E5")), Err(EngineError::NoAnswer));
    wait_until(|| !mock.is_alive());
    assert_eq!(choose(&mut client, &game("E5")).unwrap(), "C3");
    assert!(mock.is_alive());
    drop(client);
    assert!(!mock.is_alive());
}

#[test]
fn the_late_answer_to_a_cancelled_request_is_dropped() {
    let mock = Mock::new();
    let mut client = mock.start("late");
    cancel_a_move(&mock, &mut client);
    fs::write(mock.0.path().join("go"), "").unwrap();
    assert_eq!(choose(&mut client, &game("E5")).unwrap(), "C3");
    assert_eq!(mock.lines("pids").len(), 1);
}

#[test]
fn an_engine_that_clings_to_a_cancelled_request_is_restarted() {
    let mock = Mock::new();
    let mut client = mock.start_with("hang", Timeouts { stall: BRIEF, ..Timeouts::default() }).unwrap();
    cancel_a_move(&mock, &mut client);
    assert_eq!(choose(&mut client, &game("E5")).unwrap(), "C3");
}

#[test]
fn handicap_stones_are_played_one_by_one_if_need_be_and_may_be_refused() {
    let size = Size::square(9).unwrap();
    let stones = ["G7", "C7"].map(|name| size.parse_point(name).unwrap());
    let game = Game::with_handicap(size, Rules::Chinese, Rules::Chinese.usual_komi(2), &stones).unwrap();
    let mock = Mock::new();
    let mut client = mock.start("fussy");
    assert_eq!(choose(&mut client, &game), Err(EngineError::RefusedSetUp));
    assert_eq!(choose(&mut client, &game).unwrap(), "C3");
    assert!(mock.commands().ends_with("set_free_handicap C7 G7; play B C7; play B G7; komi 2.5; genmove W"));
}

#[test]
fn a_position_that_moves_cannot_build_is_not_sent() {
    let mut smothered = game("A1 A2 pass");
    smothered.set_up(&[(smothered.size().parse_point("B1").unwrap(), Some(Colour::White))]).unwrap();
    let oblong = Game::new(Size::new(9, 7).unwrap(), Rules::Chinese, smothered.komi());
    for game in [smothered, oblong] {
        assert_eq!(choose(&mut Mock::new().start("none"), &game), Err(EngineError::RefusedSetUp));
    }
}

#[test]
fn one_dead_stone_stands_for_its_group() {
    let dead = Mock::new().start("none").dead_stones(&game("E5 A1 E6"), &Stop::default()).unwrap();
    assert_eq!(dead.points().count(), 2);
}

#[test]
fn an_analysis_ends_at_its_budget_at_the_engines_limit_or_when_hurried() {
    let mock = Mock::new();
    let mut client =
        mock.start_with("babble", Timeouts { stall: Duration::from_secs(1), ..Timeouts::default() });
    let mut visits = |effort, hurry| {
        let (stop, mut seen) = (Stop::default(), Vec::new());
        let verdict = client.as_mut().unwrap().analyse(&game("E5"), effort, &stop, &mut |report| {
            seen.push(report.visits);
            if hurry {
                stop.hurry();
            }
        });
        verdict.map(|()| seen)
    };
    let babble = EngineError::Garbled { answer: "info move nowhere".into() };
    assert_eq!(visits(Effort::Visits(10), false), Err(babble));
    assert_eq!(visits(Effort::Visits(10), false), Ok(vec![10]));
    assert_eq!(visits(Effort::Visits(500), false), Ok(vec![10, 20]));
    assert_eq!(visits(Effort::UntilStopped, true), Ok(vec![10]));
    assert_eq!(choose(&mut client.unwrap(), &game("E5")).unwrap(), "C3");
}
