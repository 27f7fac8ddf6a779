//! One position of a lesson, as the course writes it down.

use crate::games::go::reading::ladder::{Chase, escapes};
use crate::games::go::{Colour, DeadStones, Game, Move, Point, Rules, Size};

const RULES: Rules = Rules::Japanese;

/// A problem for Black on a 7×7 board, with its right answers and the wrong ones that it explains.
#[derive(Debug, PartialEq, Eq)]
pub struct Exercise {
    /// `X` is Black and `O` White. A small letter is a stone with a triangle, and `*` is a circled point.
    pub diagram: &'static str,
    /// White's move just before the learner's first.
    pub opening: Option<&'static str>,
    pub goal: Goal,
    /// One for each of the learner's turns that has words of its own. Any later turn repeats the last.
    pub punishments: &'static [Punishment],
    pub traps: &'static [Trap],
    /// The endings of its own messages. Each replaces the lesson's message that ends in the same way.
    pub words: &'static [&'static str],
    /// A stone of each dead chain.
    pub dead: &'static str,
    /// Whether the board is counted at the end.
    pub counts: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any of these ways to the end: the learner's moves, and between them the replies.
    Play(&'static [&'static str]),
    MarkDeadStones,
}

/// How White answers a wrong move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Punishment {
    None,
    /// On the point of the right move.
    VitalPoint,
    /// On the first of these points that is free.
    At(&'static str),
    /// By the way out that gives the marked stones the most liberties.
    Escape,
}

/// Tempting moves that get their own explanation.
#[derive(Debug, PartialEq, Eq)]
pub struct Trap {
    /// Counted from 1.
    pub task: usize,
    /// Each starts with a wrong move. If that is all, it gets the task's punishment.
    pub lines: &'static [&'static str],
    /// The message's ending.
    pub words: &'static str,
}

impl Exercise {
    pub const PLAIN: Exercise = Exercise {
        diagram: "",
        opening: None,
        goal: Goal::Play(&[]),
        punishments: &[Punishment::VitalPoint],
        traps: &[],
        words: &[],
        dead: "",
        counts: false,
    };

    pub fn symbols(&self) -> impl Iterator<Item = (Point, char)> {
        size().points().zip(self.diagram.chars().filter(|symbol| !symbol.is_whitespace()))
    }

    pub fn position(&self) -> Game {
        let stone = |symbol: char| match symbol.to_ascii_uppercase() {
            'X' => Some(Colour::Black),
            'O' => Some(Colour::White),
            _ => None,
        };
        let stones: Vec<_> = self.symbols().map(|(point, symbol)| (point, stone(symbol))).collect();
        let mut game = Game::new(size(), RULES, RULES.usual_komi(0));
        game.set_up(&stones).expect("a diagram's points are the board's");
        for play in moves(self.opening.unwrap_or_default()) {
            game.play_as(Colour::White, play).expect("a lesson's opening is legal");
        }
        game
    }

    pub fn dead_stones(&self, game: &Game) -> DeadStones {
        let named = self.dead.split_whitespace().filter_map(|name| size().parse_point(name));
        named.flat_map(|stone| game.board().group(stone)).collect()
    }

    /// White's answer in `game`, after a wrong move in place of `right`.
    pub fn punishment(&self, task: usize, game: &Game, right: Option<Move>) -> Option<Move> {
        let is_legal = |&play: &Move| game.check(play).is_ok();
        match self.punishments[task - 1] {
            Punishment::None => None,
            Punishment::VitalPoint => right.filter(is_legal),
            Punishment::At(names) => moves(names).find(is_legal),
            Punishment::Escape => {
                let stone = self.chased_stone()?;
                let liberties_after = |play| {
                    let mut run = game.clone();
                    run.play(play).ok()?;
                    let is_free = !Chase::Net.catches_moving_first(&run, stone);
                    is_free.then(|| (play, run.board().liberties_of(stone).len()))
                };
                let runs = escapes(game, stone).into_iter().map(Move::Place).filter_map(liberties_after);
                runs.max_by_key(|&(_, liberties)| liberties).map(|(play, _)| play)
            }
        }
    }

    /// Whether White should get away in `game`, after a wrong move, but cannot.
    pub fn is_still_caught(&self, task: usize, game: &Game) -> bool {
        self.punishments[task - 1] == Punishment::Escape
            && self.chased_stone().is_some_and(|stone| Chase::Net.catches_moving_second(game, stone))
    }

    fn chased_stone(&self) -> Option<Point> {
        self.symbols().find(|&(_, symbol)| symbol == 'o').map(|(point, _)| point)
    }
}

pub fn moves(names: &str) -> impl Iterator<Item = Move> {
    names.split_whitespace().map(|name| size().parse_move(name).expect("a lesson names points of its board"))
}

pub fn size() -> Size {
    Size::square(7).expect("seven lines make a board")
}
