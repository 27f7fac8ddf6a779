//! What the formats with one move a line, GIB and NGF, have in common.

use super::{Field, NodeId, Place, Properties, Tree, Warning, Warnings, unread, value};
use crate::games::go::{Colour, Move, Point, Size};

/// Each line without its spacing, after the place where it starts. Line ends must be unified first.
pub fn numbered(text: &str) -> impl Iterator<Item = (Place, &str)> {
    text.lines().zip(1..).map(|(text, line)| (Place { line, column: 1 }, text.trim()))
}

/// A game with no variations, while it is being read.
pub struct GameBuilder {
    tree: Tree,
    last: NodeId,
    pub warnings: Warnings,
}

impl GameBuilder {
    pub fn new(size: &str) -> GameBuilder {
        let mut game = GameBuilder {
            tree: Tree::new(Properties::default()),
            last: NodeId::ROOT,
            warnings: Warnings::default(),
        };
        game.root().set_text("GM", "1");
        game.root().set_text("SZ", size);
        game
    }

    /// Sets a detail of the game. Blank text sets none.
    pub fn set(&mut self, field: Field, text: &str) {
        self.root().set_text(field.property(), text.trim());
    }

    /// Both formats put the stones where GTP does.
    pub fn set_handicap(&mut self, size: Size, stones: u16) {
        if stones > 0 {
            self.root().set_text("HA", &stones.to_string());
            self.root().set_points("AB", size.fixed_handicap(stones).unwrap_or_default());
        }
    }

    pub fn play(&mut self, colour: Colour, mv: Move) {
        self.last = self.tree.add(self.last, Properties::of_move(colour, mv));
    }

    /// The side after the last to move, or the side that starts.
    pub fn to_play(&self) -> Colour {
        let last = self.tree.properties(self.last);
        last.mover().map_or(if last.sets_stones() { Colour::White } else { Colour::Black }, |colour| !colour)
    }

    /// Sets the comment of the last move.
    pub fn comment(&mut self, text: &str) {
        self.tree.properties_mut(self.last).set_text("C", text);
    }

    /// Warns of a line that had to be understood, and was not.
    pub fn reject(&mut self, place: Place, line: &str) {
        match unread::moves(line).count() {
            0 => self.warnings.push(Warning::StrayText(place)),
            moves => self.warnings.add_unread_moves(place, moves),
        }
    }

    /// Warns of text that is no part of the game only if it seems to hold moves.
    pub fn ignore(&mut self, place: Place, text: &str) {
        self.warnings.add_unread_moves(place, unread::moves(text).count());
    }

    pub fn finish(self) -> (Tree, Warnings) {
        (self.tree, self.warnings)
    }

    fn root(&mut self) -> &mut Properties {
        self.tree.properties_mut(NodeId::ROOT)
    }
}

/// A line that was read, less its first letter: any moves that it still holds had lost their line breaks.
pub fn after_start(line: &str) -> &str {
    line.get(1..).unwrap_or(line)
}

/// A move at coordinates that SGF can write. It may still be off this game's board.
pub fn place(x: u8, y: u8) -> Option<Move> {
    (x.max(y) < Size::MAX).then_some(Move::Place(Point { x, y }))
}

/// The ISO date at the start of text such as `2016- 3-26-17-29` or `20170316 [09:37]`.
pub fn date(text: &str) -> Option<String> {
    let mut numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
    let (year, month, day) = match numbers.next()? {
        packed @ 10_000_000.. => (packed / 10_000, packed / 100 % 100, packed % 100),
        year => (year, numbers.next()?, numbers.next()?),
    };
    let is_date = (1000..=9999).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
    is_date.then(|| format!("{year}-{month:02}-{day:02}"))
}

/// A win in SGF's notation.
pub fn win(winner: Colour, margin: impl std::fmt::Display) -> String {
    format!("{}+{margin}", value::letter(winner))
}
