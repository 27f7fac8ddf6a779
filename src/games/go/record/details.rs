//! A game's details: who played, when, and under what terms.

use super::{NodeId, Record, Tree, lines, value};
use crate::games::go::{Colour, Goal, Komi, Outcome, Rules};

/// The private property of the root that marks a game of Capture Go, and its value.
const GOAL: &str = "PLGO";
const FIRST_CAPTURE: &str = "first-capture";

/// A game-info property that the player can read and edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    BlackName,
    BlackRank,
    WhiteName,
    WhiteRank,
    GameName,
    Event,
    Round,
    Date,
    Place,
    Result,
    Komi,
    Rules,
    GameComment,
}

impl Field {
    pub const ALL: [Field; 13] = [
        Field::BlackName,
        Field::BlackRank,
        Field::WhiteName,
        Field::WhiteRank,
        Field::GameName,
        Field::Event,
        Field::Round,
        Field::Date,
        Field::Place,
        Field::Result,
        Field::Komi,
        Field::Rules,
        Field::GameComment,
    ];

    pub fn name_of(colour: Colour) -> Field {
        match colour {
            Colour::Black => Field::BlackName,
            Colour::White => Field::WhiteName,
        }
    }

    pub fn rank_of(colour: Colour) -> Field {
        match colour {
            Colour::Black => Field::BlackRank,
            Colour::White => Field::WhiteRank,
        }
    }

    /// The name in SGF.
    pub fn property(self) -> &'static str {
        match self {
            Field::BlackName => "PB",
            Field::BlackRank => "BR",
            Field::WhiteName => "PW",
            Field::WhiteRank => "WR",
            Field::GameName => "GN",
            Field::Event => "EV",
            Field::Round => "RO",
            Field::Date => "DT",
            Field::Place => "PC",
            Field::Result => "RE",
            Field::Komi => "KM",
            Field::Rules => "RU",
            Field::GameComment => "GC",
        }
    }
}

impl Record {
    /// A detail as the record words it.
    pub fn detail(&self, field: Field) -> Option<String> {
        let text = self.detail_text(field.property())?;
        // A komi's plus sign only tells the SGF reader how to take it, so it is not shown.
        Some(if field == Field::Komi { text.trim_start_matches('+').to_owned() } else { text })
    }

    /// The day that it began as `2016-03-26`, or else the year, however the record words it.
    pub fn date(&self) -> Option<String> {
        let text = self.detail(Field::Date)?;
        let year = || text.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() == 4);
        lines::date(&text).or_else(|| year().map(str::to_owned))
    }

    /// Zero if the record gives none.
    pub fn komi(&self) -> Komi {
        self.detail(Field::Komi).and_then(|text| text.parse().ok()).unwrap_or_default()
    }

    /// Japanese if the record names none that is known.
    pub fn rules(&self) -> Rules {
        self.named_rules().unwrap_or_default()
    }

    /// Territory, unless the record is marked as Capture Go.
    pub fn goal(&self) -> Goal {
        let is_marked = self.tree.properties(NodeId::ROOT).values(GOAL).any(|goal| goal == FIRST_CAPTURE);
        if is_marked { Goal::FirstCapture } else { Goal::Territory }
    }

    pub(in crate::games::go) fn set_goal(&mut self, goal: Goal) {
        let text = if goal == Goal::FirstCapture { FIRST_CAPTURE } else { "" };
        self.tree.properties_mut(NodeId::ROOT).set_text(GOAL, text);
    }

    pub(super) fn named_rules(&self) -> Option<Rules> {
        Rules::from_sgf(&self.detail(Field::Rules)?)
    }

    /// Whether `AP` names this program.
    pub(super) fn is_from(&self, program: &str) -> bool {
        let mut programs = self.tree.properties(NodeId::ROOT).values("AP");
        programs.any(|value| value.split(':').next().is_some_and(|name| name.trim() == program))
    }

    /// Whether the game was started in Parlour. Saving another program's record leaves its `AP` alone.
    pub(in crate::games::go) fn is_from_parlour(&self) -> bool {
        self.is_from("Parlour")
    }

    /// Zero if the record gives none.
    pub fn handicap(&self) -> u16 {
        self.detail_text("HA").and_then(|text| self.read_handicap(&text)).unwrap_or(0)
    }

    /// The result, if it is in SGF's notation.
    pub fn outcome(&self) -> Option<Outcome> {
        self.detail(Field::Result)?.parse().ok()
    }

    /// Whether the record gives a result, in any words.
    pub fn has_result(&self) -> bool {
        self.detail(Field::Result).is_some_and(|text| !matches!(text.trim(), "" | "?"))
    }

    /// The node that holds a detail, or is to hold it.
    pub(in crate::games::go) fn node_holding(&self, property: &str) -> NodeId {
        let later = self.later_details.iter().find(|&&(name, _)| name == property).map(|&(_, node)| node);
        later.filter(|&node| self.tree.is_attached(node)).unwrap_or(NodeId::ROOT)
    }

    pub(super) fn detail_text(&self, property: &str) -> Option<String> {
        self.tree.properties(self.node_holding(property)).text(property)
    }

    pub(super) fn read_handicap(&self, text: &str) -> Option<u16> {
        let fits = |stones: &f64| stones.fract() == 0.0 && (0.0..self.size.area() as f64).contains(stones);
        value::number(text).filter(fits).map(|stones| stones as u16)
    }
}

/// The details that the root lacks, each with the first node of the main line that has it.
pub(super) fn find_later(tree: &Tree) -> Vec<(&'static str, NodeId)> {
    let mut missing: Vec<_> = Field::ALL.map(Field::property).into_iter().chain(["HA"]).collect();
    let mut later = Vec::new();
    for node in tree.main_line().filter(|&node| tree.properties(node).only_move().is_none()) {
        for (name, _) in tree.properties(node).iter() {
            let found = missing.extract_if(.., |wanted| *wanted == name);
            later.extend(found.map(|name| (name, node)).filter(|_| node != NodeId::ROOT));
        }
    }
    later
}
