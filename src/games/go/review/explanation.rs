//! Why a move is a mistake: the points and stones that the better move would have kept.

use super::Loss;
use crate::games::go::engine::{Analyst, Effort, EngineError, Report, Stop};
use crate::games::go::{Board, Colour, Game, Grid, Move, Point, Size};

/// A point counts as lost if its ownership falls by the first of these, on a scale of 2. The second is tried
/// if that finds no reason.
const AFFECTED: [f32; 2] = [0.25, Explanation::LEAST_CHANGE];
/// How surely a stone must be alive after one move, and dead after the other, for that to be said.
const SURE: f32 = 0.3;
/// Less than so many points in one place is no reason.
const FEWEST_POINTS: f32 = 2.0;
/// The stones that change hands are the reason if they are this share of the loss there. Each is worth two points.
const STONES_SHARE: f32 = 0.2;

/// A third of the board's width or height, from the left or the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Third {
    First,
    Middle,
    Last,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// These stones of the player's would have lived.
    GroupDies(Vec<Point>),
    /// These stones of the opponent's would have died.
    GroupLives(Vec<Point>),
    /// A corner, a side or the centre changes hands.
    AreaLost { across: Third, down: Third },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// Against the better move.
    pub loss: Loss,
    /// `None` if the loss is spread too thinly, or the analyst reports no ownership.
    pub reason: Option<Reason>,
    /// What the player loses on each point, from -2 to 2.
    pub shading: Option<Grid<f32>>,
    /// The expected lines, which start with the move played and with the better one.
    pub played_line: Vec<Move>,
    pub better_line: Vec<Move>,
}

impl Explanation {
    /// A smaller change in ownership is left out of account.
    pub const LEAST_CHANGE: f32 = 0.1;
}

/// Searches the position after each of two moves from `game`.
pub fn explain(
    game: &Game,
    played: Move,
    better: Move,
    analyst: &mut dyn Analyst,
    effort: Effort,
    stop: &Stop,
) -> Result<Explanation, EngineError> {
    let mover = game.to_play();
    let mut outcome = |play| {
        let mut after = game.clone();
        after
            .force(mover, play)
            .map_err(|cause| EngineError::IllegalAnswer { answer: game.size().move_name(play), cause })?;
        let Report { candidates, ownership, win_rate, lead, .. } = analyst.report(&after, effort, stop)?;
        let replies = candidates.into_iter().take(1).flat_map(|best| best.line);
        let own = ownership.map(|blacks| Grid::from_fn(game.size(), |point| mover.lead(blacks[point])));
        Ok(([play].into_iter().chain(replies).collect(), own, (win_rate, lead)))
    };
    let ((played_line, worse, is), (better_line, best, was)) = (outcome(played)?, outcome(better)?);
    let change = best.zip(worse).map(|(best, worse)| Change { best, worse });
    Ok(Explanation {
        loss: Loss::between(mover, was, is),
        reason: change.as_ref().and_then(|change| change.reason(game.board(), mover)),
        shading: change.map(|change| Grid::from_fn(game.size(), |point| change.loss(point))),
        played_line,
        better_line,
    })
}

/// The player's ownership after the better move, and after the one played.
struct Change {
    best: Grid<f32>,
    worse: Grid<f32>,
}

impl Change {
    fn loss(&self, point: Point) -> f32 {
        self.best[point] - self.worse[point]
    }

    fn total(&self, points: &[Point]) -> f32 {
        points.iter().map(|&point| self.loss(point)).sum()
    }

