//! A joseki dictionary, looked up by the stones in a corner, whichever corner and colour they are.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::games::go::problems::View;
use crate::games::go::record::{Cursor, Mark, NodeId, Record};
use crate::games::go::review::{Loss, Review};
use crate::games::go::{Board, Colour, Move, Point, Size, Symmetry};

/// A record with so many forks and no result is plainly a dictionary.
const MANY_FORKS: usize = 100;
/// A joseki may reach so many lines past the middle of a side.
const OVERHANG: u8 = 4;
/// Leaving the book is worth a word if it loses so many points. A first look at a position is often out by less.
const COSTLY: f32 = 1.5;

/// Every position of some dictionaries. Different orders of moves lead to the same page.
#[derive(Default)]
pub struct Book {
    records: Vec<Record>,
    /// The record and the nodes that have each position, by its board's size and hash.
    nodes: FxHashMap<(Size, u64), Vec<(usize, NodeId)>>,
}

/// What the book says of a position, turned and coloured to match it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BookPage {
    /// In the book's order. Either side may have some, since a joseki can be left for a while.
    pub moves: Vec<(Colour, Point)>,
    pub comment: String,
    pub marks: BTreeMap<Point, Mark>,
    /// The comment's Black is White here.
    pub swaps_colours: bool,
}

/// A move that the book does not have, in a corner that was in it until then.
#[derive(Clone, Debug, PartialEq)]
pub struct Departure {
    pub move_number: usize,
    pub colour: Colour,
    pub played: Point,
    pub book_moves: Vec<Point>,
    pub before: NodeId,
    pub after: NodeId,
}

impl Book {
    /// Whether a record can only be meant as a dictionary.
    pub fn is_evident(record: &Record) -> bool {
        let tree = record.tree();
        let forks = tree.nodes().filter(|&node| tree.first_child(node) != tree.last_child(node));
        !record.has_result() && !tree.properties(NodeId::ROOT).sets_stones() && forks.count() >= MANY_FORKS
    }

