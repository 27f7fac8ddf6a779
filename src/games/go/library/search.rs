//! Finding the games that ever have a pattern, and what was played next in it.
//!
//! An index tells which games ever had a stone of each colour on each point. Only those that had all of the
//! pattern's are replayed, and only until a stone that does not belong comes to stay.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::pattern::{Cell, Variant};
use super::trace::{Change, point_in};
use super::{Entry, Library, Pattern, Trace};
use crate::games::go::engine::Stop;
use crate::games::go::{ByColour, Colour, Grid, Outcome, Point, Size, Symmetry};
use crate::games::threads;

/// So many games, with their part of the index, fit a core's own cache.
const BLOCK: usize = 512;
/// One bit for each game of a block.
type Games = [u64; BLOCK / 64];

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// One for each game, the newest first.
    pub hits: Vec<Hit>,
    /// The most played first. A game that has the pattern in two places may count for two of them.
    pub next: Vec<Continuation>,
}

/// Where a game first has the pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// Its place in the library.
    pub game: usize,
    pub move_number: usize,
    /// Takes the pattern that was given to the one in the game.
    pub symmetry: Symmetry,
    pub swaps_colours: bool,
}

/// A move that was the next in the region, as it would be in the pattern that was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub colour: Colour,
    pub point: Point,
    pub games: usize,
    /// For the side that played it.
    pub wins: usize,
    /// The games that either side won.
    pub decided: usize,
}

#[derive(Default)]
pub(super) struct PositionIndex(Vec<Block>);

/// Some games of one size.
struct Block {
    games: Vec<(usize, Option<Colour>, Trace)>,
    /// The games that ever had a stone there.
    ever: ByColour<Grid<Games>>,
}

impl PositionIndex {
    pub fn of(games: &[Entry]) -> PositionIndex {
        let size = |&game: &usize| games[game].trace.size();
        let mut order = Vec::from_iter(0..games.len());
        order.sort_by_key(|game| (size(game).width(), size(game).height()));
        let blocks = order.chunk_by(|one, other| size(one) == size(other)).flat_map(|all| all.chunks(BLOCK));
        PositionIndex(blocks.map(|some| Block::new(size(&some[0]), some, games)).collect())
    }
}

impl Block {
    fn new(size: Size, places: &[usize], games: &[Entry]) -> Block {
        let mut ever = ByColour::from_fn(|_| Grid::filled(size, Games::default()));
        for (bit, &place) in places.iter().enumerate() {
            for (point, change) in games[place].trace.stones() {
                ever[change.colour()][point][bit / 64] |= 1 << (bit % 64);
            }
        }
        let game = |&place: &usize| {
            (place, games[place].outcome().and_then(Outcome::winner), games[place].trace.clone())
        };
        Block { games: places.iter().map(game).collect(), ever }
    }

    /// The games that ever had each of the variant's stones.
    fn candidates(&self, variant: &Variant, anchor: u16) -> impl Iterator<Item = usize> {
        let mut games: Games = [u64::MAX; _];
        for &(cell, colour) in &variant.stones {
            let had = &self.ever[colour][point_in(cell + anchor)];
            games = std::array::from_fn(|word| games[word] & had[word]);
            if games == Games::default() {
                break;
            }
        }
        let bits = games.into_iter().enumerate().flat_map(|(word, mut bits)| {
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize);
                bits &= bits.wrapping_sub(1);
                lowest
            })
        });
        bits.take_while(|&game| game < self.games.len())
    }

    fn search(
        &self,
        pattern: &Pattern,
        is_wanted: &impl Fn(usize) -> bool,
        hits: &mut Vec<Hit>,
        tally: &mut Tally,
    ) {
        let (mut found, mut next) = (Vec::new(), Vec::new());
        for (number, variant) in pattern.variants.iter().enumerate() {
            for anchor in variant.anchors() {
                for game in self.candidates(variant, anchor).filter(|&game| is_wanted(self.games[game].0)) {
                    let changes = self.games[game].2.changes();
                    let Some(length) = first_match(changes, variant, anchor) else { continue };
                    found.push((game, length, number));
                    let inside = changes[length..]
                        .iter()
                        .find(|next| variant.at(anchor, next.cell()) != Cell::Outside);
                    next.extend(inside.filter(|next| next.is_move()).map(|next| {
                        let (colour, point) = variant.as_given(anchor, next.cell(), next.colour());
                        (game, pattern.usual_form(colour, point), length, next.colour())
                    }));
                }
            }
        }
        found.sort_unstable();
        found.dedup_by_key(|(game, ..)| *game);
        hits.extend(found.into_iter().map(|(game, length, number)| {
            let ((game, _, trace), variant) = (&self.games[game], &pattern.variants[number]);
            let move_number = trace.changes()[..length].iter().filter(|change| change.is_move()).count();
            Hit { game: *game, move_number, symmetry: variant.symmetry, swaps_colours: variant.swaps_colours }
        }));
        next.sort_unstable();
        next.dedup_by_key(|(game, stone, ..)| (*game, *stone));
        for (game, stone, _, mover) in next {
            let winner = self.games[game].1;
            tally.add(stone, [1, (winner == Some(mover)).into(), winner.is_some().into()]);
        }
    }
}

