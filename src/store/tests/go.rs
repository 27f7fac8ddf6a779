//! A game of Go goes on after a restart just as it would have.

use std::time::{Duration, Instant};

use super::*;
use crate::games::go::session::tests::random::{ACTIONS, UNDO_AND_REDO, act, check};
use crate::games::go::session::{NewGame, Placement};
use crate::games::go::{Move, Size, TimeControl};

fn restart(session: &Session) -> Session {
    Session::restore(parse::<GoSave>(text_of(&go_save(session))).unwrap().session)
}

fn shown(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let board = (session.game().board().clone(), session.game().to_play(), session.dead_stones().clone());
    let place = (session.move_number(), session.phase(), session.can_take_back(), session.can_resume());
    (
        session.to_sgf(),
        board,
        place,
        session.clocks().copied(),
        session.is_dirty(),
        session.guess_score().copied(),
    )
}

/// So many variations of ten commented moves.
fn dictionary(variations: usize) -> String {
    let line: String = ('a'..='e').map(|x| format!(";B[{x}a]C[Good for Black];W[{x}c]C[Even]")).collect();
    format!("(;{})", format!("({line})").repeat(variations))
}

#[test]
fn a_session_restored_at_any_step_takes_the_same_next_step() {
    let (main, period) = (Duration::from_millis(40_123), Duration::from_secs(30));
    let timed = |time, handicap| {
        Session::new(&NewGame {
            size: Size::square(4).unwrap(),
            time,
            handicap,
            placement: Placement::Free,
            ..NewGame::default()
        })
    };
    let starts = [
        timed(TimeControl::Canadian { main, stones: 2, period }, 2),
        timed(TimeControl::ByoYomi { main, periods: 2, period }, 0),
        timed(TimeControl::Fischer { main, increment: period }, 0),
        session_of(
            "(;SZ[3]RE[W+1]B[bb];W[aa](;B[aa];W[];B[];TB[aa])(;C[a\r\n\\]](;AW[cc])(;B[cc];B[ca])))(;GM[2])(;SZ[4];B[aa])",
        ),
    ];
    let mut choices = rng(1);
    for mut session in starts.into_iter().cycle().take(40) {
        for _ in 0..100 {
            let mut restored = restart(&session);
            assert_eq!(shown(&restored), shown(&session));
            let (action, choice) = (choices.random_range(0..=ACTIONS), choices.random_range(0..48));
            for session in [&mut session, &mut restored] {
                if action == ACTIONS { session.switch_game(choice % 2) } else { act(session, action, choice) }
            }
            check(&restored);
            if !UNDO_AND_REDO.contains(&action) {
                assert_eq!(shown(&restored), shown(&session), "after action {action}");
            }
        }
    }
}

