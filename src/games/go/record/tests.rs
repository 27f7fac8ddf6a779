//! Reading whole records, and writing them back.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::go::session::{NewGame, Session};
use crate::games::go::{Colour, Illegal, Komi, Point, Rules};

fn read(text: &str) -> Record {
    Collection::from_text(text).unwrap().games()[0].clone()
}

fn messages(record: &Record) -> Vec<String> {
    record.warnings().iter().map(Warning::to_string).collect()
}

#[test]
fn fox_komi_is_read_in_its_own_units_and_saved_in_points() {
    let units =
        [(375, 15), (750, 15), (350, 14), (700, 14), (325, 13), (650, 13), (275, 11), (550, 11), (50, 1)];
    for (written, halves) in units {
        let record = read(&format!("(;AP[GNU Go:3.8]KM[{written}]AP[foxwq])"));
        assert_eq!((record.komi(), record.warnings()), (Komi::from_halves(halves), &[][..]));
        assert!(record.to_sgf().contains(&format!("KM[{}]", record.komi())));
    }
    assert_eq!(read("(;KM[50])").komi(), Komi::from(50));
    assert_eq!(read("(;KM[600])").warnings(), [Warning::HugeKomi(Komi::from(600))]);
}

/// The root of a record from before Fox named itself.
const OLDER_FOX: &str = "AP[GNU Go:3.8]TM[60]TC[3]TT[15]";

#[test]
fn any_other_fox_komi_is_read_in_hundredths_with_a_warning() {
    for (root, meant) in [
        ("AP[foxwq]KM[450]", "4.5"),
        ("AP[foxwq]KM[225]RU[Chinese]", "4.5"),
        ("AP[foxwq]KM[300]RU[Chinese]", "6"),
        ("AP[foxwq]KM[850]", "8.5"),
        ("AP[foxwq]KM[-650]", "-6.5"),
        ("AP[Sabaki]KM[450]", "4.5"),
        (&format!("{OLDER_FOX}KM[50]"), "0.5"),
        (&format!("{OLDER_FOX}KM[0]HA[0]RE[W+2.5]"), "6.5"),
        (&format!("{OLDER_FOX}KM[0]HA[0]RE[B+R]"), "6.5"),
    ] {
        let record = read(&format!("(;{root})"));
        assert_eq!((record.komi(), record.warnings().len()), (komi(meant), 1), "{root}");
        let again = read(&record.to_sgf());
        assert_eq!((again.komi(), again.warnings()), (komi(meant), &[][..]), "{root}");
    }
    for root in [&format!("{OLDER_FOX}HA[1]"), &format!("{OLDER_FOX}RE[B+3]"), "AP[GNU Go:3.8]RE[B+R]"] {
        let record = read(&format!("(;{root}KM[0])"));
        assert_eq!((record.komi(), record.warnings()), (Komi::ZERO, &[][..]), "{root}");
    }
}

#[test]
fn unplaced_handicap_stones_go_where_the_moves_leave_room_or_else_where_the_server_put_them() {
    for (root, moves, has_stone) in [
        (&*format!("{OLDER_FOX}HA[6]"), ";W[qn]", "K16"),
        (&format!("{OLDER_FOX}HA[7]"), ";W[qn];B[jd]", "D10"),
        ("AP[foxwq]HA[6]", ";W[qn]", "D10"),
        ("HA[7]", ";W[qn];B[pj]", "K4"),
        (&format!("{OLDER_FOX}HA[3]"), ";W[qn]", "D16"),
        ("HA[3]", ";W[dd]", "Q4"),
    ] {
        let record = read(&format!("(;{root}{moves})"));
        let stone = record.game_at(NodeId::ROOT).board().get(record.size().parse_point(has_stone).unwrap());
        let expected = (Some(Colour::Black), &[Warning::AssumedHandicap(record.handicap())][..]);
        assert_eq!((stone, record.warnings()), expected, "{root}{moves}");
    }
}

