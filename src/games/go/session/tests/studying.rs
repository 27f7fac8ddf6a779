//! Browsing, editing and guessing.

use super::*;
use crate::games::go::Colour;
use crate::games::go::Colour::{Black, White};
use crate::games::go::record::{Field, Mark};
use crate::games::go::{Illegal, Komi, Rules};

const FORKS: &str = "(;SZ[9];B[aa](;W[bb];B[cc](;W[dd])(;W[ee]C[Better]))(;W[ff];B[gg]))";

fn last_move(session: &Session) -> String {
    session.size().move_name(session.game().last_move().unwrap().1)
}

#[test]
fn going_forward_takes_the_branch_last_visited() {
    let mut session = open(FORKS);
    session.back(1);
    session.next_variation();
    assert_eq!(last_move(&session), "G3");
    session.go(Way::Start);
    session.forward(10);
    assert_eq!((last_move(&session), session.has_next_variation()), ("G3".into(), false));
    session.previous_variation();
    session.go(Way::Start);
    session.go(Way::End);
    assert_eq!((last_move(&session), session.is_dirty()), ("D6".into(), false));
}

#[test]
fn a_move_that_the_record_has_is_followed() {
    let mut session = open(FORKS);
    session.go(Way::Start);
    play(&mut session, "A9 F4 G3");
    assert!(!session.is_dirty() && !session.can_undo_edit());
}

#[test]
fn the_turn_follows_the_record_through_handicap_stones_written_as_moves() {
    let mut session = open("(;SZ[9]HA[2];B[cc];B[gg];W[ee])");
    session.back(2);
    assert_eq!(session.game().to_play(), Black);
}

#[test]
fn variations_of_a_finished_record_leave_its_moves_and_result_alone() {
    let mut session = open("(;SZ[9]RE[B+R];B[aa])");
    play(&mut session, "B8 pass pass");
    assert!(!session.can_resign());
    session.accept_count();
    assert!(matches!(session.phase(), Phase::Finished(_)));
    let again = open(&session.to_sgf());
    assert_eq!((again.move_number(), again.phase()), (1, Phase::Finished("B+R".parse().unwrap())));
}

#[test]
fn branches_are_promoted_and_deleted() {
    let mut session = open(FORKS);
    session.next_variation();
    session.promote_branch();
    assert_eq!(body(&session), ";B[aa](;W[bb];B[cc](;W[ee]C[Better])(;W[dd]))(;W[ff];B[gg])");
    session.back(2);
    let deleted = session.node();
    session.delete_branch();
    session.go_to(deleted);
    assert_eq!((body(&session), session.move_number()), (";B[aa];W[ff];B[gg]".into(), 1));
}

#[test]
fn undoing_a_comment_leaves_nothing_to_save() {
    let mut session = open(FORKS);
    session.set_comment("a]\\\nb");
    assert_eq!(open(&session.to_sgf()).comment(), "a]\\\nb");
    session.undo_edit();
    assert!(session.comment().is_empty() && !session.is_dirty() && !session.can_undo_edit());
    session.redo_edit();
    assert!(session.is_dirty());
    session.mark_saved();
    assert!(!session.is_dirty());
}

#[test]
fn komi_and_rules_take_effect_when_edited() {
    let mut session = open("(;AP[foxwq]KM[375];B[aa])");
    assert!(session.set_details(&[(Field::Komi, "lots")]).is_err());
    session.set_details(&[(Field::Komi, "0")]).unwrap();
    session.set_details(&[(Field::Rules, Rules::Aga.sgf_name())]).unwrap();
    for session in [&session, &open(&session.to_sgf())] {
        assert_eq!((session.game().komi(), session.game().rules()), (Komi::ZERO, Rules::Aga));
    }
}

