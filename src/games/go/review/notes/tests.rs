//! Notes on a short game, as they are saved, and as other programs may hand them back.

use super::*;
use crate::games::go::record::Slot;

const GAME: &str = "(;SZ[7];B[dd];W[dc](;B[aa];W[cd];B[gg])(;B[bb]))";
const COSTLY: &str = "costly 3 3 3 other black A7,C4,D3 C5,E4 0.2 9.0 - D4 D5";
const GOOD: &str = "good 4 4 4 other white G7 C4 0.2 5.0 - - -";
const WORDS: &str = "Атари [3k] \\ 打吃\nSee ;W[cc";

fn open(sgf: &str) -> Collection {
    Collection::from_text(sgf).unwrap()
}

/// With no evaluations, which would only lengthen the text.
fn reviewed(sgf: &str, moments: &[&str]) -> Collection {
    let mut collection = sample::with_moments(sgf, moments, None);
    for tree in collection.games_mut().iter_mut().map(Record::tree_mut) {
        Vec::from_iter(tree.nodes()).into_iter().for_each(|node| tree.properties_mut(node).remove("PLRE"));
    }
    collection
}

fn noted(collection: &Collection) -> String {
    let note = |_: &Moment, _| Note {
        comment: WORDS.into(),
        played_line: "Played".into(),
        better_line: "Better".into(),
    };
    with_notes(collection, note).to_sgf()
}

/// The text from the first move on, on one line and with nothing private in it.
fn shown(sgf: &str) -> String {
    let mut collection = open(sgf);
    let tree = collection.games_mut()[0].tree_mut();
    for node in Vec::from_iter(tree.nodes()) {
        ["PLRC", "PLRO", "PLRT", "PLRA", "PLRL"]
            .iter()
            .for_each(|name| tree.properties_mut(node).remove(name));
    }
    let text = collection.to_sgf().replace('\n', "").replace(r"Атари [3k\] \\ 打吃See ;W\[cc", "NOTE");
    text[text.find(";B[dd]").unwrap()..].into()
}

fn removed(sgf: &str) -> String {
    let mut collection = open(sgf);
    remove_notes(&mut collection);
    collection.to_sgf()
}

/// What is left of the costly moment's notes once another program has made this change to them.
fn left_after(from: &str, to: &str) -> String {
    let saved = noted(&reviewed(GAME, &[COSTLY]));
    assert!(saved.contains(from), "{from} is not in {saved}");
    let left = removed(&saved.replacen(from, to, 1));
    assert_eq!(left.matches("PLR").count(), 2, "only the judge and the moments are private: {left}");
    assert_eq!(removed(&noted(&open(&left))), left);
    shown(&left)
}

#[test]
fn a_moment_becomes_a_comment_marks_and_variations_after_the_players_own() {
    let expected = concat!(
        ";B[dd];W[dc](;B[aa]C[NOTE]CR[cc]TR[dc][dd]BM[1](;W[cd]C[NOTE]CR[cd]TE[1];B[gg])(;W[ga]C[Played]))",
        "(;B[bb])(;B[cc]C[Better];W[ed])(;B[aa]C[Played];W[cd];B[de]))"
    );
    let saved = noted(&reviewed(GAME, &[COSTLY, GOOD]));
    assert_eq!(shown(&saved), expected);
    assert_eq!(open(&saved).games()[0].warnings(), []);
}

#[test]
fn the_players_comment_marks_and_annotation_come_first() {
    let game = GAME.replace("B[aa]", r"B[aa]DO[]C[Mine\: ok]TR[ff:gg]LB[cc:x]SQ[dc]");
    let saved = noted(&reviewed(&game, &[COSTLY]));
    assert!(saved.contains("C[Mine\\: ok\n\nАтари"), "{saved}");
    assert!(shown(&saved).contains(r"B[aa]DO[]C[Mine\: okNOTE]TR[ff:gg][dd]LB[cc:x]SQ[dc];W[cd]"), "{saved}");
}

#[test]
fn the_record_comes_back_byte_for_byte_and_notes_never_pile_up() {
    let theirs = [
        "",
        "C[]TR[]",
        "C[ ]BM[1]",
        r"C[a\]b\\]TR[dd:ee]CR[cc]",
        "TR[ab]C[Мой ход\\: 好棋]TE[2]",
        "C[two\r\nlines\n\n]",
        "C[fol\\\nded\r]",
    ];
    for own in theirs {
        let game = GAME.replace("B[aa]", &format!("B[aa]{own}"));
        let original = reviewed(&game.repeat(2), &[COSTLY, COSTLY, GOOD]);
        let saved = noted(&original);
        assert_eq!(saved.matches("Атари").count(), 4, "{saved}");
        assert_eq!(removed(&saved), original.to_sgf());
        assert_eq!(noted(&open(&saved)), saved);
        assert_eq!(without_reviews(&open(&saved)).to_sgf(), open(&game.repeat(2)).to_sgf());
        if !own.contains('\n') {
            assert_eq!(removed(&saved.replace('\n', "\r\n")), original.to_sgf());
        }
    }
}

