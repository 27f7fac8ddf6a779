//! Finds the problems in a file: its games, or the branches of a root.

use std::collections::BTreeMap;

use super::View;
use super::lines::{moves_below, next_moves, next_nodes, notes_after};
use super::sides::Sides;
use crate::games::go::record::{Collection, Mark, NodeId, Properties, Record};
use crate::games::go::{Colour, Game, Move, Point};

/// A position that is set up, with moves that follow it. It shares the file that it came from.
#[derive(Clone, Debug)]
pub struct Problem {
    collection: Collection,
    game: usize,
    set_up: NodeId,
    sides: Sides,
}

/// Stones with no place or direction on a board, and with their colours only told apart.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(Vec<(i16, i16, bool)>);

impl Problem {
    /// In the order of the file. No position is replayed, so this is quick for any number.
    pub fn all_in(collection: &Collection) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (game, record) in collection.games().iter().enumerate() {
            let (tree, mut pending) = (record.tree(), vec![NodeId::ROOT]);
            while let Some(node) = pending.pop() {
                let properties = tree.properties(node);
                let problem = |sides| Problem { collection: collection.clone(), game, set_up: node, sides };
                if properties.mover().is_some() {
                    let sides = properties.sets_stones().then(|| Sides::after_move(record, node));
                    problems.extend(sides.flatten().map(problem));
                    continue;
                }
                if properties.sets_stones() {
                    problems.extend(Sides::all_at(record, node).into_iter().map(problem));
                }
                let start = pending.len();
                pending.extend(tree.children(node));
                pending[start..].reverse();
            }
        }
        problems
    }

    pub fn record(&self) -> &Record {
        &self.collection.games()[self.game]
    }

    /// The node at which the learner is asked: the set-up, or the opponent's opening move.
    pub fn question(&self) -> NodeId {
        self.sides.opening.unwrap_or(self.set_up)
    }

    pub fn learner(&self) -> Colour {
        self.sides.learner
    }

    /// The move that is played for the opponent before the learner is asked.
    pub fn opening(&self) -> Option<Move> {
        let record = self.record();
        record.tree().properties(self.question()).played(record.size()).map(|(_, play)| play)
    }

    /// The stones as they are set up, before any opening move. A problem's id is made from this.
    pub fn position(&self) -> Game {
        let mut game = self.record().game_at(self.set_up);
        game.set_to_play(self.sides.turn);
        game
    }

    /// What the learner is shown first.
    pub fn start(&self) -> Game {
        self.learners_turn_at(self.question())
    }

    pub(super) fn learners_turn_at(&self, node: NodeId) -> Game {
        let mut game = self.record().game_at(node);
        if game.to_play() != self.learner() {
            game.set_to_play(self.learner());
        }
        game
    }

    /// The name of its branch, or of its game.
    pub fn name(&self) -> Option<String> {
        let tree = self.record().tree();
        let own = tree.properties(self.set_up);
        own.text("GN")
            .or_else(|| own.text("N"))
            .or_else(|| tree.properties(NodeId::ROOT).text("GN").filter(|_| !tree.has_siblings(self.set_up)))
    }

    /// What the file says before the learner's first move.
    pub fn comment(&self) -> Option<String> {
        let own = self.record().tree().properties(self.question());
        [own].into_iter().chain(self.preamble()).find_map(|properties| properties.text("C"))
    }

    /// Those of the nearest node that has any, since the stones were set up.
    pub fn marks(&self) -> BTreeMap<Point, Mark> {
        let set_up = self.preamble().position(Properties::sets_stones).unwrap_or(0);
        let mut marks =
            self.preamble().take(set_up + 1).map(|properties| properties.marks(self.record().size()));
        marks.find(|marks| !marks.is_empty()).unwrap_or_default()
    }

    /// That of `VW`, or else its extent.
    pub fn view(&self) -> View {
        self.given_view().unwrap_or_else(|| self.extent())
    }

    pub(super) fn given_view(&self) -> Option<View> {
        let properties = self.preamble().find(|properties| properties.has("VW"))?;
        View::holding(&properties.points("VW", self.record().size()))
    }

    /// Its game, less every branch that is not part of it.
    pub(super) fn alone(&self) -> Record {
        let (tree, mut record) = (self.record().tree(), self.record().clone());
        let path = tree.ancestors(self.set_up).filter_map(|node| Some((node, tree.parent(node)?)));
        let beside =
            path.flat_map(|(node, parent)| tree.children(parent).filter(move |&child| child != node));
        let lines = [self.set_up].into_iter().chain(moves_below(tree, self.set_up));
        let below = lines.flat_map(|node| next_nodes(tree, node));
        let is_set_up =
            |&node: &NodeId| tree.properties(node).sets_stones() && tree.properties(node).mover().is_none();
        // Of a position with a branch for each side, the first branch gives the turn when it is read again.
        let other_sides = next_moves(tree, self.set_up)
            .take_while(|&first| tree.properties(first).mover() != Some(self.sides.turn))
            .filter(|&first| tree.properties(first).mover() != Some(self.learner()));
        beside
            .chain(below.filter(is_set_up))
            .chain(other_sides)
            .for_each(|node| _ = record.tree_mut().detach(node));
        record
    }

    /// What holds the stones and every move in the file.
    pub(super) fn extent(&self) -> View {
        let (tree, size) = (self.record().tree(), self.record().size());
        let moves =
            moves_below(tree, self.set_up).filter_map(|node| tree.properties(node).played(size)?.1.point());
        let points: Vec<_> = self.position().board().stones().map(|(point, _)| point).chain(moves).collect();
        View::around(size, &points)
    }

    /// The same for problems whose stones in view differ only by a turn, a mirror, a shift or their colours.
    pub fn shape(&self) -> Shape {
        let game = self.position();
        let stones: Vec<_> =
            self.view().points().filter_map(|point| Some((point, game.board().get(point)?))).collect();
        let variant = |number: u8| {
            let has = |bit: u8| number >> bit & 1 == 1;
            let mirrored = |line: u8, bit| if has(bit) { -i16::from(line) } else { i16::from(line) };
            let place = |&(Point { x, y }, colour): &(Point, Colour)| {
                let (x, y) = if has(0) { (y, x) } else { (x, y) };
                (mirrored(x, 1), mirrored(y, 2), has(3) == (colour == Colour::Black))
            };
            let mut placed: Vec<_> = stones.iter().map(place).collect();
            placed.sort_unstable();
            let (left, top, _) = placed.first().copied().unwrap_or_default();
            Shape(placed.into_iter().map(|(x, y, side)| (x - left, y - top, side)).collect())
        };
        (1..16).map(variant).fold(variant(0), Shape::min)
    }

    /// The file's moves for `colour` at `node`.
    pub(super) fn moves_at(&self, node: NodeId, colour: Colour) -> impl Iterator<Item = (NodeId, Move)> {
        let record = self.record();
        next_moves(record.tree(), node).filter_map(move |next| {
            let (mover, play) = record.tree().properties(next).played(record.size())?;
            (mover == colour).then_some((next, play))
        })
    }

    /// The nodes that come before the first move and any fork, the latest first.
    fn preamble(&self) -> impl Iterator<Item = &Properties> {
        let tree = self.record().tree();
        let last = notes_after(tree, self.question()).last();
        tree.ancestors(last.unwrap_or(self.question())).map(|node| tree.properties(node))
    }
}
