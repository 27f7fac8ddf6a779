//! Reading SGF, forgivingly and without recursion.

use std::ops::Range;

use super::builder::{NodeBuilder, short_name};
use super::scan::{Ending, Mode, Opening, Scanner};
use crate::games::go::record::place::PlaceFinder;
use crate::games::go::record::{NodeId, Place, Properties, Tree, Warning, Warnings, unread, value};

/// Every game in `text`, and whether there was other text around them.
pub fn read(text: &str, mode: Mode) -> (Vec<(Tree, Warnings)>, bool) {
    let mut games = Games::new(text, mode);
    (games.by_ref().map(|(_, tree, warnings)| (tree, warnings)).collect(), games.has_other_text)
}

/// The games of a text one at a time, each with the bytes that it spans.
pub struct Games<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    places: PlaceFinder<'a>,
    /// Where the next game starts, and what is wrong with it so far.
    next: Option<(usize, Warnings)>,
    has_other_text: bool,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str, mode: Mode) -> Games<'a> {
        let (scanner, places) = (Scanner::new(text, mode), PlaceFinder::new(text));
        let mut games = Games { text, scanner, places, next: None, has_other_text: false };
        games.find_next(None);
        games
    }

    /// Moves that are skipped on the way count against the game before, if there is one.
    fn find_next(&mut self, before: Option<&mut Warnings>) {
        let (start, mut warnings) = (self.scanner.offset(), Warnings::default());
        let (opening, offset) = (self.scanner.find_game(), self.scanner.offset());
        let skipped = &self.text[start..opening.map_or(self.text.len(), |_| offset)];
        self.has_other_text |= skipped.contains(char::is_alphanumeric);
        let nearest = before.unwrap_or(&mut warnings);
        unread::moves(skipped).for_each(|at| nearest.add_unread_moves(self.places.at(start + at), 1));
        if opening == Some(Opening::Bare) {
            warnings.push(Warning::MissingOpening(self.places.at(offset)));
        }
        self.next = opening.map(|opening| (offset - usize::from(opening == Opening::Bracket), warnings));
    }
}

impl Iterator for Games<'_> {
    type Item = (Range<usize>, Tree, Warnings);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (start, warnings) = self.next.take()?;
            let reader = Reader {
                scanner: &mut self.scanner,
                places: &mut self.places,
                warnings,
                tree: None,
                last: NodeId::ROOT,
                node: None,
                forks: Vec::new(),
            };
            let (mut game, end) = (reader.game(), self.scanner.offset());
            self.find_next(game.as_mut().map(|(_, warnings)| warnings));
            if let Some((tree, warnings)) = game {
                return Some((start..end, tree, warnings));
            }
        }
    }
}

struct Reader<'r, 'a> {
    scanner: &'r mut Scanner<'a>,
    places: &'r mut PlaceFinder<'a>,
    warnings: Warnings,
    tree: Option<Tree>,
    /// The parent of the node being read.
    last: NodeId,
    node: Option<NodeBuilder<'a>>,
    /// The node that each open variation hangs from.
    forks: Vec<NodeId>,
}

impl Reader<'_, '_> {
    fn game(mut self) -> Option<(Tree, Warnings)> {
        // A run of stray characters earns one warning.
        let mut in_stray_text = false;
        loop {
            let Some(next) = self.scanner.peek() else {
                self.warn(Warning::CutShort, self.scanner.offset());
                self.node.take_if(|node| node.is_empty() && self.tree.is_some());
                self.close_node();
                break;
            };
            let start = self.scanner.offset();
            let understood = match next {
                ';' | '(' | ')' => {
                    self.scanner.skip_character();
                    if !self.punctuate(next, start) {
                        break;
                    }
                    true
                }
                _ => self.property(),
            };
            if !understood && !in_stray_text {
                self.warn(Warning::StrayText, start);
            }
            in_stray_text = !understood;
        }
        Some((self.tree?, self.warnings))
    }

    /// Returns whether the game goes on.
    fn punctuate(&mut self, mark: char, offset: usize) -> bool {
        self.close_node();
        match mark {
            ';' if let Some(tree) = &mut self.tree
                && let Some(node) = self.scanner.plain_move() =>
            {
                self.last = tree.add(self.last, Properties::well_formed(node))
            }
            ';' => self.node = Some(NodeBuilder::default()),
            '(' => self.forks.push(self.last),
            _ => match self.forks.pop() {
                Some(fork) => self.last = fork,
                None if self.scanner.is_at_further_node() => self.warn(Warning::StrayText, offset),
                None => return false,
            },
        }
        true
    }