#[test]
fn another_programs_spelling_is_no_change() {
    for (from, to) in [
        ("Атари", "Ата\\\r\nри"),
        ("See ;W\\[cc]", "S\\ee ;W\\[cc\n]"),
        (";B[cc]C[Better]", ";C[Better\n]B[cc]"),
        ("BM[1]", ""),
    ] {
        assert_eq!(left_after(from, to), shown(GAME), "{to}");
    }
    let saved = noted(&reviewed(GAME, &[COSTLY]));
    let joined = saved.replacen("]TR[dc][dd]", "]TR[dc:de]", 1);
    assert!(removed(&joined).contains(";B[aa]TR[de];"), "{joined}");
}

#[test]
fn what_the_player_has_changed_stays() {
    let (on_move, as_line) = (";B[aa];W[cd];B[gg]", "(;B[bb])");
    let with_move = |own: &str| shown(GAME).replace(on_move, &format!(";B[aa]{own};W[cd];B[gg]"));
    let with_line = |own: &str| shown(GAME).replace(as_line, &format!("{as_line}({own})"));
    for (from, to, expected) in [
        ("C[Атари", "C[Mine\n\nАтари", with_move("C[Mine]")),
        ("C[Атари", "C[No! Атари", with_move("C[No! NOTE]")),
        ("打吃", "吃", with_move(r"C[Атари [3k\] \\ 吃See ;W\[cc]")),
        ("CR[cc]", "SQ[cc]", with_move("SQ[cc]")),
        ("CR[cc]", "CR[cc][ff]", with_move("CR[ff]")),
        ("BM[1]", "BM[2]", with_move("BM[2]")),
        ("BM[1]", "IT[]", with_move("IT[]")),
        (";W[ed]", ";W[ed];B[ff]", with_line(";B[cc]C[Better];W[ed];B[ff]")),
        (";W[ed]", "(;W[ed])(;W[ff])", with_line(";B[cc]C[Better](;W[ed])(;W[ff])")),
        (";W[ed]", ";W[ed]C[Why?]", with_line(";B[cc]C[Better];W[ed]C[Why?]")),
        (";W[ed]", ";W[ed]MA[aa]", with_line(";B[cc]C[Better];W[ed]MA[aa]")),
        ("C[Better]", "C[Best]", with_line(";B[cc]C[Best];W[ed]")),
    ] {
        assert_eq!(left_after(from, to), expected, "{to}");
    }
}

#[test]
fn a_note_or_a_line_that_the_player_has_added_to_is_not_written_again() {
    let saved = noted(&reviewed(GAME, &[COSTLY]));
    let changed = saved.replace("W\\[cc]", "W\\[cc\nI see.]").replace(";W[ed]", ";W[ed];B[ff]");
    let again = noted(&open(&changed));
    assert_eq!(["Атари", "I see.", "Better", "Played"].map(|text| again.matches(text).count()), [1; 4]);
    assert!(removed(&again).contains("I see.") && removed(&again).contains(";B[ff]"));
}

#[test]
fn a_line_that_was_made_the_main_one_stays() {
    let mut collection = open(&noted(&reviewed(GAME, &[COSTLY])));
    let tree = collection.games_mut()[0].tree_mut();
    let better = tree.nodes().find(|&node| tree.properties(node).has("PLRL")).unwrap();
    let slot = tree.detach(better).unwrap();
    tree.attach(better, Slot { after: None, ..slot });
    // The moments are of another game now, so no new notes take the place of the old.
    let expected = ";B[dd];W[dc](;B[cc]C[Better];W[ed])(;B[aa];W[cd];B[gg])(;B[bb]))";
    assert_eq!(shown(&noted(&collection)), expected);
}

#[test]
fn a_line_stops_before_a_forbidden_move_and_never_only_repeats_the_game() {
    let saved = noted(&reviewed(GAME, &["costly 3 3 3 other black A7,D4 pass,E4,E4 0.2 9.0 - - -"]));
    let expected = ";B[dd];W[dc](;B[aa]C[NOTE]BM[1];W[cd];B[gg])(;B[bb])(;B[]C[Better];W[ed]))";
    assert_eq!(shown(&saved), expected);
    assert_eq!(shown(&removed(&saved.replace("B[]", "B[tt]"))), shown(GAME));
}

#[test]
fn private_properties_that_make_no_sense_take_nothing_with_them() {
    for account in ["", "x", "00000000 99999999999999999999999", "811c9dc5 0", "0 3 blank", "ZZ:aa é", "B"] {
        let private =
            ["PLRC", "PLRO", "PLRT", "PLRA", "PLRL"].map(|name| format!("{name}[{account}]")).concat();
        let game = |root: &str, own: &str| format!("(;SZ[7]{root}{own}(;B[dd])(;B[aa]C[é打 ]BM[1]{own}))");
        assert_eq!(removed(&game("PLRH[1]", &private)), open(&game("", "")).to_sgf(), "{account}");
    }
}

#[test]
fn a_collection_without_notes_is_not_copied() {
    let original = reviewed(GAME, &[COSTLY]);
    let mut copy = original.clone();
    remove_notes(&mut copy);
    assert!(std::ptr::eq(copy.games(), original.games()));
}