#[test]
fn set_up_goes_in_a_node_of_its_own_and_says_only_what_differs() {
    let mut session = open("(;SZ[9];B[aa];W[bb])");
    for (name, stone) in
        [("A9", None), ("B8", None), ("B8", Some(White)), ("C7", Some(Black)), ("C7", Some(White))]
    {
        session.set_stone(at(&session, name), stone);
    }
    session.set_to_play(White);
    play(&mut session, "D6");
    assert_eq!(body(&session), ";B[aa];W[bb];AE[aa]AW[cc]PL[W];W[dd]");
}

#[test]
fn a_point_has_one_mark_and_labels_fill_the_first_gap() {
    let mut session = open("(;SZ[9];TR[aa:ba]LB[cc:A][dd:C][ee:1])");
    assert_eq!(
        [session.next_letter(), session.next_number()],
        ["B", "2"].map(|text| Mark::Label(text.into()))
    );
    session.toggle_mark(at(&session, "A9"), Mark::Cross);
    session.toggle_mark(at(&session, "C7"), session.next_letter());
    session.set_mark(at(&session, "E5"), Some(Mark::Label("a:]".into())));
    assert_eq!(body(&session), r";TR[ba]LB[dd:C][ee:a\:\]]MA[aa]");
}

#[test]
fn details_changed_together_are_undone_together() {
    let mut session = open("(;SZ[9]KM[6.5])");
    let before = session.to_sgf();
    session.set_details(&[(Field::Event, "Cup"), (Field::Komi, "0.5"), (Field::Rules, "Chinese")]).unwrap();
    assert_eq!((session.detail(Field::Event).as_str(), session.game().rules()), ("Cup", Rules::Chinese));
    session.undo_edit();
    assert_eq!((session.to_sgf(), session.game().komi().to_f64()), (before, 6.5));
}

#[test]
fn saving_one_game_of_a_collection_keeps_the_others() {
    let mut session = open("(;SZ[9];B[aa])(;SZ[13];B[bb])");
    session.set_comment("First");
    session.switch_game(1);
    assert!(session.is_dirty() && !session.can_undo_edit());
    play(&mut session, "C11");
    let saved = session.to_sgf().replace("FF[4]CA[UTF-8]", "");
    assert_eq!(saved, "(;SZ[9];B[aa]C[First])\n(;SZ[13];B[bb];W[cc])\n");
}

#[test]
fn guesses_are_scored_and_the_record_moves_on() {
    let mut session = open("(;SZ[9];B[aa];C[Note];W[bb];B[cc])");
    session.start_guessing();
    assert_eq!((session.next_moves().count(), session.check(Move::Pass)), (0, Err(Refusal::Guessing)));
    assert!(session.guess(mv(&session, "A9")).unwrap().is_right());
    assert_eq!(session.guess(mv(&session, "A9")), Err(Refusal::Illegal(Illegal::Occupied)));
    assert_eq!(session.guess(mv(&session, "D7")).unwrap().distance(), Some(2));
    assert_eq!(session.guess(Move::Pass).unwrap().distance(), None);
    assert_eq!(session.guess(Move::Pass), Err(Refusal::NothingToGuess));
    let score = session.guess_score().unwrap();
    assert_eq!((score.right, score.wrong, score.near, score.total()), (1, 2, 1, 3));
    assert!(!session.is_dirty());
}

#[test]
fn the_layout_gives_each_branch_a_row() {
    let session = open(FORKS);
    let cells: Vec<_> = session.layout().window(2..9, 1..9).collect();
    let places: Vec<_> = cells.iter().map(|cell| (cell.column, cell.row, cell.parent_row)).collect();
    assert_eq!(places, [(2, 1, Some(0)), (3, 1, Some(1)), (4, 1, Some(0))]);
    assert_eq!((cells[2].colour, cells[2].move_number, cells[2].has_comment), (Some(White), 4, true));
}