    /// Reads a property, or else skips something and returns false.
    fn property(&mut self) -> bool {
        let start = self.scanner.offset();
        let Some(word) = self.scanner.word() else {
            self.scanner.skip_character();
            return false;
        };
        let (name, mut values) = (short_name(word), Vec::new());
        while let Some(value) = self.scanner.value(&name) {
            match value.ending {
                Ending::AfterUnescapedBracket => self.warn(Warning::UnescapedBracket, start),
                Ending::BeforeMove => self.warn(Warning::MissingBracket, start),
                Ending::Closed | Ending::CutShort => {}
            }
            if value.ending != Ending::Closed {
                self.count_unread(unread::moves(value.source).count(), start);
            }
            // Half a comment is worth keeping. Half a point or a number would mislead.
            if value.ending != Ending::CutShort || name == "C" {
                values.push(value.escaped());
            }
        }
        let is_move = value::mover(&name).is_some();
        if values.is_empty() {
            let is_at_end = self.scanner.peek().is_none();
            // A move that has lost a bracket, such as `;B(aa)` or `;Baa]`.
            let opens_node = self.node.as_ref().is_some_and(NodeBuilder::is_empty);
            self.count_unread(usize::from(is_move && opens_node && word.len() <= 3 && !is_at_end), start);
            return is_at_end;
        }
        if is_move {
            // A node has one move, so of `B[aa][bb]` only the first is played.
            self.count_unread(values.len() - 1, start);
        }
        if self.node.as_ref().is_some_and(|node| node.has_another_move(&name, &values)) {
            self.close_node();
        }
        self.node.get_or_insert_default().add(name, values);
        true
    }

    fn close_node(&mut self) {
        let Some(node) = self.node.take() else { return };
        match &mut self.tree {
            Some(tree) => self.last = tree.add(self.last, node.build()),
            None => self.tree = Some(Tree::new(node.build())),
        }
    }

    fn count_unread(&mut self, moves: usize, offset: usize) {
        if moves > 0 {
            self.warnings.add_unread_moves(self.places.at(offset), moves);
        }
    }

