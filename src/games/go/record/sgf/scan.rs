//! SGF's tokens, and finding where a game starts among other text.

use std::borrow::Cow;

use crate::games::go::record::value::{closing_bracket, length_before_move};

/// One bracketed value.
pub struct Value<'a> {
    /// As the file has it, so that it may lack some escapes.
    pub source: &'a str,
    pub ending: Ending,
}

/// How the end of a value was found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Closed,
    /// Closed, after a `]` that its author forgot to escape.
    AfterUnescapedBracket,
    /// Not closed, but followed by a move.
    BeforeMove,
    CutShort,
}

impl<'a> Value<'a> {
    /// The value with every escape that it needs.
    pub fn escaped(&self) -> Cow<'a, str> {
        if self.ending == Ending::Closed {
            return self.source.into();
        }
        let (mut raw, mut rest) = (String::new(), self.source);
        while let Some(end) = closing_bracket(rest) {
            raw.extend([&rest[..end], r"\]"]);
            rest = &rest[end + 1..];
        }
        // A backslash at the very end would escape the bracket that saving adds.
        let last = rest.trim_end_matches('\\');
        let is_text = self.ending != Ending::CutShort;
        let backslashes = (rest.len() - last.len() + usize::from(is_text)) / 2;
        raw.push_str(last);
        (raw + &r"\\".repeat(backslashes)).into()
    }
}

/// Whether brackets that seem wrong are repaired.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// A value ends at its first unescaped `]`, as the standard says.
    Exact,
    Forgiving,
}

/// How a game starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Bracket,
    /// Its `(` has been lost.
    Bare,
}

