//! A growing list that is cheap to copy, and cheap to change while a copy lives.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

const PAGE: usize = 256;

/// A list in pages, which copies share until one of them changes a page.
#[derive(Clone, Debug)]
pub struct Arena<T> {
    pages: Vec<Arc<Vec<T>>>,
}

impl<T: Clone> Arena<T> {
    pub fn of(first: T) -> Arena<T> {
        Arena { pages: vec![Arc::new(vec![first])] }
    }

    pub fn len(&self) -> usize {
        self.pages.last().map_or(0, |last| (self.pages.len() - 1) * PAGE + last.len())
    }

    pub fn push(&mut self, item: T) {
        match self.pages.last_mut().filter(|last| last.len() < PAGE) {
            Some(last) => Arc::make_mut(last).push(item),
            None => self.pages.push(Arc::new(vec![item])),
        }
    }

    /// Whether one is a copy of the other, and neither has been changed since.
    pub fn is_copy_of(&self, other: &Arena<T>) -> bool {
        self.pages.iter().map(Arc::as_ptr).eq(other.pages.iter().map(Arc::as_ptr))
    }

    pub fn shrink_to_fit(&mut self) {
        if let Some(last) = self.pages.last_mut() {
            Arc::make_mut(last).shrink_to_fit();
        }
    }
}

impl<T> Index<usize> for Arena<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.pages[index / PAGE][index % PAGE]
    }
}

impl<T: Clone> IndexMut<usize> for Arena<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut Arc::make_mut(&mut self.pages[index / PAGE])[index % PAGE]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_copies_one_page_and_leaves_the_copy_as_it_was() {
        let mut arena = Arena::of(0);
        (1..3 * PAGE).for_each(|number| arena.push(number));
        let copy = arena.clone();
        arena[PAGE] = 0;
        arena.push(0);
        assert!(copy.len() == 3 * PAGE && (0..copy.len()).all(|index| copy[index] == index));
        let is_shared = arena.pages.iter().zip(&copy.pages).map(|(one, other)| Arc::ptr_eq(one, other));
        assert!(is_shared.eq([true, false, true]));
    }
}
