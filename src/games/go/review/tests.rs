//! Reviews by an analyst that follows a script.

use super::*;
use crate::games::go::engine::{
    Analyst, Candidate, Effort, EngineChoice, EngineError, EngineInfo, EngineName, NetworkChoice, Report,
    Reports, Stop,
};
use crate::games::go::record::{Collection, Field};
use crate::games::go::session::Session;

const GAME: &str = "(;SZ[9]KM[7.5]RU[Chinese];B[ee];W[aa];C[A note];B[ia];W[cc];B[])";
const NETWORK: &str = "Parlour-neural b6 01234567";
const EMBEDDED: &str = "Parlour-embedded own 89abcdef";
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

const GRAPH_ONLY: Plan = Plan { budget: Budget::EachPosition(Effort::Visits(1)), moments: 0, people: None };

struct Scripted(&'static str);

impl Analyst for Scripted {
    fn info(&self) -> EngineInfo {
        let name = match self.0 {
            NETWORK => EngineName::of_network(NetworkChoice::File, "b6", "01234567"),
            EMBEDDED => EngineName::of_network(NetworkChoice::Embedded, "own", "89abcdef"),
            name => EngineName::Given(name.into()),
        };
        EngineInfo { name, reports: Reports::Everything }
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

fn is_evaluation(finding: &Finding) -> bool {
    matches!(finding.found, finding::Found::Evaluation(..))
}

/// The evaluations that are left to make.
fn findings(session: &Session, judge: &'static str) -> Vec<Finding> {
    let mut found = Vec::new();
    examine(session.record(), session.node(), &mut Scripted(judge), GRAPH_ONLY, &Stop::default(), |one| {
        found.push(one)
    })
    .unwrap();
    found.retain(is_evaluation);
    found
}

/// How many were taken.
fn add(session: &mut Session, findings: &[Finding]) -> usize {
    findings.iter().filter(|finding| session.add_finding(finding)).count()
}

fn review_by(session: &mut Session, judge: &'static str) -> Review {
    add(session, &findings(session, judge));
    session.review().line.clone()
}

#[test]
fn the_graph_fills_in_and_a_second_run_does_only_what_is_left() {
    let mut session = open(GAME);
    let all = findings(&session, "Judge");
    add(&mut session, &all[..3]);
    let review = session.review().line.clone();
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
    let saved = open(SAVED).review().line.clone();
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
    assert_eq!(session.review().line.progress(), 0);
    session.undo_edit();
    assert!(session.review().line.is_complete());
    assert_eq!(open(&SAVED.replace("B[ia]", "B[ib]")).review().line.progress(), 3);
    assert_eq!(
        open(&SAVED.replace("0.800", "NaN").replace(" 0.200 -8.0 C7", "")).review().line.progress(),
        4
    );
}

#[test]
fn two_judges_are_never_mixed_and_what_one_leaves_out_stays_out() {
    let mut session = open(SAVED);
    assert!(findings(&session, "Leela").is_empty());
    let leelas = findings(&open(GAME), "Leela");
    add(&mut session, &leelas[..2]);
    assert_eq!(session.review().line.progress(), 2);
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
    assert!(session.is_dirty() && session.review().line.is_complete());
    session.mark_saved();
    assert!(!session.is_dirty());
}

#[test]
fn a_mistake_loses_a_tenth_of_the_chance_to_win_with_two_points_or_else_four_points() {
    let losses = [
        (0.05, Some(3.0)),
        (0.05, None),
        (0.12, Some(3.0)),
        (0.12, None),
        (0.0, Some(4.0)),
        (0.3, Some(1.0)),
    ];
    let verdicts = losses.map(|(win_rate, points)| Loss { win_rate, points }.is_mistake());
    assert_eq!(verdicts, [false, false, true, true, true, false]);
}

#[test]
fn a_record_says_which_network_judged_it_apart_from_the_judges_name() {
    let mut session = open(GAME);
    review_by(&mut session, EMBEDDED);
    let judge = |sgf: &str| judge_of(open(sgf).record()).unwrap();
    let (sgf, own) = (session.to_sgf(), Judge::of(&Scripted(EMBEDDED)));
    assert!(judge(&sgf) == own && own.is_outdone_by(EngineChoice::KATAGO));
    assert_eq!(judge(&sgf.replace(EMBEDDED, "Leela")), Judge::of(&Scripted("Leela")));

    let only_named = open(&sgf.replace("PLRN[embedded own 89abcdef]", "")).review().line.clone();
    assert!(only_named.is_complete() && !only_named.would_lose_by(&own));
    assert!(!only_named.judge.unwrap().is_outdone_by(EngineChoice::KATAGO));
}

#[test]
fn each_finding_leaves_the_review_as_a_fresh_reading_finds_it_with_no_need_of_one() {
    let mut session = open("(;SZ[9]KM[7.5];B[ee];C[A note](;W[aa];B[ia];W[cc];B[])(;W[cc];B[ia]))");
    let fork = session.record().tree().main_line().nth(2).unwrap();
    for branch in Vec::from_iter(session.record().tree().children(fork)) {
        session.go_to(branch);
        let (mut found, plan) = (Vec::new(), GRAPH_ONLY);
        examine(session.record(), branch, &mut Scripted(NETWORK), plan, &Stop::default(), |one| {
            found.push(one)
        })
        .unwrap();
        found.retain(is_evaluation);
        // In this order, positions are also judged after those that follow them.
        for finding in found.iter().rev() {
            let (mut record, mut kept) = (session.record().clone(), session.review().clone());
            assert_eq!(kept.add(&mut record, finding), kept.line.judge.is_some());
            assert!(session.add_finding(finding));
            assert_eq!(session.review(), &GradedReview::through(session.record(), branch));
        }
    }
    assert_eq!(session.review().grades.len(), 7);
}

#[test]
fn no_judge_replaces_anothers_evaluations_unasked() {
    let loses = |stored| {
        let mut session = open(GAME);
        let all = findings(&session, stored);
        add(&mut session, &all[1..]);
        ["Parlour", "KataGo 1.16", NETWORK]
            .map(|name| session.review().line.would_lose_by(&Judge::of(&Scripted(name))))
    };
    assert_eq!(loses("Parlour"), [false, true, true]);
    assert_eq!(loses(EMBEDDED), [true, true, true]);
    assert!(!open(GAME).review().line.would_lose_by(&Judge::of(&Scripted("Parlour"))));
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
    // The lead rose by ten points after White's second move, which was the judge's own.
    let white = review.player_report(Colour::White).whole_game;
    assert_eq!((white.points_a_move(), white.share_of_best()), (Some(4.25), Some(0.5)));
    let without_lead = review_by(&mut open(GAME), "Leela").player_report(Colour::White).whole_game;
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
    assert_eq!((add(&mut session, &found), &Review::of(session.record())), (2, &main));

    let grades = session.review().grades.clone();
    let graded = |review: Review| {
        Vec::from_iter(review.positions.iter().filter_map(|at| grades.get(&at.node).copied()))
    };
    let (good, mistake) = (Grade::Good, Grade::Mistake);
    assert_eq!(graded(main), [good, mistake, mistake, good, good]);
    assert_eq!(graded(Review::through(session.record(), session.node())), [good, good, mistake]);
    session.set_details(&[(Field::Komi, "0.5")]).unwrap();
    assert!(session.review().grades.is_empty());
}

#[test]
fn a_teaching_game_objects_to_a_move_that_loses_more_than_the_margin() {
    let game = open("(;SZ[9])").game().clone();
    let named = |name| game.size().parse_move(name).unwrap();
    let objected_to = |name| {
        let mut analyst = ByColumn { points: 1.0, reply: "A1" };
        let found = objection(&game, named(name), 2.0, &mut analyst, Effort::Visits(1), &Stop::default());
        found.unwrap().map(|found| found.played)
    };
    assert_eq!(["E5", "G5", "H5"].map(objected_to), [None, None, Some(named("H5"))]);
}
