//! Whatever is done to a session, it agrees with its own record, and can be undone.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::go::record::Field;
use crate::games::go::{Colour, Rules, TimeControl};

pub const ACTIONS: u8 = 40;
pub const UNDO_AND_REDO: [u8; 3] = [22, 23, 24];

pub fn act(session: &mut Session, action: u8, choice: usize) {
    let point = session.size().points().nth(choice % session.size().area()).unwrap();
    let colour = Colour::BOTH[choice % 2];
    match action {
        0 => session.take_back(),
        1 => session.resign(colour),
        2 => session.toggle_dead(point),
        3 => session.accept_count(),
        4 => session.resume(),
        5 => session.tick(Duration::from_secs(choice as u64)),
        6 => session.play_on(),
        7 | 8 => session.back(choice % 4),
        9 => session.forward(choice % 4),
        10 => session.previous_variation(),
        11 => session.next_variation(),
        12 => session.go(Way::Game),
        13 => session.promote_branch(),
        14 => session.delete_branch(),
        15 => session.set_comment(["", "a]", "b\\"][choice % 3]),
        16 => session.set_details(&[(Field::Result, ["", "B+R", "by a mile"][choice % 3])]).unwrap(),
        17 => session.set_details(&[(Field::Rules, Rules::ALL[choice % 6].sgf_name())]).unwrap(),
        18 => session.set_stone(point, Some(colour)),
        19 => session.set_stone(point, None),
        20 => session.set_to_play(colour),
        21 => session.toggle_mark(point, session.next_letter()),
        22 | 23 => session.undo_edit(),
        24 => session.redo_edit(),
        25 if session.guess_score().is_none() && choice < 10 => session.start_guessing(),
        25 | 26 => session.stop_guessing(),
        27 => assert_eq!(
            session.check_guess(Move::Place(point)).is_ok(),
            session.guess(Move::Place(point)).is_ok()
        ),
        28..33 => assert_eq!(session.check(Move::Pass), session.play(Move::Pass)),
        _ => assert_eq!(session.check(Move::Place(point)), session.play(Move::Place(point))),
    }
}

fn start(choice: usize) -> Session {
    let time =
        TimeControl::Canadian { main: Duration::from_secs(40), stones: 2, period: Duration::from_secs(30) };
    match choice {
        0 => Session::new(&terms(3)),
        1 => Session::new(&NewGame { time, handicap: 2, placement: Placement::Free, ..terms(4) }),
        _ => open("(;SZ[3]B[bb];W[aa]RE[W+1](;B[aa];W[];B[];TB[aa])(;C[a](;AW[cc])(;B[cc];B[ca])))"),
    }
}

pub fn check(session: &Session) {
    let (record, tree) = (session.record(), session.tree());
    assert!(tree.is_attached(session.node()));
    assert_eq!(session.state.end, session.find_end());

    let mut replay = Cursor::new(record);
    replay.seek(record, session.node());
    let summary =
        |game: &Game| (game.board().clone(), game.to_play(), game.captures(), game.ko(), game.rules());
    assert_eq!(summary(session.game()), summary(replay.game()));

    if let (Some(colour), Some(clocks)) = (session.running_clock(), session.clocks()) {
        assert!(!clocks[colour].is_expired());
    }

    let layout = session.layout();
    let cell_at = |column: usize, row: usize| {
        layout.window(column..column + 1, row..row + 1).find(|cell| cell.row == row)
    };
    for cell in tree.nodes().map(|node| layout.cell(node).unwrap()) {
        assert_eq!(cell_at(cell.column, cell.row), Some(cell));
        assert_eq!(cell.has_comment, tree.properties(cell.node).has("C"));
        let mut passed = cell.parent_row.map_or(0..0, |parent| parent + 1..cell.row);
        assert!(passed.all(|row| cell_at(cell.column - 1, row).is_none()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_actions_keep_a_session_sound_and_can_all_be_undone(
        opening in 0..3usize,
        actions in prop::collection::vec((0..ACTIONS, 0..48usize), 0..200),
    ) {
        let mut session = start(opening);
        let original = session.to_sgf();
        for (action, choice) in actions {
            let drawn = |session: &Session| (session.to_sgf(), session.node(), session.dead_stones().clone());
            let (before, revision) = (drawn(&session), session.revision());
            act(&mut session, action, choice);
            check(&session);
            prop_assert!(drawn(&session) == before || session.revision() != revision);
            prop_assert!(session.is_dirty() || session.to_sgf() == original);
        }
        let (edited, mut undone) = (session.to_sgf(), 0);
        while session.can_undo_edit() {
            session.undo_edit();
            undone += 1;
        }
        prop_assert_eq!((session.to_sgf(), session.is_dirty()), (original, false));
        (0..undone).for_each(|_| session.redo_edit());
        check(&session);
        prop_assert_eq!(session.to_sgf(), edited);
    }
}