    pub fn new(records: Vec<Record>) -> Book {
        let mut nodes = FxHashMap::<_, Vec<_>>::default();
        for (number, record) in records.iter().enumerate() {
            let mut cursor = Cursor::new(record);
            for node in record.tree().nodes() {
                cursor.seek(record, node);
                nodes.entry((record.size(), cursor.game().board().hash())).or_default().push((number, node));
            }
        }
        Book { records, nodes }
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// The page for the corner that `near` is in, or else for the whole board.
    ///
    /// The corner's own quarter must match. Further along the sides, as many stones are taken in as the book knows.
    pub fn page(&self, board: &Board, near: Point) -> Option<BookPage> {
        let (size, quarter) = (board.size(), View::quarter(board.size(), near));
        let corner =
            |across, down| View::corner(size, near, [size.width() / 2 + across, size.height() / 2 + down]);
        let regions = (0..=OVERHANG).flat_map(|across| (0..=OVERHANG).map(move |down| corner(across, down)));
        let all = Vec::from_iter(board.stones());
        let within =
            |region: View| Vec::from_iter(all.iter().copied().filter(|&(point, _)| region.contains(point)));
        let mut choices = Vec::from_iter(regions.chain([View::whole(size)]).map(within));
        choices.sort_unstable_by(|one, other| other.len().cmp(&one.len()).then_with(|| one.cmp(other)));
        choices.dedup();
        // Stones that are all elsewhere belong to another corner's joseki.
        choices
            .retain(|stones| stones.is_empty() || stones.iter().any(|&(point, _)| quarter.contains(point)));
        let (mut page, stones) =
            choices.iter().find_map(|stones| Some((self.look_up(size, stones, quarter)?, stones)))?;
        // A dictionary also looks at the other corners, which it takes to be empty.
        let reach = match stones.len() {
            0 => quarter,
            count if count == all.len() => View::whole(size),
            _ => corner(OVERHANG, OVERHANG),
        };
        let is_foreign = |point| board.get(point).is_some_and(|colour| !stones.contains(&(point, colour)));
        page.moves.retain(|&(_, point)| reach.contains(point) && board.get(point).is_none());
        page.marks.retain(|&point, _| reach.contains(point) && !is_foreign(point));
        Some(page)
    }

    fn look_up(&self, size: Size, stones: &[(Point, Colour)], quarter: View) -> Option<BookPage> {
        let (mut page, empty) = (None::<BookPage>, Board::new(size));
        let ways =
            [false, true].into_iter().flat_map(|swaps| Symmetry::all(size).map(move |turn| (swaps, turn)));
        for (swaps_colours, symmetry) in ways {
            let recolour = |colour: Colour| if swaps_colours { !colour } else { colour };
            let hash = empty.hash_toggling(
                stones.iter().map(|&(point, colour)| (symmetry.apply(point), recolour(colour))),
            );
            for &(record, node) in self.nodes.get(&(size, hash)).into_iter().flatten() {
                let (page, tree) = (page.get_or_insert_default(), self.records[record].tree());
                let played = tree.children(node).filter_map(|child| tree.properties(child).played(size));
                let moves = Vec::from_iter(
                    played
                        .filter_map(|(colour, play)| Some((recolour(colour), symmetry.undo(play.point()?)))),
                );
                // An empty board fits every way round, and its marks belong where its moves are.
                let is_here =
                    !stones.is_empty() || moves.first().is_some_and(|&(_, point)| quarter.contains(point));
                if is_here && page.comment.is_empty() {
                    let marks = tree.properties(node).marks(size).into_iter();
                    let marks = marks.map(|(point, mark)| (symmetry.undo(point), mark));
                    let comment = without_rules(&tree.properties(node).text("C").unwrap_or_default());
                    if !comment.is_empty() || page.marks.is_empty() {
                        (page.comment, page.marks, page.swaps_colours) =
                            (comment, marks.collect(), swaps_colours);
                    }
                }
                let new = Vec::from_iter(moves.into_iter().filter(|stone| !page.moves.contains(stone)));
                page.moves.extend(new);
            }
        }
        page
    }

    /// The first in each corner of the main line. Playing elsewhere is none, and nor is going on where the book ends.
    pub fn departures(&self, record: &Record) -> Vec<Departure> {
        let (size, mut cursor) = (record.size(), Cursor::new(record));
        let (mut departures, mut left) = (Vec::new(), Vec::new());
        for (before, after) in record.tree().main_line().zip(record.tree().main_line().skip(1)) {
            let Some((colour, Move::Place(played))) = record.tree().properties(after).played(size) else {
                continue;
            };
            let quarter = View::quarter(size, played);
            if left.contains(&quarter) || !quarter.contains(played) {
                continue;
            }
            cursor.seek(record, before);
            let is_begun = cursor.game().board().stones().any(|(point, _)| quarter.contains(point));
            let page = self.page(cursor.game().board(), played).unwrap_or_default();
            cursor.seek(record, after);
            if page.moves.contains(&(colour, played)) || self.page(cursor.game().board(), played).is_some() {
                continue;
            }
            left.push(quarter);
            let own = page.moves.into_iter().filter(|&(side, _)| side == colour);
            let book_moves = Vec::from_iter(own.map(|(_, point)| point));
            if is_begun && !book_moves.is_empty() {
                departures.push(Departure {
                    move_number: cursor.move_number(),
                    colour,
                    played,
                    book_moves,
                    before,
                    after,
                });
            }
        }
        departures
    }
}

/// Blank lines, and those that only underline a title, would take up most of a small panel.
fn without_rules(comment: &str) -> String {
    let lines = comment
        .lines()
        .map(str::trim)
        .filter(|line| line.contains(|letter| !matches!(letter, '-' | '=' | '_')));
    Vec::from_iter(lines).join("\n")
}

impl Departure {
    /// The points that it lost, if the review finds that it lost any to speak of.
    pub fn cost(&self, review: &Review) -> Option<f32> {
        let [before, after] =
            review.around(self.after).filter(|[before, after]| !after.is_best_after(before))?;
        Some(Loss::of(before, after)?.in_points()).filter(|&points| points >= COSTLY)
    }
}
