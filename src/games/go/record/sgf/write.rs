//! Writing FF[4], without recursion.

use crate::games::go::record::{NodeId, Tree};

/// Some mail programs fold longer lines wherever they like.
const LINE_LENGTH: usize = 72;

/// Appends one game, declared as UTF-8.
pub fn write(tree: &Tree, sgf: &mut String) {
    let mut line_start = sgf.len();
    sgf.push_str("(;FF[4]CA[UTF-8]");
    let mut next = Some(NodeId::ROOT);
    while let Some(node) = next {
        let is_root = node == NodeId::ROOT;
        if tree.has_siblings(node) || sgf.len() - line_start > LINE_LENGTH {
            sgf.push('\n');
            line_start = sgf.len();
        }
        if !is_root {
            sgf.push_str(if tree.has_siblings(node) { "(;" } else { ";" });
        }
        let properties = tree.properties(node).iter();
        sgf.extend(
            properties.filter(|&(name, _)| !(is_root && matches!(name, "FF" | "CA"))).map(|(_, all)| all),
        );
        next = tree.first_child(node).or_else(|| {
            tree.ancestors(node).filter(|&above| tree.has_siblings(above)).find_map(|variation| {
                sgf.push(')');
                tree.next_sibling(variation)
            })
        });
    }
    sgf.push_str(")\n");
}
