//! The library's rules. `tests/commands/library.rs` checks the search against a plain replay.

use super::*;
use crate::games::go::engine::{Effort, Stop};
use crate::games::go::problems::{Question, Queue, View};
use crate::games::go::record::{Collection, Mark, Record};
use crate::games::go::review::{Budget, ByColumn, Kind, Moments, review_afresh};
use crate::games::go::testing::embedded_engine;
use crate::games::go::{ByColour, Colour, Move, Point, Rank, Size};

fn record(sgf: &str) -> Record {
    Collection::from_text(sgf).unwrap().games()[0].clone()
}

fn entry(sgf: &str) -> Entry {
    Entry::of(&record(sgf), Location::default())
}

fn library(games: &[&str]) -> Library {
    Library::new(games.iter().map(|sgf| entry(sgf)).collect())
}

fn at(name: &str) -> Point {
    Size::FULL.parse_point(name).unwrap()
}

/// At the end of the main line.
fn explorer(sgf: &str, region: &str) -> Explorer {
    let record = record(sgf);
    let mut explorer = Explorer::at(&record, record.tree().main_line().last().unwrap());
    explorer.region = View::holding(&Vec::from_iter(region.split(':').map(at))).unwrap();
    explorer
}

fn stone_name((colour, point): (Colour, Point)) -> String {
    format!("{} {}", colour.name(), Size::FULL.point_name(point))
}

fn next_moves(found: &Found) -> Vec<String> {
    let words = |next: &Continuation| {
        format!("{} {}/{}", stone_name((next.colour, next.point)), next.wins, next.games)
    };
    found.next.iter().map(words).collect()
}

#[test]
fn a_trace_has_the_records_board_after_every_move_however_odd_the_record() {
    let odd =
        "(;SZ[5]AB[ba][ab]AW[ee];W[aa];B[ba];W[];B[zz];W[ca];B[cb];W[bb];B[da]AE[ee];W[ee];B[de];B[ed])";
    let (record, trace) = (record(odd), entry(odd).trace);
    assert_eq!(trace.move_count(), 11);
    // The set-up in the node of move 8 comes before that move.
    for moves in (0..=11).filter(|&moves| moves != 7) {
        assert_eq!(
            &trace.board_after(moves),
            record.game_at(record.node_after(moves).unwrap()).board(),
            "{moves}"
        );
    }
    assert_eq!(Trace::from_bytes(trace.size(), &trace.to_bytes()), Some(trace.clone()));
    assert_eq!(Trace::from_bytes(Size::square(4).unwrap(), &trace.to_bytes()), None);
}

#[test]
fn a_corner_is_found_in_any_corner_and_colour_and_mirrored_moves_count_as_one() {
    let games = library(&[
        "(;DT[2004]RE[W+R];B[pd];W[qf])",
        "(;DT[2003]RE[W+R];B[dp];W[pp];B[jj];W[fq])",
        "(;DT[2002]RE[B+R];B[jj];W[dd];B[cc])",
        "(;DT[2001];B[qd];W[pd])",
    ]);
    let found = games.search(&explorer("(;B[pd])", "M12:T19").pattern(), &Stop::default());
    let hits = Vec::from_iter(found.hits.iter().map(|hit| (hit.game, hit.move_number, hit.swaps_colours)));
    assert_eq!(hits, [(0, 1, false), (1, 1, false), (2, 2, true)]);
    assert_eq!(next_moves(&found), ["white R14 2/2", "white R17 1/1"]);
    let among = games.search_among("2003", &explorer("(;B[pd])", "M12:T19").pattern(), &Stop::default());
    assert_eq!((&among.hits[..], next_moves(&among)), (&found.hits[1..2], vec!["white R14 1/1".into()]));
    assert_eq!(
        found.hits.iter().map(|hit| hit.symmetry.apply(at("Q16"))).collect::<Vec<_>>(),
        ["Q16", "D4", "D16"].map(at)
    );
}