    fn warn(&mut self, warning: fn(Place) -> Warning, offset: usize) {
        self.warnings.push(warning(self.places.at(offset)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::record::sgf::write;

    /// The games as they are saved, less the header, and their warnings.
    fn reread(text: &str) -> (String, Vec<Warning>) {
        let (mut sgf, mut all) = (String::new(), Vec::new());
        for (tree, warnings) in read(text, Mode::Forgiving).0 {
            write(&tree, &mut sgf);
            all.extend(warnings.iter().cloned());
        }
        (sgf.replace("FF[4]CA[UTF-8]", "").replace('\n', ""), all)
    }

    fn column(column: usize) -> Place {
        Place { line: 1, column }
    }

    #[test]
    fn variations_and_unknown_properties_are_kept_as_written() {
        let sgf = r"(;XX[a\:b][\]];B[aa](;W[bb];B[cc])(;W[cc](;B[])(;B[dd])))(;)";
        assert_eq!(reread(sgf), (sgf.into(), vec![]));
    }

    #[test]
    fn brackets_in_a_covering_letter_open_no_game() {
        let letter = "Hi (;) see (note[1]) and (list[ for(;;) (;B[aa]) bye (;-) (;)";
        assert_eq!(reread(letter), ("(;B[aa])".into(), vec![]));
    }

    #[test]
    fn a_game_that_has_lost_its_first_bracket_is_read_whole() {
        let game = "SZ[9];B[aa](;W[bb])(;W[cc]))";
        for (before, kept, at) in
            [(";", "", 1), ("", "", 1), ("Hi; see: ;", "", 10), ("(;B[dd]);", "(;B[dd])", 9)]
        {
            let expected = (format!("{kept}(;{game}"), vec![Warning::MissingOpening(column(at))]);
            assert_eq!(reread(&format!("{before}{game}")), expected);
        }
    }

    #[test]
    fn a_repeated_property_is_merged() {
        assert_eq!(reread("(;AB[aa]KM[1]AB[bb]KM[1])").0, "(;AB[aa][bb]KM[1])");
        assert_eq!(
            read("(;C[one]C[two])", Mode::Forgiving).0[0].0.properties(NodeId::ROOT).text("C").unwrap(),
            "one\ntwo"
        );
    }

    #[test]
    fn a_second_move_starts_a_node() {
        assert_eq!(reread("(;B[aa]B[aa]W[bb]W[cc](B[dd]))").0, "(;B[aa];W[bb];W[cc];B[dd])");
    }

    #[test]
    fn a_forgotten_escape_does_not_end_a_comment() {
        let repaired = (r"(;C[Ann [3k\]: hi :)];B[aa])".into(), vec![Warning::UnescapedBracket(column(3))]);
        assert_eq!(reread("(;C[Ann [3k]: hi :)];B[aa])"), repaired);
    }

    #[test]
    fn an_unescaped_bracket_loses_neither_text_nor_moves_whatever_follows_it() {
        let texts = [
            "hi :] have fun :)",
            "a] (b) c",
            "a](b",
            "a];b",
            "a]) b",
            "a])",
            "a]",
            "a]]);(",
            "a] (see [1]) b",
            "Ann [3k]; Bob [2k]) hi",
            "Ann [3k] Bob [2k]: hi",
            "[3k] (joined)",
            "a]\n;\nb",
        ];
        for name in ["C", "GC", "PB", "EV", "N", "XX"] {
            for text in texts {
                for rest in [";W[cc];B[gg])", "(;W[cc])(;W[dd]))", "TR[aa];W[cc])", ")(;B[aa])", ")"] {
                    let expected = format!("(;B[ee]{name}[{}]{rest}", value::escape(text)).replace('\n', "");
                    let read = reread(&format!("(;B[ee]{name}[{text}]{rest}"));
                    assert_eq!(read, (expected, vec![Warning::UnescapedBracket(column(8))]));
                }
            }
        }
    }

    #[test]
    fn a_value_without_its_bracket_does_not_swallow_the_next_move() {
        for (text, expected) in [
            (r"(;C[hm :-\];W[cc];B[gg])", r"(;C[hm :-\\];W[cc];B[gg])"),
            (r"(;C[hm :-\]W[cc];B[gg])", r"(;C[hm :-\\]W[cc];B[gg])"),
            (r"(;C[a\](;W[cc])(;W[]))", r"(;C[a\\](;W[cc])(;W[]))"),
            ("(;C[good;W[cc];B[gg])", "(;C[good];W[cc];B[gg])"),
            ("(;B[aa;W[cc])", "(;B[aa];W[cc])"),
        ] {
            assert_eq!(reread(text), (expected.into(), vec![Warning::MissingBracket(column(3))]));
        }
    }

    #[test]
    fn moves_go_on_after_a_parenthesis_too_many() {
        let expected = ("(;B[aa];W[bb];B[cc])".into(), vec![Warning::StrayText(column(8))]);
        assert_eq!(reread("(;B[aa]));W[bb];B[cc])"), expected);
    }

    #[test]
    fn a_letter_after_the_last_comment_is_no_part_of_it() {
        for letter in ["\nsee note [1].", "\nAnn :]", "[/code]", " see [1], [2] (;B[aa])"] {
            let (sgf, warnings) = reread(&format!("(;C[bye]){letter}"));
            assert!(sgf.starts_with("(;C[bye])") && warnings.is_empty(), "{letter}: {sgf} {warnings:?}");
        }
    }

    #[test]
    fn text_that_looks_like_moves_is_counted() {
        for (text, at, count) in [
            ("(;B[aa]) and then W[bb];B[];W[cc])", 19, 3),
            ("so ;B[aa];W[bb](;B[cc])", 5, 2),
            ("(;B[aa][bb][cc])", 3, 2),
            ("(;B[aa];W{bb};Bcc];W[dd])", 9, 2),
            ("(;C[Ann [3k]: hi;W[bb] so;B[cc] then];W[dd])", 3, 2),
        ] {
            assert_eq!(reread(text).1[0], Warning::UnreadMoves { first: column(at), count }, "{text}");
        }
        assert_eq!(reread(r"(;C[try ;B[aa\];W[bb\] here];B[cc])").1, []);
    }

    #[test]
    fn stray_text_is_skipped_and_placed() {
        assert_eq!(
            reread("(;B[aa] so, é ;W[bb])"),
            ("(;B[aa];W[bb])".into(), vec![Warning::StrayText(column(9))])
        );
    }

    #[test]
    fn a_cut_keeps_half_a_comment_but_not_half_a_move() {
        assert_eq!(reread("(;B[aa];W[b"), ("(;B[aa])".into(), vec![Warning::CutShort(column(12))]));
        assert_eq!(reread(r"(;B[aa]C[half\").0, "(;B[aa]C[half])");
    }
}
