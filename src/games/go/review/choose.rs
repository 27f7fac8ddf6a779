//! Chooses a game's moments, and has each confirmed by a deeper search.

use std::collections::HashMap;

use super::examine::Examiner;
use super::good_moves::{good_moves, surprises};
use super::runs::{Run, least_loss, runs};
use super::{Comparison, Explanation, Mistake, Moment, Moments, Reason, Review};
use crate::games::go::engine::{Analyst, Effort, EngineError};
use crate::games::go::record::NodeId;
use crate::games::go::{ByColour, Colour, Illegal};

/// A first look may understate a loss by so many points, so any move that is within them of a moment is searched.
const DOUBT: f32 = 4.0;
/// A moment stands if its two moves, searched side by side, differ by this share of the least loss.
const CONFIRMING_SHARE: f32 = 0.6;
/// A move whose reason cannot be shown teaches little, so it has to lose so many times the least loss.
const UNEXPLAINED: f32 = 1.5;

/// How well a position has been searched.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Searched {
    Not,
    Briefly,
    Deeply,
}

struct Chooser<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    review: Review,
    searched: Vec<Searched>,
    least_loss: ByColour<f32>,
    /// By the node of each move that has been put to the test. `None` if it failed.
    verdicts: HashMap<NodeId, Option<Explanation>>,
    /// For those that passed, the move that placed the first of the stones that they are about.
    subjects_placed: HashMap<NodeId, usize>,
}

/// At most so many costly moments for each side, and then the good moves. It stops once they are confirmed, or the
/// budget is spent.
pub(super) fn moments(examiner: &mut Examiner, review: Review, most: usize) -> Result<Moments, EngineError> {
    let is_own = review.judge.as_ref().is_some_and(|judge| judge.is_same_as(&examiner.analyst.judge));
    let searched = review.positions.iter().map(|position| match position.evaluation {
        _ if !is_own => Searched::Deeply,
        Some(found) if !found.is_rough => Searched::Briefly,
        _ => Searched::Not,
    });
    let surprises = surprises(&review);
    let least_loss = ByColour::from_fn(|colour| least_loss(&examiner.record, colour));
    let mut chooser = Chooser {
        searched: searched.collect(),
        examiner,
        review,
        least_loss,
        verdicts: HashMap::new(),
        subjects_placed: HashMap::new(),
    };
    chooser.sift(most)?;
    while let Some(visits) = chooser.examiner.analyst.deep_visits()
        && let Some(mistake) = chooser.next_to_test(most).or_else(|| chooser.next_in_doubt(most))
    {
        chooser.test(&mistake, visits)?;
    }
    let confirmed =
        |colour| chooser.runs(colour).into_iter().filter_map(|run| chooser.moment(run)).take(most);
    let mut moments = Vec::from_iter(Colour::BOTH.into_iter().flat_map(confirmed));
    if most > 0 && is_own && chooser.examiner.analyst.judge.engine().network().is_some() {
        for colour in Colour::BOTH {
            let own = surprises.iter().filter(|one| one.colour == colour);
            moments.extend(good_moves(chooser.examiner, &chooser.review, own, least_loss[colour])?);
        }
    }
    moments.sort_by_key(|moment| moment.move_number);
    Ok(Moments(moments))
}

impl Chooser<'_, '_> {
    fn runs(&self, colour: Colour) -> Vec<Run> {
        let stands = |one: &Mistake| one.colour == colour && self.verdicts.get(&one.after) != Some(&None);
        let as_taught = |one: Mistake| match self.verdicts.get(&one.after) {
            Some(Some(found)) => Mistake { better: found.better, ..one },
            _ => one,
        };
        runs(
            self.review.disagreements().filter(stands).map(as_taught),
            self.least_loss[colour],
            self.examiner.record.size(),
            |one| self.subjects_placed.get(&one.after).copied().unwrap_or(0),
        )
    }

    fn index_of(&self, node: NodeId) -> usize {
        self.review.positions.iter().position(|position| position.node == node).unwrap_or(0)
    }

    /// The indexes of the positions around a move, and the lesser of their searches.
    fn around(&self, before: NodeId) -> ([usize; 2], Searched) {
        let index = self.index_of(before);
        ([index, index + 1], self.searched[index].min(self.searched[index + 1]))
    }

