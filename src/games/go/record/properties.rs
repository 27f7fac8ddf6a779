//! The properties of one node.

use std::iter::from_fn;

use super::value;
use crate::games::go::{Colour, Move, Point, Size};

/// Properties held as well-formed SGF, such as `B[pd]C[Good]`, each name once.
///
/// Values keep their escapes, because only a property's own type says what they mean: so an unknown
/// property is saved exactly as it was read. A node also costs just one allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(Box<str>);

impl Properties {
    /// Builds a node from distinct names and their escaped values.
    pub(super) fn from_raw<'a, V: AsRef<str>>(
        properties: impl IntoIterator<Item = (&'a str, impl IntoIterator<Item = V>)>,
    ) -> Properties {
        let mut sgf = String::new();
        for (name, values) in properties {
            for (index, value) in values.into_iter().enumerate() {
                let raw = value.as_ref();
                sgf.extend([if index == 0 { name } else { "" }, "["]);
                match value::length_before_move(raw).and_then(|_| raw.rsplit_once('[')) {
                    // Without this escape, the end of the text would be read back as a move.
                    Some((text, point)) => sgf.extend([text, r"\[", point, "]"]),
                    None => sgf.extend([raw, "]"]),
                }
            }
        }
        Properties(sgf.into())
    }

    /// From text that needs no checking or mending.
    pub(super) fn well_formed(sgf: &str) -> Properties {
        Properties(sgf.into())
    }

    /// A node that holds only a move.
    pub fn of_move(colour: Colour, mv: Move) -> Properties {
        Properties::from_raw([(value::letter(colour), [value::write_move(mv)])])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each property's name, and its whole text: `("AB", "AB[aa][bb]")`.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut rest = &*self.0;
        from_fn(move || {
            let name = &rest[..rest.bytes().position(|byte| byte == b'[')?];
            let mut length = name.len();
            while rest.as_bytes().get(length) == Some(&b'[') {
                length += value::closing_bracket(&rest[length..])? + 1;
            }
            let whole;
            (whole, rest) = rest.split_at(length);
            Some((name, whole))
        })
    }

    /// The values of a property, with their escapes.
    pub fn values<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        raw_values(self.find(name).map_or("", |whole| &whole[name.len()..]))
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// A property's whole text. Looking for the bare name first is much the quickest way to find that it is absent.
    fn find(&self, name: &str) -> Option<&str> {
        self.0.contains(name).then(|| self.iter().find(|&(found, _)| found == name))?.map(|(_, whole)| whole)
    }

    /// The first value that is not blank, as the text that its author wrote.
    pub fn text(&self, name: &str) -> Option<String> {
        self.values(name).map(value::unescape).find(|text| !text.is_empty())
    }

    /// The points of a list that are on the board, each once, in rows from the top.
    pub fn points(&self, name: &str, size: Size) -> Vec<Point> {
        let mut rectangles = self.values(name).filter_map(value::rectangle).peekable();
        if rectangles.peek().is_none() {
            return Vec::new();
        }
        let mut rows = [0u64; Size::MAX as usize];
        for (from, to) in rectangles {
            for y in from.y..=to.y.min(size.height() - 1) {
                rows[usize::from(y)] |= (2 << to.x) - (1 << from.x);
            }
        }
        size.points().filter(|point| rows[usize::from(point.y)] >> point.x & 1 == 1).collect()
    }

    /// The side that moves in this node.
    pub fn mover(&self) -> Option<Colour> {
        self.iter().find_map(|(name, _)| value::mover(name))
    }

    /// The side whose turn `PL` says it is. Old programs write 1 and 2.
    pub fn player(&self) -> Option<Colour> {
        match self.text("PL")?.trim_start().chars().next()? {
            'B' | 'b' | '1' => Some(Colour::Black),
            'W' | 'w' | '2' => Some(Colour::White),
            _ => None,
        }
    }

    /// The node's move, unless it has none or it names no point of the board.
    pub fn played(&self, size: Size) -> Option<(Colour, Move)> {
        let (colour, raw) = self.only_move().or_else(|| {
            let colour = self.mover()?;
            Some((colour, self.values(value::letter(colour)).next()?))
        })?;
        Some((colour, value::read_move(raw, size)?))
    }

    /// The side and the value, if the node is a stone and nothing else. Most are, so this is asked first.
    pub(super) fn only_move(&self) -> Option<(Colour, &str)> {
        match self.0.as_bytes() {
            [b'B', b'[', b'a'..=b'z', b'a'..=b'z', b']'] => Some((Colour::Black, &self.0[2..4])),
            [b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']'] => Some((Colour::White, &self.0[2..4])),
            _ => None,
        }
    }

    /// Whether the node adds or removes stones, other than by a move.
    pub fn sets_stones(&self) -> bool {
        self.only_move().is_none() && self.iter().any(|(name, _)| matches!(name, "AB" | "AW" | "AE"))
    }

    /// Whether the node has a move or sets stones up.
    pub fn changes_stones(&self) -> bool {
        self.mover().is_some() || self.sets_stones()
    }

    /// Whether the node changes the board or the turn, where others only annotate.
    pub fn changes_position(&self) -> bool {
        self.iter().any(|(name, _)| matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "PL"))
    }

    /// Empty text removes the property.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.set_raw(name, (!text.is_empty()).then(|| value::escape(text)));
    }

    /// An empty list removes the property.
    pub fn set_points(&mut self, name: &str, points: impl IntoIterator<Item = Point>) {
        self.set_raw(name, points.into_iter().map(value::write_point));
    }

    /// All the points between two corners, as one value.
    pub fn set_rectangle(&mut self, name: &str, top_left: Point, bottom_right: Point) {
        self.set_raw(name, [[top_left, bottom_right].map(value::write_point).join(":")]);
    }

    pub fn remove(&mut self, name: &str) {
        self.set_text(name, "");
    }

    /// Replaces a property where it stands, or adds it at the end. The values must be escaped.
    pub(in crate::games::go) fn set_raw(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        let Properties(new) = Properties::from_raw([(name, values)]);
        let mut new = Some(&*new);
        let mut sgf = String::with_capacity(self.0.len());
        for (found, whole) in self.iter() {
            sgf.push_str(new.take_if(|_| found == name).unwrap_or(whole));
        }
        sgf.extend(new);
        self.0 = sgf.into();
    }
}

/// The values that `rest` starts with.
fn raw_values(mut rest: &str) -> impl Iterator<Item = &str> {
    from_fn(move || {
        let inside = rest.strip_prefix('[')?;
        let end = value::closing_bracket(inside)?;
        rest = &inside[end + 1..];
        Some(&inside[..end])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_property_is_replaced_where_it_stands() {
        let mut node = Properties::from_raw([("C", [r"a\]b"]), ("XX", [r"\:"])]);
        assert_eq!(node.text("C").unwrap(), "a]b");
        node.set_text("C", r"]B[aa]\");
        node.set_text("N", "name");
        assert_eq!(&*node.0, r"C[\]B[aa\]\\]XX[\:]N[name]");
        assert_eq!(node.mover(), None);
        node.remove("C");
        assert_eq!(&*node.0, r"XX[\:]N[name]");
    }

    #[test]
    fn rectangles_are_cut_to_the_board_and_may_overlap() {
        let node = Properties::from_raw([("AB", ["ZZ:bb", "cc", "?", "Za"])]);
        let points = node.points("AB", Size::new(3, 3).unwrap());
        assert_eq!(points, [(1, 1), (2, 1), (1, 2), (2, 2)].map(|(x, y)| Point { x, y }));
    }
}
