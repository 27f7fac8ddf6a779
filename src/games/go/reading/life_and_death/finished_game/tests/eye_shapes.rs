//! Every small eye space, in every state of filling, against a search that shares no code with the solver.

use std::collections::{BTreeSet, HashMap};

use super::read;
use crate::games::go::{Colour, DeadStones, Game, Komi, Point, Rules, Size};

/// Columns and rows, from zero.
type Shape = BTreeSet<(i8, i8)>;

fn beside((x, y): (i8, i8)) -> [(i8, i8); 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

/// Moves labelled cells to the top left.
fn normalise<T: Ord + Copy>(cells: &[((i8, i8), T)]) -> BTreeSet<((i8, i8), T)> {
    let left = cells.iter().map(|((x, _), _)| x).min().unwrap();
    let top = cells.iter().map(|((_, y), _)| y).min().unwrap();
    cells.iter().map(|&((x, y), label)| ((x - left, y - top), label)).collect()
}

/// Every shape of three to six points, in each of its orientations.
fn shapes() -> Vec<Shape> {
    let grow = |shapes: &BTreeSet<Shape>| {
        let mut grown = BTreeSet::new();
        for shape in shapes {
            for new in shape.iter().flat_map(|&cell| beside(cell)).filter(|new| !shape.contains(new)) {
                let cells: Vec<_> = shape.iter().chain([&new]).map(|&cell| (cell, ())).collect();
                grown.insert(normalise(&cells).into_iter().map(|(cell, ())| cell).collect());
            }
        }
        Some(grown)
    };
    let point = BTreeSet::from([Shape::from([(0, 0)])]);
    std::iter::successors(Some(point), grow).take(6).skip(2).flatten().collect()
}

/// A white group round an eye space, inside a living black one.
struct Problem {
    /// With the space empty.
    game: Game,
    space: Vec<Point>,
    /// For each point of the space, a bit for each neighbour there, and [`GROUP`] if it touches the group.
    neighbours: Vec<u8>,
}

/// Stands for the white group among the points of the space.
const GROUP: u8 = 1 << 6;

impl Problem {
    /// With so many lines to the left of and above the space: none at an edge. `None` if that splits the group.
    fn new(shape: &Shape, (left, top): (i8, i8)) -> Option<Problem> {
        let at = |&(x, y): &(i8, i8)| Point { x: (x + left) as u8, y: (y + top) as u8 };
        let space: Vec<_> = shape.iter().map(at).collect();
        let right = space.iter().map(|point| point.x).max()? + 1;
        let bottom = space.iter().map(|point| point.y).max()? + 1;
        let size = Size::new(right + 2, bottom + 3)?;
        let stone = |point @ Point { x, y }| match () {
            () if space.contains(&point) || (y == bottom + 2 && [0, 2].contains(&x)) => None,
            () if (left as u8 / 2..=right).contains(&x) && (top as u8 / 2..=bottom).contains(&y) => {
                Some(Colour::White)
            }
            () => Some(Colour::Black),
        };
        let mut game = Game::new(size, Rules::Japanese, Komi::ZERO);
        game.set_up(&Vec::from_iter(size.points().map(|point| (point, stone(point))))).ok()?;
        let bit = |next| space.iter().position(|&point| point == next).map_or(GROUP, |index| 1 << index);
        let around = |&point| size.neighbours(point).map(bit).fold(0, |bits, bit| bits | bit);
        let neighbours = space.iter().map(around).collect();
        let white = game.board().stones().filter(|&(_, colour)| colour == Colour::White).count();
        let is_whole = game.board().group(Point { x: right, y: bottom }).len() == white;
        is_whole.then_some(Problem { game, space, neighbours })
    }

    fn around(&self, points: u8) -> u8 {
        let touches = |(index, &bits): (usize, &u8)| {
            (if points >> index & 1 == 1 { bits } else { 0 }) | u8::from(bits & points != 0) << index
        };
        self.neighbours.iter().enumerate().map(touches).fold(0, |all, bits| all | bits)
    }

    /// Those of `stones` that reach no liberty.
    fn smothered(&self, stones: u8, others: u8) -> u8 {
        let empty = !(stones | others | GROUP) & ((1 << self.space.len()) - 1);
        stones & !(0..=self.space.len()).fold(empty, |reached, _| reached | self.around(reached) & stones)
    }

    /// The positions after a pass and after each legal move.
    fn moves(&self, State { own, other, ko, to_play }: State) -> Vec<State> {
        let place = |stone: u8| {
            let taken = self.smothered(other, own | stone);
            let is_ko = taken.count_ones() == 1 && self.around(stone) & !other == 0;
            let ko = if is_ko { taken } else { 0 };
            let next = State { own: other & !taken, other: own | stone, ko, to_play: !to_play };
            (taken != 0 || self.smothered(next.other, next.own) == 0).then_some(next)
        };
        let open = (0..self.space.len()).map(|index| 1 << index).filter(|bit| (own | other | ko) & bit == 0);
        open.filter_map(place).chain([State { own: other, other: own, ko: 0, to_play: !to_play }]).collect()
    }

    /// The black stones that the space can hold.
    fn fillings(&self) -> impl Iterator<Item = u8> {
        let is_legal = |&black: &u8| self.smothered(black, GROUP) == 0 && self.smothered(GROUP, black) == 0;
        (0..1 << self.space.len()).filter(is_legal)
    }

    /// The same for a filling however it is turned or mirrored.
    fn signature(&self, black: u8) -> impl Ord + use<> {
        let turned = |symmetry: u8| {
            let cells = self.space.iter().zip(&self.neighbours).enumerate().map(|(index, (point, bits))| {
                let flip = |line: u8, bit| if symmetry & bit == 0 { line as i8 } else { -(line as i8) };
                let (x, y) = (flip(point.x, 1), flip(point.y, 2));
                (if symmetry & 4 == 0 { (x, y) } else { (y, x) }, (black >> index & 1, bits & GROUP))
            });
            normalise(&Vec::from_iter(cells))
        };
        (0..8).map(turned).min()
    }
}

/// The stones of the side to play and of the other, and the point that a ko bars.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    own: u8,
    other: u8,
    ko: u8,
    to_play: Colour,
}

