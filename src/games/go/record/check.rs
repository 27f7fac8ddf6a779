//! Going through a record that has just been read, to refuse it or to warn of what makes no sense.

use super::value::{self, excerpt};
use super::{Cursor, Field, MoveLocation, Properties, ReadError, Record, Tree, Warning, Warnings, details};
use crate::games::go::{Komi, Move, Rules, Size};

fn board_size(tree: &Tree) -> Result<Size, ReadError> {
    // Some programs open with an empty node, and say what belongs in the root in the next.
    let header = |name| tree.main_line().take(2).find_map(|node| tree.properties(node).text(name));
    if let Some(game) = header("GM").filter(|game| value::number(game).is_some_and(|number| number != 1.0)) {
        return Err(ReadError::OtherGame(excerpt(&game)));
    }
    match header("SZ").filter(|size| !size.trim().is_empty()) {
        Some(size) => value::read_size(&size).ok_or_else(|| ReadError::BoardSize(excerpt(&size))),
        None => Ok(Size::FULL),
    }
}

/// Ten bytes can cover the board, and replaying remembers every stone so as to take it back.
fn limit_set_up(tree: &Tree, size: Size) -> Result<Size, ReadError> {
    const MAX_STONES: usize = 10_000_000;
    let mut stones = 0;
    for properties in tree.nodes().map(|node| tree.properties(node)).filter(|node| node.sets_stones()) {
        stones += value::SET_UP.iter().map(|(name, _)| properties.points(name, size).len()).sum::<usize>();
        if stones > MAX_STONES {
            return Err(ReadError::TooManyStones);
        }
    }
    Ok(size)
}

impl Record {
    /// Makes sense of a tree that has just been read, or hands it back with the reason.
    pub(super) fn from_tree(mut tree: Tree, warnings: Warnings) -> Result<Record, (Tree, ReadError)> {
        let size = match board_size(&tree).and_then(|size| limit_set_up(&tree, size)) {
            Ok(size) => size,
            Err(cause) => return Err((tree, cause)),
        };
        tree.shrink();
        Ok(Record { later_details: details::find_later(&tree), tree, size, warnings })
    }

    /// Replays every node, and adds a warning for each bad value and illegal move.
    pub(super) fn check(&mut self) {
        let mut warnings = std::mem::take(&mut self.warnings);
        self.check_details(&mut warnings);
        self.check_nodes(&mut warnings);
        self.warnings = warnings;
    }

    fn check_details(&self, warnings: &mut Warnings) {
        let given = |property| self.detail_text(property).filter(|text| !text.trim().is_empty());
        let bad = |property, text: &str| Warning::BadValue {
            at: MoveLocation::START,
            property,
            value: excerpt(text),
        };
        if let Some(text) = given(Field::Komi.property()).filter(|text| text.parse::<Komi>().is_err()) {
            warnings.push(bad(Field::Komi.property(), &text));
        }
        if self.komi().to_f64().abs() > self.size.area().max(Size::FULL.area()) as f64 {
            warnings.push(Warning::HugeKomi(self.komi()));
        }
        if let Some(text) = given("HA").filter(|text| self.read_handicap(text).is_none()) {
            warnings.push(bad("HA", &text));
        }
        if let Some(text) = given(Field::Rules.property()).filter(|text| Rules::from_sgf(text).is_none()) {
            warnings.push(Warning::UnknownRules(excerpt(&text)));
        }
    }

    fn check_nodes(&self, warnings: &mut Warnings) {
        let mut cursor = Cursor::before_root(self);
        let mut in_variation = false;
        for node in self.tree.nodes() {
            // The whole main line comes first.
            in_variation |= self.tree.previous_sibling(node).is_some();
            let legality = cursor.enter(self, node);
            let at = MoveLocation { move_number: cursor.move_number(), in_variation };
            let properties = self.tree.properties(node);
            if properties.sets_stones() {
                self.check_set_up(properties, at, warnings);
            }
            if let Err(cause) = legality {
                warnings.push(Warning::IllegalMove { at, vertex: self.vertex(properties), cause });
            }
        }
    }

    fn check_set_up(&self, properties: &Properties, at: MoveLocation, warnings: &mut Warnings) {
        let is_on_board = |raw| value::rectangle(raw).is_some_and(|(_, corner)| self.size.contains(corner));
        for (property, _) in value::SET_UP {
            for raw in properties.values(property).filter(|&raw| !raw.is_empty() && !is_on_board(raw)) {
                warnings.push(Warning::BadValue { at, property, value: excerpt(raw) });
            }
        }
    }

    /// A node's move as players name it, or else as the file has it.
    fn vertex(&self, properties: &Properties) -> String {
        match properties.played(self.size) {
            Some((_, Move::Place(point))) => self.size.point_name(point),
            _ => properties.values("B").chain(properties.values("W")).take(1).map(excerpt).collect(),
        }
    }
}
