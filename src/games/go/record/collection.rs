//! Everything in one file: usually a single game.

use std::sync::Arc;

use super::{MAX_BYTES, ReadError, Record, Tree, Warning, Warnings, encoding, gib, ngf, sgf};

/// The games of one file, one or more. A copy costs nothing until one of the two is changed.
#[derive(Clone, Debug)]
pub struct Collection {
    games: Arc<Vec<Record>>,
    /// Games that cannot be shown, by their place in the file. Saving must not lose them.
    unreadable: Arc<[(usize, Tree)]>,
}

impl Collection {
    /// Reads a file's contents. They, and not its name, say which format it is in.
    pub fn from_bytes(bytes: &[u8]) -> Result<Collection, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let (text, warning) = encoding::decode(bytes);
        let mut collection = Collection::parse(&text)?;
        if let Some(warning) = warning {
            collection.games_mut().iter_mut().for_each(|game| game.warnings.push(warning.clone()));
        }
        Ok(collection)
    }

    /// Reads text that is already decoded, as from the clipboard, whatever its `CA` says.
    pub fn from_text(text: &str) -> Result<Collection, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        Collection::parse(text)
    }

    /// Reads back [`Collection::to_sgf`] exactly: nothing is repaired, and no game is replayed for warnings.
    /// `None` unless the text is well-formed SGF.
    pub fn restore(text: &str) -> Option<Collection> {
        let trees = sgf::read(text, sgf::Mode::Exact);
        // `B[aa][bb]` is well-formed, and is saved as it was read.
        let mut warnings = trees.iter().flat_map(|(_, warnings)| warnings.iter());
        let is_well_formed = warnings.all(|warning| matches!(warning, Warning::UnreadMoves { .. }));
        Some(Collection::partition(trees).0)
            .filter(|collection| is_well_formed && !collection.games.is_empty())
    }

    /// Whether one is a copy of the other, and neither has been changed since.
    pub fn is_copy_of(&self, other: &Collection) -> bool {
        Arc::ptr_eq(&self.games, &other.games)
    }

    /// Never empty.
    pub fn games(&self) -> &[Record] {
        &self.games
    }

    pub(in crate::games::go) fn games_mut(&mut self) -> &mut [Record] {
        Arc::make_mut(&mut self.games).as_mut_slice()
    }

    /// Every game as FF[4] text, to be stored as UTF-8.
    pub fn to_sgf(&self) -> String {
        let mut text = String::new();
        let (mut games, mut unreadable) = (self.games.iter(), self.unreadable.iter().peekable());
        for index in 0.. {
            let kept = unreadable.next_if(|(place, _)| *place == index).map(|(_, tree)| tree);
            let Some(tree) = kept.or_else(|| games.next().map(Record::tree)) else { break };
            sgf::write(tree, &mut text);
        }
        text
    }

    fn parse(text: &str) -> Result<Collection, ReadError> {
        let text = text.trim_start_matches('\u{feff}');
        let (mut collection, refusals) = Collection::partition(trees(text));
        for game in collection.games_mut() {
            game.normalise();
            game.check();
        }
        let Some(first) = collection.games_mut().first_mut() else {
            return Err(match refusals.first() {
                Some(Warning::UnreadableGame { cause, .. }) => cause.clone(),
                _ if text.trim().is_empty() => ReadError::Empty,
                _ => ReadError::NoRecord,
            });
        };
        refusals.iter().for_each(|refusal| first.warnings.push(refusal.clone()));
        Ok(collection)
    }

    /// Tells the games that can be shown from the rest, with a warning for each of those. It may find none.
    fn partition(trees: Vec<(Tree, Warnings)>) -> (Collection, Warnings) {
        let (mut games, mut unreadable, mut refusals) = (Vec::new(), Vec::new(), Warnings::default());
        for (index, (tree, warnings)) in trees.into_iter().enumerate() {
            match Record::from_tree(tree, warnings) {
                Ok(game) => games.push(game),
                Err((tree, cause)) => {
                    unreadable.push((index, tree));
                    refusals.push(Warning::UnreadableGame { number: index + 1, cause });
                }
            }
        }
        (Collection { games: games.into(), unreadable: unreadable.into() }, refusals)
    }
}

impl From<Record> for Collection {
    fn from(record: Record) -> Collection {
        Collection { games: vec![record].into(), unreadable: Arc::default() }
    }
}

fn trees(text: &str) -> Vec<(Tree, Warnings)> {
    // A name in a GIB header could look like the start of SGF, and an SGF comment could quote a GIB.
    let games = if gib::opens(text) { Vec::new() } else { sgf::read(text, sgf::Mode::Forgiving) };
    if games.is_empty() { Vec::from_iter(gib::read(text).or_else(|| ngf::read(text))) } else { games }
}
