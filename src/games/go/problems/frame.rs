//! A tsumego frame: on an empty board an engine would leave the problem for a larger point.

use super::View;
use crate::games::go::{Board, Colour, Game, Move, Point, Rules, Size};

/// The lines of a wall. The outer one holds its eyes.
const WALL: u8 = 2;

/// A board that is cut down to a part, with a living wall along each cut.
pub struct Frame {
    pub game: Game,
    inside: View,
    /// Where its top left point lies on the whole board.
    origin: Point,
}

impl Frame {
    /// `inside` holds all the stones of `start`, and is as [`View::around`] makes it.
    pub fn new(start: &Game, inside: View) -> Option<Frame> {
        let (View { top_left, bottom_right }, whole) = (inside, start.size());
        let origin = Point { x: top_left.x.saturating_sub(WALL), y: top_left.y.saturating_sub(WALL) };
        let size = Size::new(
            whole.width().min(bottom_right.x + WALL + 1) - origin.x,
            whole.height().min(bottom_right.y + WALL + 1) - origin.y,
        )?;
        let mut frame = Frame { game: Game::new(size, Rules::Chinese, start.komi()), inside, origin };
        let wall = size.points().map(|point| frame.on_whole_board(point));
        let owner = nearer_side(start.board(), wall.filter(|&point| inside.lines_to(point) == 1));
        let stone = |point: Point| match inside.lines_to(point) {
            0 => start.board().get(point),
            WALL if (point.x + point.y) % 2 == 1 => None,
            _ => Some(owner),
        };
        let stones: Vec<_> = size.points().map(|point| (point, stone(frame.on_whole_board(point)))).collect();
        frame.game.set_up(&stones).ok()?;
        Some(frame)
    }

    /// Plays a move of the whole board. One that is outside counts as a pass.
    pub fn play(&mut self, colour: Colour, play: Move) {
        let play = match play {
            Move::Place(point) if self.inside.contains(point) => {
                Move::Place(Point { x: point.x - self.origin.x, y: point.y - self.origin.y })
            }
            _ => Move::Pass,
        };
        self.game.force(colour, play).ok();
    }

    pub fn on_whole_board(&self, point: Point) -> Point {
        Point { x: point.x + self.origin.x, y: point.y + self.origin.y }
    }
}

/// The side that has the nearest stone to more of these points.
fn nearer_side(board: &Board, points: impl Iterator<Item = Point>) -> Colour {
    let nearest = |point: Point| board.stones().min_by_key(|(stone, _)| stone.distance(point));
    let lead: f32 = points.filter_map(nearest).map(|(_, colour)| colour.lead(1.0)).sum();
    if lead >= 0.0 { Colour::Black } else { Colour::White }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::testing::{at, diagram};

    #[test]
    fn the_outer_side_gets_a_wall_with_eyes_and_a_move_beyond_it_is_a_pass() {
        let game = diagram(Rules::Japanese, &format!("......OX.\n......OOO\n{}", ".........\n".repeat(7)));
        let stones: Vec<_> = game.board().stones().map(|(point, _)| point).collect();
        let mut frame = Frame::new(&game, View::around(game.size(), &stones)).unwrap();
        frame.play(Colour::Black, Move::Place(at(&game, "J7")));
        frame.play(Colour::White, Move::Place(at(&game, "E9")));
        assert_eq!(frame.game.board().rows(), [".O.OX.", "OO.OOO", ".O...X", "OOOOOO", ".O.O.O"]);
        assert_eq!(frame.game.last_move(), Some((Colour::White, Move::Pass)));
        assert_eq!(frame.on_whole_board(Point { x: 5, y: 2 }), at(&game, "J7"));
    }
}
