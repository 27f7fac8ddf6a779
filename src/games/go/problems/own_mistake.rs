//! A mistake from the player's own game, as a problem of one move.

use super::{Answer, Source, Verdict};
use crate::games::go::engine::{Analyst, Effort, EngineError, Stop};
use crate::games::go::record::{MoveAnnotation, NodeId, Properties, Record};
use crate::games::go::review::{Comparison, Explanation, Moment};
use crate::games::go::session::Session;
use crate::games::go::{ByColour, Game, Move};

/// A right move loses no more than this share of what the game's did, or else a point.
const SHARE: f32 = 0.25;
const POINTS: f32 = 1.0;
/// Holds the review's explanation, in the node of the move that was played.
const WHY: &str = "PLRW";

#[derive(Clone, Debug)]
pub struct OwnMistake {
    /// Before the move.
    pub game: Game,
    pub played: Move,
    pub better: Move,
    /// `None` if the problem was kept without one.
    pub explanation: Option<Explanation>,
    record: Record,
}

impl OwnMistake {
    /// `moment` is from the review of `record`.
    pub fn new(record: &Record, moment: &Moment) -> OwnMistake {
        let (mut session, explanation) = (Session::open(record.clone()), &moment.explanation);
        session.go_to(moment.before);
        let mut record = session.fresh_start(&ByColour::default()).record().clone();
        let (game, before) =
            (record.final_position(), record.tree().main_line().last().unwrap_or(NodeId::ROOT));
        let Explanation { colour, played, better, .. } = *explanation;
        let [mut right, mut wrong] = [better, played].map(|play| Properties::of_move(colour, play));
        right.set_move_annotation(Some(MoveAnnotation::Tesuji));
        wrong.set_move_annotation(Some(MoveAnnotation::Bad));
        wrong.set_text(WHY, &explanation.to_text(game.size()));
        [right, wrong].into_iter().for_each(|node| _ = record.tree_mut().add(before, node));
        OwnMistake { game, played, better, explanation: Some(explanation.clone()), record }
    }

    /// The game up to the mistake. It ends with the better move, and has the one played as a variation.
    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn from_record(record: Record) -> Option<OwnMistake> {
        let (tree, size, last) = (record.tree(), record.size(), record.tree().main_line().last()?);
        let (game, wrong) = (record.game_at(tree.parent(last)?), tree.properties(tree.next_sibling(last)?));
        let ((_, better), (_, played)) = tree.properties(last).played(size).zip(wrong.played(size))?;
        let explanation = wrong.text(WHY).and_then(|text| Explanation::from_text(&text, size));
        game.check(better).is_ok().then_some(OwnMistake { game, played, better, explanation, record })
    }

    /// The better move, and what follows it.
    pub fn solution(&self) -> Vec<Move> {
        self.explanation.as_ref().map_or(vec![self.better], Explanation::better_line)
    }

    /// Judges a legal move, and says why a wrong one is. The review's word stands on its two moves, so that a second
    /// search cannot contradict it.
    pub fn answer(
        &self,
        play: Move,
        analyst: &mut dyn Analyst,
        effort: Effort,
        stop: &Stop,
    ) -> Result<(Answer, Option<Explanation>), EngineError> {
        let why = match &self.explanation {
            _ if play == self.better => None,
            // What the better move does is not given away.
            Some(known) if play == self.played => Some(Explanation { aim: None, ..known.clone() }),
            known => {
                let allowed = known.as_ref().map_or(0.0, |known| SHARE * known.loss.in_points()).max(POINTS);
                let mut comparison = Comparison::new(&self.game, [play, self.better], analyst, effort, stop)?;
                let is_wrong = play == self.played || comparison.loss().in_points() > allowed;
                is_wrong.then(|| comparison.explain()).transpose()?
            }
        };
        let (verdict, line) = match &why {
            Some(why) => (Verdict::Wrong, why.punishment.clone()),
            None if play == self.better => (Verdict::Right, self.solution().split_off(1)),
            None => (Verdict::Right, Vec::new()),
        };
        Ok((Answer { line, verdict: Some(verdict), source: Source::Engine }, why))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::record::Collection;
    use crate::games::go::review::{Budget, ByColumn, Moments, review_afresh};

    fn analyst() -> ByColumn {
        ByColumn { points: 0.75, reply: "pass" }
    }

    fn read_back(kept: &str) -> OwnMistake {
        OwnMistake::from_record(Collection::from_text(kept).unwrap().games()[0].clone()).unwrap()
    }

    #[test]
    fn a_move_is_right_if_it_loses_far_less_than_the_games_and_a_wrong_one_is_told_why() {
        let (mut games, effort) = (Collection::from_text("(;SZ[19];B[];W[ss])").unwrap(), Effort::Visits(1));
        review_afresh(&mut games, 0, &mut analyst(), Budget::EachPosition(effort).into(), || ()).unwrap();
        let moment = Moments::of(&games.games()[0]).unwrap().0.remove(0);
        let kept = OwnMistake::new(&games.games()[0], &moment).record().to_sgf();
        let wrong_moves = |problem: OwnMistake| {
            let why = |name: &&str| {
                let play = problem.game.size().parse_move(name).unwrap();
                let (answer, why) = problem.answer(play, &mut analyst(), effort, &Stop::default()).unwrap();
                assert_eq!(
                    answer.verdict == Some(Verdict::Wrong),
                    why.as_ref().is_some_and(|why| why.played == play)
                );
                why.is_some()
            };
            Vec::from_iter(["E5", "D9", "G5", "J5", "T1"].into_iter().filter(why))
        };
        assert_eq!(read_back(&kept).explanation, Some(moment.explanation));
        assert_eq!(wrong_moves(read_back(&kept)), ["J5", "T1"]);
        // With no explanation, as earlier releases kept it, a right move is within a point.
        assert_eq!(wrong_moves(read_back(&kept.replace(WHY, "XX"))), ["G5", "J5", "T1"]);
    }
}
