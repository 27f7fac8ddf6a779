//! A search with no index, to check the library's against: each game is replayed under the real rules, and every
//! place that a pattern could lie in is watched.

use parlour::internals::go::problems::View;
use parlour::internals::go::record::{Cursor, Record};
use parlour::internals::go::{Board, Colour, Grid, Point, Size};
use rand::RngExt;
use rand::rngs::StdRng;

type Stone = Option<Colour>;

/// Some patterns, laid out in every way on a square board.
pub struct PlainSearch {
    /// For each point, the placings that cover it, with what they want there.
    covering: Grid<Vec<(u32, Stone)>>,
    /// For each placing, its pattern and how many stones it has.
    placings: Vec<(usize, u16)>,
    patterns: usize,
}

impl PlainSearch {
    pub fn new(size: Size, patterns: &[(Board, View)]) -> PlainSearch {
        let (mut covering, mut placings) = (Grid::filled(size, Vec::new()), Vec::new());
        let last = i16::from(size.width()) - 1;
        let edges = |points: &[(i16, i16)]| {
            let on =
                |is_there: fn((i16, i16), i16) -> bool| points.iter().any(|&point| is_there(point, last));
            [
                on(|(x, _), _| x == 0),
                on(|(_, y), _| y == 0),
                on(|(x, _), last| x == last),
                on(|(_, y), last| y == last),
            ]
        };
        for (pattern, (board, region)) in patterns.iter().enumerate() {
            let given = Vec::from_iter(region.points().map(|Point { x, y }| (i16::from(x), i16::from(y))));
            for (dx, dy) in (-last..=last).flat_map(|dx| (-last..=last).map(move |dy| (dx, dy))) {
                let mut points = Vec::from_iter(given.iter().map(|&(x, y)| (x + dx, y + dy)));
                let fits = points.iter().all(|(x, y)| (0..=last).contains(x) && (0..=last).contains(y));
                if !fits || edges(&points) != edges(&given) {
                    continue;
                }
                for step in 0..16 {
                    let turn = |(x, y)| if step % 4 == 0 { (y, x) } else { (last - y, x) };
                    points.iter_mut().for_each(|point| *point = turn(*point));
                    let stones = region
                        .points()
                        .map(|point| board.get(point).map(|one| if step < 8 { one } else { !one }));
                    for (&(x, y), stone) in points.iter().zip(stones) {
                        covering[Point { x: x as u8, y: y as u8 }].push((placings.len() as u32, stone));
                    }
                    placings
                        .push((pattern, region.points().filter_map(|point| board.get(point)).count() as u16));
                }
            }
        }
        PlainSearch { covering, placings, patterns: patterns.len() }
    }

    /// For each pattern, the move after which the main line first has it.
    pub fn first_moves(&self, record: &Record) -> Vec<Option<usize>> {
        let (mut found, size) = (vec![None; self.patterns], self.covering.size());
        if record.size() != size {
            return found;
        }
        let mut wrong = Vec::from_iter(self.placings.iter().map(|&(_, stones)| stones));
        let mut right = Vec::from_iter((0..wrong.len()).filter(|&placing| wrong[placing] == 0));
        let (mut cursor, mut before) = (Cursor::new(record), Board::new(size));
        for node in record.tree().main_line() {
            cursor.seek(record, node);
            let now = cursor.game().board();
            for (point, was, is) in size.points().map(|point| (point, before.get(point), now.get(point))) {
                for &(placing, wanted) in
                    self.covering[point].iter().take(if was == is { 0 } else { usize::MAX })
                {
                    let count = &mut wrong[placing as usize];
                    *count = *count + u16::from(was == wanted) - u16::from(is == wanted);
                    if *count == 0 {
                        right.push(placing as usize);
                    }
                }
            }
            for placing in right.drain(..).filter(|&placing| wrong[placing] == 0) {
                found[self.placings[placing].0].get_or_insert(cursor.move_number());
            }
            before = now.clone();
        }
        found
    }
}

/// The kinds of region, in the order in which [`random_pattern`] numbers them.
pub const KINDS: [&str; 4] = ["corners", "whole boards", "sides", "centres"];

/// A part of a position from one of `games`, which are on 19×19, with at least two stones.
pub fn random_pattern(kind: usize, games: &[Record], rng: &mut StdRng) -> (Board, View) {
    loop {
        let game = &games[rng.random_range(0..games.len())];
        let Some(node) = game.node_after(rng.random_range(2..[80, 40, 120, 160][kind])) else { continue };
        let mut span = |at_edge: bool, lines: std::ops::RangeInclusive<u8>| {
            let lines = rng.random_range(lines);
            let first =
                if at_edge { rng.random_range(0..2) * (19 - lines) } else { rng.random_range(1..19 - lines) };
            (first, first + lines - 1)
        };
        let mut spans = match kind {
            0 => [span(true, 5..=10), span(true, 5..=10)],
            1 => [(0, 18); 2],
            2 => [span(true, 4..=7), span(false, 5..=9)],
            _ => [span(false, 3..=6), span(false, 3..=6)],
        };
        spans.rotate_left(rng.random_range(0..2));
        let [(left, right), (top, bottom)] = spans;
        let region =
            View { top_left: Point { x: left, y: top }, bottom_right: Point { x: right, y: bottom } };
        let board = game.game_at(node).board().clone();
        if region.points().filter_map(|point| board.get(point)).count() >= 2 {
            return (board, region);
        }
    }
}
