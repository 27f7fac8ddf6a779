//! Finds the problems in a file: its games, or the branches of a root.

use std::collections::BTreeMap;
use std::iter::from_fn;

use super::View;
use super::lines::{next_moves, next_nodes, notes_after};
use crate::games::go::record::{Collection, Mark, NodeId, Properties, Record, Tree};
use crate::games::go::{Colour, Game, Move, Point};

/// A position that is set up, with moves that follow it. It shares the file that it came from.
#[derive(Clone, Debug)]
pub struct Problem {
    collection: Collection,
    game: usize,
    question: NodeId,
    learner: Colour,
}

/// Stones with no place or direction on a board, and with their colours only told apart.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(Vec<(i16, i16, bool)>);

impl Problem {
    /// In the order of the file. No position is replayed, so this is quick for any number.
    pub fn all_in(collection: &Collection) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (game, tree) in collection.games().iter().map(Record::tree).enumerate() {
            let mut pending = vec![NodeId::ROOT];
            while let Some(node) = pending.pop() {
                let properties = tree.properties(node);
                if properties.mover().is_some() {
                    continue;
                }
                if properties.sets_stones()
                    && let Some(learner) = learner_at(tree, node)
                {
                    problems.push(Problem { collection: collection.clone(), game, question: node, learner });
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

    /// The node that sets the position up.
    pub fn question(&self) -> NodeId {
        self.question
    }

    pub fn learner(&self) -> Colour {
        self.learner
    }

    pub fn position(&self) -> Game {
        let mut game = self.record().game_at(self.question);
        game.set_to_play(self.learner);
        game
    }

    /// What the file says before the first move.
    pub fn comment(&self) -> Option<String> {
        let own = self.record().tree().properties(self.question);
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
        let path = tree.ancestors(self.question).filter_map(|node| Some((node, tree.parent(node)?)));
        let beside =
            path.flat_map(|(node, parent)| tree.children(parent).filter(move |&child| child != node));
        let below = [self.question].into_iter().chain(self.moves()).flat_map(|node| next_nodes(tree, node));
        let is_set_up =
            |&node: &NodeId| tree.properties(node).sets_stones() && tree.properties(node).mover().is_none();
        beside.chain(below.filter(is_set_up)).for_each(|node| _ = record.tree_mut().detach(node));
        record
    }

    /// What holds the stones and every move in the file.
    pub(super) fn extent(&self) -> View {
        let (tree, size) = (self.record().tree(), self.record().size());
        let moves = self.moves().filter_map(|node| tree.properties(node).played(size)?.1.point());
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

    /// The node of every move in its lines, each before those that follow it.
    pub(super) fn moves(&self) -> impl Iterator<Item = NodeId> {
        let tree = self.record().tree();
        let mut pending: Vec<_> = next_moves(tree, self.question).collect();
        from_fn(move || pending.pop().inspect(|&node| pending.extend(next_moves(tree, node))))
    }

    /// The nodes that come before the first move and any fork, the latest first.
    fn preamble(&self) -> impl Iterator<Item = &Properties> {
        let tree = self.record().tree();
        let last = notes_after(tree, self.question).last();
        tree.ancestors(last.unwrap_or(self.question)).map(|node| tree.properties(node))
    }
}

/// The side that `PL` names, if any line starts with its move, and otherwise the side that moves first.
fn learner_at(tree: &Tree, question: NodeId) -> Option<Colour> {
    let movers = || next_moves(tree, question).filter_map(|first| tree.properties(first).mover());
    let notes = [question].into_iter().chain(notes_after(tree, question));
    let named = notes.filter_map(|node| tree.properties(node).player()).last();
    movers().find(|&mover| Some(mover) == named).or_else(|| movers().next())
}
