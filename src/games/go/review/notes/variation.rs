//! One of a moment's lines as a variation, whose first node has `PLRL[fingerprint]` of all that it holds.

use crate::games::go::record::{NodeId, Properties, Record, value};
use crate::games::go::review::Moment;
use crate::games::go::review::stored::Fingerprint;
use crate::games::go::{Colour, Game, Move};

pub const ADDED: &str = "PLRL";

/// Adds the line after the other continuations of `start`, which is the position before the moment.
pub fn add(record: &mut Record, moment: &Moment, start: &Game, line: &[Move], heading: &str) {
    let (moves, tree) = (legal_part(start, moment.colour(), line), record.tree());
    let played = |node| tree.properties(node).played(record.size());
    // The player may have kept this very line from an earlier review.
    let is_same = |first| {
        tree.line_from(first).take(moves.len()).map(played).eq(moves.iter().copied().map(Some))
            && tree.properties(first).text("C").is_some_and(|comment| comment.contains(heading))
    };
    let Some((&(colour, play), rest)) = moves.split_first() else { return };
    if rest.is_empty() && played(moment.after) == Some((colour, play))
        || tree.children(moment.before).any(is_same)
    {
        return;
    }
    let mut properties = Properties::of_move(colour, play);
    properties.set_text("C", heading);
    let tree = record.tree_mut();
    let first = tree.add(moment.before, properties);
    rest.iter().fold(first, |last, &(colour, play)| tree.add(last, Properties::of_move(colour, play)));
    let fingerprint = fingerprint(record, first).unwrap_or_default();
    record.tree_mut().properties_mut(first).set_text(ADDED, &fingerprint);
}

/// Takes out the variation that starts at `first`, unless it has been changed or put in the first place.
pub fn remove(record: &mut Record, first: NodeId) {
    let added = record.tree().properties(first).text(ADDED);
    let is_aside = record.tree().previous_sibling(first).is_some();
    if added.is_some() && is_aside && added == fingerprint(record, first) {
        record.tree_mut().detach(first);
    }
    record.tree_mut().properties_mut(first).remove(ADDED);
}

/// A move that the rules forbid would have programs warn of the record, so the line stops short of it.
fn legal_part(start: &Game, first: Colour, line: &[Move]) -> Vec<(Colour, Move)> {
    let mut game = start.clone();
    let moves = [first, !first].into_iter().cycle().zip(line.iter().copied());
    moves.take_while(|&(colour, play)| game.play_as(colour, play).is_ok()).collect()
}

/// `None` if the line branches. The order of properties, escapes and the spelling of a pass do not count.
fn fingerprint(record: &Record, first: NodeId) -> Option<String> {
    let (tree, size, mut nodes) = (record.tree(), record.size(), Vec::new());
    for node in tree.line_from(first) {
        let properties = tree.properties(node);
        let is_ours = |name: &str| name == "C" || name == ADDED || value::mover(name).is_some();
        if node != first && tree.has_siblings(node) || !properties.iter().all(|(name, _)| is_ours(name)) {
            return None;
        }
        let ((colour, play), comment) = (properties.played(size)?, properties.text("C").unwrap_or_default());
        nodes.push(format!("{} {} {}", value::letter(colour), value::write_move(play), comment.trim()));
    }
    Some(Fingerprint::of_bytes(nodes.join("\n").bytes()).to_string())
}
