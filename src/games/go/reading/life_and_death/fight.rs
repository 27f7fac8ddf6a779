//! The rules of Go within a region, and when the fight over the target is decided.

use super::point_set::{Adjacency, PointSet};
use super::surroundings::Surroundings;
use crate::games::go::{Board, ByColour, Colour, Point};

/// Play can only repeat if the defender keeps capturing. After so many captures the fight counts as a ko.
const MOST_CAPTURES: u8 = 10;
/// Enough to win any ko that can be ended. With no limit, one eye and a ko at a false eye would live.
pub const KO_THREATS: u8 = 3;

/// What a fight is about.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// A stone that the defender must keep on the board.
    pub target: Point,
    pub defender: Colour,
    pub aim: Aim,
    /// The side that has the ko threats, and that wins a fight which never ends.
    pub ko_master: Colour,
    /// Each lets it take a ko back at once.
    pub ko_threats: u8,
}

/// What counts as a win for the defender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Not to be captured, so a seki will do.
    Survive,
    /// Two eyes, or a connection to safe stones.
    Live,
}

/// The stones and the turn at one moment of a fight, small enough to be copied and hashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FightState {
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

    pub fn state(&self, board: &Board, to_play: Colour, ko: Option<Point>) -> FightState {
        let stones = |colour| self.surroundings.select(|point| board.get(point) == Some(colour));
        FightState {
            stones: ByColour::from_fn(stones),
            ko: ko.map_or(PointSet::EMPTY, |point| self.surroundings.set_of(point)),
            ko_threats: self.goal.ko_threats,
            to_play,
            defenders_captures: 0,
        }
    }

    /// The position after each legal move. The side that would lose by a seki may pass only to wait for a ko.
    pub fn successors(&self, position: FightState) -> impl Iterator<Item = FightState> {
        let FightState { to_play: mover, ko, ko_threats, .. } = position;
        let passed = FightState { ko: PointSet::EMPTY, to_play: !mover, ..position };
        let moves = self.candidates(&position).points().filter_map(move |point| {
            if point != ko {
                return self.place(passed, mover, point);
            }
            let ko_threats = ko_threats.checked_sub(1).filter(|_| mover == self.goal.ko_master)?;
            self.place(FightState { ko_threats, ..passed }, mover, point)
        });
        let is_content_with_seki = (mover == self.goal.defender) == (self.goal.aim == Aim::Survive);
        moves.chain((is_content_with_seki || !ko.is_empty()).then_some(passed))
    }

    /// The empty points worth trying. A chain's liberties in the mover's territory are all alike, so one will do.
    fn candidates(&self, position: &FightState) -> PointSet {
        let (empty, territory) = (self.empty(position), &self.surroundings.territory);
        let (shared, own) = (empty - territory.black - territory.white, empty & territory[position.to_play]);
        if own.is_empty() {
            return shared;
        }
        let chains = self.lines.parts(position.stones[!position.to_play]);
        shared | chains.map(|chain| (self.lines.around(chain) & own).first()).collect()
    }

    /// The winner, if that can be seen without reading.
    pub fn evident_winner(&self, position: &FightState) -> Option<Colour> {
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

    fn empty(&self, position: &FightState) -> PointSet {
        self.all - position.stones.black - position.stones.white
    }

    /// `None` for a suicide.
    fn place(&self, mut position: FightState, colour: Colour, point: PointSet) -> Option<FightState> {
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
    fn has_two_eyes(&self, position: &FightState) -> bool {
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
