//! The rules of Go within a region, and when the fight over the target is decided.

use super::point_set::{Adjacency, PointSet};
use crate::games::go::{Board, ByColour, Colour, Game, Point};

/// Every cycle has a capture by the defender. After so many of those the fight counts as a ko.
const MOST_CAPTURES: u8 = 10;
/// Enough to win any ko that can be ended. With no limit, one eye and a ko at a false eye would live.
const KO_THREATS: u8 = 3;

/// What a fight is about.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// A stone that the defender must keep on the board.
    pub target: Point,
    pub defender: Colour,
    /// The side with all the ko threats, each of which lets it take back at once.
    pub ko_master: Colour,
}

/// A region as the board around it leaves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surroundings {
    points: Vec<Point>,
    /// Where a stone cannot be captured: next to an empty point outside, or to a stone of its colour there.
    safe: ByColour<PointSet>,
}

impl Surroundings {
    /// `None` if there are too many `points`, which must be in order.
    pub fn new(board: &Board, points: Vec<Point>) -> Option<Surroundings> {
        if points.len() > PointSet::CAPACITY {
            return None;
        }
        let mut surroundings = Surroundings { points, safe: ByColour::default() };
        surroundings.safe = ByColour::from_fn(|colour: Colour| {
            let helps = |next| surroundings.set_of(next).is_empty() && board.get(next) != Some(!colour);
            surroundings.select(|point| board.size().neighbours(point).any(helps))
        });
        Some(surroundings)
    }

    /// Empty for a point outside.
    fn set_of(&self, point: Point) -> PointSet {
        self.points.binary_search(&point).map_or(PointSet::EMPTY, PointSet::of)
    }

    fn select(&self, test: impl Fn(Point) -> bool) -> PointSet {
        (0..self.points.len()).filter(|&index| test(self.points[index])).map(PointSet::of).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    stones: ByColour<PointSet>,
    /// Where the side to play needs a ko threat to take back.
    ko: PointSet,
    ko_threats: u8,
    pub to_play: Colour,
    defenders_captures: u8,
}

pub struct Fight {
    pub surroundings: Surroundings,
    goal: Goal,
    lines: Adjacency,
    all: PointSet,
    target: PointSet,
}

impl Fight {
    pub fn new(board: &Board, surroundings: Surroundings, goal: Goal) -> Fight {
        let neighbours =
            |&point| board.size().neighbours(point).map(|next| surroundings.set_of(next)).collect();
        let lines = Adjacency::new(&surroundings.points.iter().map(neighbours).collect::<Vec<_>>());
        let (all, target) = (surroundings.select(|_| true), surroundings.set_of(goal.target));
        Fight { surroundings, goal, lines, all, target }
    }

    pub fn position(&self, game: &Game) -> Position {
        let stones = |colour| self.surroundings.select(|point| game.board().get(point) == Some(colour));
        Position {
            stones: ByColour::from_fn(stones),
            ko: game.ko().map_or(PointSet::EMPTY, |point| self.surroundings.set_of(point)),
            ko_threats: KO_THREATS,
            to_play: game.to_play(),
            defenders_captures: 0,
        }
    }

    /// The position after each legal move. The attacker may pass only to wait for a ko, so a seki saves the target.
    pub fn successors(&self, position: Position) -> impl Iterator<Item = Position> {
        let Position { to_play: mover, ko, ko_threats, .. } = position;
        let passed = Position { ko: PointSet::EMPTY, to_play: !mover, ..position };
        let moves = self.empty(&position).points().filter_map(move |point| {
            if point != ko {
                return self.place(passed, mover, point);
            }
            let ko_threats = ko_threats.checked_sub(1).filter(|_| mover == self.goal.ko_master)?;
            self.place(Position { ko_threats, ..passed }, mover, point)
        });
        moves.chain((mover == self.goal.defender || !ko.is_empty()).then_some(passed))
    }

    /// The winner, if that can be seen without reading.
    pub fn evident_winner(&self, position: &Position) -> Option<Colour> {
        let (Goal { defender, ko_master, .. }, safe) = (self.goal, &self.surroundings.safe);
        let chain = self.lines.flood(self.target, position.stones[defender]);
        let liberties = self.lines.around(chain) & self.empty(position);
        let is_defenders_turn = position.to_play == defender;
        if chain.meets(safe[defender])
            || (liberties & safe[defender]).len() + u32::from(is_defenders_turn) >= 2
        {
            return Some(defender);
        }
        if chain.is_empty() || (!is_defenders_turn && liberties.len() == 1 && liberties != position.ko) {
            return Some(!defender);
        }
        let wall = self.lines.flood(safe[!defender], position.stones[!defender]);
        let room = self.lines.flood(chain, self.all - wall);
        // The attacker can always fill a point that is next to the wall.
        let eye_space = room - chain - self.lines.around(wall) - safe[!defender];
        if !room.meets(safe[defender]) && self.is_one_eye_at_most(eye_space) {
            return Some(!defender);
        }
        if self.has_two_eyes(position) {
            return Some(defender);
        }
        (position.defenders_captures >= MOST_CAPTURES).then_some(ko_master)
    }

    fn empty(&self, position: &Position) -> PointSet {
        self.all - position.stones.black - position.stones.white
    }

    /// `None` for a suicide.
    fn place(&self, mut position: Position, colour: Colour, point: PointSet) -> Option<Position> {
        position.stones[colour] |= point;
        let (own, theirs) = (position.stones[colour], position.stones[!colour]);
        let beside_empty = self.lines.around(self.empty(&position));
        let has_liberty = |side| beside_empty | self.surroundings.safe[side];
        let neighbours = self.lines.around(point);
        let mut captured = PointSet::EMPTY;
        if neighbours.meets(theirs - has_liberty(!colour)) {
            captured = theirs - self.lines.flood(has_liberty(!colour), theirs);
        }
        if captured.is_empty() {
            let is_legal =
                point.meets(has_liberty(colour)) || self.lines.flood(point, own).meets(has_liberty(colour));
            return is_legal.then_some(position);
        }
        position.stones[!colour] = theirs - captured;
        position.defenders_captures += u8::from(colour == self.goal.defender);
        if captured.len() == 1 && !neighbours.meets(own) && !point.meets(has_liberty(colour)) {
            position.ko = captured;
        }
        Some(position)
    }

    fn is_one_eye_at_most(&self, space: PointSet) -> bool {
        space.len() <= 1 || (space.len() == 2 && self.lines.around(space).meets(space))
    }

    /// Benson's test: whether the target would live even if the defender never moved again.
    fn has_two_eyes(&self, position: &Position) -> bool {
        let (mut stones, empty) = (position.stones[self.goal.defender], self.empty(position));
        let safe = &self.surroundings.safe;
        let open = safe.black | safe.white | (empty - self.lines.around(stones));
        let mut eyes = self.all - stones - self.lines.flood(open, self.all - stones);
        while eyes.len() >= 2 && stones.meets(self.target) {
            let has_two = |&chain: &PointSet| {
                let beside = self.lines.around(chain);
                let is_vital = |&eye: &PointSet| eye.meets(beside) && ((eye & empty) - beside).is_empty();
                self.lines.parts(eyes).filter(is_vital).nth(1).is_some()
            };
            let unsettled = stones - self.lines.parts(stones).filter(has_two).collect();
            let spoilt = self.lines.flood(self.lines.around(unsettled), eyes);
            stones = stones - unsettled;
            if spoilt.is_empty() {
                return stones.meets(self.target);
            }
            eyes = eyes - spoilt;
        }
        false
    }
}
