//! The count: who owns each point, and what each side scores.

mod borders;
mod false_eyes;
mod influence;
#[cfg(test)]
mod tests;

use super::reading::regions::{self, Territory};
use super::reading::seki;
use super::{Board, ByColour, Colour, DeadStones, Game, Outcome, Point, Score, Scoring};

/// A counted position: each side's score, and the owner of each point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub scoring: Scoring,
    pub tally: ByColour<Tally>,
    living: Board,
    territory: Territory,
}

/// One side's score, item by item. An item that the rules do not count is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Surrounded points, those under dead stones included.
    pub territory: u32,
    /// Living stones, in area scoring.
    pub stones: u32,
    /// Captures and the opponent's dead stones, in territory scoring.
    pub prisoners: u32,
    pub komi: Score,
    /// For Black's handicap stones.
    pub compensation: u32,
}

impl Tally {
    pub fn total(&self) -> Score {
        [self.territory, self.stones, self.prisoners, self.compensation]
            .map(Score::from)
            .into_iter()
            .sum::<Score>()
            + self.komi
    }
}

impl Count {
    /// Whose territory the point is: it is empty or holds a dead stone.
    pub fn territory(&self, point: Point) -> Option<Colour> {
        self.territory.get(point).copied().flatten()
    }

    /// Whose living stone or territory the point is.
    pub fn owner(&self, point: Point) -> Option<Colour> {
        self.living.get(point).or(self.territory(point))
    }

    /// Who wins by this count, and by how much.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_black_lead(self.tally.black.total() - self.tally.white.total())
    }
}

impl Game {
    /// The count of a finished game, by its rules.
    pub fn count(&self, dead: &DeadStones) -> Count {
        let living = dead.removed_from(self.board());
        let territory = self.enclosed_territory(&living);
        self.add_up(living, territory)
    }

    /// A count for a game in progress, which also credits ground that is claimed but not yet sealed.
    pub fn rough_count(&self, dead: &DeadStones) -> Count {
        let living = dead.removed_from(self.board());
        let mut territory = self.enclosed_territory(&living);
        influence::judge_open_ground(&living, &mut territory);
        self.add_up(living, territory)
    }

    fn enclosed_territory(&self, living: &Board) -> Territory {
        let mut territory = regions::enclosed(living);
        if self.rules().scoring() == Scoring::Territory {
            let to_fill = Colour::BOTH.map(|colour| false_eyes::points_to_fill(living, &territory, colour));
            for point in
                seki::points_in_seki(self.board(), living, &territory).into_iter().chain(to_fill.concat())
            {
                territory[point] = None;
            }
        }
        territory
    }

    fn add_up(&self, living: Board, territory: Territory) -> Count {
        let scoring = self.rules().scoring();
        let mut tally = ByColour::<Tally>::default();
        for point in self.size().points() {
            if let Some(owner) = territory[point] {
                tally[owner].territory += 1;
            }
        }
        for (point, colour) in self.board().stones() {
            match (scoring, living.get(point)) {
                (Scoring::Area, Some(_)) => tally[colour].stones += 1,
                (Scoring::Territory, None) => tally[!colour].prisoners += 1,
                _ => {}
            }
        }
        if scoring == Scoring::Territory {
            for colour in Colour::BOTH {
                tally[colour].prisoners += self.prisoners()[colour];
            }
        }
        tally.white.komi = self.komi();
        tally.white.compensation = self.rules().compensation(self.handicap()).into();
        Count { scoring, tally, living, territory }
    }
}
