//! Which moves become moments, and what a review spends on finding them.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::*;
use crate::games::go::engine::{
    Analyst, Candidate, Effort, EngineError, EngineInfo, EngineName, NetworkChoice, Report, Reports, Stop,
};
use crate::games::go::record::{Collection, Field};
use crate::games::go::session::Session;
use crate::games::go::{Point, Size};

const SAVED: &str = include_str!("../../../../tests/fixtures/review/moments.sgf");

/// A move's number, the point that was better, and what it loses at a first look and in a search.
type Slip = (usize, &'static str, f32, f32);

/// A network by which only some moves of a game lose anything. Each visit takes a millisecond.
struct Network<'a> {
    slips: &'a [Slip],
    visits: &'a AtomicU32,
}

/// The game fills the top rows.
fn move_at(number: usize) -> Move {
    Move::Place(Point { x: (number % 19) as u8, y: (number / 19 * 2) as u8 })
}

impl Analyst for Network<'_> {
    fn info(&self) -> EngineInfo {
        EngineInfo {
            name: EngineName::of_network(NetworkChoice::Embedded, "own", "0123"),
            reports: Reports::Everything,
        }
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        _: &Stop,
        tell: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        let visits = effort.visits().unwrap();
        self.visits.fetch_add(visits, Ordering::Relaxed);
        let next = game.move_count() + 1;
        let was_played = |slip: &&Slip| game.move_number(move_at(slip.0).point().unwrap()) == Some(slip.0);
        let loss = |&(number, _, look, search): &Slip| {
            (if number % 2 == 1 { -1.0 } else { 1.0 }) * if visits == 1 { look } else { search }
        };
        let lead = Some(self.slips.iter().filter(was_played).map(loss).sum());
        let better_at = |number| Size::FULL.parse_move(self.slips.iter().find(|slip| slip.0 == number)?.1);
        // The line takes the point that the last move missed.
        let (play, line) = (better_at(next).unwrap_or(move_at(next)), Vec::from_iter(better_at(next - 1)));
        let candidates = vec![Candidate { play, visits, win_rate: 0.5, lead, line, details: None }];
        tell(Report { candidates, win_rate: 0.5, lead, ownership: None, visits });
        Ok(())
    }
}

fn game(root: &str) -> Collection {
    let node = |number: usize| {
        let Point { x, y } = move_at(number).point().unwrap();
        format!(";{}[{}{}]", ["W", "B"][number % 2], char::from(b'a' + x), char::from(b'a' + y))
    };
    Collection::from_text(&format!("(;{root}{})", String::from_iter((1..=90).map(node)))).unwrap()
}

/// The record after a review that may take so many milliseconds, and the time that it took.
fn review(root: &str, slips: &[Slip], milliseconds: u64) -> (Record, u32) {
    let (mut games, visits) = (game(root), AtomicU32::new(0));
    let elapsed = || Duration::from_millis(visits.load(Ordering::Relaxed).into());
    let budget = Budget::Time { limit: Duration::from_millis(milliseconds), elapsed: &elapsed };
    review_afresh(&mut games, 0, &mut Network { slips, visits: &visits }, budget.into(), || ()).unwrap();
    (games.games()[0].clone(), visits.into_inner())
}

/// Each as its first, its costliest and its last move.
fn spans(root: &str, slips: &[Slip], colour: Colour) -> Vec<[usize; 3]> {
    let moments = Moments::of(&review(root, slips, 30_000).0).unwrap();
    moments.ranked(colour).into_iter().map(|moment| [moment.first, moment.move_number, moment.last]).collect()
}

fn sure(number: usize, better: &'static str, loss: f32) -> Slip {
    (number, better, loss, loss)
}

#[test]
fn each_side_has_its_five_costliest_by_points_lost() {
    let points = ["A1", "E1", "J1", "N1", "R1", "A5", "E5"];
    let mut slips =
        Vec::from_iter((0..7).map(|place| sure(11 + 2 * place, points[place], 5.0 + place as f32)));
    slips.push(sure(40, "T5", 4.5));
    assert_eq!(spans("", &slips, Colour::Black), [23, 21, 19, 17, 15].map(|number| [number; 3]));
    assert_eq!(spans("", &slips, Colour::White), [[40; 3]]);
}

#[test]
fn moves_that_keep_missing_one_place_are_one_moment_of_at_most_thirty_moves() {
    let mut slips = Vec::from_iter((11..80).step_by(4).map(|number| sure(number, "K2", 6.0)));
    slips[3] = sure(23, "K2", 9.0);
    slips[4] = sure(27, "L3", 6.0);
    slips.push(sure(25, "A1", 7.0));
    assert_eq!(spans("", &slips, Colour::Black), [[11, 23, 39], [25; 3]]);
}

