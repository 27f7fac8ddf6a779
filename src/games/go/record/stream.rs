//! Reading a file's games one at a time, so that a collection of thousands is never all in memory.

use std::ops::{ControlFlow, Range};

use super::collection::check_bytes;
use super::{Collection, ReadError, Record, encoding, gib, sgf};

/// One game of a file, with where it is in the file's text. It has not been replayed for warnings.
pub type FoundGame = (Range<usize>, Result<Record, ReadError>);

/// Hands over each game, until `take` breaks off. It is an error if there is none.
pub fn each_game(bytes: &[u8], mut take: impl FnMut(FoundGame) -> ControlFlow<()>) -> Result<(), ReadError> {
    check_bytes(bytes)?;
    let text = encoding::decode(bytes).text;
    let mut games = sgf::Games::new(&text, sgf::Mode::Forgiving).peekable();
    if gib::opens(&text) || games.peek().is_none() {
        let games = Collection::from_text(&text)?;
        let _ = games.games().iter().try_for_each(|game| take((0..text.len(), Ok(game.clone()))));
        return Ok(());
    }
    let _ = games.try_for_each(|(span, tree, warnings)| {
        let mut game = Record::from_tree(tree, warnings).map_err(|(_, cause)| cause);
        game.iter_mut().for_each(Record::normalise);
        take((span, game))
    });
    Ok(())
}

/// The game that [`each_game`] found at `span`, with its warnings.
pub fn game_at(bytes: &[u8], span: Range<usize>) -> Option<Collection> {
    Collection::from_text(encoding::decode(bytes).text.get(span)?).ok()
}
