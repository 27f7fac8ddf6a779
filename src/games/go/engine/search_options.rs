//! What a controller may ask of a search, beyond its length.

use std::collections::HashSet;

use crate::games::go::{Colour, Move};

/// The default leaves a search as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchOptions {
    pub restrictions: Restrictions,
    /// The most visits that a search for a move adds to those that it has kept.
    pub most_new_visits: u32,
    /// The playout doubling advantage that the side to play is taken to have.
    pub advantage: f32,
    /// Above 1 it flattens the policy at the root, and below 1 it sharpens it.
    pub root_temperature: f32,
    /// Raises the small priors at the root of an analysis, so that more moves get a look.
    pub root_widening: f32,
    /// Whether each candidate comes with its ownership.
    pub reports_move_ownership: bool,
    /// Without this it plays a lost game to the end.
    pub may_resign: bool,
}

impl Default for SearchOptions {
    fn default() -> SearchOptions {
        SearchOptions {
            restrictions: Restrictions::default(),
            most_new_visits: u32::MAX,
            advantage: 0.0,
            root_temperature: 1.0,
            root_widening: 0.0,
            reports_move_ownership: false,
            may_resign: true,
        }
    }
}

/// The moves that a search must keep to, and those that it must keep off.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restrictions {
    pub allowed: Vec<MoveList>,
    pub avoided: Vec<MoveList>,
}

/// Some moves of one side, in the first plies of a search.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveList {
    pub colour: Colour,
    pub moves: HashSet<Move>,
    pub plies: usize,
}

impl Restrictions {
    pub fn is_empty(&self) -> bool {
        self.allowed.is_empty() && self.avoided.is_empty()
    }

    /// `depth` is 0 for a move at the root.
    pub fn permit(&self, colour: Colour, play: Move, depth: usize) -> bool {
        let applies = |list: &&MoveList| list.colour == colour && depth < list.plies;
        let has_move = |list: &MoveList| list.moves.contains(&play);
        let mut allowed = self.allowed.iter().filter(applies).peekable();
        (allowed.peek().is_none() || allowed.any(has_move))
            && !self.avoided.iter().filter(applies).any(has_move)
    }
}
