//! The counts at which to depart from the chart, and play by the chart and those.

use std::array;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::by_count::{ByCount, insurance_values, play_values};
use super::system::System;
use crate::games::blackjack::odds::{Chart, Row};
use crate::games::blackjack::{Cards, Composition, Play, Rules};

/// The questions that a hand is asked, in order. If the answer to all is no, it hits.
const QUESTIONS: [Play; 4] = [Play::Surrender, Play::Split, Play::Double, Play::Stay];
/// A departure that wins less of a bet in a round is left out.
const LEAST_WORTH: f64 = 1e-7;
/// The departures that the course lists and drills, of those that are worth most.
const TAUGHT: usize = 17;
const ALWAYS: Range<i32> = i32::MIN..i32::MAX;

/// For one hand and up card, `play` is better than `instead_of` from the count `index` up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Departure {
    pub row: Row,
    pub dealer: u8,
    pub play: Play,
    pub instead_of: Play,
    pub index: i32,
    /// What it adds to the chart, in flat bets a round.
    pub worth: f64,
}

/// A system's indices at one table.
#[derive(Clone)]
pub struct Indices {
    /// Insurance pays from this count up. There is none if it is not offered, or never pays.
    pub insurance: Option<i32>,
    /// The one that is worth most first.
    pub departures: Vec<Departure>,
    answers: Answers,
    /// Before any departure.
    by_chart: Answers,
}

/// By row and up card, the counts at which each of the questions is answered yes.
type Answers = Vec<[[Range<i32>; QUESTIONS.len()]; 10]>;

impl Indices {
    /// For blackjack. It takes some seconds, so keep the result.
    pub fn of(rules: &Rules, system: &System) -> Indices {
        let chart = Chart::of(rules);
        let mut departures = Vec::new();
        for &dealer in chart.columns() {
            for (row, values) in values_by_row(rules, system, dealer) {
                departures.extend(
                    (0..QUESTIONS.len())
                        .filter_map(|question| depart(&chart, row, dealer, &values, question)),
                );
            }
        }
        departures.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        let mut listed = HashSet::new();
        departures.retain(|found| {
            found.worth >= LEAST_WORTH && listed.insert((found.row, found.dealer, found.play))
        });

        let insured = insurance_values(rules, system).into_iter().map(|(count, [gain])| (count, gain));
        let insurance =
            best_split(&Vec::from_iter(insured), 1.0).filter(|&(_, gain)| rules.insurance && gain > 0.0);
        Indices::new(insurance.map(|(index, _)| index), departures, answers_of(&chart))
    }

    /// Only those that the course teaches.
    pub fn taught(&self) -> Indices {
        Indices::new(
            self.insurance,
            self.departures.iter().copied().take(TAUGHT).collect(),
            self.by_chart.clone(),
        )
    }

    fn new(insurance: Option<i32>, departures: Vec<Departure>, by_chart: Answers) -> Indices {
        Indices { insurance, answers: departing(by_chart.clone(), &departures), departures, by_chart }
    }

    /// The play for a hand of under 21, by the chart and the indices.
    pub fn play(&self, hand: &Cards, dealer: u8, count: i32, allowed: impl Fn(Play) -> bool) -> Play {
        let rows = rows(hand, allowed(Play::Split));
        let is_yes = |&question: &usize| {
            self.answers[place(rows[question])][usize::from(dealer) - 1][question].contains(&count)
                && allowed(QUESTIONS[question])
        };
        let otherwise = if allowed(Play::Hit) { Play::Hit } else { Play::Stay };
        (0..QUESTIONS.len()).find(is_yes).map_or(otherwise, |question| QUESTIONS[question])
    }

    /// Of the departures that lead to or from [`Indices::play`], the one whose index is nearest to the count.
    pub fn nearest(
        &self,
        hand: &Cards,
        dealer: u8,
        count: i32,
        allowed: impl Fn(Play) -> bool,
    ) -> Option<&Departure> {
        let (rows, right) = (rows(hand, allowed(Play::Split)), self.play(hand, dealer, count, &allowed));
        let applies = |found: &&Departure| {
            let plays = [found.play, found.instead_of];
            let row = QUESTIONS.iter().position(|asked| plays.contains(asked)).map(|question| rows[question]);
            (row, dealer) == (Some(found.row), found.dealer)
                && right == plays[usize::from(count < found.index)]
                && plays.into_iter().all(&allowed)
        };
        self.departures.iter().filter(applies).min_by_key(|found| found.index.abs_diff(count))
    }
}

/// The row that answers each of the questions for a hand.
#[inline]
fn rows(hand: &Cards, may_split: bool) -> [Row; QUESTIONS.len()] {
    let total = hand.total();
    let by_total = if total.soft { Row::Soft(total.points) } else { Row::Hard(total.points) };
    let by_pair = if may_split { Row::Pair((hand[0].rank as u8).min(10)) } else { by_total };
    [by_pair, by_pair, by_total, by_total]
}