/// How many changes it takes until the region first holds the variant's stones and no others.
fn first_match(changes: &[Change], variant: &Variant, anchor: u16) -> Option<usize> {
    // Stones that are missing, and stones too many.
    let mut differences = variant.stones.len() as i32;
    for (index, change) in changes.iter().enumerate() {
        let wanted = variant.at(anchor, change.cell());
        if wanted != Cell::Outside {
            let belongs = wanted == Cell::Stone(change.colour());
            if !belongs && change.stays() {
                return None;
            }
            differences += if belongs == change.removes() { 1 } else { -1 };
        }
        if differences == 0 && change.settles() {
            return Some(index + 1);
        }
    }
    None
}

/// For each next move: its games, its wins, and the games that were decided.
#[derive(Default)]
struct Tally(BTreeMap<(Colour, Point), [usize; 3]>);

impl Tally {
    fn add(&mut self, stone: (Colour, Point), more: [usize; 3]) {
        self.0.entry(stone).or_default().iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
    }
}

impl Library {
    /// Looks through the main line of every game on a board of the pattern's size. It is cut short by `stop`.
    pub fn search(&self, pattern: &Pattern, stop: &Stop) -> Found {
        self.search_where(pattern, |_| true, stop)
    }

    /// The same among the games that [`Library::list`] has for `words`.
    pub fn search_among(&self, words: &str, pattern: &Pattern, stop: &Stop) -> Found {
        let is_listed = self.have_words(words);
        self.search_where(pattern, |game| is_listed[game], stop)
    }

    fn search_where(
        &self,
        pattern: &Pattern,
        is_wanted: impl Fn(usize) -> bool + Sync,
        stop: &Stop,
    ) -> Found {
        let blocks =
            Vec::from_iter(self.positions.0.iter().filter(|block| block.ever.black.size() == pattern.size));
        let shares = threads::share(blocks.len() as u64, threads::cores(), |mine| {
            let (mut hits, mut tally) = Default::default();
            mine.take_while(|_| !stop.is_set())
                .for_each(|block| blocks[block as usize].search(pattern, &is_wanted, &mut hits, &mut tally));
            (hits, tally)
        });
        let (mut hits, mut tally) = (Vec::<Hit>::new(), Tally::default());
        for (more_hits, Tally(more)) in shares {
            hits.extend(more_hits);
            more.into_iter().for_each(|(stone, counts)| tally.add(stone, counts));
        }
        hits.sort_by_key(|hit| hit.game);
        let continuation = |((colour, point), [games, wins, decided]): (_, [usize; 3])| Continuation {
            colour,
            point,
            games,
            wins,
            decided,
        };
        let mut next = Vec::from_iter(tally.0.into_iter().map(continuation));
        next.sort_by_key(|next| Reverse(next.games));
        Found { hits, next }
    }
}
