//! Planes that are not in use, kept so that a run allocates nothing.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::mem;
use std::ops::{Deref, DerefMut};

use super::planes::Planes;

/// It lends the planes that came back last, since those are still in the cache.
#[derive(Default)]
pub struct Spare(RefCell<Shelf>);

#[derive(Default)]
struct Shelf {
    /// Each with its number, in the order in which they were made.
    planes: Vec<(usize, Planes)>,
    made: usize,
}

/// Planes that go back when they are dropped.
pub struct Loan<'a> {
    number: usize,
    planes: Planes,
    spare: &'a Spare,
}

impl Spare {
    pub fn lend(&self) -> Loan<'_> {
        let Shelf { planes, made } = &mut *self.0.borrow_mut();
        let (number, planes) = planes.pop().unwrap_or_else(|| {
            *made += 1;
            (*made, Planes::default())
        });
        Loan { number, planes, spare: self }
    }

    /// After this each gets the same work as in the last run, for which it is large enough already.
    pub fn put_in_order(&mut self) {
        self.0.get_mut().planes.sort_unstable_by_key(|&(number, _)| Reverse(number));
    }

    #[cfg(test)]
    pub fn addresses(&self) -> Vec<usize> {
        self.0.borrow().planes.iter().map(|(_, planes)| planes.vectors.as_ptr().addr()).collect()
    }
}

impl Deref for Loan<'_> {
    type Target = Planes;

    fn deref(&self) -> &Planes {
        &self.planes
    }
}

impl DerefMut for Loan<'_> {
    fn deref_mut(&mut self) -> &mut Planes {
        &mut self.planes
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.spare.0.borrow_mut().planes.push((self.number, mem::take(&mut self.planes)));
    }
}
