//! Starting a new game from the position on the board.

use super::Session;
use super::new_game::blank_record;
use crate::games::go::ByColour;
use crate::games::go::record::{NodeId, Properties, value};

/// The properties that make a position.
const KEPT: [&str; 6] = ["AE", "AB", "AW", "B", "W", "PL"];

impl Session {
    /// A game without clocks that goes on from the current position, between players with these names.
    ///
    /// It keeps the moves that led here, since captures and ko depend on them, and none of their notes.
    pub fn fresh_start(&self, names: &ByColour<String>) -> Session {
        let game = self.game();
        let mut record = blank_record(self.size(), names, game.rules(), game.komi());
        record.set_goal(game.goal());
        let tree = record.tree_mut();
        if game.handicap() > 0 {
            tree.properties_mut(NodeId::ROOT).set_text("HA", &game.handicap().to_string());
        }

        let line: Vec<_> = self.tree().ancestors(self.node()).collect();
        let mut last = NodeId::ROOT;
        for &node in line.iter().rev().filter(|&&node| self.tree().properties(node).changes_position()) {
            if node != NodeId::ROOT {
                last = tree.add(last, Properties::default());
            }
            for name in KEPT {
                let values = self.tree().properties(node).values(name).map(str::to_owned);
                tree.properties_mut(last).set_raw(name, values);
            }
        }

        // The turn may have been known only from the next move, and play may have ended here.
        let copy = record.final_position();
        if copy.to_play() != game.to_play() || copy.ending().is_some() {
            let mut turn = Properties::default();
            turn.set_text("PL", value::letter(game.to_play()));
            record.tree_mut().add(last, turn);
        }
        Session::open(record)
    }
}