/// A position in SGF text, from which tokens are taken. A clone looks ahead.
#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    mode: Mode,
    /// How far the search for a value's end has looked. Never searching there again keeps reading linear.
    searched: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, mode: Mode) -> Scanner<'a> {
        Scanner { text, rest: text, mode, searched: 0 }
    }

    /// In bytes, from the start of the text.
    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// Skips spacing, and shows the character after it.
    pub fn peek(&mut self) -> Option<char> {
        let invisible = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}');
        self.rest = self.rest.trim_start_matches(invisible);
        self.rest.chars().next()
    }

    pub fn skip_character(&mut self) {
        let mut characters = self.rest.chars();
        characters.next();
        self.rest = characters.as_str();
    }

    /// Takes the next character after any spacing, if it is `expected`, and says whether it was.
    pub fn eat(&mut self, expected: char) -> bool {
        let found = self.peek() == Some(expected);
        if found {
            self.skip_character();
        }
        found
    }

    /// Takes a word that could name a property.
    pub fn word(&mut self) -> Option<&'a str> {
        self.peek().filter(char::is_ascii_alphabetic)?;
        let length =
            self.rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
        let word;
        (word, self.rest) = self.rest.split_at(length);
        Some(word)
    }

    /// Takes the rest of a node if that is only a move and its clock, as nearly all are.
    pub fn plain_move(&mut self) -> Option<&'a str> {
        let (clock, mut rest) = match self.rest.as_bytes() {
            [b'B', b'[', b'a'..=b'z', b'a'..=b'z', b']', rest @ ..] => ([b"BL[", b"OB["], rest),
            [b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', rest @ ..] => ([b"WL[", b"OW["], rest),
            _ => return None,
        };
        for name in clock {
            if let Some(value) = rest.strip_prefix(name) {
                let digits = value.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
                rest = value[digits..].strip_prefix(b"]")?;
            }
        }
        // Anything else might be more of this node, or show that a bracket was meant as text.
        matches!(rest.trim_ascii_start(), [b';', b'B' | b'W', b'[', ..]).then_some(())?;
        let node;
        (node, self.rest) = self.rest.split_at(self.rest.len() - rest.len());
        Some(node)
    }

    /// Takes a value of the property `name`, if one is next.
    pub fn value(&mut self, name: &str) -> Option<Value<'a>> {
        self.eat('[').then_some(())?;
        let (inside, is_forgiving) = (self.rest, self.mode == Mode::Forgiving);
        let is_text = !matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "PL" | "GM" | "SZ" | "KM" | "HA");
        let first = closing_bracket(inside);
        let end = if is_forgiving && is_text && self.offset() >= self.searched {
            self.end_of_text()
        } else {
            first
        };
        let Some(end) = end else {
            self.rest = "";
            return Some(Value { source: inside, ending: Ending::CutShort });
        };
        if is_forgiving && let Some(length) = length_before_move(&inside[..end]) {
            self.rest = &inside[length..];
            let source = inside[..length].strip_suffix(']').unwrap_or(&inside[..length]);
            return Some(Value { source, ending: Ending::BeforeMove });
        }
        self.rest = &inside[end + 1..];
        let ending = if Some(end) == first { Ending::Closed } else { Ending::AfterUnescapedBracket };
        Some(Value { source: &inside[..end], ending })
    }

    /// Which `]` closes the text that is next, though people type `C[Ann [3k]: hello]` and `C[hi :] (bye)]`.
    ///
    /// It is the first that answers no `[` of the text's own, or that has SGF after it. A later one, before
    /// the next property, wins if it does both. In well-formed SGF, that is always the first.
    fn end_of_text(&mut self) -> Option<usize> {
        let (mut ahead, mut open, mut end) = (self.clone(), 0, None);
        while let Some(length) = closing_bracket(ahead.rest) {
            open += ahead.rest[..length].matches('[').count();
            ahead.rest = &ahead.rest[length + 1..];
            let (is_unmatched, is_before_sgf) = (open == 0, ahead.clone().is_at_token());
            if (is_unmatched && is_before_sgf) || (end.is_none() && (is_unmatched || is_before_sgf)) {
                end = Some(ahead.offset() - self.offset() - 1);
            }
            open = open.saturating_sub(1);
            if ahead.clone().is_past_text() {
                break;
            }
        }
        self.searched = ahead.offset();
        end
    }

    fn is_at_token(&mut self) -> bool {
        matches!(self.peek(), Some('[' | ';' | '(' | ')')) || self.is_at_property()
    }

    /// Whether what is next can only be another value or property, where prose could hold `(see [1])`.
    fn is_past_text(&mut self) -> bool {
        if self.eat('[') {
            return true;
        }
        while self.eat(';') || self.eat('(') || self.eat(')') {}
        self.word().is_some_and(|word| {
            self.rest.starts_with('[') || (!word.contains(char::is_lowercase) && self.eat('['))
        })
    }

    /// After the `)` that should end a game: skips any more, and says whether its moves go on all the same.
    pub fn is_at_further_node(&mut self) -> bool {
        while self.eat(')') {}
        let mut ahead = self.clone();
        ahead.eat(';') && matches!(ahead.word(), Some("B" | "W" | "C")) && ahead.eat('[')
    }

    /// Moves to where the next game starts, past its `(`. Brackets in a covering letter open none.
    pub fn find_game(&mut self) -> Option<Opening> {
        let (mut adjacent, mut ahead) = (self.peek() == Some('('), self.clone());
        let lacks_bracket = if ahead.eat(';') { ahead.is_at_property() } else { ahead.is_at_header() };
        if lacks_bracket {
            return Some(Opening::Bare);
        }
        while let Some(at) = self.rest.find(['(', ';']) {
            self.rest = &self.rest[at..];
            let mut ahead = self.clone();
            if ahead.eat(';') {
                if ahead.is_at_header() {
                    return Some(Opening::Bare);
                }
            } else if ahead.eat('(') && ahead.is_at_game(adjacent) {
                self.skip_character();
                return Some(Opening::Bracket);
            }
            // Never looking at the same text twice keeps the search linear.
            self.rest = ahead.rest;
            adjacent = false;
        }
        None
    }

    /// Whether a property is next that only a game's first node has.
    fn is_at_header(&mut self) -> bool {
        matches!(self.word(), Some("GM" | "FF" | "SZ")) && self.peek() == Some('[')
    }

    fn is_at_game(&mut self, may_be_empty: bool) -> bool {
        if self.eat(';') {
            while self.eat(';') || self.eat('(') {}
            return self.is_at_property() || (may_be_empty && self.peek() == Some(')'));
        }
        // Without its first `;`, a game shows itself by a whole property and then more SGF.
        if !self.is_at_property() {
            return false;
        }
        while !(self.rest.is_empty() || self.rest.starts_with(']') || self.rest.starts_with("(;")) {
            self.skip_character();
        }
        self.eat(']') && (self.eat(';') || self.eat('[') || self.is_at_property())
    }

    fn is_at_property(&mut self) -> bool {
        self.word().is_some() && self.peek() == Some('[')
    }
}