#[test]
fn black_stones_between_white_passes_are_a_handicap() {
    for (given, warnings) in [("", 1), ("HA[0]", 1), ("HA[3]", 0)] {
        let record = read(&format!("(;{given};B[pd];W[];B[dp];W[tt];B[pp];W[dd])"));
        assert_eq!((record.handicap(), record.warnings().len()), (3, warnings), "{given}");
    }
}

#[test]
fn only_sgf_that_was_read_for_certain_can_be_rewritten_without_loss() {
    for (bytes, loss) in [
        ("\u{feff} (;PB[Аня])\r\n(;B[aa])\n\u{1a}".as_bytes(), None),
        (b"(;B[aa];W[b", Some(RewriteLoss::Warnings)),
        (b"(;PB[\xc9mile])", Some(RewriteLoss::GuessedEncoding)),
        (b"(;B[aa])Thanks for the game(;B[bb])", Some(RewriteLoss::OtherText)),
        (GIB.as_bytes(), Some(RewriteLoss::OtherFormat)),
    ] {
        assert_eq!(Collection::from_bytes(bytes).unwrap().loss_in_rewriting(), loss);
    }
    assert_eq!(Collection::from_bytes(b"Rar!\x1a\x07(;B[aa])").unwrap_err(), ReadError::Packed);
}

fn komi(text: &str) -> Komi {
    text.parse().unwrap()
}

#[test]
fn komi_in_other_units_is_converted_once_with_a_warning() {
    for (rest, written, meant) in [
        ("AP[SGFC:2.0]", "KM[325]", "6.5"),
        ("AP[CGoban:3]", "KM[375.00]", "7.5"),
        ("RU[Japanese]", "KM[650]", "6.5"),
        ("RU[Chinese]", "KM[3.75]", "7.5"),
        ("AP[foxwq]", "KM[3,25]", "6.5"),
        ("", "KM[2.750000]", "5.5"),
        ("", "KO[7.5]", "7.5"),
        ("KM[]", "KO[3.75]", "7.5"),
        ("", "KO[黒6目半]", "6.5"),
        ("", "KM[6집반]", "6.5"),
    ] {
        let record = read(&format!("(;{rest}{written})"));
        let warning = Warning::ConvertedKomi { written: written.into(), komi: komi(meant) };
        assert_eq!((record.komi(), record.warnings()), (komi(meant), &[warning][..]));
        let again = read(&record.to_sgf());
        assert_eq!((again.komi(), again.warnings()), (komi(meant), &[][..]));
    }
}

#[test]
fn a_komi_that_may_mean_points_is_left_alone() {
    for (root, meant) in [
        ("RU[Japanese]KM[3.75]", "3.75"),
        ("RU[Chinese]KM[3.5]", "3.5"),
        ("KM[6.5]KO[7.5]", "6.5"),
        ("KO[]", "0"),
        ("AP[foxwq]KM[325.0]", "325"),
        ("AP[foxwq]KM[0.0]", "0"),
    ] {
        let record = read(&format!("(;{root})"));
        assert_eq!((record.komi(), record.warnings()), (komi(meant), &[][..]), "{root}");
    }
    assert_eq!(messages(&read("(;KO[some])")), ["before move 1: ignored KO[some], which makes no sense"]);
}

/// The komi of a session's record when it is opened from a file, and when it is restored from a save.
fn komi_read_back(session: &Session) -> [Komi; 2] {
    let sgf = session.to_sgf();
    [read(&sgf).komi(), Collection::restore(&sgf).unwrap().games()[0].komi()]
}

