//! What a session knows beyond its records, on disk.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::clocks::StoredClocks;
use crate::games::go::record::{Collection, NodeId, Tree};
use crate::games::go::session::{Guess, GuessScore, Snapshot};
use crate::games::go::{DeadStones, Size};
use crate::store::saves::values::Count;

/// The `place` of `go.json`. A node is given by its number, from 0 in the order of the SGF.
#[derive(Serialize, Deserialize)]
pub struct StoredPlace {
    game: usize,
    node: usize,
    unsaved: bool,
    clocks: Option<StoredClocks>,
    playing_on: bool,
    dead: Option<StoredDead>,
    free_handicap: bool,
    ended_here: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    added_here: Option<Vec<usize>>,
    guessing: Option<StoredGuesses>,
    branches_visited: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredDead {
    node: usize,
    stones: String,
}

#[derive(Serialize, Deserialize)]
struct StoredGuesses {
    right: Count,
    wrong: Count,
    near: Count,
    last: Option<StoredGuess>,
}

#[derive(Serialize, Deserialize)]
struct StoredGuess {
    guessed: String,
    played: String,
}

impl StoredPlace {
    pub fn of(session: &Snapshot) -> StoredPlace {
        let (number, size) = (numbering(session.record().tree()), session.record().size());
        let dead = |(node, stones): &(NodeId, DeadStones)| {
            let names: Vec<_> = stones.points().map(|point| size.point_name(point)).collect();
            Some(StoredDead { node: number(*node)?, stones: names.join(" ") })
        };
        let in_order = |nodes: &mut dyn Iterator<Item = &NodeId>| {
            Vec::from_iter(BTreeSet::from_iter(nodes.copied().filter_map(&number)))
        };
        StoredPlace {
            game: session.game_index,
            node: number(session.node).unwrap_or(0),
            unsaved: session.is_dirty,
            clocks: session.clocks.as_ref().map(|clocks| StoredClocks::of(clocks, &number)),
            playing_on: session.playing_on,
            dead: session.marked.as_ref().and_then(dead),
            free_handicap: session.free_handicap,
            ended_here: session.ended_here,
            guessing: session.guesses.map(|score| StoredGuesses::of(score, size)),
            added_here: session.added_here.as_ref().map(|nodes| in_order(&mut nodes.iter())),
            branches_visited: in_order(&mut session.visited.iter()),
        }
    }

    /// `None` if it names a game, a node or a point that is not there.
    pub fn restore(self, collection: Collection) -> Option<Snapshot> {
        let record = collection.games().get(self.game)?;
        let (nodes, size) = (Vec::from_iter(record.tree().nodes()), record.size());
        let node = |number: usize| nodes.get(number).copied();
        let dead = |dead: StoredDead| {
            let stones = dead.stones.split_whitespace().map(|name| size.parse_point(name));
            node(dead.node).zip(stones.collect())
        };
        Some(Snapshot {
            game_index: self.game,
            node: node(self.node)?,
            is_dirty: self.unsaved,
            clocks: if_given(self.clocks, |clocks| clocks.restore(node))?,
            visited: self.branches_visited.into_iter().map(node).collect::<Option<_>>()?,
            marked: if_given(self.dead, dead)?,
            playing_on: self.playing_on,
            free_handicap: self.free_handicap,
            ended_here: self.ended_here,
            added_here: if_given(self.added_here, |numbers| numbers.into_iter().map(node).collect())?,
            guesses: if_given(self.guessing, |guesses| guesses.restore(size))?,
            collection,
        })
    }
}

impl StoredGuesses {
    fn of(score: GuessScore, size: Size) -> StoredGuesses {
        let guess = |guess: Guess| StoredGuess {
            guessed: size.move_name(guess.guessed),
            played: size.move_name(guess.played),
        };
        let [right, wrong, near] = [score.right, score.wrong, score.near].map(Count::of);
        StoredGuesses { right, wrong, near, last: score.last.map(guess) }
    }

    fn restore(self, size: Size) -> Option<GuessScore> {
        let guess = |guess: StoredGuess| {
            Some(Guess { guessed: size.parse_move(&guess.guessed)?, played: size.parse_move(&guess.played)? })
        };
        let [right, wrong, near] = [self.right, self.wrong, self.near].map(Count::get);
        (near <= wrong).then_some(GuessScore { right, wrong, near, last: if_given(self.last, guess)? })
    }
}

/// A node that has been deleted has no number.
fn numbering(tree: &Tree) -> impl Fn(NodeId) -> Option<usize> {
    let mut numbers = vec![None; tree.capacity()];
    tree.nodes().enumerate().for_each(|(number, node)| numbers[node.index()] = Some(number));
    move |node| *numbers.get(node.index())?
}

/// `None` only for a value that is given and refused.
fn if_given<S, T>(stored: Option<S>, restore: impl FnOnce(S) -> Option<T>) -> Option<Option<T>> {
    stored.map_or(Some(None), |stored| restore(stored).map(Some))
}
