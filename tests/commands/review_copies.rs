//! The notes and the pages that `parlour review --out` writes.

use std::fs;

use crate::review::review;
use crate::tiny_network::TinyNetwork;

/// White's three in a row along the edge live only by the middle point, and White plays elsewhere.
const BLUNDER: &str =
    "(;SZ[7]KM[-12]RU[Chinese]AB[ac:ec][ea:eb][ad:gd]AW[ab:db][da]PL[W];W[gg]C[Mine];B[ba])";
const SHORT: &str = "(;SZ[5];B[cc])";
const WELL: &str = "--visits 8 --out new --html";
const QUICKLY: &str = "--network tiny.txt --visits 1 --out new";

fn written(network: &TinyNetwork, name: &str) -> String {
    fs::read_to_string(network.folder.path().join("new").join(name)).unwrap()
}

fn names(network: &TinyNetwork) -> Vec<String> {
    let entries = fs::read_dir(network.folder.path().join("new")).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn refusal(network: &TinyNetwork, files: &[(&str, &str)], line: &str) -> String {
    let run = review(network, files, line).assert().code(1).stdout("");
    String::from_utf8_lossy(&run.get_output().stderr).into()
}

#[test]
fn each_game_gets_a_page_beside_its_record_if_that_is_asked_for() {
    let (network, two) = (TinyNetwork::new(), SHORT.replace("SZ", "PB[Ann]SZ") + SHORT);
    let files = [("a.b.sgf", SHORT), ("two.txt", &two)];
    review(&network, &files, &format!("a.b.sgf two.txt {QUICKLY}")).assert().success();
    assert_eq!(names(&network), ["a.b.sgf", "two.sgf"]);
    review(&network, &[], &format!("a.b.sgf two.txt {QUICKLY} --html --language ru")).assert().success();
    assert_eq!(names(&network), ["a.b.html", "a.b.sgf", "two-1.html", "two-2.html", "two.sgf"]);
    assert!(written(&network, "two-1.html").contains("<h1>Ann – Белые</h1>"));
    assert!(written(&network, "two-2.html").contains("<h1>Чёрные – Белые</h1>"));
}

#[test]
fn names_and_comments_stay_text() {
    let words = r#"</title><script>alert('x')</script> &amp; "so""#;
    let details = ["PB", "PW", "BR", "WR", "EV", "DT", "RE"].map(|name| format!("{name}[{words}]")).concat();
    let game = BLUNDER.replace("SZ", &format!("{details}SZ")).replace("Mine", words);
    let network = TinyNetwork::new();
    review(&network, &[("a.sgf", &game)], &format!("a.sgf {WELL}")).assert().success();
    let page = written(&network, "a.html");
    let escaped = "&lt;/title&gt;&lt;script&gt;alert('x')&lt;/script&gt; &amp;amp; &quot;so&quot;";
    assert!(
        page.contains(&format!("<h1>{escaped}")) && page.contains(&format!("<p>{escaped}</p></blockquote>"))
    );
    assert_eq!(page.matches("alert").count(), page.matches(escaped).count());
    for outside in ["<script", "<link", "<img", "src=", "url(", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
}

#[test]
fn reviewing_the_copy_again_gives_the_same_notes_once() {
    let network = TinyNetwork::new();
    review(&network, &[("a.sgf", BLUNDER)], &format!("a.sgf {WELL}")).assert().success();
    let first = ["a.sgf", "a.html"].map(|name| written(&network, name));
    for note in ["C[Mine\n\n", "· Move 1 ·", "BM[1]", ";W[ba]C[Better: B7]"] {
        assert_eq!(first[0].matches(note).count(), 1, "{note} in {}", first[0]);
    }
    for source in ["new/a.sgf", "a.sgf"] {
        review(&network, &[], &format!("{source} {WELL}")).assert().success();
        assert_eq!(["a.sgf", "a.html"].map(|name| written(&network, name)), first, "{source}");
    }
}

#[test]
fn a_page_that_is_not_ours_is_replaced_only_by_force() {
    let (network, line) = (TinyNetwork::new(), format!("a.sgf b.sgf {QUICKLY} --html"));
    fs::create_dir(network.folder.path().join("new")).unwrap();
    let files = [("a.sgf", SHORT), ("b.sgf", SHORT), ("new/b.html", "<p>My own</p>")];
    let said = refusal(&network, &files, &line);
    assert!(said.contains("nothing was reviewed") && said.contains("b.html is not replaced"), "{said}");
    assert_eq!((names(&network), written(&network, "b.html")), (vec!["b.html".into()], files[2].1.into()));
    review(&network, &[], &format!("{line} --force")).assert().success();
    assert_eq!(written(&network, "b.html"), written(&network, "a.html"));
}

#[test]
fn two_pages_of_one_name_are_refused() {
    let (network, two) = (TinyNetwork::new(), SHORT.repeat(2));
    let files = [("a.sgf", two.as_str()), ("A-2.sgf", SHORT)];
    let said = refusal(&network, &files, &format!("a.sgf A-2.sgf {QUICKLY} --html --force"));
    assert!(said.contains("two of the records would be written to") && said.contains("A-2.html"), "{said}");
    assert!(!network.folder.path().join("new").exists());
}
