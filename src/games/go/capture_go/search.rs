//! Monte Carlo tree search, over random games in which neither side overlooks an atari.

use rand::{Rng, RngExt};

use super::position::Position;
use crate::games::go::{Colour, Grid, Point};

/// The random games for one move on 9×9. A larger board gets fewer, since each is longer.
const GAMES: usize = 3000;
const USUAL_AREA: usize = 81;
/// A move's replies join the tree once it has been tried so often.
const VISITS_TO_EXPAND: f32 = 4.0;
/// After so many games of its own, they count as much as those in which a move came later.
const EQUAL_TRUST: f32 = 300.0;

/// The one of `moves` that does best.
pub fn best_of(position: &Position, moves: &[Point], rng: &mut impl Rng) -> Option<Point> {
    if moves.len() < 2 {
        return moves.first().copied();
    }
    let mut nodes: Vec<_> = moves.iter().copied().map(Node::new).collect();
    let (size, area) = (position.size(), position.size().area());
    for _ in 0..GAMES * area.min(USUAL_AREA) / area.max(USUAL_AREA) {
        let mut game = RandomGame { position: position.clone(), played_by: Grid::filled(size, None) };
        descend(&mut nodes, &mut game, rng);
    }
    nodes.iter().max_by(|one, other| one.first.games.total_cmp(&other.first.games)).map(|node| node.point)
}

struct Node {
    point: Point,
    /// The games in which this move came next.
    first: Wins,
    /// Those in which the same side played it at any time, which tell of it much sooner.
    later: Wins,
    replies: Option<Vec<Node>>,
}

impl Node {
    fn new(point: Point) -> Node {
        // A hopeful start has each move tried.
        let later = Wins { won: 4.0, games: 5.0 };
        Node { point, first: Wins { won: 0.5, games: 1.0 }, later, replies: None }
    }

    fn promise(&self) -> f32 {
        let borrowed = EQUAL_TRUST / (EQUAL_TRUST + self.first.games);
        let doubt = 0.2 / self.first.games.sqrt();
        borrowed * self.later.rate() + (1.0 - borrowed) * self.first.rate() + doubt
    }
}

struct Wins {
    won: f32,
    games: f32,
}

impl Wins {
    fn note(&mut self, has_won: bool) {
        self.won += f32::from(has_won);
        self.games += 1.0;
    }

    fn rate(&self) -> f32 {
        self.won / self.games
    }
}

/// Plays one game through the most promising of `nodes`, and returns its winner.
fn descend(nodes: &mut [Node], game: &mut RandomGame, rng: &mut impl Rng) -> Colour {
    let mover = game.position.to_play();
    let promises = nodes.iter_mut().map(|node| (node.promise(), node));
    let Some((_, node)) = promises.max_by(|one, other| one.0.total_cmp(&other.0)) else { return !mover };
    game.play(node.point);
    let winner = if node.first.games > VISITS_TO_EXPAND {
        let replies = node.replies.get_or_insert_with(|| game.position.safe_moves().map(Node::new).collect());
        descend(replies, game, rng)
    } else {
        game.finish(rng)
    };
    node.first.note(winner == mover);
    for node in nodes.iter_mut().filter(|node| game.played_by[node.point] == Some(mover)) {
        node.later.note(winner == mover);
    }
    winner
}

/// Only safe moves are played in it, so it is lost by the first side that has none.
struct RandomGame {
    position: Position,
    played_by: Grid<Option<Colour>>,
}

impl RandomGame {
    fn play(&mut self, point: Point) {
        self.played_by[point] = Some(self.position.to_play());
        self.position.play(point);
    }

    /// Returns the winner.
    fn finish(&mut self, rng: &mut impl Rng) -> Colour {
        let mut empty: Vec<_> = self.position.empty_points().collect();
        while let Some(index) = self.pick(&empty, rng) {
            self.play(empty.swap_remove(index));
        }
        !self.position.to_play()
    }

    /// A side fills its own eyes only when it has no other safe move.
    fn pick(&self, empty: &[Point], rng: &mut impl Rng) -> Option<usize> {
        let position = &self.position;
        let start = rng.random_range(0..empty.len().max(1));
        let mut safe = (start..empty.len()).chain(0..start).filter(|&index| position.is_safe(empty[index]));
        let first = safe.next()?;
        [first].into_iter().chain(safe).find(|&index| !position.is_own_eye(empty[index])).or(Some(first))
    }
}
