//! The terms of a new game.

use super::{Clocks, Session};
use crate::games::go::record::{Field, NodeId, Record};
use crate::games::go::{ByColour, Colour, Goal, Komi, Rules, Size, TimeControl};

/// The board, the rules and the clocks of a game to come.
#[derive(Clone, Debug, PartialEq)]
pub struct NewGame {
    pub goal: Goal,
    pub size: Size,
    /// A name may be empty.
    pub names: ByColour<String>,
    /// 1 means that Black plays first, with no stone placed. It is cut down to [`NewGame::max_handicap`].
    pub handicap: u16,
    pub placement: Placement,
    /// Capture Go ignores it.
    pub komi: Komi,
    pub rules: Rules,
    pub time: TimeControl,
}

/// Where handicap stones go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    #[default]
    Fixed,
    /// Black places them.
    Free,
}

impl Default for NewGame {
    fn default() -> NewGame {
        NewGame {
            goal: Goal::default(),
            size: Size::FULL,
            names: ByColour::default(),
            handicap: 0,
            placement: Placement::default(),
            komi: Rules::default().usual_komi(0),
            rules: Rules::default(),
            time: TimeControl::None,
        }
    }
}

impl NewGame {
    /// For this goal, these rules and this handicap.
    pub fn usual_komi(&self) -> Komi {
        if self.goal == Goal::Territory { self.rules.usual_komi(self.handicap) } else { Komi::ZERO }
    }

    /// The same on another board, with a handicap that fits it.
    pub fn on_board(&self, size: Size) -> NewGame {
        let resized = NewGame { size, ..self.clone() };
        NewGame { handicap: self.handicap.min(resized.max_handicap()), ..resized }
    }

    /// For this size and this placement.
    pub fn max_handicap(&self) -> u16 {
        const MOST_FREE_STONES: u16 = 25;
        match self.placement {
            Placement::Fixed => self.size.max_fixed_handicap().max(1),
            Placement::Free => (self.size.area() as u16 / 2).min(MOST_FREE_STONES),
        }
    }

    fn record(&self) -> Record {
        let komi = if self.goal == Goal::Territory { self.komi } else { Komi::ZERO };
        let mut record = blank_record(self.size, &self.names, self.rules, komi);
        record.set_goal(self.goal);
        let root = record.tree_mut().properties_mut(NodeId::ROOT);
        root.set_text("TM", &self.time.sgf_time().unwrap_or_default());
        root.set_text("OT", &self.time.sgf_overtime().unwrap_or_default());
        let handicap = self.handicap.min(self.max_handicap());
        if handicap > 0 {
            root.set_text("HA", &handicap.to_string());
        }
        if self.placement == Placement::Fixed {
            root.set_points("AB", self.size.fixed_handicap(handicap).unwrap_or_default());
        }
        record
    }
}

/// A record that says who plays and by what rules, and has no stones yet.
pub(super) fn blank_record(size: Size, names: &ByColour<String>, rules: Rules, komi: Komi) -> Record {
    let mut record = Record::new(size);
    let root = record.tree_mut().properties_mut(NodeId::ROOT);
    for colour in Colour::BOTH {
        root.set_text(Field::name_of(colour).property(), &names[colour]);
    }
    root.set_text(Field::Rules.property(), rules.sgf_name());
    root.set_text(Field::Komi.property(), &komi.to_string());
    record
}

impl Session {
    /// Starts a game on these terms, with any fixed handicap on the board.
    pub fn new(terms: &NewGame) -> Session {
        Session {
            clocks: Clocks::new(terms.time),
            free_handicap: terms.placement == Placement::Free && terms.handicap >= 2,
            added_here: None,
            ..Session::open(terms.record())
        }
    }

    /// Adds what Parlour knows of a game that is played here. It is no edit, and leaves nothing to save.
    pub(in crate::games::go) fn set_own_detail(&mut self, field: Field, text: &str) {
        self.tree_mut().properties_mut(NodeId::ROOT).set_text(field.property(), text);
    }
}
