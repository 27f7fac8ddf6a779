//! Short lessons on the board, for someone who has never played.
//!
//! Their words are in the catalogue `go-lessons.ftl`, and this module gives only the messages' ids.

mod attempt;
mod course;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Verdict};
pub use course::LESSONS;

use super::{Colour, Game, Move, Point, Rules, Size};

const RULES: Rules = Rules::Japanese;

/// A problem on a 7×7 board, with its right answers and the wrong ones that it explains.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Part of each message's id.
    pub name: &'static str,
    /// `X` is Black and `O` White. A small letter is a stone with a triangle, and `*` is a circled point.
    diagram: &'static str,
    /// The opponent's move just before the learner's first.
    opening: Option<&'static str>,
    /// Every way to the end: the learner's moves, and between them the replies.
    lines: &'static [&'static str],
    /// How many of the learner's turns have words of their own. Any later turn repeats the last.
    tasks: usize,
    /// Tempting moves that get their own explanation: the task's number, the moves, and the message's ending.
    traps: &'static [(usize, &'static str, &'static str)],
    /// Whether the board is counted at the end.
    counts: bool,
}

impl Lesson {
    /// The learner's side in every lesson.
    pub const LEARNER: Colour = Colour::Black;

    /// The id of the message that names it.
    pub fn title(&self) -> String {
        self.message("title")
    }

    /// The idea, to be shown throughout.
    pub fn explanation(&self) -> String {
        self.message("idea")
    }

    fn message(&self, ending: &str) -> String {
        format!("lesson-{}-{ending}", self.name)
    }

    fn symbols(&self) -> impl Iterator<Item = (Point, char)> {
        size().points().zip(self.diagram.chars().filter(|symbol| !symbol.is_whitespace()))
    }

    fn position(&self) -> Game {
        let stone = |symbol: char| match symbol.to_ascii_uppercase() {
            'X' => Some(Colour::Black),
            'O' => Some(Colour::White),
            _ => None,
        };
        let stones: Vec<_> = self.symbols().map(|(point, symbol)| (point, stone(symbol))).collect();
        let mut game = Game::new(size(), RULES, RULES.usual_komi(0));
        game.set_up(&stones).expect("a diagram's points are the board's");
        for play in moves(self.opening.unwrap_or_default()) {
            game.play_as(!Lesson::LEARNER, play).expect("a lesson's opening is legal");
        }
        game
    }
}

fn moves(names: &str) -> impl Iterator<Item = Move> {
    names.split_whitespace().map(|name| size().parse_move(name).expect("a lesson names points of its board"))
}

fn size() -> Size {
    Size::square(7).expect("seven lines make a board")
}