#[test]
fn a_point_is_missed_again_if_the_better_move_is_the_same_or_beside_it() {
    let is_repeated = |again| {
        let (record, _) = review("", &[sure(11, "K2", 9.0), sure(15, again, 6.0)], 30_000);
        let review = Review::of(&record);
        let blacks = review.disagreements().filter(|one| one.colour == Colour::Black);
        runs::runs(blacks, 4.0, Size::FULL, |_| 0)[0].is_repeated
    };
    assert_eq!(["K2", "L3", "M2"].map(is_repeated), [true, true, false]);
}

#[test]
fn a_search_throws_out_what_a_first_look_imagined_and_finds_what_it_understated() {
    assert_eq!(
        spans("", &[(11, "A1", 20.0, 1.0), (21, "K1", 1.0, 9.0), (31, "T1", -3.0, 8.0)], Colour::Black),
        [[21; 3], [31; 3]]
    );
}

#[test]
fn a_weaker_player_hears_only_of_larger_losses() {
    let slips = [sure(11, "A1", 3.5), sure(21, "G1", 4.5), sure(31, "N1", 6.0), sure(41, "T1", 8.0)];
    let counts = ["BR[2d]", "BR[5k?]", "", "BR[12级]", "BR[25k]", "WR[25k]"]
        .map(|root| spans(root, &slips, Colour::Black).len());
    assert_eq!(counts, [4, 3, 3, 2, 1, 1]);
}

#[test]
fn a_review_keeps_to_its_time_and_stops_once_its_moments_are_confirmed() {
    let slips = [sure(11, "A1", 9.0), sure(50, "K1", 12.0)];
    for limit in [30, 100, 300, 1000, 30_000] {
        let (record, taken) = review("", &slips, limit);
        let (seen, found) = (Review::of(&record).progress(), Moments::of(&record).unwrap().0.len());
        assert!(u64::from(taken) <= limit.min(6000), "{taken} of {limit}");
        assert_eq!((seen == 91, found == 2 || limit < 300), (limit >= 300, true), "{limit}: {seen}, {found}");
    }
    // With no time for every position, the graph still spans the game, and is whole where the lead jumps.
    let seen = Vec::from_iter(Review::of(&review("", &slips, 60).0).leads().map(|(number, _)| number));
    assert!(
        [10, 11, 49, 50].iter().all(|number| seen.contains(number)) && seen.last() > Some(&80),
        "{seen:?}"
    );
}

#[test]
fn stored_moments_open_as_they_were_and_go_when_the_game_changes() {
    let open = |sgf: &str| Session::open(Collection::from_text(sgf).unwrap());
    let mut session = open(SAVED);
    let moments = session.review().moments.clone().unwrap();
    let told = moments.0.iter().map(|moment| (moment.move_number, moment.explanation.reason));
    assert_eq!(Vec::from_iter(told), [(1, Reason::AtariIgnored)]);
    assert_eq!(moments.to_practise(session.record(), Colour::Black).count(), 1);

    session.go_to(moments.0[0].before);
    session.add_line(&moments.0[0].explanation.better_line());
    assert_eq!(session.review().moments, Some(moments));
    session.set_details(&[(Field::Komi, "5.5")]).unwrap();
    assert_eq!(session.review().moments, None);
    assert_eq!(open(&SAVED.replace("atari-ignored", "unheard-of")).review().moments, None);
}

#[test]
fn a_stronger_judges_evaluations_are_kept_and_only_the_moments_are_added() {
    let mut session = Session::open(Collection::from_text("(;SZ[19];B[sa])").unwrap());
    let mut review_by = |analyst: &mut dyn Analyst, moments| {
        let (record, budget) = (session.record().clone(), Budget::Counted(Depth::Usual));
        let mut found = Vec::new();
        examine(
            &record,
            NodeId::ROOT,
            analyst,
            Plan { budget, moments, people: None },
            &Stop::default(),
            |one| found.push(one),
        )
        .unwrap();
        found.retain(|one| moments > 0 || matches!(one.found, finding::Found::Evaluation(..)));
        assert!(found.iter().all(|one| session.add_finding(one)));
        session.review().clone()
    };
    let first = review_by(&mut ByColumn { points: 1.0, reply: "A1" }, 0);
    let second = review_by(&mut Network { slips: &[], visits: &AtomicU32::new(0) }, 5);
    assert_eq!((first.moments, &second.line), (None, &first.line));
    assert!(second.is_finished());
}

#[test]
fn the_empty_board_is_never_a_problem_and_a_move_on_a_stone_is_never_a_moment() {
    let mut games = Collection::from_text("(;SZ[19];B[sa];W[sa])").unwrap();
    let plan = Budget::EachPosition(Effort::Visits(1)).into();
    review_afresh(&mut games, 0, &mut ByColumn { points: 1.0, reply: "A1" }, plan, || ()).unwrap();
    let record = &games.games()[0];
    let moments = Moments::of(record).unwrap();
    assert_eq!((moments.0.len(), moments.to_practise(record, Colour::Black).count()), (1, 0));
}