impl State {
    fn new(black: u8, to_play: Colour) -> State {
        let (own, other) = if to_play == Colour::Black { (black, GROUP) } else { (GROUP, black) };
        State { own, other, ko: 0, to_play }
    }

    fn stones(self, colour: Colour) -> u8 {
        if colour == self.to_play { self.own } else { self.other }
    }
}

/// Every position that play in one space can reach, each with the indices of those that follow it.
struct Graph {
    index: HashMap<State, usize>,
    states: Vec<State>,
    moves: Vec<Vec<usize>>,
}

impl Graph {
    fn new(problem: &Problem) -> Graph {
        let mut graph = Graph { index: HashMap::new(), states: Vec::new(), moves: Vec::new() };
        for black in problem.fillings() {
            Colour::BOTH.into_iter().for_each(|first| _ = graph.add(State::new(black, first)));
        }
        while let Some(&state) = graph.states.get(graph.moves.len()) {
            let is_over = state.stones(Colour::White) & GROUP == 0;
            let next = if is_over { vec![state] } else { problem.moves(state) };
            let next = next.into_iter().map(|state| graph.add(state)).collect();
            graph.moves.push(next);
        }
        graph
    }

    fn add(&mut self, state: State) -> usize {
        *self.index.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.states.len() - 1
        })
    }

    /// For each position, whether `side` can force one that is a `goal`.
    fn forces(&self, side: Colour, goal: impl Fn(usize, State) -> bool) -> Vec<bool> {
        let mut won: Vec<_> = self.states.iter().enumerate().map(|(at, &state)| goal(at, state)).collect();
        loop {
            let wins = |at: usize| {
                let mut next = self.moves[at].iter().map(|&next| won[next]);
                won[at]
                    || if self.states[at].to_play == side { next.any(|won| won) } else { next.all(|won| won) }
            };
            let more: Vec<_> = (0..won.len()).map(wins).collect();
            if more == won {
                return won;
            }
            won = more;
        }
    }
}

/// Checks each filling of each shape at one place, and gives how many were dead, seki, alive and unsettled.
fn check_shapes(margins: (i8, i8)) -> [usize; 4] {
    let (mut seen, mut totals, mut wrong) = (BTreeSet::new(), [0; 4], Vec::new());
    for problem in shapes().iter().filter_map(|shape| Problem::new(shape, margins)) {
        if seen.contains(&problem.signature(0)) {
            continue;
        }
        let graph = Graph::new(&problem);
        let dies = graph.forces(Colour::Black, |_, state| state.stones(Colour::White) & GROUP == 0);
        let clears = graph.forces(Colour::White, |at, state| state.stones(Colour::Black) == 0 && !dies[at]);
        for black in problem.fillings().filter(|&black| seen.insert(problem.signature(black))) {
            let [black_first, white_first] = Colour::BOTH.map(|first| graph.index[&State::new(black, first)]);
            let inside = problem.space.iter().enumerate().filter(|(index, _)| black >> index & 1 == 1);
            let inside: Vec<_> = inside.map(|(_, &point)| point).collect();
            let mut game = problem.game.clone();
            game.set_up(&Vec::from_iter(inside.iter().map(|&point| (point, Some(Colour::Black))))).unwrap();
            let dead = read(&game, &DeadStones::default());
            let white = game.board().stones().filter(|&(_, colour)| colour == Colour::White);
            let group: DeadStones = white.map(|(point, _)| point).collect();
            let (kind, is_right) = match () {
                () if dies[white_first] => (0, dead == group),
                // Whoever plays first decides, and in doubt a group lives.
                () if dies[black_first] => (3, !group.points().any(|stone| dead.contains(stone))),
                () if !clears[white_first] => (1, dead == DeadStones::default()),
                () if clears[black_first] => (2, dead == inside.into_iter().collect()),
                () => (2, !group.points().any(|stone| dead.contains(stone))),
            };
            totals[kind] += 1;
            if !is_right {
                wrong.push(format!(
                    "{} {dead:?}\n{}",
                    ["dead", "seki", "alive", "unsettled"][kind],
                    game.board()
                ));
            }
        }
    }
    assert!(
        wrong.is_empty(),
        "{} of {totals:?} are wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(6)].join("\n")
    );
    totals
}

#[test]
fn there_are_as_many_shapes_as_fixed_polyominoes() {
    assert_eq!(shapes().len(), 6 + 19 + 63 + 216);
}

#[test]
fn every_eye_shape_is_judged_rightly_in_the_corner_on_the_side_and_in_the_centre() {
    for margins in [(0, 0), (2, 0), (2, 2)] {
        let totals = check_shapes(margins);
        assert!(totals.iter().all(|&total| total >= 20), "{margins:?}: {totals:?}");
    }
}
