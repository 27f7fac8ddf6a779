//! What a player notices about a move without reading ahead.

use crate::games::go::{Board, Colour, Game, Grid, Point};

/// Nearness to a stone falls to about a third over so many lines.
const REACH: f32 = 4.0;
/// The stones within so many lines of a point are the ones around it.
const AROUND: u8 = 2;

/// Something that draws people to a move, or puts them off it. Those with no scale given are 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// The logarithm of the move's share of the policy, so that its weight is the power to which that is raised.
    LogPrior,
    /// The share itself, which tells apart only the policy's first few choices.
    Prior,
    /// 1 beside the last stone played, and falling towards 0 with distance.
    NearLast,
    /// The same for the stone before that, which is the player's own.
    NearOwnLast,
    FirstLine,
    SecondLine,
    AboveFourthLine,
    Captures,
    GivesAtari,
    EscapesAtari,
    SelfAtari,
    /// It adds to a chain that has two liberties.
    HelpsShortChain,
    TouchesOwn,
    TouchesEnemy,
    /// None of the player's stones is around it.
    FarFromOwn,
    FarFromEnemy,
    /// From nearly -1 among the opponent's stones to nearly 1 among the player's own.
    Support,
}

/// A position, as the side to play sees it at a glance.
pub struct Glance<'a> {
    board: &'a Board,
    own: Colour,
    /// Of the chain on each point.
    liberties: Grid<usize>,
    last: Option<Point>,
    own_last: Option<Point>,
}

impl Glance<'_> {
    pub fn at(game: &Game) -> Glance<'_> {
        let (board, mut liberties) = (game.board(), Grid::filled(game.size(), 0));
        for (stones, _) in board.groups() {
            let count = board.liberties(&stones).len();
            stones.into_iter().for_each(|stone| liberties[stone] = count);
        }
        let moves = game.history().moves;
        let played = |ago| moves.iter().nth_back(ago).and_then(|(_, play)| play.point());
        Glance { board, own: game.to_play(), liberties, last: played(0), own_last: played(1) }
    }

    /// How much of a trait the move at `point` has. `prior` is its share of the policy.
    pub fn measure(&self, which: Trait, point: Point, prior: f32) -> f32 {
        let (own, enemy) = (self.own, !self.own);
        let touches = |colour, liberties| self.beside(point, colour).any(|count| count == liberties);
        match which {
            Trait::LogPrior => prior.ln(),
            Trait::Prior => prior,
            Trait::NearLast => nearness(point, self.last),
            Trait::NearOwnLast => nearness(point, self.own_last),
            Trait::FirstLine => (self.line(point) == 1).into(),
            Trait::SecondLine => (self.line(point) == 2).into(),
            Trait::AboveFourthLine => (self.line(point) > 4).into(),
            Trait::Captures => touches(enemy, 1).into(),
            Trait::GivesAtari => touches(enemy, 2).into(),
            Trait::EscapesAtari => (touches(own, 1) && self.has_room(point)).into(),
            Trait::SelfAtari => (!touches(enemy, 1) && !self.has_room(point)).into(),
            Trait::HelpsShortChain => touches(own, 2).into(),
            Trait::TouchesOwn => self.beside(point, own).next().is_some().into(),
            Trait::TouchesEnemy => self.beside(point, enemy).next().is_some().into(),
            Trait::FarFromOwn => (self.around(point, own) == 0).into(),
            Trait::FarFromEnemy => (self.around(point, enemy) == 0).into(),
            Trait::Support => {
                let [friends, enemies] = [own, enemy].map(|colour| self.around(point, colour) as f32);
                (friends - enemies) / (friends + enemies + 2.0)
            }
        }
    }

    /// The liberties of each chain of `colour` that is next to `point`.
    fn beside(&self, point: Point, colour: Colour) -> impl Iterator<Item = usize> {
        let neighbours = self.board.size().neighbours(point);
        neighbours.filter(move |&next| self.board.get(next) == Some(colour)).map(|next| self.liberties[next])
    }

    /// How many stones of `colour` are around `point`.
    fn around(&self, point: Point, colour: Colour) -> usize {
        let lines = |line: u8| line.saturating_sub(AROUND)..=line + AROUND;
        let square = lines(point.x).flat_map(|x| lines(point.y).map(move |y| Point { x, y }));
        square
            .filter(|&near| self.board.size().contains(near) && self.board.get(near) == Some(colour))
            .count()
    }

    /// Whether a stone on `point` would have two liberties or more, before any capture.
    fn has_room(&self, point: Point) -> bool {
        let chain =
            self.board.size().flood(point, |next| next == point || self.board.get(next) == Some(self.own));
        self.board.liberties(&chain).into_iter().filter(|&liberty| liberty != point).count() >= 2
    }

    /// Counted from 1 at the nearest edge.
    fn line(&self, Point { x, y }: Point) -> u8 {
        let size = self.board.size();
        (x + 1).min(y + 1).min(size.width() - x).min(size.height() - y)
    }
}

fn nearness(point: Point, stone: Option<Point>) -> f32 {
    stone.map_or(0.0, |stone| {
        let distance = f32::from(point.x.abs_diff(stone.x)).hypot(point.y.abs_diff(stone.y).into());
        (-(distance - 1.0).max(0.0) / REACH).exp()
    })
}
