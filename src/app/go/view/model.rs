//! The view model: all that the board shows, whichever mode it comes from.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::app::shell::ui::Cursor;
use crate::games::go::lessons::Place;
use crate::games::go::record::Mark;
use crate::games::go::session::Session;
use crate::games::go::{Colour, Count, DeadStones, Game, Point};

/// What the board shows in this frame.
#[derive(Resource, Default)]
pub struct BoardView {
    pub position: Position,
    pub shows_numbers: bool,
    /// The stone that the next press would put down.
    pub ghost: Option<(Point, Colour)>,
    /// From the bottom up.
    pub annotations: Vec<Annotation>,
}

/// The part of the view that is too slow to work out for every frame.
pub struct Position {
    pub source: Source,
    pub game: Game,
    /// [`Game::position_key`].
    pub key: u64,
    pub marks: BTreeMap<Point, Mark>,
    pub comment: String,
    /// The territory to shade.
    pub count: Option<Count>,
    pub dead: DeadStones,
    /// The points that count for nobody, since a border is unfinished.
    pub open_borders: Vec<Point>,
    /// The player's groups that have one liberty, each with that liberty.
    pub in_atari: Vec<(Vec<Point>, Point)>,
}

/// What a position was made from. It is made again when this changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Session { revision: u64, is_counted: bool },
    Lesson { place: Place, revision: u64 },
}

/// Something that is drawn over the stones.
pub enum Annotation {
    /// A ring round a stone that is in danger.
    Atari(Point),
    /// Where a wrong move or guess was made.
    Cross(Point),
    /// A move to consider, with any figure for it.
    Suggestion(Point, Quality, String),
    /// One of the ways on, where the record forks.
    Fork(Point, Colour),
    /// A point's likely owner, and how sure that is, from 0 to 1.
    Owner(Point, Colour, f32),
    /// A move of a line that might follow, with its number.
    LineMove(Point, Colour, usize),
    /// A point behind an open border.
    Unsettled(Point),
}

/// How a suggested move compares with the best.
#[derive(Clone, Copy, PartialEq)]
pub enum Quality {
    Best,
    Good,
    Fair,
}

/// The cursor, and the point that the next press would land on.
#[derive(Resource, Default)]
pub struct BoardCursor {
    pub cursor: Cursor,
    pub aim: Option<Point>,
}

impl Position {
    /// The stones alone.
    pub fn of(source: Source, game: &Game) -> Position {
        let (marks, comment, count, dead, open_borders, in_atari) = default();
        Position {
            source,
            game: game.clone(),
            key: game.position_key(),
            marks,
            comment,
            count,
            dead,
            open_borders,
            in_atari,
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::of(Source::Session { revision: 0, is_counted: false }, Session::default().game())
    }
}
