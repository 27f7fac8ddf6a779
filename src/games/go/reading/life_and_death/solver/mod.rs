//! Says who wins the fight over one chain, and by which moves.

use super::fight::{Aim, Fight, Goal, KO_THREATS};
use super::region::Region;
use super::search::Search;
use super::surroundings::Surroundings;
use crate::games::go::{Colour, Game, Move, Point};

/// How widely and how long a [`Solver`] reads.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The empty points to which the region spreads around the target.
    pub empty_points: usize,
    /// The most positions that it searches, for all its answers together.
    pub positions: u32,
}

impl Limits {
    pub const USUAL: Limits = Limits { empty_points: 14, positions: 200_000 };
}

/// Says who wins the fight over a target, in a position and in those that follow from it.
pub struct Solver {
    goal: Goal,
    region: Region,
    /// The first is for the starting position. A move outside the region changes its surroundings, and needs another.
    searches: Vec<Search>,
    budget: u32,
}

impl Solver {
    /// A reply that leaves more right answers than this puts up no fight.
    pub const MOST_ANSWERS: usize = 3;

    /// `None` unless there is a stone on `target`. The side to play must succeed without a ko.
    pub fn new(game: &Game, target: Point, limits: Limits) -> Option<Solver> {
        let (defender, ko_master) = (game.board().get(target)?, !game.to_play());
        let goal = Goal { target, defender, aim: Aim::Survive, ko_master, ko_threats: KO_THREATS };
        let region = Region::around(game, target, limits.empty_points)?;
        Some(Solver { goal, region, searches: Vec::new(), budget: limits.positions })
    }

    pub fn target(&self) -> Point {
        self.goal.target
    }

    pub fn defender(&self) -> Colour {
        self.goal.defender
    }

    /// The points on which it reads, whether empty or not.
    pub fn region(&self, game: &Game) -> Vec<Point> {
        self.region.points_on(game.board())
    }

    /// The positions that it may still try.
    pub fn budget(&self) -> u32 {
        self.budget
    }

    /// The attacker if the target can be captured, and otherwise the defender. `None` past the limits.
    pub fn winner(&mut self, game: &Game) -> Option<Colour> {
        let surroundings = Surroundings::open(game.board(), self.region(game))?;
        let found = self.searches.iter().position(|search| search.fight.surroundings == surroundings);
        let index = found.unwrap_or_else(|| {
            self.searches.push(Search::new(Fight::new(game.board(), surroundings, self.goal)));
            self.searches.len() - 1
        });
        let search = &mut self.searches[index];
        search.winner(search.fight.state(game.board(), game.to_play(), game.ko()), &mut self.budget)
    }

    /// Whether the side to play wins by this move. An illegal move does not.
    pub fn wins_by(&mut self, game: &Game, play: Move) -> Option<bool> {
        let mut after = game.clone();
        match after.play(play) {
            Ok(()) => Some(self.winner(&after)? == game.to_play()),
            Err(_) => Some(false),
        }
    }

    /// Every move in the region by which the side to play wins.
    pub fn winning_moves(&mut self, game: &Game) -> Option<Vec<Point>> {
        let mut winning = Vec::new();
        for point in self.region(game) {
            winning.extend(self.wins_by(game, Move::Place(point))?.then_some(point));
        }
        Some(winning)
    }

    /// The nearest such move to the target. There is none if the side to play loses, or wins only by waiting.
    pub fn winning_move(&mut self, game: &Game) -> Option<Option<Point>> {
        for point in self.nearest_first(game) {
            if self.wins_by(game, Move::Place(point))? {
                return Some(Some(point));
            }
        }
        Some(None)
    }

    /// The best try of a side to play that loses: the threat that leaves the opponent the fewest right answers.
    pub fn toughest_reply(&mut self, game: &Game) -> Option<Option<Point>> {
        let mut toughest = (Solver::MOST_ANSWERS + 1, None);
        for point in self.nearest_first(game) {
            let mut after = game.clone();
            if after.play(Move::Place(point)).is_ok() && !self.wins_by(&after, Move::Pass)? {
                let answers = self.winning_moves(&after)?.len();
                if answers < toughest.0 {
                    toughest = (answers, Some(point));
                }
            }
        }
        Some(toughest.1)
    }

    /// The points of the region, or none once the target is captured.
    fn nearest_first(&self, game: &Game) -> Vec<Point> {
        let chain = game.board().group(self.goal.target);
        let mut points = if chain.is_empty() { Vec::new() } else { self.region(game) };
        points.sort_by_key(|point| chain.iter().map(|stone| stone.distance(*point)).min());
        points
    }
}

#[cfg(test)]
mod tests;
