//! The few moves of a game that a teacher would speak of, as the record's root holds them.

use super::stored::{self, Fingerprint};
use super::{Explanation, Review};
use crate::games::go::engine::neural::AmongPeople;
use crate::games::go::record::{NodeId, Record};
use crate::games::go::{Colour, Rank};

const PRACTISED: usize = 3;
const COSTLY: &str = "costly";
const GOOD: &str = "good";

/// A costly move, or a run of them that miss the same thing. Or else a good move that was hard to find.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The numbers of the first and the last of its moves.
    pub first: usize,
    pub last: usize,
    /// The costliest of them, and the positions on either side of that.
    pub move_number: usize,
    pub before: NodeId,
    pub after: NodeId,
    /// The game had the better move of the explanation, and the worse is the one that comes to mind first.
    pub is_good: bool,
    pub explanation: Explanation,
    /// For a costly moment, if the review had a human-style network.
    pub people: Option<AmongPeople>,
}

/// Both sides' moments in a game's main line, in the order of play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moments(pub Vec<Moment>);

impl Moment {
    pub fn colour(&self) -> Colour {
        self.explanation.colour
    }

    fn to_text(&self, record: &Record) -> String {
        let Moment { first, last, move_number, explanation, .. } = self;
        let sort = if self.is_good { GOOD } else { COSTLY };
        let people = self.people.map(people_to_text).unwrap_or_default();
        format!("{sort}{people} {move_number} {first} {last} {}", explanation.to_text(record.size()))
    }

    fn from_text(text: &str, record: &Record, review: &Review) -> Option<Moment> {
        let [sort, number, first, last, rest] = text.splitn(5, ' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (move_number, is_good) = (number.parse().ok()?, sort == GOOD);
        let explanation = Explanation::from_text(rest, record.size())?;
        let played =
            Some((explanation.colour, if is_good { explanation.better } else { explanation.played }));
        let mut moves = review.positions.array_windows();
        let [before, after] =
            moves.find(|[_, after]| (after.move_number, after.played) == (move_number, played))?;
        let (first, last) = (first.parse().ok()?, last.parse().ok()?);
        Some(Moment {
            first,
            last,
            move_number,
            before: before.node,
            after: after.node,
            is_good,
            explanation,
            people: people_from_text(sort),
        })
    }
}

/// What follows the moment's sort, such as `/8k/23/3k`. A part that is not known is empty.
fn people_to_text(AmongPeople { alike, found_from }: AmongPeople) -> String {
    let alike = alike.map_or("/".into(), |(rank, share)| format!("{rank}/{share}"));
    format!("/{alike}/{}", found_from.map(|rank| rank.to_string()).unwrap_or_default())
}

fn people_from_text(sort: &str) -> Option<AmongPeople> {
    let [COSTLY, rank, share, found_from] = sort.split('/').collect::<Vec<_>>()[..] else { return None };
    let alike = Rank::from_name(rank).zip(share.parse().ok().filter(|&share| share <= 100));
    Some(AmongPeople { alike, found_from: Rank::from_name(found_from) })
}

impl Moments {
    /// For each side, unless more or fewer are asked for.
    pub const USUAL: usize = 5;
    /// The most that a review may hold for one side.
    pub const MOST: usize = 50;

    /// `None` until they have been found for the main line as it is now. It replays that line.
    pub fn of(record: &Record) -> Option<Moments> {
        stored::has_moments(record).then(|| Moments::in_review(record, &Review::of(record)))?
    }

    /// `review` is that of the main line.
    pub(super) fn in_review(record: &Record, review: &Review) -> Option<Moments> {
        let texts = stored::moments(record, Fingerprint::of_line(review)?)?;
        let read = |text: String| Moment::from_text(&text, record, review);
        texts.take(4 * Moments::MOST).map(read).collect::<Option<_>>().map(Moments)
    }

    pub(super) fn write(&self, record: &mut Record, line: Fingerprint) {
        let texts = Vec::from_iter(self.0.iter().map(|moment| moment.to_text(record)));
        stored::write_moments(record, line, texts);
    }

    /// One side's costly moments, in the order of play.
    pub fn costly(&self, colour: Colour) -> impl Iterator<Item = &Moment> + Clone {
        self.0.iter().filter(move |moment| !moment.is_good && moment.colour() == colour)
    }

    /// The same with the costliest first.
    pub fn ranked(&self, colour: Colour) -> Vec<&Moment> {
        let mut ranked = Vec::from_iter(self.costly(colour));
        ranked.sort_by(|one, other| {
            other.explanation.loss.in_points().total_cmp(&one.explanation.loss.in_points())
        });
        ranked
    }

    /// Those that come back as problems. An empty board makes none.
    pub fn to_practise<'a>(&'a self, record: &'a Record, colour: Colour) -> impl Iterator<Item = &'a Moment> {
        let has_stones = |moment: &&Moment| !record.game_at(moment.before).board().is_empty();
        self.ranked(colour).into_iter().filter(has_stones).take(PRACTISED)
    }

    pub fn good(&self, colour: Colour) -> impl Iterator<Item = &Moment> + Clone {
        self.0.iter().filter(move |moment| moment.is_good && moment.colour() == colour)
    }

    /// The moment whose move is at `node`.
    pub fn at(&self, node: NodeId) -> Option<&Moment> {
        self.0.iter().find(|moment| moment.after == node)
    }
}
