//! A game of Go: a board, its rules, and every step taken so far.

mod history;
mod illegal;
mod play;
mod queries;
#[cfg(test)]
mod random_play;
mod repetition;
mod steps;
#[cfg(test)]
mod tests;

pub use history::History;
pub use illegal::Illegal;

use super::{Board, ByColour, Colour, Goal, Grid, Komi, Move, Point, Rules, Size};
use repetition::Situations;
use steps::{Change, Step};

/// A position with its rules, and the steps that led to it, each of which can be undone.
///
/// The game never locks: [`Game::ending`] says when play is over, and the caller decides what follows.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    goal: Goal,
    komi: Komi,
    handicap: u16,
    board: Board,
    /// The move that placed each stone, or 0 for none.
    numbers: Grid<usize>,
    state: State,
    steps: Vec<Step>,
    changes: Vec<Change>,
    situations: Situations,
}

/// The part of a game that is small enough to be saved whole at each step.
#[derive(Clone, Copy, Debug)]
struct State {
    to_play: Colour,
    move_count: usize,
    last_move: Option<(Colour, Move)>,
    /// Who may not retake where.
    ko: Option<(Colour, Point)>,
    captures: ByColour<u32>,
    passes: ByColour<u32>,
    passes_in_a_row: u32,
    /// The depth of the last set-up. What came before it cannot be repeated.
    set_up_at: usize,
    /// The depth of the last step that was not a played stone. A long cycle is made of stones only.
    unbroken_since: usize,
    /// How often the present situation has come up since then.
    occurrences: u32,
}

/// Why play has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Both sides passed: it is time to count.
    Passes,
    /// The same situation came up a third time, under rules with no superko: there is no result.
    LongCycle,
}

impl Game {
    pub fn new(size: Size, rules: Rules, komi: Komi) -> Game {
        Game::starting_from(Board::new(size), Colour::Black, rules, komi)
    }

    /// A game that starts with Black's stones on `points` and White to play. Undo leaves them there.
    pub fn with_handicap(size: Size, rules: Rules, komi: Komi, points: &[Point]) -> Result<Game, Illegal> {
        let mut board = Board::new(size);
        let mut handicap = 0;
        for &point in points {
            illegal::check_vacant(&board, point)?;
            board.set(point, Some(Colour::Black));
            handicap += 1;
        }
        let to_play = if points.is_empty() { Colour::Black } else { Colour::White };
        Ok(Game { handicap, ..Game::starting_from(board, to_play, rules, komi) })
    }

    fn starting_from(board: Board, to_play: Colour, rules: Rules, komi: Komi) -> Game {
        let state = State {
            to_play,
            move_count: 0,
            last_move: None,
            ko: None,
            captures: ByColour::default(),
            passes: ByColour::default(),
            passes_in_a_row: 0,
            set_up_at: 0,
            unbroken_since: 0,
            occurrences: 1,
        };
        Game {
            rules,
            goal: Goal::default(),
            komi,
            handicap: 0,
            numbers: Grid::filled(board.size(), 0),
            situations: Situations::starting_with((board.hash(), to_play)),
            board,
            state,
            steps: Vec::new(),
            changes: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the rules for the moves to come and for the count.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Says what is played for. It makes no move illegal.
    pub fn set_goal(&mut self, goal: Goal) {
        self.goal = goal;
    }

    pub fn komi(&self) -> Komi {
        self.komi
    }

    pub fn set_komi(&mut self, komi: Komi) {
        self.komi = komi;
    }

    pub fn handicap(&self) -> u16 {
        self.handicap
    }

    /// Says how many handicap stones White is compensated for. It places none.
    pub fn set_handicap(&mut self, stones: u16) {
        self.handicap = stones;
    }

    pub fn to_play(&self) -> Colour {
        self.state.to_play
    }

    /// The moves played, passes included.
    pub fn move_count(&self) -> usize {
        self.state.move_count
    }

    pub fn last_move(&self) -> Option<(Colour, Move)> {
        self.state.last_move
    }

    /// The move, counted from 1, that placed the stone on `point`. A set-up stone has none.
    pub fn move_number(&self, point: Point) -> Option<usize> {
        self.numbers.get(point).copied().filter(|&number| number > 0)
    }

    /// The point where the player to move may not retake a ko.
    pub fn ko(&self) -> Option<Point> {
        self.state.ko.filter(|&(barred, _)| barred == self.to_play()).map(|(_, point)| point)
    }

    /// The stones that each side has taken off the board. A suicide's go to the opponent.
    pub fn captures(&self) -> ByColour<u32> {
        self.state.captures
    }

    /// The stones that each side holds: its captures, and any pass stones that it was handed.
    pub fn prisoners(&self) -> ByColour<u32> {
        let handed =
            |colour: Colour| if self.rules.has_pass_stones() { self.state.passes[!colour] } else { 0 };
        ByColour::from_fn(|colour| self.state.captures[colour] + handed(colour))
    }

    /// Why play is over, if it is. Under AGA rules, passes end it only when White's is the last.
    pub fn ending(&self) -> Option<Ending> {
        let white_must_pass =
            self.rules.has_pass_stones() && self.last_move() != Some((Colour::White, Move::Pass));
        if self.state.passes_in_a_row >= 2 && !white_must_pass {
            Some(Ending::Passes)
        } else {
            self.is_in_long_cycle().then_some(Ending::LongCycle)
        }
    }
}
