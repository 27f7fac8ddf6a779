//! A mistake from the player's own game, as a problem of one move.

use super::{Answer, Source, Verdict};
use crate::games::go::engine::{Analyst, Effort, EngineError, Stop};
use crate::games::go::record::{MoveAnnotation, NodeId, Properties, Record};
use crate::games::go::review::{Loss, Mistake, explain};
use crate::games::go::session::Session;
use crate::games::go::{ByColour, Game, Move};

/// What a right move may lose against the best.
const POINTS: f32 = 1.0;
/// The same for an analyst that reports no lead.
const WIN_RATE: f32 = 0.02;

#[derive(Clone, Debug)]
pub struct OwnMistake {
    /// Before the move.
    pub game: Game,
    pub played: Move,
    pub better: Move,
    record: Record,
}

impl OwnMistake {
    /// `mistake` is from the review of `record`.
    pub fn new(record: &Record, mistake: &Mistake) -> OwnMistake {
        let mut session = Session::open(record.clone());
        session.go_to(mistake.before);
        let mut record = session.fresh_start(&ByColour::default()).record().clone();
        let (game, before) =
            (record.final_position(), record.tree().main_line().last().unwrap_or(NodeId::ROOT));
        for (play, annotation) in
            [(mistake.better, MoveAnnotation::Tesuji), (mistake.played, MoveAnnotation::Bad)]
        {
            let mut node = Properties::of_move(mistake.colour, play);
            node.set_move_annotation(Some(annotation));
            record.tree_mut().add(before, node);
        }
        OwnMistake { game, played: mistake.played, better: mistake.better, record }
    }

    /// The game up to the mistake. It ends with the better move, and has the one played as a variation.
    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn from_record(record: Record) -> Option<OwnMistake> {
        let (tree, last) = (record.tree(), record.tree().main_line().last()?);
        let game = record.game_at(tree.parent(last)?);
        let move_at = |node| Some(tree.properties(node).played(record.size())?.1);
        let (better, played) = (move_at(last)?, move_at(tree.next_sibling(last)?)?);
        game.check(better).is_ok().then_some(OwnMistake { game, played, better, record })
    }

    /// Judges a legal move. The review's word stands on its two, so that a second search cannot contradict it.
    pub fn answer(
        &self,
        play: Move,
        analyst: &mut dyn Analyst,
        effort: Effort,
        stop: &Stop,
    ) -> Result<Answer, EngineError> {
        let mut answer = Answer { line: Vec::new(), verdict: Some(Verdict::Right), source: Source::Engine };
        if play != self.better {
            let found = explain(&self.game, play, self.better, analyst, effort, stop)?;
            let Loss { win_rate, points } = found.loss;
            if play == self.played || points.map_or(win_rate > WIN_RATE, |points| points > POINTS) {
                answer.verdict = Some(Verdict::Wrong);
                answer.line.extend(found.played_line.into_iter().skip(1));
            }
        }
        Ok(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::record::Collection;
    use crate::games::go::review::{ByColumn, review_afresh};

    fn analyst() -> ByColumn {
        ByColumn { points: 0.75, reply: "pass" }
    }

    #[test]
    fn any_move_within_a_point_of_the_best_is_right_but_never_the_one_that_was_played() {
        let (mut games, effort) = (Collection::from_text("(;SZ[19];B[];W[ss])").unwrap(), Effort::Visits(1));
        let mistakes = review_afresh(&mut games, 0, &mut analyst(), effort, || ()).unwrap().mistakes();
        let kept = OwnMistake::new(&games.games()[0], &mistakes[0]).record().to_sgf();
        let problem =
            OwnMistake::from_record(Collection::from_text(&kept).unwrap().games()[0].clone()).unwrap();
        let named = |name| problem.game.size().parse_move(name).unwrap();
        let answer = |problem: &OwnMistake, name| {
            let answer = problem.answer(named(name), &mut analyst(), effort, &Stop::default()).unwrap();
            (answer.verdict.unwrap(), answer.line)
        };
        let (right, wrong) = ((Verdict::Right, Vec::new()), (Verdict::Wrong, vec![Move::Pass]));
        let answers = ["E5", "D9", "G5", "T1"].map(|name| answer(&problem, name));
        assert_eq!(answers, [right.clone(), right, wrong.clone(), wrong.clone()]);
        assert_eq!(answer(&OwnMistake { played: named("D9"), ..problem.clone() }, "D9"), wrong);
    }
}
