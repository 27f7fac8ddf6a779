//! The view model: all that the board shows, whichever mode it comes from.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::geometry::Geometry;
use crate::app::shell::core::Layout;
use crate::app::shell::ui::Cursor;
use crate::games::go::go_match::Praise;
use crate::games::go::lessons::Place;
use crate::games::go::problems::View;
use crate::games::go::record::{Mark, MoveAnnotation};
use crate::games::go::review::{Explanation, Grade};
use crate::games::go::session::Session;
use crate::games::go::{ByColour, Colour, Count, DeadStones, Game, Move, Point, Symmetry};

const LONGEST_OVERLAY: usize = 12;

/// What the board shows in this frame.
#[derive(Resource, Default)]
pub struct BoardView {
    pub position: BoardPosition,
    pub shows_numbers: bool,
    /// A game that a search found is seen turned to match. Its record stays as it is.
    pub turn: Option<Symmetry>,
    /// While a line is open, its position and the record's take turns here, so that neither is made again.
    pub spare: Option<BoardPosition>,
    /// The stone that the next press would put down.
    pub ghost: Option<(Point, Colour)>,
    /// Each side's points of territory whose marks are still on their way.
    pub uncounted: ByColour<u16>,
    /// From the bottom up.
    pub annotations: Vec<Annotation>,
}

/// The part of the view that is too slow to work out for every frame.
pub struct BoardPosition {
    pub source: Source,
    pub game: Game,
    /// The part of the board that is on screen.
    pub view: View,
    /// [`Game::position_key`].
    pub key: u64,
    pub marks: BTreeMap<Point, Mark>,
    pub comment: String,
    /// What the record says of the last move.
    pub move_annotation: Option<MoveAnnotation>,
    /// The territory to shade.
    pub count: Option<Count>,
    pub dead: DeadStones,
    /// The points behind a border that is unfinished.
    pub open_borders: Vec<Point>,
    /// For the result card.
    pub praise: ByColour<Option<Praise>>,
    /// Nothing is left to play for.
    pub is_time_to_pass: bool,
    /// The player's groups that have one liberty, each with that liberty.
    pub in_atari: Vec<(Vec<Point>, Point)>,
}

/// What a position was made from. It is made again when this changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Session { revision: u64, is_counted: bool },
    Lesson { place: Place, revision: u64 },
    Line { revision: u64 },
    Problem { revision: u32 },
    Explorer { revision: u64 },
}

/// Something that is drawn over the stones.
pub enum Annotation {
    /// A ring round a stone that is in danger.
    Danger(Point),
    /// Where a wrong move or guess was made.
    Cross(Point),
    /// The move that is spoken of: a good one, or else a bad one.
    Verdict(Point, bool),
    /// The move to play.
    Suggestion(Point),
    /// A move that was searched, with what it loses and its visits. Those are left out if they are too few.
    Candidate(Point, Quality, String, Option<String>),
    /// How good the move was that put a stone here.
    Grade(Point, Grade),
    /// One of the ways on, where the record forks.
    Fork(Point, Colour),
    /// A point's likely owner, and how sure that is, from 0 to 1.
    Owner(Point, Colour, f32),
    /// A move of a line that might follow, with its number.
    LineMove(Point, Colour, usize),
    /// Where a stone stood until the last move took it, or where one would punish that move.
    Taken(Point, Colour),
    /// A point behind an open border, or one of a territory that is spoken of.
    Unsettled(Point),
    /// The part of the board that is searched for. The rest is dimmed.
    Region(View),
    /// A move that could come next, with up to two short lines about it. The engine's choice has a green rim.
    Next { point: Point, colour: Colour, lines: Vec<String>, is_lit: bool, is_best: bool },
}

/// How a candidate compares with the best.
#[derive(Clone, Copy, PartialEq)]
pub enum Quality {
    Best,
    Good,
    Fair,
    Poor,
}

/// The cursor, and the point that the next press would land on.
#[derive(Resource, Default)]
pub struct BoardCursor {
    pub cursor: Cursor,
    pub aim: Option<Point>,
}

impl BoardView {
    pub fn geometry(&self, layout: &Layout) -> Geometry {
        let is_record = matches!(self.position.source, Source::Session { .. } | Source::Line { .. });
        Geometry::new(layout, self.position.view).turned(self.turn.filter(|_| is_record))
    }

    /// Leaves nothing on the board but its position, and a ghost at `aim` if a stone can be played there.
    pub fn show_only_position(&mut self, aim: Option<Point>) {
        let game = &self.position.game;
        self.ghost =
            aim.filter(|&point| game.check(Move::Place(point)).is_ok()).map(|point| (point, game.to_play()));
        (self.shows_numbers, self.annotations) = default();
    }

    /// Numbers the moves that might follow, over the stones.
    pub fn overlay_line(&mut self, line: &[Move]) {
        let first = self.position.game.to_play();
        // Only its first move can be shown on a point that is played twice.
        let stones = line.iter().enumerate().take(LONGEST_OVERLAY).filter_map(|(index, play)| {
            let point = play.point().filter(|_| !line[..index].contains(play))?;
            Some(Annotation::LineMove(point, if index % 2 == 0 { first } else { !first }, index + 1))
        });
        self.annotations.extend(stones);
    }

    /// Marks the stones or the empty points that an explanation is about.
    pub fn mark_subject(&mut self, found: &Explanation) {
        let is_about_points = found.reason.is_about_points();
        let board = self.position.game.board();
        let mark = |point| match board.get(point) {
            Some(_) => (!is_about_points).then_some(Annotation::Danger(point)),
            None => is_about_points.then_some(Annotation::Unsettled(point)),
        };
        self.annotations.extend(found.marked().filter_map(mark));
    }

    /// Marks all that is said against the move on the board, but for the better move.
    pub fn mark_fault(&mut self, found: &Explanation) {
        self.mark_subject(found);
        let reply =
            found.reply().filter(|&reply| found.reason.names_reply() && Move::Place(reply) != found.better);
        self.annotations.extend(reply.map(|point| Annotation::Taken(point, !found.colour)));
        self.annotations.extend(found.played.point().map(|point| Annotation::Verdict(point, false)));
    }
}

impl BoardPosition {
    /// The stones alone.
    pub fn of(source: Source, game: &Game) -> BoardPosition {
        let (marks, comment, count, dead, open_borders, in_atari) = default();
        BoardPosition {
            source,
            game: game.clone(),
            view: View::whole(game.size()),
            move_annotation: None,
            is_time_to_pass: false,
            praise: default(),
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

impl Default for BoardPosition {
    fn default() -> BoardPosition {
        BoardPosition::of(Source::Session { revision: 0, is_counted: false }, Session::default().game())
    }
}