#[test]
fn a_komi_that_the_player_chose_comes_back_as_it_was() {
    for chosen in ["3.75", "2.75", "325", "375", "50", "0", "-3.75", "6.5"] {
        let own = Session::new(&NewGame { komi: komi(chosen), rules: Rules::Chinese, ..NewGame::default() });
        assert_eq!(komi_read_back(&own), [komi(chosen); 2]);
        assert!(own.to_sgf().contains(&format!("KM[{chosen}]")));
        for root in ["AP[foxwq]KM[375]HA[0]", "AP[CGoban:3]RU[Japanese]", "KO[7.5]", "KM[6.5]KO[7.5]"] {
            let mut session = Session::open(read(&format!("(;{root})")));
            session.set_details(&[(Field::Komi, chosen), (Field::Rules, "Chinese")]).unwrap();
            assert_eq!(komi_read_back(&session), [komi(chosen); 2], "{root}");
            assert_eq!(session.detail(Field::Komi), chosen);
        }
    }
}

#[test]
fn a_change_of_rules_does_not_turn_points_into_stones() {
    let mut session = Session::open(read("(;RU[Japanese]KM[3.75])"));
    session.set_details(&[(Field::Rules, "Chinese")]).unwrap();
    assert_eq!(komi_read_back(&session), [komi("3.75"); 2]);
}

#[test]
fn a_save_is_restored_with_nothing_repaired() {
    let saved = Collection::restore(r"(;KM[325]HA[0];B[aa][bb];B[cc]C[see\];W[dd];W[ee])").unwrap();
    let game = &saved.games()[0];
    assert_eq!((game.komi(), game.handicap(), game.final_position().move_count()), (komi("325"), 0, 3));
    let again = read(&saved.to_sgf());
    let comments = again.tree().nodes().filter_map(|node| again.tree().properties(node).text("C"));
    assert!(comments.eq(["see];W[dd"]));
}

#[test]
fn a_handicap_under_ha_0_is_counted() {
    for stones in [";B[pd];B[dp];B[pp]", ";AB[pd][dp][pp]", "AB[pd];AB[cc:cd]"] {
        let record = read(&format!("(;AP[foxwq]KM[0]HA[0]{stones};W[qf])"));
        assert_eq!(record.warnings(), [Warning::CountedHandicap(3)]);
        let again = read(&record.to_sgf());
        assert_eq!((again.handicap(), again.komi(), again.warnings()), (3, Komi::ZERO, &[][..]));
    }
    for rest in [
        ";B[pd];W[qf]",
        "AB[pd][dp]AW[cc];W[qf]",
        "AB[pd][dp];B[cc];W[qf]",
        ";B[pd];B[dp]",
        "AP[Parlour:0.1.0];B[pd];B[dp];W[qf]",
    ] {
        let record = read(&format!("(;HA[0]{rest})"));
        assert_eq!((record.handicap(), record.warnings()), (0, &[][..]), "{rest}");
    }
}

#[test]
fn a_fox_komi_of_zero_is_the_usual_one_only_in_an_even_game() {
    let even = read("(;AP[foxwq]KM[0]HA[0]RU[Chinese])");
    assert_eq!(even.warnings(), [Warning::AssumedKomi(Komi::from_halves(15))]);
    assert_eq!(even.komi(), Komi::from_halves(15));
    let black_first = read("(;AP[foxwq]KM[0]HA[1])");
    assert_eq!((black_first.komi(), black_first.warnings()), (Komi::ZERO, &[][..]));
    assert!(black_first.final_position().board().is_empty());
}

#[test]
fn handicap_stones_that_are_only_counted_go_on_the_fixed_points() {
    let record = read("(;SZ[9]HA[2];W[ee])");
    assert_eq!(record.warnings(), [Warning::AssumedHandicap(2)]);
    assert!(record.to_sgf().contains("AB[cg][gc]"));
}

#[test]
fn a_move_onto_a_stone_is_skipped_but_kept() {
    let record = read("(;SZ[3];B[aa](;W[aa];B[cc])(;W[zz]))");
    let expected = [
        "move 2 (A3) is illegal: the point is occupied",
        "move 2 of a variation (zz) is illegal: the point is off the board",
    ];
    assert_eq!(messages(&record), expected);
    assert_eq!(record.final_position().board().rows(), ["X..", "...", "..X"]);
    assert!(record.to_sgf().contains("W[aa]"));
}

