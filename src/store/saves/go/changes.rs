//! How some games differ from those in `go.json`, line by line of their SGF.
//!
//! The lines are those that a game is written in, so a release that breaks them elsewhere needs a migration.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};

use crate::games::go::record::{Collection, Record};

/// After this, the lines that are left are taken as changed.
const TIME_TO_COMPARE: Duration = Duration::from_millis(500);

#[derive(Serialize, Deserialize)]
pub struct ChangedGame {
    /// Its place among the games, from 0.
    game: usize,
    /// From the top down.
    edits: Vec<Edit>,
}

/// The lines from `from` up to `to`, counted from 0, give way to `lines`.
#[derive(Serialize, Deserialize)]
struct Edit {
    from: usize,
    to: usize,
    lines: Vec<String>,
}

/// `None` if `now` did not come from `earlier`.
pub fn between(earlier: &Collection, now: &Collection) -> Option<Vec<ChangedGame>> {
    let changed = |game| ChangedGame { game, edits: edits(&earlier.games()[game], &now.games()[game]) };
    Some(now.changed_since(earlier)?.map(changed).collect())
}

/// About as many bytes as they take in a file.
pub fn size(changes: &[ChangedGame]) -> usize {
    serde_json::to_vec(changes).map_or(usize::MAX, |json| json.len()) - "[]".len()
}

/// `None` if they do not fit these games.
pub fn apply(changes: &[ChangedGame], earlier: &Collection) -> Option<Collection> {
    let changed = |ChangedGame { game, edits }: &ChangedGame| {
        Some((*game, edited(earlier.games().get(*game)?, edits)?))
    };
    // One entry for each game at most, which bounds the work.
    let is_in_order = changes.is_sorted_by(|one, next| one.game < next.game);
    earlier.clone().with_games(is_in_order.then(|| changes.iter().map(changed).collect::<Option<Vec<_>>>())??)
}

fn edits(earlier: &Record, now: &Record) -> Vec<Edit> {
    let texts = [earlier, now].map(Record::to_sgf);
    let [old, new] = texts.each_ref().map(|text| Vec::from_iter(text.split('\n')));
    let steps =
        capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(Instant::now() + TIME_TO_COMPARE));
    let (mut edits, mut from) = (Vec::new(), 0);
    for (tag, gone, added) in steps.iter().map(DiffOp::as_tag_tuple) {
        let to = from + gone.len();
        if tag != DiffTag::Equal {
            edits.push(Edit { from, to, lines: new[added].iter().map(|&line| line.to_owned()).collect() });
        }
        from = to;
    }
    edits
}

fn edited(earlier: &Record, edits: &[Edit]) -> Option<Record> {
    let text = earlier.to_sgf();
    let (old, mut new, mut done) = (Vec::from_iter(text.split('\n')), Vec::new(), 0);
    for Edit { from, to, lines } in edits {
        new.extend(old.get(done..*from).filter(|_| from <= to)?);
        new.extend(lines.iter().map(String::as_str));
        done = *to;
    }
    new.extend(old.get(done..)?);
    Collection::restore(&new.join("\n"))?.games().first().cloned()
}
