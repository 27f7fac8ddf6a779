//! SGF's tokens, and finding where a game starts among other text.

use std::borrow::Cow;

use crate::games::go::record::value::closing_bracket;

/// One bracketed value, with its escapes.
pub struct Value<'a> {
    pub raw: Cow<'a, str>,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Closed,
    /// Closed, after a `]` that its author forgot to escape.
    Mended,
    CutShort,
}

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { text, rest: text }
    }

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

    /// Takes a value, if one is next.
    ///
    /// People type `C[Ann [3k]: hello]`. So a `]` is text if it answers a `[` of the value's own, and
    /// nothing that SGF allows comes after it. No well-formed file meets both conditions.
    pub fn value(&mut self) -> Option<Value<'a>> {
        self.eat('[').then_some(())?;
        let (mut mended, mut open) = (String::new(), 0);
        while let Some(end) = closing_bracket(self.rest) {
            let piece = &self.rest[..end];
            self.rest = &self.rest[end + 1..];
            open += piece.matches('[').count();
            if open > 0 && !self.clone().is_at_token() {
                open -= 1;
                mended.extend([piece, r"\]"]);
            } else if mended.is_empty() {
                return Some(Value { raw: piece.into(), ending: Ending::Closed });
            } else {
                return Some(Value { raw: (mended + piece).into(), ending: Ending::Mended });
            }
        }
        // A backslash at the very end would escape the bracket that saving adds.
        mended.push_str(std::mem::take(&mut self.rest).trim_end_matches('\\'));
        Some(Value { raw: mended.into(), ending: Ending::CutShort })
    }

    fn is_at_token(&mut self) -> bool {
        match self.word() {
            Some(_) => matches!(self.peek(), Some('[') | None),
            None => matches!(self.peek(), Some('[' | ';' | '(' | ')') | None),
        }
    }

    /// Moves just past the `(` that opens the next game. Brackets in a covering letter open none.
    pub fn find_game(&mut self) -> bool {
        let mut adjacent = self.peek() == Some('(');
        while let Some((_, after)) = self.rest.split_once('(') {
            self.rest = after;
            let mut ahead = self.clone();
            if ahead.is_at_game(adjacent) {
                return true;
            }
            // Never looking at the same text twice keeps the search linear.
            self.rest = ahead.rest;
            adjacent = false;
        }
        false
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