#[test]
fn a_ko_retaken_too_soon_is_played_as_recorded() {
    let record = read("(;SZ[4:3]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb])");
    assert!(matches!(record.warnings(), [Warning::IllegalMove { cause: Illegal::Ko, .. }]));
    assert_eq!(record.final_position().board().rows(), [".XO.", "XO.O", ".XO."]);
}

#[test]
fn values_that_make_no_sense_are_named() {
    let expected = [
        "before move 1: ignored KM[six], which makes no sense",
        "before move 1: ignored HA[-1], which makes no sense",
        "the rules \"House\" are unknown: using Japanese rules",
        "before move 1: ignored AB[zz], which makes no sense",
    ];
    assert_eq!(messages(&read("(;KM[six]HA[-1]RU[House]AB[zz][aa])")), expected);
}

#[test]
fn details_are_found_anywhere_on_the_main_line() {
    let record = read("(;PB[Ann];B[aa]PB[Bob](;W[bb]PW[Cy])(;W[cc]RE[B+R]))");
    let details = [Field::BlackName, Field::WhiteName, Field::Result].map(|field| record.detail(field));
    assert_eq!(details, [Some("Ann".into()), Some("Cy".into()), None]);
}

#[test]
fn what_is_no_go_record_is_refused_with_the_cause() {
    let refusal = |text: &str| Collection::from_text(text).unwrap_err();
    assert_eq!(refusal(" \n"), ReadError::Empty);
    assert_eq!(refusal("<script>for(;;){}</script>"), ReadError::NoRecord);
    assert_eq!(refusal(&"0\n".repeat(20)), ReadError::NoRecord);
    assert_eq!(refusal("(;GM[3])"), ReadError::OtherGame("3".into()));
    assert_eq!(refusal("(;SZ[26])"), ReadError::BoardSize("26".into()));
    assert_eq!(refusal(&format!("({})", ";AB[aa:ss]".repeat(30_000))), ReadError::TooManyStones);
}

#[test]
fn a_game_that_cannot_be_shown_is_saved_in_its_place() {
    let collection = Collection::from_text("(;GM[3])(;B[aa])(;SZ[37])").unwrap();
    assert_eq!((collection.games().len(), collection.games()[0].warnings().len()), (1, 2));
    assert_eq!(collection.to_sgf().replace("FF[4]CA[UTF-8]", ""), "(;GM[3])\n(;B[aa])\n(;SZ[37])\n");
}

#[test]
fn warnings_are_counted_beyond_the_first_few() {
    let record = read(&format!("({})", ";B[aa]".repeat(1001)));
    assert_eq!(record.warnings()[Warnings::LIMIT..], [Warning::More(1000 - Warnings::LIMIT)]);
}

#[test]
fn pasted_text_is_not_decoded_again() {
    assert_eq!(read("(;CA[Big5]PB[黑方])").detail(Field::BlackName).unwrap(), "黑方");
}