#[test]
fn a_region_slides_along_the_edges_that_it_touches_and_keeps_off_the_others() {
    let games = library(&["(;DT[2003];B[gb];W[hb])", "(;DT[2002];B[ab];W[bb])", "(;DT[2001];B[gg];W[gh])"]);
    let search = |sgf, region| {
        Vec::from_iter(
            games.search(&explorer(sgf, region).pattern(), &Stop::default()).hits.iter().map(|hit| hit.game),
        )
    };
    assert_eq!(search("(;B[jb];W[kb])", "K17:L19"), [0]);
    assert_eq!(search("(;B[jj];W[kj])", "J9:M11"), [2]);
}

#[test]
fn a_position_counts_only_once_the_captured_stones_are_off_the_board() {
    let games = library(&["(;B[ba];W[aa];B[ab];W[bb])"]);
    let search = |sgf| games.search(&explorer(sgf, "A17:C19").pattern(), &Stop::default());
    assert_eq!(search("(;AB[ba][ab]AW[aa])").hits, []);
    assert_eq!(next_moves(&search("(;AB[ba][ab])")), ["white B18 0/1"]);
}

#[test]
fn copies_of_a_game_count_once_and_the_one_that_says_most_is_kept() {
    let moves = |turn: fn(char, char) -> String| {
        let stones = ('a'..='s').flat_map(|x| ['c', 'e', 'g'].map(|y| turn(x, y)));
        String::from_iter(
            stones.zip(["B", "W"].iter().cycle()).map(|(point, side)| format!(";{side}[{point}]")),
        )
    };
    let (plain, turned) = (moves(|x, y| format!("{x}{y}")), moves(|x, y| format!("{y}{x}")));
    let games = library(&[
        &format!("(;{plain})"),
        &format!("(;PB[Ann]C[Mine]{turned};W[];B[])"),
        &format!("(;{plain};W[ss])"),
    ]);
    assert_eq!(games.games().iter().filter(|game| game.players.black == "Ann").count(), 1);
    assert_eq!(games.games().len(), 2);
    // Two short games may well be alike.
    assert_eq!(library(&["(;PB[Ann];B[dd])", "(;PB[Bob];B[dd])", "(;PB[Bob];B[pp])"]).games().len(), 2);
}

#[test]
fn kept_reviews_are_named_by_an_id_that_never_changes() {
    assert_eq!(entry("(;SZ[9]PB[Ann]AB[cc][gg];W[ee];B[ec])").id.to_string(), "d1cd6ec14c6407e6");
}

#[test]
fn the_list_is_narrowed_by_every_word_and_sorts_with_blanks_last() {
    let games = library(&[
        "(;PB[ann]PW[Борис]WR[3d]DT[2021-3-5])",
        "(;PB[Cho]PW[Ann]DT[Published 1999]EV[Spring  Cup])",
        "(;PW[Bob])",
        "(;PB[Bob]DT[2021-11-05,06])",
    ]);
    assert!(games.games().iter().map(|game| &game.date).eq(["2021-11-05", "2021-03-05", "1999", ""]));
    for (words, found) in
        [("ANN", &[1, 2][..]), ("борис 3d 2021", &[1]), ("spring cup", &[2]), ("ann bob", &[])]
    {
        assert_eq!(games.list(words, Column::Date), found, "{words}");
    }
    let mut by_black = games.list("", Column::Black);
    assert_eq!(by_black, [1, 0, 2, 3]);
    games.reverse(&mut by_black, Column::Black);
    assert_eq!(by_black, [2, 0, 1, 3]);
    assert_eq!(games.commonest_names()[..2], [("Bob".into(), 2), ("ann".into(), 2)]);
}

/// Ann's games, the newest first, each losing so many points a move.
fn play_losing(each: &[f32]) -> MyPlay {
    let moves = ";B[aa];W[bb];B[cc];W[dd];B[ee];W[ff];B[gg];W[hh];B[ii];W[jj]";
    let games = (0..=each.len()).map(|age| entry(&format!("(;PW[Ann]DT[{}]{moves})", 2020 - age)));
    let library = Library::new(games.chain([entry("(;PB[Ann];B[aa])"), entry("(;PB[Bob])")]).collect());
    let lost = |(game, &points): (&Entry, &f32)| {
        let moment = |kind, points| CostlyMoment { kind, move_number: 2, points };
        let moments = vec![moment(Kind::Other, 9.0), moment(Kind::Ladder, points), moment(Kind::Ko, 0.5)];
        let phases = [Cost { moves: 10, points: 10.0 * points }, Cost::default(), Cost::default()];
        let black = SideLosses { phases: [Cost { moves: 1, points: 99.0 }; 3], moments: Vec::new() };
        (game.id, GameLosses(ByColour { black, white: SideLosses { phases, moments } }))
    };
    MyPlay::of(&library, &library.games().iter().zip(each).map(lost).collect(), &Names(vec!["ann".into()]))
}

