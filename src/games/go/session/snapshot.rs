//! A session as plain values, to be saved and taken up again.

use std::collections::HashSet;

use super::{Clocks, GuessScore, Session, unique_id};
use crate::games::go::DeadStones;
use crate::games::go::record::{Collection, NodeId, Record};

/// All of a session but its history of edits. It shares the records with the session.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) collection: Collection,
    pub(crate) game_index: usize,
    pub(crate) node: NodeId,
    pub(crate) is_dirty: bool,
    pub(crate) clocks: Option<Clocks>,
    /// The child last visited, at each fork where that is not the first.
    pub(crate) visited: Vec<NodeId>,
    /// The stones marked dead, and the node that made the position they were marked in.
    pub(crate) marked: Option<(NodeId, DeadStones)>,
    pub(crate) playing_on: bool,
    pub(crate) free_handicap: bool,
    pub(crate) ended_here: bool,
    pub(crate) added_here: Option<HashSet<NodeId>>,
    pub(crate) guesses: Option<GuessScore>,
}

impl Snapshot {
    /// The game on the board.
    pub fn record(&self) -> &Record {
        &self.collection.games()[self.game_index]
    }
}

impl Session {
    /// Its cost does not grow with the size of the records.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            collection: self.collection.clone(),
            game_index: self.game_index,
            node: self.node(),
            is_dirty: self.is_dirty(),
            clocks: self.clocks.clone(),
            visited: self.visited.values().copied().collect(),
            marked: self.state.marked.clone(),
            playing_on: self.state.playing_on,
            free_handicap: self.free_handicap,
            ended_here: self.ended_here,
            added_here: self.added_here.clone(),
            guesses: self.guesses,
        }
    }

    /// Takes up a saved session where it was left, with no edit to undo.
    pub fn restore(snapshot: Snapshot) -> Session {
        let Snapshot { clocks, free_handicap, ended_here, added_here, guesses, .. } = snapshot;
        let start = Session::at_root(snapshot.collection, snapshot.game_index);
        let mut session = Session { clocks, free_handicap, ended_here, added_here, guesses, ..start };
        let with_fork = |child| Some((session.tree().parent(child)?, child));
        session.visited = snapshot.visited.into_iter().filter_map(with_fork).collect();
        session.state.end = session.find_end();
        (session.state.marked, session.state.playing_on) = (snapshot.marked, snapshot.playing_on);
        if snapshot.is_dirty {
            session.state.version = unique_id();
        }
        session.go_to(snapshot.node);
        session
    }
}
