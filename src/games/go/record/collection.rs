//! Everything in one file: usually a single game.

use std::sync::Arc;

use super::encoding::Decoded;
use super::{MAX_BYTES, ReadError, Record, Tree, Warning, Warnings, encoding, gib, ngf, sgf};

/// How zip, 7-Zip, RAR, gzip and xz files start. Packed bytes can look like a game, or hide some of theirs.
const ARCHIVES: [&[u8]; 5] = [b"PK\x03\x04", b"7z\xbc\xaf", b"Rar!\x1a", b"\x1f\x8b", b"\xfd7zXZ"];

/// The games of one file, one or more. A copy costs nothing until one of the two is changed.
#[derive(Clone, Debug)]
pub struct Collection {
    games: Arc<Vec<Record>>,
    /// Games that cannot be shown, by their place in the file. Saving must not lose them.
    unreadable: Arc<[(usize, Tree)]>,
    loss: Option<RewriteLoss>,
}

/// Why the games, written back as SGF, may hold less than the file that they were read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RewriteLoss {
    #[error("it was read with warnings")]
    Warnings,
    #[error("its encoding was guessed")]
    GuessedEncoding,
    #[error("it holds other text besides its games")]
    OtherText,
    #[error("it is not SGF")]
    OtherFormat,
}

impl Collection {
    /// Reads a file's contents. They, and not its name, say which format it is in.
    pub fn from_bytes(bytes: &[u8]) -> Result<Collection, ReadError> {
        check_bytes(bytes)?;
        let Decoded { text, warning, is_guessed } = encoding::decode(bytes);
        let mut collection = Collection::parse(&text)?;
        if let Some(warning) = warning {
            collection.games_mut().iter_mut().for_each(|game| game.warnings.push(warning.clone()));
        }
        collection.loss = collection.loss.or(is_guessed.then_some(RewriteLoss::GuessedEncoding));
        Ok(collection)
    }

    /// The games of several named files as one, with a warning for each file that could not be read.
    pub fn join(
        files: impl IntoIterator<Item = (String, Result<Collection, ReadError>)>,
    ) -> Result<Collection, ReadError> {
        let (mut games, mut unreadable, mut failures) = (Vec::new(), Vec::new(), Vec::new());
        for (name, read) in files {
            match read {
                Ok(file) => {
                    let before = games.len() + unreadable.len();
                    unreadable.extend(file.unreadable.iter().map(|(at, tree)| (before + at, tree.clone())));
                    games.append(&mut Arc::unwrap_or_clone(file.games));
                }
                Err(cause) => failures.push((name, cause)),
            }
        }
        let Some(first) = games.first_mut() else {
            return Err(failures.into_iter().next().map_or(ReadError::NoRecord, |(_, cause)| cause));
        };
        for (name, cause) in failures {
            first.warnings.push(Warning::UnreadableFile { name, cause });
        }
        Ok(Collection {
            games: games.into(),
            unreadable: unreadable.into(),
            loss: Some(RewriteLoss::OtherFormat),
        })
    }

    /// Reads text that is already decoded, as from the clipboard, whatever its `CA` says.
    pub fn from_text(text: &str) -> Result<Collection, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TOO_LARGE);
        }
        Collection::parse(text)
    }

    /// Reads back [`Collection::to_sgf`] exactly: nothing is repaired, and no game is replayed for warnings.
    /// `None` unless the text is well-formed SGF.
    pub fn restore(text: &str) -> Option<Collection> {
        let (trees, _) = sgf::read(text, sgf::Mode::Exact);
        // `B[aa][bb]` is well-formed, and is saved as it was read.
        let mut warnings = trees.iter().flat_map(|(_, warnings)| warnings.iter());
        let is_well_formed = warnings.all(|warning| matches!(warning, Warning::UnreadMoves { .. }));
        Some(Collection::partition(trees).0)
            .filter(|collection| is_well_formed && !collection.games.is_empty())
    }

    /// The places of the games that may have changed since this was copied from `earlier`.
    /// `None` if it is no copy of that.
    pub fn changed_since(&self, earlier: &Collection) -> Option<impl Iterator<Item = usize>> {
        let is_changed = |&game: &usize| !self.games[game].tree.is_copy_of(&earlier.games[game].tree);
        let has_same_games =
            Arc::ptr_eq(&self.unreadable, &earlier.unreadable) && self.games.len() == earlier.games.len();
        has_same_games.then(|| (0..self.games.len()).filter(is_changed))
    }

    /// Puts other games in the place of some. `None` if there is no such place.
    pub fn with_games(mut self, games: impl IntoIterator<Item = (usize, Record)>) -> Option<Collection> {
        for (place, game) in games {
            *self.games_mut().get_mut(place)? = game;
        }
        Some(self)
    }

    /// What would be lost if [`Collection::to_sgf`] took the place of the file that this was read from.
    pub fn loss_in_rewriting(&self) -> Option<RewriteLoss> {
        let has_warnings = self.games.iter().any(|game| !game.warnings.is_empty());
        has_warnings.then_some(RewriteLoss::Warnings).or(self.loss)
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
        let (trees, loss) = trees(text);
        let (mut collection, refusals) = Collection::partition(trees);
        collection.loss = loss;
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
        (Collection { games: games.into(), unreadable: unreadable.into(), loss: None }, refusals)
    }
}

impl From<Record> for Collection {
    fn from(record: Record) -> Collection {
        Collection { games: vec![record].into(), unreadable: Arc::new([]), loss: None }
    }
}

/// Refuses what cannot be a record, before it is decoded.
pub(super) fn check_bytes(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TOO_LARGE);
    }
    if ARCHIVES.iter().any(|start| bytes.starts_with(start)) { Err(ReadError::Packed) } else { Ok(()) }
}

fn trees(text: &str) -> (Vec<(Tree, Warnings)>, Option<RewriteLoss>) {
    // A name in a GIB header could look like the start of SGF, and an SGF comment could quote a GIB.
    match (!gib::opens(text)).then(|| sgf::read(text, sgf::Mode::Forgiving)) {
        Some((games, has_other_text)) if !games.is_empty() => {
            (games, has_other_text.then_some(RewriteLoss::OtherText))
        }
        _ => (Vec::from_iter(gib::read(text).or_else(|| ngf::read(text))), Some(RewriteLoss::OtherFormat)),
    }
}
