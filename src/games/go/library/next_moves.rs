//! The moves to choose from in a position: what people played, what the book has, and the engine's own.

use super::{BookPage, Continuation, Explorer, Found, Opinion};
use crate::games::go::{Colour, Point};

/// So many of the first are put to the engine, and shown on the board.
const FOREMOST: usize = 8;
/// The engine is also asked about so many of the book's others.
const FROM_THE_BOOK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextMove {
    pub colour: Colour,
    pub point: Point,
    /// `None` if no game has it.
    pub played: Option<Continuation>,
    pub is_in_book: bool,
    /// The line that is being explored goes on with it.
    pub is_ahead: bool,
    /// By the engine's [`Opinion`].
    pub loss: Option<f32>,
}

impl NextMove {
    /// Those of the side to play come first: the most played, and then any that no game has.
    pub fn all(
        explorer: &Explorer,
        found: &Found,
        page: Option<&BookPage>,
        opinion: &Opinion,
    ) -> Vec<NextMove> {
        let in_book = page.map_or(&[][..], |page| &page.moves);
        let ahead = explorer.next_move().and_then(|(colour, play)| {
            let point = play.point().filter(|&point| explorer.region.contains(point))?;
            Some(explorer.pattern().usual_form(colour, point))
        });
        let next = |stone @ (colour, point), played| NextMove {
            colour,
            point,
            played,
            is_in_book: in_book.contains(&stone),
            is_ahead: ahead == Some(stone),
            loss: opinion.loss(stone),
        };
        let mut all = Vec::from_iter(found.next.iter().map(|&one| next((one.colour, one.point), Some(one))));
        for &stone in ahead.iter().chain(in_book).chain(opinion.0.iter().map(|(stone, _)| stone)) {
            if all.iter().all(|known| known.stone() != stone) {
                all.push(next(stone, None));
            }
        }
        all.sort_by_key(|next| next.colour != explorer.game().to_play());
        all
    }

    /// Those of `all` that are worth the engine's time.
    pub fn to_judge(all: &[NextMove]) -> Vec<(Colour, Point)> {
        let (first, rest) = all.split_at(all.len().min(FOREMOST));
        let from_book = rest.iter().filter(|next| next.is_in_book && !next.is_ahead).take(FROM_THE_BOOK);
        first
            .iter()
            .chain(from_book)
            .chain(rest.iter().filter(|next| next.is_ahead))
            .map(NextMove::stone)
            .collect()
    }

    /// Those of `all` that are worth a place on the board.
    pub fn to_mark(all: &[NextMove], to_play: Colour) -> impl Iterator<Item = &NextMove> {
        let is_notable = |next: &NextMove| next.is_in_book || next.is_ahead || next.loss.is_some();
        let own = all.iter().filter(move |next| next.colour == to_play).enumerate();
        own.filter(move |(place, next)| *place < FOREMOST || is_notable(next)).map(|(_, next)| next)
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
