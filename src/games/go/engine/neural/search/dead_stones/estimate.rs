//! What a network's ownership says about the fate of each stone.

use super::super::ownership::{self, DEAD, before_passes};
use super::super::prediction::{Prediction, ownership_grid};
use crate::games::go::engine::Stop;
use crate::games::go::engine::neural::Evaluate;
use crate::games::go::reading::regions::regions;
use crate::games::go::{ByColour, Colour, DeadStones, Game, Grid, Point};

pub const SYMMETRIES: u8 = 8;
/// A chain's fate is in doubt until one side's ownership of it is above this.
const SURE: f32 = 0.7;
/// The share of the board that may be in doubt in a finished game.
const MOST_UNSETTLED: f32 = 0.2;
/// The stones of one area are dead together if the opponent's mean ownership of them is above this.
const DEAD_TOGETHER: f32 = 0.3;

/// Black's ownership of each point, with each side playing first.
pub type Ownerships = ByColour<Grid<f32>>;

pub struct Estimate<'a> {
    game: &'a Game,
    /// Black's. For a stone, it is the ownership when the stone's own side plays first.
    ownership: Grid<f32>,
}

impl<'a> Estimate<'a> {
    /// Evaluates the position under each symmetry, with the two sides to play in turn.
    pub fn of(game: &'a Game, evaluator: &mut dyn Evaluate, stop: &Stop) -> Estimate<'a> {
        let (mut position, mut predictions) = (before_passes(game), Vec::new());
        for symmetry in (0..SYMMETRIES).take_while(|&symmetry| symmetry == 0 || !stop.is_set()) {
            predictions.push((position.to_play(), Prediction::of(&position, evaluator, symmetry, 0.0)));
            position.set_to_play(!position.to_play());
        }
        let means = ByColour::from_fn(|colour| {
            // In a hurry, a single evaluation has to serve for both sides.
            let own = predictions.iter().filter(|(first, _)| *first == colour || predictions.len() == 1);
            let weight = 1.0 / own.clone().count() as f32;
            ownership_grid(game.size(), |sums| own.for_each(|(_, seen)| seen.add_ownership(weight, sums)))
        });
        Estimate { game, ownership: defended(game, &means) }
    }

    /// Whether the game is over but for a fight or two. Earlier, playing out would only be a guess at the future.
    pub fn is_nearly_settled(&self) -> bool {
        let size = self.game.size();
        let unsettled = size.points().filter(|&point| self.ownership[point].abs() < SURE).count();
        unsettled as f32 <= MOST_UNSETTLED * size.area() as f32
    }

    pub fn doubtful_stones(&self) -> Vec<Point> {
        let is_doubtful = |(chain, colour): &(Vec<Point>, Colour)| self.share(*colour, chain).abs() < SURE;
        self.game.board().groups().filter(is_doubtful).flat_map(|(chain, _)| chain).collect()
    }

    /// Gives the `endings` of played-out games as much weight as the first impression.
    ///
    /// A stone of which the network was sure is left alone, since a game without search has blunders.
    pub fn weigh_in(&mut self, endings: &Ownerships) {
        let (played, doubtful) = (defended(self.game, endings), self.doubtful_stones());
        let empty = self.game.size().points().filter(|&point| self.game.board().get(point).is_none());
        for point in empty.chain(doubtful) {
            self.ownership[point] = self.ownership[point].midpoint(played[point]);
        }
    }

    /// The chains that the opponent owns, and any that share an area and a poor outlook with them.
    ///
    /// A network often kills most of a large eyeless group and is unsure of the rest. But stones that no living
    /// opponent separates live or die together.
    pub fn dead_stones(&self) -> DeadStones {
        let (board, dead) = (self.game.board(), ownership::dead_stones(self.game, &self.ownership, DEAD));
        let mut stones: Vec<_> = dead.points().collect();
        for colour in Colour::BOTH {
            for mut area in regions(board.size(), |at| board.get(at) != Some(!colour) || dead.contains(at)) {
                area.retain(|&point| board.get(point) == Some(colour));
                let is_sure = |&stone: &Point| self.share(colour, &board.group(stone)) > SURE;
                if self.share(colour, &area) < -DEAD_TOGETHER && !area.iter().any(is_sure) {
                    stones.extend(area);
                }
            }
        }
        stones.into_iter().collect()
    }

    /// Who is likely to own each point, if either side is.
    pub fn owners(&self) -> Grid<Option<Colour>> {
        let owner = |point| Colour::BOTH.into_iter().find(|colour| colour.lead(self.ownership[point]) > DEAD);
        Grid::from_fn(self.game.size(), owner)
    }

    /// The mean ownership of `points`: 1 if they are surely `colour`'s, and -1 if surely the opponent's.
    fn share(&self, colour: Colour, points: &[Point]) -> f32 {
        colour.lead(points.iter().map(|&point| self.ownership[point]).sum()) / points.len().max(1) as f32
    }
}

/// Each stone's ownership when its own side plays first, and the mean for an empty point.
fn defended(game: &Game, by_first: &Ownerships) -> Grid<f32> {
    Grid::from_fn(game.size(), |point| match game.board().get(point) {
        Some(colour) => by_first[colour][point],
        None => by_first.black[point].midpoint(by_first.white[point]),
    })
}
