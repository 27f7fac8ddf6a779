//! Kills at random moments. The victim is this program again, playing as fast as it can and printing each title.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use parlour::internals::app::blackjack::SCENE as BLACKJACK;
use parlour::internals::app::go::{Go, SCENE as GO};
use parlour::internals::app::shell::core::{Options, Scene, Seed};
use parlour::internals::app::shell::input::Presses;
use parlour::internals::app::{blackjack::Blackjack, go};
use parlour::internals::blackjack::{Action, Phase, Play, Rules, Table};
use parlour::internals::go::session::Session;
use parlour::internals::go::{Move, Progress};
use parlour::internals::{BlackjackSave, GoSave, Save, SaveFiles};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::devices::Rig;

const KILLS_A_GAME: usize = 100;
const FOLDER: &str = "PARLOUR_VICTIMS_FOLDER";
const SEED: Seed = Seed(7);

/// Runs this test again as the victim, kills it, and gives each line that it printed of the game.
fn kill_victim(test: &str, folder: &Path, rng: &mut impl RngExt) -> Vec<String> {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([test, "--exact", "--nocapture", "--quiet"]).env(FOLDER, folder);
    let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut told = lines.filter_map(|line| line.strip_prefix("told ").map(String::from));
    let mut all: Vec<_> = told.by_ref().take(rng.random_range(1..5)).collect();
    thread::sleep(Duration::from_micros(rng.random_range(0..8_000)));
    assert_eq!(victim.try_wait().unwrap(), None, "the victim ended by itself");
    victim.kill().and_then(|()| victim.wait()).unwrap();
    all.extend(told);
    all
}

/// In the victim, plays until it is killed.
fn be_victim(scene: Scene, mut act: impl FnMut(&mut Rig), mut tell: impl FnMut(&mut Rig) -> String) {
    let Some(folder) = env::var_os(FOLDER) else { return };
    let mut rig = Rig::new(Options { scene, seed: Some(SEED.0), data_dir: Some(folder.into()), ..default() });
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(400)));
    rig.awaits_saves = false;
    let mut told = String::new();
    loop {
        rig.frame();
        let news = tell(&mut rig);
        if news != told {
            println!("told {news}");
            told = news;
        }
        act(&mut rig);
    }
}

fn load<S: Save>(folder: &Path) -> Option<S> {
    let files = SaveFiles::open(folder, || ());
    let save = files.load();
    assert_eq!(files.take_errors(), []);
    let is_litter = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    assert!(!fs::read_dir(folder).unwrap().flatten().any(is_litter));
    save
}

/// The legal move that the victim makes, which depends on the position alone.
fn next_move(session: &Session) -> Move {
    let legal = session.size().points().map(Move::Place).filter(|&play| session.check(play).is_ok());
    legal.choose(&mut Seed(session.move_number() as u64).rng()).unwrap()
}

#[test]
fn no_kill_loses_a_move_that_the_title_has_told() {
    let act = |rig: &mut Rig| {
        // Two moves ahead of the title at most, as a quick player might be.
        let told: usize = rig.status().rsplit(' ').next().unwrap().parse().unwrap_or(0);
        let go = rig.get::<Go>();
        if let Move::Place(point) = next_move(go)
            && go.move_number() <= told
        {
            rig.send(go::PlayAction::Play(Move::Place(point)));
        }
    };
    be_victim(GO, act, |rig| rig.status().into());

    let (folder, mut rng, mut whole) = (tempfile::tempdir().unwrap(), SEED.rng(), Session::default());
    for _ in 0..KILLS_A_GAME {
        let told =
            kill_victim("kills::no_kill_loses_a_move_that_the_title_has_told", folder.path(), &mut rng);
        let next: usize = told.last().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
        let kept = Session::restore(load::<GoSave>(folder.path()).unwrap_or_default().session);
        assert!(
            kept.move_number() >= (next - 1).max(whole.move_number()),
            "{} kept of {told:?}",
            kept.move_number()
        );
        while whole.move_number() < kept.move_number() {
            whole.play(next_move(&whole)).unwrap();
        }
        assert_eq!(kept.to_sgf(), whole.to_sgf());
    }
    assert!(whole.move_number() > KILLS_A_GAME);
}

