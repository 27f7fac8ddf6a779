//! The moves to choose from in a position: what people played, what the book has, and the engine's own.

use super::{BookPage, Continuation, Found, Opinion};
use crate::games::go::{Colour, Point};

/// The engine is asked about so many of the most played, and so many of the book's first.
const MOST_PLAYED: usize = 8;
const FROM_THE_BOOK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextMove {
    pub colour: Colour,
    pub point: Point,
    /// `None` if no game has it.
    pub played: Option<Continuation>,
    pub is_in_book: bool,
    /// By the engine's [`Opinion`].
    pub loss: Option<f32>,
}

impl NextMove {
    /// The most played first, and then those that only the book or the engine has.
    pub fn all(found: &Found, page: Option<&BookPage>, opinion: &Opinion) -> Vec<NextMove> {
        let in_book = page.map_or(&[][..], |page| &page.moves);
        let next = |stone @ (colour, point), played| NextMove {
            colour,
            point,
            played,
            is_in_book: in_book.contains(&stone),
            loss: opinion.loss(stone),
        };
        let mut all = Vec::from_iter(found.next.iter().map(|&one| next((one.colour, one.point), Some(one))));
        for &stone in in_book.iter().chain(opinion.0.iter().map(|(stone, _)| stone)) {
            if all.iter().all(|known| known.stone() != stone) {
                all.push(next(stone, None));
            }
        }
        all
    }

    /// Those of `all` that are worth the engine's time.
    pub fn to_judge(all: &[NextMove]) -> Vec<(Colour, Point)> {
        let (first, rest) = all.split_at(all.len().min(MOST_PLAYED));
        first
            .iter()
            .chain(rest.iter().filter(|next| next.is_in_book).take(FROM_THE_BOOK))
            .map(NextMove::stone)
            .collect()
    }

    pub fn stone(&self) -> (Colour, Point) {
        (self.colour, self.point)
    }

    /// How often its side won, from 0 to 1.
    pub fn win_rate(&self) -> Option<f64> {
        self.played
            .filter(|played| played.decided > 0)
            .map(|played| played.wins as f64 / played.decided as f64)
    }
}
