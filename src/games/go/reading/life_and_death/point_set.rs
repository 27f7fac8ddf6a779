//! A set of the points of a region, as the bits of one number.

use std::iter::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PointSet(u64);

impl PointSet {
    pub const CAPACITY: usize = 64;
    pub const EMPTY: PointSet = PointSet(0);

    /// The point at this place in the region's list, which must be less than [`PointSet::CAPACITY`].
    pub fn of(index: usize) -> PointSet {
        PointSet(1 << index)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: PointSet) -> bool {
        !(self & other).is_empty()
    }

    /// The set of its first point, or of none.
    pub fn first(self) -> PointSet {
        PointSet(self.0 & self.0.wrapping_neg())
    }

    /// Each point as a set of its own.
    pub fn points(mut self) -> impl Iterator<Item = PointSet> {
        from_fn(move || {
            let first = self.first();
            self = self - first;
            (!first.is_empty()).then_some(first)
        })
    }
}

impl BitAnd for PointSet {
    type Output = PointSet;

    fn bitand(self, other: PointSet) -> PointSet {
        PointSet(self.0 & other.0)
    }
}

impl BitOr for PointSet {
    type Output = PointSet;

    fn bitor(self, other: PointSet) -> PointSet {
        PointSet(self.0 | other.0)
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: PointSet) {
        self.0 |= other.0;
    }
}

impl Sub for PointSet {
    type Output = PointSet;

    fn sub(self, other: PointSet) -> PointSet {
        PointSet(self.0 & !other.0)
    }
}

impl FromIterator<PointSet> for PointSet {
    fn from_iter<I: IntoIterator<Item = PointSet>>(sets: I) -> PointSet {
        sets.into_iter().fold(PointSet::EMPTY, BitOr::bitor)
    }
}

/// Which points the lines join. It is looked up eight points at a time, so a region may have any shape.
pub struct Adjacency(Box<[[PointSet; 256]; 8]>);

impl Adjacency {
    /// From the neighbours of each point in turn.
    pub fn new(neighbours: &[PointSet]) -> Adjacency {
        let mut tables = Box::new([[PointSet::EMPTY; 256]; 8]);
        for (table, eight) in tables.iter_mut().zip(neighbours.chunks(8)) {
            for byte in 1..1_usize << eight.len() {
                table[byte] = table[byte & (byte - 1)] | eight[byte.trailing_zeros() as usize];
            }
        }
        Adjacency(tables)
    }

    /// Every point that is next to one of `points`.
    pub fn around(&self, points: PointSet) -> PointSet {
        self.0.iter().zip(points.0.to_le_bytes()).map(|(table, byte)| table[usize::from(byte)]).collect()
    }

    /// The points of `within` that are joined to one of `start` without leaving it.
    pub fn flood(&self, start: PointSet, within: PointSet) -> PointSet {
        let mut reached = start & within;
        loop {
            let new = (self.around(reached) & within) - reached;
            if new.is_empty() {
                return reached;
            }
            reached |= new;
        }
    }

    /// The connected parts of `points`.
    pub fn parts(&self, mut points: PointSet) -> impl Iterator<Item = PointSet> {
        from_fn(move || {
            let part = (!points.is_empty()).then(|| self.flood(points.first(), points))?;
            points = points - part;
            Some(part)
        })
    }
}
