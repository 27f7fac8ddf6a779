//! Reading SGF, forgivingly and without recursion.

use super::builder::{NodeBuilder, short_name};
use super::scan::{Ending, Scanner};
use crate::games::go::record::place::PlaceFinder;
use crate::games::go::record::{NodeId, Place, Tree, Warning, Warnings};

/// Every game in `text`.
pub fn read(text: &str) -> Vec<(Tree, Warnings)> {
    let (mut scanner, mut places) = (Scanner::new(text), PlaceFinder::new(text));
    let mut games = Vec::new();
    while scanner.find_game() {
        let reader = Reader {
            scanner: &mut scanner,
            places: &mut places,
            warnings: Warnings::default(),
            tree: None,
            last: NodeId::ROOT,
            node: None,
            forks: Vec::new(),
        };
        games.extend(reader.game());
    }
    games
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
                    if !self.punctuate(next) {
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
    fn punctuate(&mut self, mark: char) -> bool {
        self.close_node();
        match mark {
            ';' => self.node = Some(NodeBuilder::default()),
            '(' => self.forks.push(self.last),
            _ => match self.forks.pop() {
                Some(fork) => self.last = fork,
                None => return false,
            },
        }
        true
    }

    /// Reads a property, or else skips something and returns false.
    fn property(&mut self) -> bool {
        let start = self.scanner.offset();
        let Some(name) = self.scanner.word().map(short_name) else {
            self.scanner.skip_character();
            return false;
        };
        let mut values = Vec::new();
        while let Some(value) = self.scanner.value() {
            if value.ending == Ending::Mended {
                self.warn(Warning::UnescapedBracket, start);
            }
            // Half a comment is worth keeping. Half a point or a number would mislead.
            if value.ending != Ending::CutShort || name == "C" {
                values.push(value.raw);
            }
        }
        if values.is_empty() {
            return self.scanner.peek().is_none();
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
        for (tree, warnings) in read(text) {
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
    fn a_repeated_property_is_merged() {
        assert_eq!(reread("(;AB[aa]KM[1]AB[bb]KM[1])").0, "(;AB[aa][bb]KM[1])");
        assert_eq!(read("(;C[one]C[two])")[0].0.properties(NodeId::ROOT).text("C").unwrap(), "one\ntwo");
    }

    #[test]
    fn a_second_move_starts_a_node() {
        assert_eq!(reread("(;B[aa]B[aa]W[bb]W[cc](B[dd]))").0, "(;B[aa];W[bb];W[cc];B[dd])");
    }

    #[test]
    fn a_forgotten_escape_does_not_end_a_comment() {
        let mended = (r"(;C[Ann [3k\]: hi :)];B[aa])".into(), vec![Warning::UnescapedBracket(column(3))]);
        assert_eq!(reread("(;C[Ann [3k]: hi :)];B[aa])"), mended);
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