/// The values of each row's two-card hands against an up card, weighted by how often each is dealt.
fn values_by_row(rules: &Rules, system: &System, dealer: u8) -> BTreeMap<Row, ByCount<{ Play::ALL.len() }>> {
    let mut shoe = Composition::full_shoe(rules);
    shoe[dealer] -= 1;
    let hands = (1..=10).flat_map(|first| (first..=10).map(move |second| [first, second]));
    let mut by_row: BTreeMap<Row, Vec<_>> = BTreeMap::new();
    for hand @ [first, second] in hands.filter(|&hand| hand != [1, 10]) {
        let row = match first {
            _ if first == second && rules.split_hands > 1 => Row::Pair(first),
            1 => Row::Soft(11 + second),
            _ => Row::Hard(first + second),
        };
        let [one, other] = hand.map(|points| f64::from(shoe[points]));
        by_row
            .entry(row)
            .or_default()
            .push((hand, if first == second { one * (one - 1.0) / 2.0 } else { one * other }));
    }
    let mean = |hands: Vec<([u8; 2], f64)>| {
        let (mut sums, all_ways) = (ByCount::new(), hands.iter().map(|&(_, ways)| ways).sum::<f64>());
        for (hand, ways) in hands {
            for (count, values) in play_values(rules, system, hand, dealer) {
                let sum: &mut [f64; _] = sums.entry(count).or_default();
                sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += ways / all_ways * value);
            }
        }
        sums
    };
    by_row.into_iter().map(|(row, hands)| (row, mean(hands))).collect()
}

/// The count at which the answer to one of the questions turns, if that beats always giving the chart's.
fn depart(
    chart: &Chart,
    row: Row,
    dealer: u8,
    values: &ByCount<{ Play::ALL.len() }>,
    question: usize,
) -> Option<Departure> {
    let asked = QUESTIONS[question];
    // A pair that is neither given up nor split is played by its total.
    if matches!(row, Row::Pair(_)) && matches!(asked, Play::Double | Play::Stay) {
        return None;
    }
    let otherwise = |values: &[f64; _]| {
        let better = |best: Play, &play: &Play| {
            if values[play as usize] > values[best as usize] { play } else { best }
        };
        QUESTIONS[question + 1..].iter().fold(Play::Hit, better)
    };
    let gain = |(&count, values): (&i32, &[f64; _])| {
        (count, values[asked as usize] - values[otherwise(values) as usize])
    };
    let gains: Vec<_> = values.iter().map(gain).filter(|(_, gain)| !gain.is_nan()).collect();
    let always: f64 = gains.iter().map(|(_, gain)| gain).sum();
    let ((up_from, up), (down_from, down)) = (best_split(&gains, 1.0)?, best_split(&gains, -1.0)?);
    let (index, is_rising) = if up >= always + down { (up_from, true) } else { (down_from, false) };

    let cell = chart.cell(row, dealer);
    let gained = up.max(always + down) - if is_charted(cell, question) { always } else { 0.0 };
    let [two_cards, more_cards] = chart.chances(row, dealer);
    let chance = match asked {
        Play::Stay if cell.len() > 1 => more_cards,
        Play::Stay => two_cards + more_cards,
        _ => two_cards,
    };
    let other = otherwise(&values[&index]);
    let (play, instead_of) = if is_rising { (asked, other) } else { (other, asked) };
    Some(Departure { row, dealer, play, instead_of, index, worth: chance * gained })
}

/// Whether a cell answers yes to a question, once it has answered no to those before.
fn is_charted(cell: &[Play], question: usize) -> bool {
    cell.iter().find(|play| !QUESTIONS[..question].contains(play)) == Some(&QUESTIONS[question])
}

/// The count at which switching plays gains most, and that gain: the sum of the gains from it up, times `sign`.
/// It is never the lowest count.
fn best_split(gains: &[(i32, f64)], sign: f64) -> Option<(i32, f64)> {
    let from_the_top = gains.iter().skip(1).rev().scan(0.0, |sum, &(count, gain)| {
        *sum += sign * gain;
        Some((count, *sum))
    });
    from_the_top.max_by(|one, other| one.1.total_cmp(&other.1))
}

fn answers_of(chart: &Chart) -> Answers {
    let mut answers = vec![<[[Range<i32>; QUESTIONS.len()]; 10]>::default(); place(Row::Pair(10)) + 1];
    // The totals that only a pair makes have no row: 20 stands, and the others hit.
    answers[place(Row::Hard(20))].iter_mut().for_each(|[.., stay]| *stay = ALWAYS);
    for (&row, &dealer) in
        chart.rows().iter().flat_map(|row| chart.columns().iter().map(move |dealer| (row, dealer)))
    {
        let charted = |question| if is_charted(chart.cell(row, dealer), question) { ALWAYS } else { 0..0 };
        answers[place(row)][usize::from(dealer) - 1] = array::from_fn(charted);
    }
    answers
}

fn departing(mut answers: Answers, departures: &[Departure]) -> Answers {
    for &Departure { row, dealer, play, instead_of, index, .. } in departures {
        let mut questions = QUESTIONS.iter().zip(&mut answers[place(row)][usize::from(dealer) - 1]);
        if let Some((&asked, counts)) = questions.find(|(asked, _)| [play, instead_of].contains(asked)) {
            *counts = if asked == play { index..i32::MAX } else { i32::MIN..index };
        }
    }
    answers
}

/// A row's place among the answers.
fn place(row: Row) -> usize {
    usize::from(match row {
        Row::Hard(total) => total,
        Row::Soft(total) => 22 + total,
        Row::Pair(points) => 44 + points,
    })
}
