//! Pages for a review that is made up.

use super::*;
use crate::games::go::review::{with_moments, with_notes};
use crate::store::Language;
use crate::words::MISSING;

const GAME: &str = "(;PB[Ann]BR[5k]WR[?]DT[2024-05-06]KM[6.5]RE[W+3.5];B[dd];W[dc];B[ss]C[Mine];W[cd];B[])";
const MOMENTS: [&str; 4] = [
    "good 1 1 1 other black A19 D16 0.2 5.0 - - -",
    "costly 3 3 3 atari-ignored black T1,C16,D15 C17,E16 0.2 9.0 - D16 -",
    "good 4 4 4 other white A1 C16 0.2 5.0 - - -",
    "costly 5 5 5 early-pass black pass,pass E16 0.2 7.0 - - -",
];

fn page(collection: &Collection, language: Language) -> String {
    review_page(&collection.games()[0], &Catalogue::new(language)).unwrap()
}

fn article<'a>(page: &'a str, id: &str) -> &'a str {
    page.split_once(&format!(r#"<article id="{id}">"#)).unwrap().1.split_once("</article>").unwrap().0
}

#[test]
fn each_side_has_its_costly_moments_and_then_its_good_moves() {
    let page = page(&with_moments(GAME, &MOMENTS, Some(-12.0)), Language::English);
    for (id, words) in [
        ("black-1", ["Move 3: T1", "Better: C17", "The stones in question", "<p>Mine</p>"]),
        ("black-2", ["Move 5: a pass", "Better: E16", "−7", "2: pass"]),
        ("black-3", ["A good move", "Move 1: D16", "Natural, but worse: A19", "+5"]),
        ("white-1", ["A good move", "Move 4: C16", "Natural, but worse: A1", "+5"]),
    ] {
        assert!(page.contains(&format!(r##"<a href="#{id}">"##)), "{id}");
        words.iter().for_each(|words| assert!(article(&page, id).contains(words), "{id}: {words}"));
    }
    for words in
        ["<h1>Ann (5k) – White</h1>", "2024-05-06", "White wins by 3.5", "by &lt;Judge&gt;.", ">W+20<"]
    {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn a_line_is_cropped_to_its_place_and_a_move_elsewhere_is_named_under_it() {
    let page = page(&with_moments(GAME, &MOMENTS, Some(0.0)), Language::English);
    let [_, whole, played, better] = article(&page, "black-1").split("<svg").collect::<Vec<_>>()[..] else {
        panic!("a moment with two lines has three diagrams");
    };
    assert!(whole.contains(">T<") && !played.contains(">T<") && played.contains(">1: T1<"), "{played}");
    assert!(played.contains(r#""black">2<"#) && played.contains(r#""white">3<"#), "{played}");
    assert!(better.contains(r#""white">1<"#) && better.contains(r#""black">2<"#), "{better}");
}

#[test]
fn a_page_is_whole_in_every_language_and_for_a_judge_with_no_lead() {
    for (language, lead) in Language::ALL.into_iter().flat_map(|one| [(one, None), (one, Some(9e6))]) {
        for (game, moments) in [(GAME, &MOMENTS[..]), ("(;SZ[2]RE[0])", &[])] {
            let page = page(&with_moments(game, moments, lead), language);
            assert!(page.contains(&format!(r#"<html lang="{}">"#, language.code())));
            assert!(
                is_review_page(page.as_bytes()) && !page.contains(MISSING) && !page.contains("NaN"),
                "{page}"
            );
            assert_eq!(page.contains(">75%<"), lead.is_none());
        }
    }
}

#[test]
fn saved_notes_are_not_quoted_as_the_players_comments() {
    let (plain, text) = (with_moments(GAME, &MOMENTS, Some(1.0)), Catalogue::default());
    let noted = with_notes(&plain, |moment, size| Voice { text: &text, size, listener: None }.note(moment));
    assert_ne!(noted.to_sgf(), plain.to_sgf());
    assert_eq!(page(&noted, Language::English), page(&plain, Language::English));
}

#[test]
fn a_record_without_moments_has_no_page() {
    assert_eq!(review_page(&Collection::from_text(GAME).unwrap().games()[0], &Catalogue::default()), None);
}

#[test]
fn numbers_on_the_graph_make_room_for_each_other() {
    assert_eq!(graph::spread(vec![100.0, 101.0, 400.0, 743.0, 744.0]), [100.0, 123.0, 400.0, 721.0, 744.0]);
}