    fn reason(&self, board: &Board, mover: Colour) -> Option<Reason> {
        let mut areas = AFFECTED.into_iter().map(|least| self.costliest_area(board.size(), least));
        let area = areas.find(|area| self.total(area) >= FEWEST_POINTS)?;
        let total = self.total(&area);
        let changing_hands = |colour| -> Vec<Point> {
            let changes = |&point: &Point| self.best[point] >= SURE && self.worse[point] <= -SURE;
            area.iter().copied().filter(|&point| board.get(point) == Some(colour)).filter(changes).collect()
        };
        let (own, theirs) = (changing_hands(mover), changing_hands(!mover));
        if 2.0 * (own.len() + theirs.len()) as f32 >= STONES_SHARE * total {
            return Some(if own.len() >= theirs.len() {
                Reason::GroupDies(own)
            } else {
                Reason::GroupLives(theirs)
            });
        }
        let third = |line: fn(Point) -> u8, lines: u8| {
            let centre =
                area.iter().map(|&point| self.loss(point) * (f32::from(line(point)) + 0.5)).sum::<f32>()
                    / total;
            match 3.0 * centre / f32::from(lines) {
                ..1.0 => Third::First,
                2.0.. => Third::Last,
                _ => Third::Middle,
            }
        };
        let size = board.size();
        Some(Reason::AreaLost {
            across: third(|point| point.x, size.width()),
            down: third(|point| point.y, size.height()),
        })
    }

    /// The joined points that lose the most together, in order.
    fn costliest_area(&self, size: Size, least: f32) -> Vec<Point> {
        let (mut unseen, mut costliest) =
            (Grid::from_fn(size, |point| self.loss(point) >= least), Vec::new());
        for start in size.points() {
            if unseen[start] {
                let area = size.flood(start, |point| unseen[point]);
                area.iter().for_each(|&point| unseen[point] = false);
                if self.total(&area) > self.total(&costliest) {
                    costliest = area;
                }
            }
        }
        costliest.sort_unstable();
        costliest
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    use crate::games::go::testing::{at, diagram, embedded_engine, symbols};
    use crate::games::go::{Komi, Rules};

    /// `+` and the stones in lower case are Black's after the better move and White's after the other.
    fn reason(text: &str) -> Option<Reason> {
        let (game, (size, symbols)) = (diagram(Rules::Chinese, text), symbols(text));
        let ownership = |value| {
            Grid::from_fn(size, |point| {
                if "+xo".chars().any(|one| symbols.contains(&(point, one))) { value } else { 0.0 }
            })
        };
        Change { best: ownership(0.9), worse: ownership(-0.9) }.reason(game.board(), Colour::Black)
    }

    #[test]
    fn the_reason_is_the_costliest_place_and_its_stones_if_they_count_for_enough() {
        let [first, second] = [0, 1].map(|x| Point { x, y: 0 });
        assert_eq!(reason("xx+...\n......\n....++"), Some(Reason::GroupDies(vec![first, second])));
        assert_eq!(reason("oox...\n......\n......"), Some(Reason::GroupLives(vec![first, second])));
        let lower_right = Reason::AreaLost { across: Third::Last, down: Third::Last };
        assert_eq!(reason("x.....\n......\n....++"), Some(lower_right));
        let upper_side = Reason::AreaLost { across: Third::Middle, down: Third::First };
        assert_eq!(reason("+++x++++\n++++++++\n........\n........"), Some(upper_side));
        assert_eq!(reason("+.+.+.\n......\n......"), None);
    }

    #[test]
    fn an_engine_shows_that_a_group_lives_when_its_vital_point_is_missed() {
        let mut game = diagram(
            Rules::Chinese,
            ". . . O X . .
             O O O O X . .
             X X X X X X X
             . X . X . X .
             X X X X X X X
             O O O O O O O
             . . O . . O .",
        );
        game.set_komi(Komi::from_halves(27));
        let [played, better] = ["pass", "B7"].map(|name| game.size().parse_move(name).unwrap());
        let mut engine = embedded_engine();
        let found =
            explain(&game, played, better, &mut engine, Effort::Visits(100), &Stop::default()).unwrap();
        let group = ["A6", "B6", "C6", "D7", "D6"].map(|name| at(&game, name));
        assert_eq!(found.reason, Some(Reason::GroupLives(group.into())));
        assert_eq!((&found.played_line[..2], found.better_line[0]), (&[played, better][..], better));
        assert!(found.shading.unwrap()[group[0]] > 1.0);
    }
}