    /// Gives a short search to every move that may turn out to be a moment, the costliest first.
    fn sift(&mut self, most: usize) -> Result<(), EngineError> {
        let Some(last) = most.checked_sub(1) else { return Ok(()) };
        let bar = ByColour::from_fn(|colour| {
            self.runs(colour).get(last).map_or(self.least_loss[colour], |run| run.costliest.loss.in_points())
        });
        let mut doubtful = Vec::from_iter(self.review.disagreements());
        doubtful.retain(|one| one.loss.in_points() + DOUBT >= bar[one.colour]);
        doubtful.sort_by(Mistake::worst_first);
        let mut left = doubtful.len();
        for mistakes in doubtful.chunks(self.examiner.analyst.breadth().div_ceil(2)) {
            let Some(visits) = self.examiner.analyst.brief_visits(2 * left) else { break };
            let around = Vec::from_iter(mistakes.iter().flat_map(|mistake| self.around(mistake.before).0));
            self.search(&around, Searched::Briefly, visits)?;
            left -= mistakes.len();
        }
        Ok(())
    }

    /// The costliest move that would be a moment, and is not confirmed.
    fn next_to_test(&self, most: usize) -> Option<Mistake> {
        let next = |colour| {
            let mut ranked = self.runs(colour).into_iter().map(|run| run.costliest).take(most).enumerate();
            ranked.find(|(_, one)| !self.verdicts.contains_key(&one.after))
        };
        // The sides take turns, so that neither is left with nothing when time runs out.
        Colour::BOTH.into_iter().filter_map(next).min_by_key(|&(place, _)| place).map(|(_, mistake)| mistake)
    }

    /// Of a side that is short of moments, the costliest move that a deep search may yet make one of.
    fn next_in_doubt(&self, most: usize) -> Option<Mistake> {
        let is_short = ByColour::from_fn(|colour| {
            self.runs(colour).len() < most && self.examiner.analyst.has_time_to_spare()
        });
        let is_open = |one: &Mistake| is_short[one.colour] && self.around(one.before).1 < Searched::Deeply;
        self.review.disagreements().filter(is_open).min_by(Mistake::worst_first)
    }

    /// Takes one step: a deep search, or the verdict.
    fn test(&mut self, mistake: &Mistake, visits: u32) -> Result<(), EngineError> {
        match self.around(mistake.before) {
            (both, Searched::Not | Searched::Briefly) => self.search(&both, Searched::Deeply, visits),
            (_, Searched::Deeply) => {
                let (game, least) = (self.examiner.game_at(mistake.before), self.least_loss[mistake.colour]);
                // A record may have a move on a point that is taken.
                if game.check(mistake.played) == Err(Illegal::Occupied) {
                    self.verdicts.insert(mistake.after, None);
                    return Ok(());
                }
                let Examiner { analyst, stop, .. } = &mut *self.examiner;
                let moves = [mistake.played, mistake.better];
                let comparison = Comparison::new(&game, moves, analyst, Effort::Visits(visits), stop)?;
                let stands = comparison.loss().in_points() >= CONFIRMING_SHARE * least;
                let is_worth_telling = |found: &Explanation| {
                    found.reason != Reason::Other || found.loss.in_points() >= UNEXPLAINED * least
                };
                let found = stands.then(|| comparison.teach()).transpose()?;
                let placed =
                    found.iter().flat_map(|found| &found.stones).filter_map(|&stone| game.move_number(stone));
                self.subjects_placed.extend(placed.min().map(|number| (mistake.after, number)));
                self.verdicts.insert(mistake.after, found.filter(is_worth_telling));
                Ok(())
            }
        }
    }

    fn search(&mut self, indexes: &[usize], level: Searched, visits: u32) -> Result<(), EngineError> {
        let mut wanted = Vec::new();
        for &index in indexes {
            if self.searched[index] < level {
                self.searched[index] = level;
                wanted.push(index);
            }
        }
        self.examiner.evaluate(&mut self.review, &wanted, Effort::Visits(visits))
    }

    fn moment(&self, Run { costliest, first, last, is_repeated }: Run) -> Option<Moment> {
        let Mistake { move_number, before, after, loss, .. } = costliest;
        // The loss is the one that the graph shows.
        let mut explanation = Explanation { loss, ..self.verdicts.get(&after)?.clone()? };
        if is_repeated && explanation.reason == Reason::TooSmall {
            explanation.reason = Reason::PointMissed;
        }
        Some(Moment { first, last, move_number, before, after, is_good: false, explanation, people: None })
    }
}