#[test]
fn my_play_tells_a_clear_change_from_luck_and_knows_when_there_are_too_few_games() {
    let few = play_losing(&[1.0, 2.0, 3.0, 2.0]);
    assert!(!few.has_enough() && few.games.len() == 6 && few.waiting().eq([4]));
    assert_eq!(few.trend(), Some(Trend { games: 4, now: 2.0, before: None, is_clear: false }));
    let better = play_losing(&[1.0, 1.5, 1.0, 1.5, 1.25, 3.0, 2.5, 3.0, 2.5, 2.75]);
    assert_eq!(better.trend(), Some(Trend { games: 5, now: 1.25, before: Some(2.75), is_clear: true }));
    let noisy = play_losing(&[0.5, 4.0, 1.0, 3.0, 1.5, 1.0, 4.5, 1.0, 4.0, 2.0]);
    assert_eq!(noisy.trend(), Some(Trend { games: 5, now: 2.0, before: Some(2.5), is_clear: false }));
    assert_eq!(better.over_time()[..2], [(9, 2.75), (8, 2.5)]);
    assert_eq!(better.phases().map(Cost::points_a_move), [Some(2.0), None, None]);
    let kinds = Vec::from_iter(
        better.weaknesses().iter().map(|one| (one.kind, one.points_a_game, one.examples[0].points)),
    );
    assert_eq!(kinds, [(Kind::Ladder, 2.0, 3.0), (Kind::Ko, 0.5, 0.5), (Kind::Other, 9.0, 9.0)]);
}

#[test]
fn practice_takes_own_mistakes_and_our_problems_in_turn_and_new_ones_first() {
    let mut games = Collection::from_text("(;SZ[19];B[aa];W[ss])").unwrap();
    let mut judge = ByColumn { points: 0.75, reply: "pass" };
    review_afresh(&mut games, 0, &mut judge, Budget::EachPosition(Effort::Visits(1)).into(), || ()).unwrap();
    let (record, mut queue) = (&games.games()[0], Queue::default());
    let lost = GameLosses::of(record).unwrap().0.white;
    assert_eq!((lost.whole_game().moves, lost.moments[0].move_number), (1, 2));
    let moments = Moments::of(record).unwrap();
    let own = || moments.costly(Colour::White).map(|moment| Question::of_moment(record, moment));
    let set = practice_set(Kind::GroupDies, own(), None, &queue);
    assert!(matches!(set[..], [Question::OwnMistake(_), Question::Problem(_), _, _, _, _, _]));
    queue.note(set[1].id(), true, 0);
    assert_eq!(practice_set(Kind::GroupDies, own(), None, &queue)[1].id(), set[2].id());
    let grade = |rank| match &practice_set(Kind::KillMissed, own(), Some(rank), &queue)[1] {
        Question::Problem(problem) => problem.grade(),
        Question::OwnMistake(_) => None,
    };
    assert_eq!([Rank::dan(4), Rank::kyu(20)].map(grade), [Some(5), Some(3)]);
    assert_eq!(practice_set(Kind::TooSmall, own(), None, &queue).len(), 1);
}

fn book() -> Book {
    Book::new(vec![record(
        "(;C[Start](;B[pd]C[Star point]LB[qf:A](;W[qf](;B[nc];W[rd];B[qc];W[qi])(;B[qh]))(;W[];B[qf]))(;B[qd]))",
    )])
}