#[test]
fn two_hundred_thousand_nodes_are_browsed_edited_and_laid_out() {
    let depth = 100_000;
    let mut session = open(&format!("(;SZ[9]{}{})", "(;B[]".repeat(depth), ")(;W[aa])".repeat(depth)));
    assert_eq!(session.layout().column_count(), depth + 1);
    // Any of these taking time in proportion to the record would keep the test from ending.
    for _ in 0..depth / 2 {
        session.back(1);
        session.toggle_mark(Point { x: 1, y: 1 }, Mark::Circle);
    }
    while session.can_undo_edit() {
        session.undo_edit();
    }
    assert_eq!(session.move_number(), depth - 1);
    assert!(session.layout.get().is_some(), "the layout was thrown away");
}

#[test]
fn only_what_was_played_here_is_taken_back() {
    let mut finished = open("(;SZ[9]RE[W+R];B[aa];W[bb];B[cc])");
    assert!(!finished.can_take_back());
    play(&mut finished, "E5");
    finished.promote_branch();
    (0..3).for_each(|_| finished.take_back());
    assert_eq!((finished.move_number(), finished.detail(Field::Result).as_str()), (3, "W+R"));

    let mut adjourned = open("(;SZ[9];B[aa];W[bb])");
    adjourned.resign(Colour::Black);
    adjourned.take_back();
    play(&mut adjourned, "E5 E6");
    (0..3).for_each(|_| adjourned.take_back());
    assert_eq!((body(&adjourned).as_str(), adjourned.record().has_result()), (";B[aa];W[bb]", false));
}

#[test]
fn a_tool_takes_away_what_it_put_down_and_the_eraser_takes_a_mark_before_a_stone() {
    let mut session = open("(;SZ[3])");
    let point = at(&session, "B2");
    let (black, white) = (Some(Colour::Black), Some(Colour::White));
    for (tool, stone, marks) in [
        (Tool::Stone(Colour::Black), black, 0),
        (Tool::Stone(Colour::Black), None, 0),
        (Tool::Stone(Colour::White), white, 0),
        (Tool::Letter, white, 1),
        (Tool::Erase, white, 0),
        (Tool::Erase, None, 0),
    ] {
        session.use_tool(&tool, point);
        assert_eq!((session.game().board().get(point), session.marks().len()), (stone, marks), "{tool:?}");
    }
}

#[test]
fn a_move_has_one_annotation_and_keeps_its_emphasis() {
    use crate::games::go::record::MoveAnnotation::{Bad, Doubtful, Tesuji};
    let mut session = Session::open(Collection::from_text("(;SZ[5];B[cc]TE[2])").unwrap());
    for (annotation, written) in
        [(Some(Tesuji), "TE[2]"), (Some(Bad), "BM[1]"), (Some(Doubtful), "DO[]"), (None, "")]
    {
        session.set_move_annotation(annotation);
        assert!(session.to_sgf().trim_end().ends_with(&format!("B[cc]{written})")), "{}", session.to_sgf());
        assert_eq!(session.properties().move_annotation(), annotation);
    }
    session.back(1);
    session.set_move_annotation(Some(Bad));
    assert_eq!(session.properties().move_annotation(), None);
}

#[test]
fn a_line_is_added_as_one_edit_and_never_becomes_the_game() {
    for sgf in ["(;SZ[5];B[cc])", "(;SZ[5]RE[B+R];B[cc])"] {
        let mut session = Session::open(Collection::from_text(sgf).unwrap());
        let (before, line) =
            (session.to_sgf(), ["B2", "D4", "C3", "A1"].map(|name| session.size().parse_move(name).unwrap()));
        session.add_line(&line);
        let once = session.to_sgf();
        session.add_line(&line[..2]);
        assert!(
            session.is_at_end()
                && session.record().final_position().move_count() == 1
                && session.to_sgf() == once
        );
        session.forward(9);
        assert_eq!(session.game().last_move(), Some((Colour::Black, line[1])));
        session.undo_edit();
        assert_eq!(session.to_sgf(), before);
        session.back(1);
        session.add_line(&[line[2], line[0], line[1]]);
        assert_eq!(session.to_sgf(), once);
    }
}
