//! Reviews by an analyst that follows a script.

use super::*;
use crate::games::go::engine::{Analyst, Candidate, Effort, EngineError, EngineInfo, Report, Reports, Stop};
use crate::games::go::record::{Collection, Field};
use crate::games::go::session::Session;

const GAME: &str = "(;SZ[9]KM[7.5]RU[Chinese];B[ee];W[aa];C[A note];B[ia];W[cc];B[])";
const NETWORK: &str = "Parlour-neural b6 01234567";
const SAVED: &str = include_str!("../../../../tests/fixtures/review/reviewed.sgf");
/// After each number of moves: Black's win rate and lead, and the best move.
const SCRIPT: [(f32, f32, &str); 6] = [
    (0.5, 0.0, "E5"),
    (0.5, 0.5, "C7"),
    (0.8, 9.0, "C7"),
    (0.2, -8.0, "C7"),
    (0.6, 2.0, "G3"),
    (0.58, 1.5, "G3"),
];

struct Scripted(&'static str);

impl Analyst for Scripted {
    fn info(&self) -> EngineInfo {
        EngineInfo { id: EngineId::of_name(self.0), name: self.0.into(), reports: Reports::Everything }
    }

    fn analyse(
        &mut self,
        game: &Game,
        _: Effort,
        _: &Stop,
        tell: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        let (win_rate, lead, best) = SCRIPT[game.move_count()];
        let (play, lead) = (game.size().parse_move(best).unwrap(), (self.0 != "Leela").then_some(lead));
        let candidates = vec![Candidate { play, visits: 1, win_rate, lead, line: vec![play], details: None }];
        tell(Report { candidates: Vec::new(), win_rate: 0.0, lead: None, ownership: None, visits: 0 });
        tell(Report { candidates, win_rate, lead, ownership: None, visits: 1 });
        Ok(())
    }
}

fn open(sgf: &str) -> Session {
    Session::open(Collection::from_text(sgf).unwrap())
}

fn findings(session: &Session, judge: &'static str) -> Vec<Finding> {
    let mut found = Vec::new();
    examine(
        session.record(),
        session.node(),
        &mut Scripted(judge),
        Effort::Playouts(1),
        &Stop::default(),
        |one| found.push(one),
    )
    .unwrap();
    found
}

/// How many were taken.
fn add(session: &mut Session, findings: &[Finding]) -> usize {
    findings.iter().filter(|finding| session.add_finding(finding)).count()
}

fn review_by(session: &mut Session, judge: &'static str) -> Review {
    add(session, &findings(session, judge));
    session.review()
}

#[test]
fn the_graph_fills_in_and_a_second_run_does_only_what_is_left() {
    let mut session = open(GAME);
    let all = findings(&session, "Judge");
    add(&mut session, &all[..3]);
    let review = session.review();
    assert!(review.win_rates().eq([(0, 0.5), (1, 0.5), (2, 0.8)]) && !review.is_complete());
    assert_eq!(findings(&session, "Judge").len(), 3);
    let review = review_by(&mut session, "Judge");
    assert!(review.is_complete() && review.leads().map(|(_, lead)| lead).eq(SCRIPT.map(|(_, lead, _)| lead)));
    assert_eq!(review.nearest(99).unwrap().node, session.node());
}

#[test]
fn the_worst_move_comes_first_and_the_judges_own_choice_is_never_one() {
    let mut session = open(GAME);
    let mistakes = review_by(&mut session, "Judge").mistakes();
    let told = mistakes.iter().map(|mistake| {
        let (better, Loss { win_rate, points }) = (session.size().move_name(mistake.better), mistake.loss);
        format!("{} {:?} {better} {win_rate:.2} {}", mistake.move_number, mistake.colour, points.unwrap())
    });
    assert_eq!(told.collect::<Vec<_>>(), ["3 Black C7 0.60 17", "2 White C7 0.30 8.5"]);
    session.go_to(mistakes[0].before);
    assert_eq!((session.move_number(), session.game().to_play()), (2, Colour::Black));
}

#[test]
fn the_saved_form_stays_as_it_is() {
    let review = review_by(&mut open(GAME), "Odd ] judge\\\n2");
    let saved = open(SAVED).review();
    assert_eq!((saved.judge.as_ref().unwrap().name(), &saved), ("Odd ] judge\\ 2", &review));
    let mut session = open(GAME);
    review_by(&mut session, "Odd ] judge\\\n2");
    assert!(session.to_sgf().lines().eq(SAVED.lines()), "{}", session.to_sgf());
}

#[test]
fn findings_for_a_line_that_has_changed_are_dropped() {
    let mut session = open(GAME);
    let late = findings(&session, "Judge");
    (0..2).for_each(|_| session.delete_branch());
    session.play(Move::Pass).unwrap();
    assert_eq!(add(&mut session, &late), 4);
    assert_eq!(add(&mut open("(;SZ[9]KM[7.5]RU[Chinese];B[dd];W[aa])"), &late), 1);
}

#[test]
fn an_edit_hides_the_evaluations_that_it_makes_stale() {
    let mut session = open(SAVED);
    session.set_details(&[(Field::Komi, "0.5")]).unwrap();
    assert_eq!(session.review().progress(), 0);
    session.undo_edit();
    assert!(session.review().is_complete());
    assert_eq!(open(&SAVED.replace("B[ia]", "B[ib]")).review().progress(), 3);
    assert_eq!(open(&SAVED.replace("0.800", "NaN").replace(" 0.200 -8.0 C7", "")).review().progress(), 4);
}

#[test]
fn two_judges_are_never_mixed_and_what_one_leaves_out_stays_out() {
    let mut session = open(SAVED);
    let leelas = findings(&session, "Leela");
    add(&mut session, &leelas[..2]);
    assert_eq!(session.review().progress(), 2);
    let review = review_by(&mut session, "Leela");
    assert_eq!((review.leads().count(), review.mistakes()[0].loss.points), (0, None));
}

#[test]
fn a_review_needs_saving_but_is_no_edit_to_undo() {
    let mut session = open(GAME);
    session.set_comment("Why pass?");
    review_by(&mut session, "Judge");
    session.undo_edit();
    assert!(session.comment().is_empty() && !session.can_undo_edit());
    assert!(session.is_dirty() && session.review().is_complete());
    session.mark_saved();
    assert!(!session.is_dirty());
}

#[test]
fn the_built_in_engine_needs_a_wider_margin_than_a_network() {
    let verdicts = |win_rate, points| {
        ["Parlour", "KataGo 1.16"].map(|name| Judge::named(name).is_mistake(Loss { win_rate, points }, 1, 81))
    };
    assert_eq!(verdicts(0.05, Some(3.0)), [false, false]);
    assert_eq!(verdicts(0.12, Some(3.0)), [false, true]);
    assert_eq!(verdicts(0.12, None), [false, true]);
    assert_eq!(verdicts(0.12, Some(5.0)), [true, true]);
    assert_eq!(verdicts(0.0, Some(9.0)), [true, true]);
}

#[test]
fn on_a_large_board_the_margin_is_wider_only_in_the_opening() {
    let verdicts = |points| {
        let loss = Loss { win_rate: 0.0, points: Some(points) };
        [1, 45, 91, 300].map(|move_number| Judge::named("Parlour").is_mistake(loss, move_number, 361))
    };
    assert_eq!(verdicts(7.5), [false; 4]);
    assert_eq!(verdicts(8.0), [false, false, true, true]);
    assert_eq!(verdicts(13.0), [false, true, true, true]);
    assert_eq!(verdicts(17.0), [true; 4]);
}

#[test]
fn no_judge_replaces_anothers_evaluations_unasked() {
    let loses = |stored| {
        let mut session = open(GAME);
        let all = findings(&session, stored);
        add(&mut session, &all[1..]);
        ["Parlour", "KataGo 1.16", NETWORK].map(|name| session.review().would_lose_by(&Judge::named(name)))
    };
    assert_eq!(loses("Parlour"), [false, true, true]);
    assert_eq!(loses("Parlour-neural b6 76543210"), [true, true, true]);
    assert!(!open(GAME).review().would_lose_by(&Judge::named("Parlour")));
    assert!(EngineId::OPPONENTS.iter().all(|&id| !review_by(&mut open(GAME), "Parlour").has_work_for(id)));
}

#[test]
fn a_network_draws_the_whole_graph_and_then_deepens_the_costliest_moves_first() {
    let (mut session, mut found) = (open(GAME), Vec::new());
    let deepen = |record: &Record, found: &mut Vec<Finding>| {
        examine(
            record,
            NodeId::ROOT,
            &mut Scripted(NETWORK),
            Effort::Playouts(40),
            &Stop::default(),
            |one| found.push(one),
        )
        .unwrap();
    };
    deepen(session.record(), &mut found);
    add(&mut session, &found[..6]);
    let review = session.review();
    assert_eq!((review.progress(), review.searched(), review.mistakes().len()), (6, 0, 2));
    assert_eq!([EngineId::Neural, EngineId::Classic].map(|id| review.has_work_for(id)), [true, false]);
    assert!(session.to_sgf().contains(" 0.800 9.0 C7 rough]"), "{}", session.to_sgf());

    // The moves lose 0, 0.3, 0.6, 0.4 and 0.02. The work goes on from the saved record after each finding.
    let mut order = Vec::new();
    while !session.review().is_complete() {
        let (before, mut found) = (session.review(), Vec::new());
        session = open(&session.to_sgf());
        deepen(session.record(), &mut found);
        assert_eq!(found.len(), 6 - order.len());
        add(&mut session, &found[..1]);
        order
            .extend(session.review().positions.iter().zip(&before.positions).position(|(is, was)| is != was));
    }
    assert_eq!(order, [2, 3, 4, 1, 5, 0]);
}

#[test]
fn a_players_report_adds_up_the_losses_of_each_phase() {
    // On 5×5 the opening is three moves.
    let mut session = open("(;SZ[9]KM[7.5];B[ee];W[aa];B[ia];W[cc];B[])");
    let review = Review { area: 25, ..review_by(&mut session, "Judge") };
    let totals = |moves, best_moves, points| Totals { moves, best_moves, points_lost: Some(points) };
    let black = review.player_report(Colour::Black);
    assert_eq!(
        black.phases.map(|(_, totals)| totals),
        [totals(2, 1, 17.0), totals(1, 0, 0.5), Totals::default()]
    );
    assert_eq!(black.whole_game, totals(3, 1, 17.5));
    assert_eq!(black.costliest.iter().map(|mistake| mistake.move_number).collect::<Vec<_>>(), [3]);
    // The lead rose by ten points after White's second move, which was the judge's own.
    let white = review.player_report(Colour::White).whole_game;
    assert_eq!((white.points_a_move(), white.share_of_best()), (Some(4.25), Some(0.5)));
    let without_lead = review_by(&mut session, "Leela").player_report(Colour::White).whole_game;
    assert_eq!((without_lead.moves, without_lead.points_a_move()), (2, None));
}

#[test]
fn a_variation_is_judged_from_where_it_leaves_and_every_judged_move_has_a_grade() {
    let mut session = open(GAME);
    let main = review_by(&mut session, "Judge");
    session.go_to(main.positions[1].node);
    session.add_line(&["C7", "J1"].map(|name| session.size().parse_move(name).unwrap()));
    session.forward(2);
    let found = findings(&session, "Judge");
    assert_eq!((add(&mut session, &found), &session.review()), (2, &main));

    let grades = grades(session.record());
    let graded = |review: Review| {
        Vec::from_iter(review.positions.iter().filter_map(|at| grades.get(&at.node).copied()))
    };
    let (good, mistake) = (Grade::Good, Grade::Mistake);
    assert_eq!(graded(main), [good, mistake, mistake, good, good]);
    assert_eq!(graded(Review::through(session.record(), session.node())), [good, good, mistake]);
    session.set_details(&[(Field::Komi, "0.5")]).unwrap();
    assert!(super::grades(session.record()).is_empty());
}

#[test]
fn a_teaching_game_objects_to_a_move_that_loses_more_than_the_margin() {
    let game = open("(;SZ[9])").game().clone();
    let named = |name| game.size().parse_move(name).unwrap();
    let punishment = |name| {
        let mut analyst = ByColumn { points: 1.0, reply: "A1" };
        let found = objection(&game, named(name), 2.0, &mut analyst, Effort::Playouts(1), &Stop::default());
        found.unwrap().map(|found| found.played_line)
    };
    assert_eq!(["E5", "G5", "H5"].map(punishment), [None, None, Some(vec![named("H5"), named("A1")])]);
}
