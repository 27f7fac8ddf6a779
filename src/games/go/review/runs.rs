//! Gathers a player's moves that keep missing the same point or fight.

use super::Mistake;
use crate::games::go::record::{Field, Record};
use crate::games::go::{Colour, Rank, Size};

/// A run spans at most so many moves, and at most so many lie between two of its own.
const LONGEST: usize = 30;
const WIDEST_GAP: usize = 12;
/// Better moves are about the same fight if they lie within this part of the board's width: three lines on 19×19.
const FIGHTS_ACROSS: u8 = 6;
/// A move joins a run if it loses this share of what a moment must.
const JOINING_SHARE: f32 = 0.25;

/// One or more moves of a player's that miss the same thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub costliest: Mistake,
    pub first: usize,
    pub last: usize,
    /// Whether another of them missed the same point, or one beside it.
    pub is_repeated: bool,
}

/// The rank that the record gives a player, or else their opponent.
pub fn rank_in(record: &Record, colour: Colour) -> Option<Rank> {
    let rank = |side| Rank::from_record(&record.detail(Field::rank_of(side))?);
    rank(colour).or_else(|| rank(!colour))
}

/// The fewest points that a move must lose to be worth a moment for this player.
///
/// It goes by their rank. On a small board a point counts for more.
pub fn least_loss(record: &Record, colour: Colour) -> f32 {
    let on_full_board = match rank_in(record, colour) {
        Some(rank) if rank >= Rank::dan(1) => 3.0,
        Some(rank) if rank <= Rank::kyu(20) => 7.0,
        Some(rank) if rank <= Rank::kyu(10) => 5.0,
        _ => 4.0,
    };
    if record.size().area() <= Size::SMALL.area() { 0.75 * on_full_board } else { on_full_board }
}

/// The runs among one player's `moves` whose costliest loses at least so much, the costliest first.
///
/// `earliest` gives the first move that can have missed the same thing as one of them.
pub fn runs(
    moves: impl Iterator<Item = Mistake>,
    least_loss: f32,
    size: Size,
    earliest: impl Fn(&Mistake) -> usize,
) -> Vec<Run> {
    let mut left = Vec::from_iter(moves.filter(|one| one.loss.in_points() >= JOINING_SHARE * least_loss));
    left.sort_by(Mistake::worst_first);
    let (mut runs, reach) = (Vec::<Run>::new(), size.width().min(size.height()) / FIGHTS_ACROSS);
    while let Some(&costliest) = left.first().filter(|worst| worst.loss.in_points() >= least_loss) {
        let (number, since) = (left.remove(0).move_number, earliest(&costliest));
        let mut run = Run { costliest, first: number, last: number, is_repeated: false };
        while let Some(next) = left
            .iter()
            .position(|other| other.move_number >= since && run.takes_in(other, reach))
            .map(|place| left.remove(place))
        {
            (run.first, run.last) = (run.first.min(next.move_number), run.last.max(next.move_number));
            run.is_repeated |= run.misses_within(1, &next);
        }
        // A point that stays open for longer than a run is still one thing to learn.
        if runs
            .iter()
            .all(|other| other.costliest.better != costliest.better || number < earliest(&other.costliest))
        {
            runs.push(run);
        }
    }
    runs
}

impl Run {
    fn misses_within(&self, lines: u8, other: &Mistake) -> bool {
        let points = self.costliest.better.point().zip(other.better.point());
        points.is_some_and(|(one, other)| one.lines_to(other) <= lines)
    }

    fn takes_in(&self, other: &Mistake, reach: u8) -> bool {
        let number = other.move_number;
        self.misses_within(reach, other)
            && number.max(self.last) - number.min(self.first) < LONGEST
            && (self.first.saturating_sub(WIDEST_GAP)..=self.last + WIDEST_GAP).contains(&number)
    }
}
