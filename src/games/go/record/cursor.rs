//! A place in a record, with the game as it stands there.

use super::{NodeId, Properties, Record, Tree, value};
use crate::games::go::{Colour, Game, Illegal};

/// Replays a record as far as one node. Moving costs only the nodes between the old place and the new.
#[derive(Clone, Debug)]
pub struct Cursor {
    game: Game,
    /// From the root to the current node.
    path: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    node: NodeId,
    /// The game's depth once the node is carried out.
    steps: usize,
    move_number: usize,
    position_node: NodeId,
}

impl Entry {
    const BEFORE_ROOT: Entry =
        Entry { node: NodeId::ROOT, steps: 0, move_number: 0, position_node: NodeId::ROOT };
}

impl Cursor {
    /// A cursor at the root.
    pub fn new(record: &Record) -> Cursor {
        let mut cursor = Cursor::before_root(record);
        cursor.seek(record, NodeId::ROOT);
        cursor
    }

    pub(super) fn before_root(record: &Record) -> Cursor {
        let mut game = Game::new(record.size(), record.rules(), record.komi());
        game.set_goal(record.goal());
        game.set_handicap(record.handicap());
        Cursor { game, path: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    pub fn node(&self) -> NodeId {
        self.entry().node
    }

    /// The number of the last move on the way here.
    pub fn move_number(&self) -> usize {
        self.entry().move_number
    }

    /// The node that made this position: the current one, unless that only annotates.
    pub fn position_node(&self) -> NodeId {
        self.entry().position_node
    }

    /// Whether `node` is the current one or above it.
    pub fn is_on_path(&self, tree: &Tree, node: NodeId) -> bool {
        self.path.get(tree.depth(node)).is_some_and(|entry| entry.node == node)
    }

    /// Goes to an attached node.
    pub fn seek(&mut self, record: &Record, target: NodeId) {
        let tree = record.tree();
        let descent: Vec<_> =
            tree.ancestors(target).take_while(|&node| !self.is_on_path(tree, node)).collect();
        self.truncate(tree.depth(target) + 1 - descent.len());
        for node in descent.into_iter().rev() {
            // An illegal move was reported when the record was read.
            let _ = self.enter(record, node);
        }
        // Handicap stones written as moves, and problems with no `PL`, show the turn only by what follows.
        let next = tree.first_child(target).and_then(|child| tree.properties(child).mover());
        if let Some(colour) = next.filter(|&colour| colour != self.game.to_play())
            && !tree.properties(target).has("PL")
        {
            self.game.set_to_play(colour);
        }
    }

    /// Catches up with an edit of the current node or of the game's details, and goes to `target`.
    pub fn refresh(&mut self, record: &Record, target: NodeId) {
        self.truncate(self.path.len().saturating_sub(1));
        self.game.set_rules(record.rules());
        self.game.set_komi(record.komi());
        self.game.set_handicap(record.handicap());
        self.seek(record, target);
    }

    /// Carries out a node whose parent is on the path. An illegal move is played all the same, if it can be.
    pub(super) fn enter(&mut self, record: &Record, node: NodeId) -> Result<(), Illegal> {
        self.truncate(record.tree().depth(node));
        let (above, properties) = (self.entry(), record.tree().properties(node));
        self.set_up(properties);
        let legality = properties.mover().map_or(Ok(()), |colour| self.play(colour, properties));
        if let Some(colour) = properties.player() {
            self.game.set_to_play(colour);
            // Naming a player after the end is how a record says that play was resumed.
            if properties.mover().is_none() && self.game.ending().is_some() {
                self.game.resume();
            }
        }
        self.path.push(Entry {
            node,
            steps: self.game.depth(),
            move_number: above.move_number + usize::from(properties.mover().is_some()),
            position_node: if properties.changes_position() { node } else { above.position_node },
        });
        legality
    }

    fn set_up(&mut self, properties: &Properties) {
        if !properties.sets_stones() {
            return;
        }
        let size = self.game.size();
        let lists = value::SET_UP.map(|(name, stone)| (properties.points(name, size), stone));
        let stones: Vec<_> =
            lists.iter().flat_map(|(points, stone)| points.iter().map(|&point| (point, *stone))).collect();
        // Every one of these points is on the board.
        let _ = self.game.set_up(&stones);
        let handicap = usize::from(self.game.handicap());
        if handicap >= 2 && self.game.move_count() == 0 && self.game.board().stones().count() >= handicap {
            self.game.set_to_play(Colour::White);
        }
    }

    fn play(&mut self, colour: Colour, properties: &Properties) -> Result<(), Illegal> {
        let played = properties.played(self.game.size()).ok_or(Illegal::OffBoard).map(|(_, mv)| mv);
        let legality = played.and_then(|mv| self.game.play_as(colour, mv));
        if legality.is_err() && played.and_then(|mv| self.game.force(colour, mv)).is_err() {
            self.game.set_to_play(!colour);
        }
        legality
    }

    fn truncate(&mut self, length: usize) {
        self.path.truncate(length);
        self.game.rewind_to(self.entry().steps);
    }

    fn entry(&self) -> Entry {
        self.path.last().copied().unwrap_or(Entry::BEFORE_ROOT)
    }
}

impl Record {
    /// The game at the end of the main line.
    pub fn final_position(&self) -> Game {
        self.game_at(self.tree.main_line().last().unwrap_or(NodeId::ROOT))
    }

    /// The main line's node with the position after so many moves. `None` if it has fewer.
    pub fn node_after(&self, moves: usize) -> Option<NodeId> {
        let is_move = |node: &NodeId| self.tree.properties(*node).mover().is_some();
        match moves.checked_sub(1) {
            Some(before) => self.tree.main_line().filter(is_move).nth(before),
            None => self.tree.main_line().take_while(|node| !is_move(node)).last().or(Some(NodeId::ROOT)),
        }
    }

    /// The game at a node, which must still be in the tree.
    pub fn game_at(&self, node: NodeId) -> Game {
        let mut cursor = Cursor::new(self);
        cursor.seek(self, node);
        cursor.into_game()
    }
}
