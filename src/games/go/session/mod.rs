//! A game being played or studied: a record, a place in it, and what may be done there.
//!
//! The main line is the game itself, and its end is where clocks run and results are written. A move
//! made anywhere else starts a variation. An action that is not allowed does nothing, and has a `can_`
//! query or a [`Refusal`] that says so.

mod annotate;
mod branches;
mod clocks;
mod counting;
mod fresh_start;
mod guess;
mod history;
mod layout;
mod navigate;
mod new_game;
mod phase;
mod play;
mod reviewing;
mod snapshot;
mod take_back;
#[cfg(test)]
pub(crate) mod tests;
mod tools;

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

pub use guess::{Guess, GuessScore};
pub use layout::{Cell, Layout};
pub use navigate::Way;
pub use new_game::{NewGame, Placement};
pub use phase::Phase;
pub use play::Refusal;
pub use snapshot::Snapshot;
pub use tools::Tool;

use super::record::{Collection, Cursor, NodeId, Properties, Record, Tree};
use super::{DeadStones, Game, Goal, Size};
pub(crate) use clocks::Clocks;
use history::{History, State};
use reviewing::KeptReview;

/// The open records, the place in one of them, and the history of edits.
#[derive(Clone, Debug)]
pub struct Session {
    collection: Collection,
    game_index: usize,
    cursor: Cursor,
    state: State,
    history: History,
    saved_version: u64,
    has_unsaved_review: bool,
    clocks: Option<Clocks>,
    /// The child last visited, at each fork.
    visited: HashMap<NodeId, NodeId>,
    guesses: Option<GuessScore>,
    /// The game came to its end in this session, so a click on its last position is a slip and not study.
    ended_here: bool,
    /// It has, and [`Session::take_ending`] has yet to tell of it.
    has_just_ended: bool,
    /// The nodes that were added to a record that was opened. `None` in a game that began here.
    added_here: Option<HashSet<NodeId>>,
    free_handicap: bool,

    // Derived from the above, so that a frame can ask for them at no cost.
    phase: Phase,
    dead: DeadStones,
    layout: OnceLock<Layout>,
    review: OnceLock<KeptReview>,
    revision: u64,
}

impl Session {
    /// Opens the first game, at the end of its main line.
    pub fn open(games: impl Into<Collection>) -> Session {
        let mut session = Session::at_root(games.into(), 0);
        session.go_to_last_node();
        session
    }

    /// At the root of a game, with nothing derived yet.
    fn at_root(collection: Collection, game_index: usize) -> Session {
        let cursor = Cursor::new(&collection.games()[game_index]);
        let version = unique_id();
        Session {
            collection,
            game_index,
            cursor,
            state: State::new(version),
            history: History::default(),
            saved_version: version,
            has_unsaved_review: false,
            clocks: None,
            visited: HashMap::new(),
            guesses: None,
            ended_here: false,
            has_just_ended: false,
            added_here: Some(HashSet::new()),
            free_handicap: false,
            phase: Phase::Playing,
            dead: DeadStones::default(),
            layout: OnceLock::new(),
            review: OnceLock::new(),
            revision: version,
        }
    }

    /// Every game of the file. Most files have one.
    pub fn games(&self) -> &[Record] {
        self.collection.games()
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// Which of [`Session::games`] is on the board.
    pub fn game_index(&self) -> usize {
        self.game_index
    }

    /// Goes to another of [`Session::games`]. Edits of this one are kept, but can no longer be undone.
    pub fn switch_game(&mut self, index: usize) {
        if index == self.game_index || index >= self.games().len() {
            return;
        }
        self.game_index = index;
        self.cursor = Cursor::new(self.record());
        self.state = State::new(self.state.version);
        self.history = History::default();
        self.visited.clear();
        (self.guesses, self.ended_here, self.added_here) = (None, false, Some(HashSet::new()));
        self.layout.take();
        self.go_to_last_node();
    }

    pub fn record(&self) -> &Record {
        &self.collection.games()[self.game_index]
    }

    /// The game as it stands at the current node.
    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    pub fn size(&self) -> Size {
        self.record().size()
    }

    /// What the game on the board is played for.
    pub fn goal(&self) -> Goal {
        self.game().goal()
    }

    pub fn node(&self) -> NodeId {
        self.cursor.node()
    }

    /// The number of the last move on the way to the current node.
    pub fn move_number(&self) -> usize {
        self.cursor.move_number()
    }

    /// The text to save: every game of the file. For this game alone, use [`Record::to_sgf`].
    pub fn to_sgf(&self) -> String {
        self.collection.to_sgf()
    }

    /// Whether the record has changed since it was started, opened or saved.
    pub fn is_dirty(&self) -> bool {
        self.state.version != self.saved_version || self.has_unsaved_review
    }

    /// Takes the record as it is now for the saved one, which [`Session::is_dirty`] compares with.
    pub fn mark_saved(&mut self) {
        (self.saved_version, self.has_unsaved_review) = (self.state.version, false);
        self.bump_revision();
    }

    /// Changes with everything that is drawn, but for the clocks' readings. No two sessions share one.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The drawing of the tree, worked out again only after its shape has changed.
    pub fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::of(self.tree()))
    }

    fn go_to_last_node(&mut self) {
        self.state.end = self.find_end();
        self.go_to(self.tree().main_line().last().unwrap_or(NodeId::ROOT));
    }

    /// Brings what is derived up to date.
    fn update_derived(&mut self) {
        self.dead = self.find_dead();
        self.phase = self.find_phase();
        self.drop_stale_review();
        self.bump_revision();
    }

    fn bump_revision(&mut self) {
        self.revision = unique_id();
    }

    fn tree(&self) -> &Tree {
        self.record().tree()
    }

    fn tree_mut(&mut self) -> &mut Tree {
        self.collection.games_mut()[self.game_index].tree_mut()
    }

    fn properties(&self) -> &Properties {
        self.tree().properties(self.node())
    }
}

impl Default for Session {
    fn default() -> Session {
        Session::new(&NewGame::default())
    }
}

/// Unique in the process, so that a view never takes a new session for the one that it last drew.
fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