#[test]
fn no_kill_loses_a_missed_problem_or_leaves_one_in_the_queue_without_its_copy() {
    let mut keys = ["h", "."].into_iter().cycle();
    let act = |rig: &mut Rig| {
        if !rig.status().starts_with("Problem") {
            let path_buf = rig.get::<Options>().data_folder().join("capturing.sgf");
            fs::write(&path_buf, include_str!("../../assets/problems/capturing.sgf")).unwrap();
            rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf });
        } else if rig.get::<Presses>().is_empty() {
            rig.tap(Key::Character(keys.next().unwrap().into()));
        }
    };
    be_victim(GO, act, |rig| rig.status().strip_prefix("Problem ").unwrap_or_default().into());

    let (mut rng, mut kept) = (SEED.rng(), 0);
    for _ in 0..20 {
        let test = "kills::no_kill_loses_a_missed_problem_or_leaves_one_in_the_queue_without_its_copy";
        let folder = tempfile::tempdir().unwrap();
        let told = kill_victim(test, folder.path(), &mut rng);
        let shown: usize = told.last().unwrap().split(' ').next().unwrap().parse().unwrap();
        let queue = load::<Progress>(folder.path()).unwrap_or_default().problems;
        let (due, files) = (Vec::from_iter(queue.due(u32::MAX)), SaveFiles::open(folder.path(), || ()));
        assert!(
            due.len() >= shown - 1 && due.iter().all(|&id| files.question_reader()(id).unwrap().is_some()),
            "{told:?}"
        );
        kept += due.len();
    }
    assert!(kept > 10);
}

/// What Enter does, or the dealer: a player who hits until 21 loses most hands.
fn step(table: &mut Table) {
    let actions = [Action::Refill, Action::Deal, Action::Insure(false), Action::Play(Play::Hit)];
    if !actions.into_iter().any(|action| table.act(action).is_ok()) {
        table.dealer_step();
    }
}

#[test]
fn no_kill_takes_back_a_card_that_was_seen_or_changes_the_cards_to_come() {
    let act = |rig: &mut Rig| {
        if rig.get::<Presses>().is_empty() {
            rig.tap(Key::Enter);
        }
    };
    // A card's sound comes a frame after it leaves the shoe. What has been seen is the table of that frame,
    // since this one may already have drawn the next card, and be holding it back.
    let mut table = String::new();
    let tell = move |rig: &mut Rig| {
        let is_seen = std::mem::take(&mut rig.sounds).iter().any(|sound| sound.0 == "card");
        let before = std::mem::replace(&mut table, format!("{:?}", rig.get::<Blackjack>().table.snapshot()));
        if is_seen { before } else { String::new() }
    };
    be_victim(BLACKJACK, act, tell);

    let (folder, mut rng) = (tempfile::tempdir().unwrap(), SEED.rng());
    let (mut table, mut lost) = (Table::new(Rules::LAS_VEGAS, SEED.rng()), 0);
    for _ in 0..KILLS_A_GAME {
        let test = "kills::no_kill_takes_back_a_card_that_was_seen_or_changes_the_cards_to_come";
        let mut unmatched = kill_victim(test, folder.path(), &mut rng);
        let Some(BlackjackSave { table: kept, .. }) = load(folder.path()) else {
            assert!(unmatched.iter().all(String::is_empty));
            continue;
        };
        // An unbroken game comes to the saved table, by way of every table that was seen.
        for steps in 0.. {
            unmatched.retain(|told| !told.is_empty() && *told != format!("{:?}", table.snapshot()));
            if table.snapshot() == kept {
                break;
            }
            assert!(steps < 1_000, "the saved table is none that play leads to");
            step(&mut table);
            lost += usize::from(table.phase() == Phase::Settled && table.paid() < table.staked());
        }
        assert_eq!(unmatched, [""; 0]);
        table = Table::restore(kept, SEED.rng());
    }
    assert!(lost > 10, "only {lost} hands were lost");
}