const GIB: &str = r"\HS
\[GAMEBLACKNAME=Ann (;A[] (2K)\]
\[GAMEWHITENAME=Bob(1D)\]
\[GAMEDATE=2024- 3- 9-17-29-25\]
\[GAMEINFOMAIN=GTYPE:1,GRLT:1,ZIPSU:115,GONGJE:5\]
\HE
\GS
2 1 0
INI 0 1 3 &4
STO 0 2 2 15 15
SKI 0 3
STO 0 4 2 0 1
\GE
";

const NGF: &str =
    "Club night\n9\nBob  1D\nAnn Lee  2K\nHall\n0\n0\n6\n20240309 [09:37]\n5\nWhite loses on time!\n3
PMABBCDDC\nPMACWAAAA\nPMADBJJJJ\n";

#[test]
fn a_gib_becomes_sgf() {
    let record = read(GIB);
    let sgf = r"(;FF[4]CA[UTF-8]GM[1]SZ[19]PB[Ann (;A[\]]BR[2K]PW[Bob]WR[1D]DT[2024-03-09]KM[0.5]RE[W+11.5]HA[3]AB[dp][pd][dd];W[pp];B[];W[ab])";
    assert_eq!((record.to_sgf().replace('\n', ""), record.warnings()), (sgf.into(), &[][..]));
}

#[test]
fn an_ngf_becomes_sgf() {
    let record = read(NGF);
    let sgf = "(;FF[4]CA[UTF-8]GM[1]SZ[9]EV[Club night]PC[Hall]DT[2024-03-09]RE[B+T]PB[Ann Lee]BR[2K]PW[Bob]WR[1D]KM[6.5];B[bc];W[];B[ii])";
    assert_eq!((record.to_sgf().replace('\n', ""), record.warnings()), (sgf.into(), &[][..]));
}

#[test]
fn gib_and_ngf_forgive_a_covering_letter_and_any_line_ends() {
    for text in [GIB, NGF] {
        let mailed = format!("Our game (round 2):\n\n{text}-- \nAnn\n").replace('\n', " \r");
        assert_eq!(read(&mailed).to_sgf(), read(text).to_sgf());
    }
}

#[test]
fn gib_and_ngf_count_the_moves_that_they_do_not_read() {
    for (text, played, line, count) in [
        (GIB.replace(' ', "+"), 0, 10, 3),
        (GIB.replace(' ', "%20"), 0, 10, 3),
        (GIB.replace("\\GS\n", ""), 0, 9, 3),
        (GIB.replace("\nS", " S"), 0, 9, 3),
        (GIB.replace("\nSKI", "\n> SKI"), 2, 11, 1),
        (GIB.repeat(2), 3, 23, 3),
        (NGF.replace("\nPMAC", "PMAC").replace("\nPMAD", " PMAD"), 1, 13, 2),
        (NGF.replace("PMAC", "> PMAC"), 2, 14, 1),
        (format!("PMABBCDDC\n{NGF}"), 3, 1, 1),
    ] {
        let record = read(&text);
        assert_eq!(
            record.warnings()[0],
            Warning::UnreadMoves { first: Place { line, column: 1 }, count },
            "{text}"
        );
        assert_eq!(record.final_position().move_count(), played, "{text}");
    }
}

#[test]
fn no_number_of_warnings_hides_the_count_of_unread_moves() {
    let record = read(&format!("(;SZ[9]{}) W[aa];B[bb]", "; ? ".repeat(30)));
    assert!(messages(&record)[0].ends_with("text that looks like 2 moves was not read"));
    assert_eq!(record.warnings()[Warnings::LIMIT..], [Warning::More(31 - Warnings::LIMIT)]);
}

#[test]
fn a_record_cut_anywhere_in_its_moves_opens_with_a_warning() {
    let sgf = "(;SZ[9]C[a\\]];B[aa](;W[bb])(;W[cc]))";
    for (text, first_move, spare) in [(sgf, ";B", 0), (GIB, "STO", 1), (NGF, "PMAC", 3)] {
        for length in text.find(first_move).unwrap()..text.len() - spare {
            let record = read(&text[..length]);
            assert!(
                record.warnings().iter().any(|warning| matches!(warning, Warning::CutShort(_))),
                "{length}"
            );
        }
    }
}

#[test]
fn two_hundred_thousand_nested_variations_open_save_and_drop() {
    let depth = 200_000;
    let record = read(&format!("(;SZ[9]{}{})", "(;B[]".repeat(depth), ")(;W[aa])".repeat(depth)));
    let again = read(&record.to_sgf());
    assert_eq!((again.tree().nodes().count(), again.final_position().move_count()), (2 * depth + 1, depth));
}

#[test]
fn text_built_to_make_the_reader_look_back_is_read_at_once() {
    for piece in ["(", "(;(", "(A[", "(a", "CA[", "CA ", ";", ";GM", "[x]y "] {
        let text = piece.repeat(300_000);
        assert_eq!(Collection::from_bytes(text.as_bytes()).unwrap_err(), ReadError::NoRecord, "{piece}");
        assert_eq!(read(&format!("(;C[{text}")).tree().capacity(), 1, "{piece}");
    }
    for piece in [", x [b]", "]", "];", "] (", ";B[aa", ")", "];x [", ");C[a"] {
        assert!(
            Collection::from_text(&format!("(;C[a]{}];B[aa])", piece.repeat(300_000))).is_ok(),
            "{piece}"
        );
    }
    let names: String = (0..100_000).map(|number| format!("X{number}[]")).collect();
    assert_eq!(read(&format!("(;{names})")).tree().properties(NodeId::ROOT).iter().count(), 100_000);
}

/// Each node's depth and properties, less the two that saving adds.
fn contents(tree: &Tree) -> Vec<(usize, Properties)> {
    let own = |node| {
        let mut properties = tree.properties(node).clone();
        properties.remove("FF");
        properties.remove("CA");
        (tree.depth(node), properties)
    };
    tree.nodes().map(own).collect()
}

const AWKWARD_TEXT: &str = r"([\]\[\\();: \n\tBa能é]|CA\[Big5\]|;B\[aa){1,12}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_tree_comes_back_unchanged(
        nodes in prop::collection::vec((any::<prop::sample::Index>(), 0..9u8, AWKWARD_TEXT), 0..30),
    ) {
        let size = Size::new(9, 7).unwrap();
        let mut record = Record::new(size);
        let mut ids = vec![NodeId::ROOT];
        for (parent, x, text) in nodes {
            let (point, label) = (Point { x, y: 1 }, Mark::Label(text.clone()));
            let mut properties = Properties::of_move(Colour::Black, crate::games::go::Move::Place(point));
            properties.set_text("C", &text);
            properties.set_text("XX", &text);
            properties.set_mark(size, point, Some(&label));
            prop_assert_eq!(properties.text("C"), Some(text));
            prop_assert_eq!(&properties.marks(size)[&point], &label);
            ids.push(record.tree.add(*parent.get(&ids), properties));
        }
        let again = Collection::from_bytes(record.to_sgf().as_bytes()).unwrap();
        prop_assert_eq!(contents(again.games()[0].tree()), contents(record.tree()));
    }

    #[test]
    fn plain_moves_are_read_as_any_other_node_and_a_stream_gives_the_games_of_the_whole(
        text in r"\(;SZ\[5\](;B\[[a-c]{2}\]|;W\[[a-c]{2}\]|[BW]L\[1\.5\]|O[BW]\[\]|C\[x|\]|\(|\)|\)\(;|\n){0,40}",
    ) {
        let whole = Collection::from_text(&text).unwrap();
        // After a space, the quick way of reading a move is not taken.
        let spaced = Collection::from_text(&text.replace(';', "; ")).unwrap();
        prop_assert_eq!(spaced.to_sgf().replace([' ', '\n'], ""), whole.to_sgf().replace([' ', '\n'], ""));
        let mut streamed = Vec::new();
        each_game(text.as_bytes(), |(_, game)| {
            streamed.push(game.unwrap().to_sgf());
            std::ops::ControlFlow::Continue(())
        })
        .unwrap();
        prop_assert_eq!(streamed.concat(), whole.to_sgf());
    }

    #[test]
    fn whatever_opens_saves_as_well_formed_sgf(text in r"\(;C\[([\]\[\\();: \nBWCa]|\[aa\]|;W\[aa){0,40}") {
        let saved = Collection::from_text(&text).unwrap().to_sgf();
        let again = Collection::from_text(&saved).unwrap();
        prop_assert_eq!(&Collection::restore(&saved).unwrap().to_sgf(), &saved);
        prop_assert_eq!(again.to_sgf(), saved);
        let is_syntax = |warning: &Warning| !matches!(warning, Warning::IllegalMove { .. } | Warning::UnreadMoves { .. });
        prop_assert!(!again.games()[0].warnings().iter().any(is_syntax));
    }
}