#[test]
fn the_book_matches_in_every_corner_and_colour_whatever_is_elsewhere() {
    let page = explorer("(;B[qd];W[dp];B[kq])", "A1:K10").page_in(&book()).unwrap();
    assert_eq!(Vec::from_iter(page.moves.into_iter().map(stone_name)), ["black F3", "white F3"]);
    assert_eq!((&*page.comment, page.swaps_colours), ("Star point", true));
    assert!([at("F3"), at("C6")].iter().any(|point| page.marks.get(point) == Some(&Mark::Label("A".into()))));
    let empty_corner = explorer("(;B[qd];W[dp])", "A10:K19").page_in(&book()).unwrap();
    assert_eq!(empty_corner.comment, "Start");
    assert!(empty_corner.moves.contains(&(Colour::Black, at("D16"))));
    assert_eq!(explorer("(;B[dp];W[cq])", "A1:K10").page_in(&book()), None);
}

#[test]
fn the_books_labels_stay_in_their_corner_even_where_the_colours_mirror_each_other() {
    let book =
        Book::new(vec![record("(;B[pd]C[Star\n----\n\npoint]LB[qf:a][dp:b](;B[qf])(;W[qf])(;W[dp]C[]))")]);
    let mut explorer = explorer("(;B[pd];W[dp];B[jj];W[dd])", "A1:T19");
    let page = explorer.page_in(&book).unwrap();
    assert!(page.marks.len() == 1 && page.marks.keys().all(|point| point.x < 9 && point.y < 9), "{page:?}");
    assert_eq!(page.comment, "Star\npoint");
    explorer.back(4);
    explorer.forward(2);
    let page = explorer.page_in(&Book::new(vec![record("(;B[pd]LB[qf:a][dp:b](;B[qf])(;W[qf]))")])).unwrap();
    assert_eq!(
        (Vec::from_iter(page.marks.into_keys()), page.moves),
        (vec![at("F3")], vec![(Colour::Black, at("F3"))])
    );
}

#[test]
fn a_game_leaves_the_book_once_in_a_corner_and_not_by_playing_elsewhere_or_past_its_end() {
    let game = record("(;B[dd];W[pp];B[qn];W[cf];B[jj];W[pn];B[po];W[ee];B[qd];W[oc];B[cq])");
    let words = |left: &Departure| {
        let book = Vec::from_iter(left.book_moves.iter().map(|&point| Size::FULL.point_name(point)));
        format!("{} {}: {}", left.move_number, stone_name((left.colour, left.played)), book.join(" "))
    };
    assert_eq!(Vec::from_iter(book().departures(&game).iter().map(words)), ["6 white Q6: O3 R8"]);
}

#[test]
fn only_a_large_tree_with_no_result_is_plainly_a_book() {
    let forks = |count| ";B[aa](;W[bb])(".repeat(count) + ";W[cc]" + &")".repeat(count);
    let is_evident = |root: &str, count| Book::is_evident(&record(&format!("(;{root}{})", forks(count))));
    assert_eq!([is_evident("", 100), is_evident("", 99), is_evident("RE[B+R]", 100)], [true, false, false]);
}

#[test]
fn the_explorer_steps_through_a_line_until_another_move_is_played() {
    let game = record("(;AB[jj];W[dd];B[pp];W[pd])");
    let mut explorer = Explorer::at(&game, game.node_after(1).unwrap());
    explorer.back(5);
    assert!(!explorer.can_go_back() && explorer.game().board().stones().count() == 1);
    explorer.play(Colour::White, Move::Place(at("D16"))).unwrap();
    explorer.forward(1);
    explorer.next_corner();
    assert_eq!(explorer.region, View::holding(&[at("K10"), at("T1")]).unwrap());
    explorer.next_corner();
    assert!(explorer.is_corner() && explorer.region.contains(at("A1")) && explorer.next_move().is_some());
    explorer.play(Colour::Black, Move::Place(at("R16"))).unwrap();
    assert!(explorer.next_move().is_none() && explorer.is_corner() && explorer.region.contains(at("T19")));
}

#[test]
fn the_engine_finds_a_first_line_opening_much_worse_than_a_star_point() {
    let (explorer, moves) =
        (explorer("(;B[dd];W[pp])", "K10:T19"), ["Q16", "T19"].map(|name| (Colour::Black, at(name))));
    let opinion = Opinion::ask(&explorer, moves.into(), &mut embedded_engine(), &Stop::default()).unwrap();
    let [star, corner] = moves.map(|stone| opinion.loss(stone).unwrap());
    assert!(star < 1.5 && corner > 4.0, "{opinion:?}");
}
