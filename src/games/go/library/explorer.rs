//! A position to search for, and the steps back and on from it. No record is changed.

use std::collections::HashSet;

use super::{Book, BookPage, Pattern};
use crate::games::go::problems::View;
use crate::games::go::record::{NodeId, Record};
use crate::games::go::{Colour, Game, Illegal, Move, Point, Rules, Size};

#[derive(Clone)]
pub struct Explorer {
    game: Game,
    /// What going forward would play, the next last.
    ahead: Vec<(Colour, Move)>,
    /// The part of the board that is searched for.
    pub region: View,
}

impl Explorer {
    pub fn empty(size: Size) -> Explorer {
        let rules = Rules::default();
        Explorer {
            game: Game::new(size, rules, rules.usual_komi(0)),
            ahead: Vec::new(),
            region: View::whole(size),
        }
    }

    /// At a node, with the rest of its line ahead.
    pub fn at(record: &Record, node: NodeId) -> Explorer {
        let (tree, size) = (record.tree(), record.size());
        let line = tree.line_from(node).skip(1).map(|node| tree.properties(node));
        let moves =
            Vec::from_iter(line.take_while(|node| !node.sets_stones()).filter_map(|node| node.played(size)));
        Explorer {
            game: record.game_at(node),
            ahead: moves.into_iter().rev().collect(),
            region: View::whole(size),
        }
    }

    /// After so many moves of the main line. `None` if it has fewer.
    pub fn after(record: &Record, moves: usize) -> Option<Explorer> {
        let mut explorer = Explorer::at(record, record.node_after(moves)?);
        // Some programs write the first move in the root.
        explorer.back(explorer.game.move_count().saturating_sub(moves));
        Some(explorer)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn pattern(&self) -> Pattern {
        Pattern::new(self.game.board(), self.region, self.game.to_play())
    }

    /// What the book says of the corner that is being studied: its moves within the region, in their usual forms.
    pub fn page_in(&self, book: &Book) -> Option<BookPage> {
        let (mut page, pattern) = (book.page(self.game.board(), self.focus())?, self.pattern());
        let mut seen = HashSet::new();
        // A move's mark goes with it, unless that would hide another. The comment knows nothing of swapped colours.
        for (colour, point) in std::mem::take(&mut page.moves) {
            let usual = pattern.usual_form(colour, point);
            if usual.0 != colour {
                continue;
            }
            if !page.marks.contains_key(&usual.1)
                && let Some(mark) = page.marks.remove(&point)
            {
                page.marks.insert(usual.1, mark);
            }
            page.moves.extend((self.region.contains(point) && seen.insert(usual)).then_some(usual));
        }
        Some(page)
    }

    pub fn is_whole_board(&self) -> bool {
        self.region == View::whole(self.game.size())
    }

    /// Whether the region is one that [`Explorer::next_corner`] gives.
    pub fn is_corner(&self) -> bool {
        self.corners().contains(&self.region)
    }

    /// The point that tells which corner is being studied.
    pub fn focus(&self) -> Point {
        let View { top_left, bottom_right } = self.region;
        let middle = Point { x: top_left.x.midpoint(bottom_right.x), y: top_left.y.midpoint(bottom_right.y) };
        let last = self.game.past_moves().find_map(|past| past.play.point());
        if self.is_whole_board() { last.unwrap_or(Point { x: bottom_right.x, y: 0 }) } else { middle }
    }

    /// Takes the corner of the last move, and after that each other in turn.
    pub fn next_corner(&mut self) {
        let corners = self.corners();
        let next = corners.iter().position(|&corner| corner == self.region).map(|at| corners[(at + 1) % 4]);
        self.region = next.unwrap_or(self.corner_at(self.focus()));
    }

    /// Clockwise.
    fn corners(&self) -> [View; 4] {
        let Point { x, y } = View::whole(self.game.size()).bottom_right;
        [(0, 0), (x, 0), (x, y), (0, y)].map(|(x, y)| self.corner_at(Point { x, y }))
    }

    /// It has the middle lines too, since many joseki end with a stone there.
    pub fn corner_at(&self, near: Point) -> View {
        let size = self.game.size();
        View::corner(size, near, [size.width() / 2 + 1, size.height() / 2 + 1])
    }

    /// Either side may play, since the other may have played elsewhere. A corner goes where the move is.
    pub fn play(&mut self, colour: Colour, play: Move) -> Result<(), Illegal> {
        self.game.play_as(colour, play)?;
        if self.ahead.pop() != Some((colour, play)) {
            self.ahead.clear();
        }
        if let Some(point) = play.point().filter(|&point| self.is_corner() && !self.region.contains(point)) {
            self.region = self.corner_at(point);
        }
        Ok(())
    }

    pub fn can_go_back(&self) -> bool {
        self.game.past_moves().next().is_some()
    }

    /// What going forward would play.
    pub fn next_move(&self) -> Option<(Colour, Move)> {
        self.ahead.last().copied()
    }

    /// Up to so many moves, and not past stones that were set up.
    pub fn back(&mut self, moves: usize) {
        for _ in 0..self.game.past_moves().take(moves).count() {
            self.ahead.extend(self.game.undo());
        }
    }

    pub fn forward(&mut self, moves: usize) {
        for (colour, play) in self.ahead.split_off(self.ahead.len().saturating_sub(moves)).into_iter().rev() {
            // A record's move onto a stone is passed over.
            let _ = self.game.force(colour, play);
        }
    }
}