#[test]
fn a_record_is_not_mended_on_the_way_back() {
    // Opened as a file, a handicap game that starts with White's move is given its stones.
    let mut session = session_of("(;SZ[9]HA[2](;B[aa])(;W[bb]))");
    session.next_variation();
    session.promote_branch();
    assert_eq!(restart(&session).to_sgf(), session.to_sgf());
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_is_forgotten() {
    use std::os::unix::ffi::OsStrExt;
    let file = Some(RecordFile {
        path: std::ffi::OsStr::from_bytes(b"caf\xe9.sgf").into(),
        may_overwrite: true,
        checksum: Some(1),
    });
    let save: GoSave = parse(text_of(&GoSave { file, ..GoSave::default() })).unwrap();
    assert_eq!(save.file, None);
}

#[test]
fn a_change_to_a_large_record_writes_little_more_than_the_change() {
    let many_games = format!("(;SZ[9]{})", ";B[aa];W[bb]".repeat(10)).repeat(2000);
    for (sgf, game) in [(dictionary(2000), 0), (many_games, 1234)] {
        let (folder, mut session) = (tempdir().unwrap(), session_of(&sgf));
        let read = |name| fs::read(folder.path().join(name)).unwrap();
        let (mut files, mut choices) = (open(folder.path()), rng(1));
        files.save(go_save(&session));
        files.flush();
        let whole = read("go.json");
        session.switch_game(game);
        for step in 0..40 {
            match choices.random_range(0..5) {
                0 => session.back(2),
                1 => session.next_variation(),
                2 => _ = session.play(Move::Pass),
                3 => session.switch_game(choices.random_range(0..3)),
                _ => session.set_comment(&format!("Step\n\n{step}]")),
            }
            files.save(go_save(&session));
            drop(files);
            files = open(folder.path());
            let restored = Session::restore(files.load::<GoSave>().unwrap().session);
            assert!(shown(&restored) == shown(&session) && files.take_errors().is_empty(), "{step}");
            assert!(read("go.json") == whole && read("go-state.json").len() < 6000, "{step}");
            session = restored;
        }
        fs::write(folder.path().join("go-state.json"), "{").unwrap();
        assert_eq!(Session::restore(files.load::<GoSave>().unwrap().session).game_index(), 0);
        assert!(matches!(files.take_errors()[..], [SaveError::SetAside { file: "go-state.json", .. }]));
    }
}

#[test]
fn changes_that_have_cost_as_much_as_the_whole_record_go_into_it() {
    let (folder, mut session) = (tempdir().unwrap(), session_of(&dictionary(1000)));
    let files = open(folder.path());
    let is_in_whole = |words: &str| {
        session.set_comment(&words.repeat(20_000));
        files.save(go_save(&session));
        files.flush();
        fs::read_to_string(folder.path().join("go.json")).unwrap().contains(words)
    };
    assert_eq!(
        ["first ", "second", "third ", "fourth", "fifth "].map(is_in_whole),
        [true, false, false, true, false]
    );
}

#[test]
#[ignore = "a measurement"]
fn what_saving_costs() {
    let game = format!("(;{})", ";B[];W[]".repeat(100));
    for (name, sgf) in
        [("one game", game.clone()), ("60,000 nodes", dictionary(6000)), ("5,000 games", game.repeat(5000))]
    {
        let (folder, mut session) = (tempdir().unwrap(), session_of(&sgf));
        let files = open(folder.path());
        let median = |job: &mut dyn FnMut(usize)| {
            let mut times: [_; 9] = std::array::from_fn(|round| {
                let start = Instant::now();
                job(round);
                start.elapsed()
            });
            times.sort();
            times[4]
        };
        let snapshot = median(&mut |_| drop(session.snapshot()));
        let edit = median(&mut |round| {
            let _held = session.snapshot();
            session.set_comment(&round.to_string());
        });
        let mut write_after = |change: fn(&mut Session, usize)| {
            median(&mut |round| {
                change(&mut session, round);
                files.save(go_save(&session));
                files.flush();
            })
        };
        let whole = write_after(|session, round| session.set_comment(&round.to_string()));
        let step = write_after(|session, _| session.back(1));
        let load = median(&mut |_| drop(files.load::<GoSave>()));
        println!(
            "{name}: snapshot {snapshot:?}, edit {edit:?}, write after an edit {whole:?}, after a step {step:?}, load {load:?}"
        );
    }
}

#[test]
fn a_ranked_game_is_still_rated_after_a_restart() {
    use crate::games::go::Move;
    use crate::games::go::go_match::{Match, Ratings, Terms};
    let terms = Terms::default().against_computer().made_fair(&Ratings::default());
    let mut game = Match::start(terms.clone(), &mut rng(1), |_| String::new());
    game.player_move(Move::Pass).unwrap();
    let save: GoSave =
        parse(text_of(&GoSave { terms, computer: game.computer(), ..go_save(&game) })).unwrap();
    let restored = Match::restore(Session::restore(save.session), save.terms, save.computer);
    assert!(
        restored.is_rated() && (restored.computer(), restored.terms()) == (game.computer(), game.terms())
    );
}

#[test]
fn a_kept_question_is_read_back_until_its_file_is_spoilt() {
    use crate::games::go::problems::{Problem, Question};
    let (folder, file) = (tempdir().unwrap(), Collection::from_text("(;AB[ba]AW[aa];B[ab])").unwrap());
    let question = Question::Problem(Problem::all_in(&file).remove(0));
    let (files, id) = (open(folder.path()), question.id());
    assert!(files.question_reader()(id).unwrap().is_none());
    files.keep_question(question);
    assert_eq!(files.question_reader()(id).unwrap().map(|kept| kept.id()), Some(id));
    fs::write(folder.path().join(format!("problems/{id}.sgf")), "(;AB[cc];B[ab])").unwrap();
    assert!(files.question_reader()(id).unwrap().is_none());
    files.forget_question(id);
    files.flush();
    assert!(names_in(&folder.path().join("problems")).is_empty());
}

#[test]
fn capture_go_and_the_players_name_outlast_a_restart() {
    use crate::games::go::Goal;
    use crate::games::go::go_match::{Match, Terms};
    let terms = Terms::default().capture_go(true);
    let game = Match::start(terms.clone(), &mut rng(1), |_| String::new());
    let save: GoSave = parse(text_of(&GoSave { terms, ..go_save(&game) })).unwrap();
    assert_eq!((&save.terms, Session::restore(save.session).goal()), (game.terms(), Goal::FirstCapture));
}
