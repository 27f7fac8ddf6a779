//! What must hold for any bytes that are opened as a record.

use parlour::internals::go::record::{Collection, Record, Warnings};
use parlour::internals::go::session::Session;

/// Bytes that open can be browsed, and save as SGF that holds the same games.
pub fn open_browse_and_save(bytes: &[u8]) {
    let Ok(collection) = Collection::from_bytes(bytes) else { return };
    let saved = collection.to_sgf();
    let again = Collection::from_bytes(saved.as_bytes()).expect("what was saved must open");
    assert_eq!(again.to_sgf(), saved);
    assert_eq!(Collection::restore(&saved).expect("a save must be well-formed").to_sgf(), saved);
    assert_eq!(again.games().len(), collection.games().len());
    for (game, again) in collection.games().iter().zip(again.games()) {
        assert!(game.warnings().len() <= Warnings::LIMIT + 1);
        let summary = |game: &Record| (game.komi(), game.outcome(), game.final_position().board().clone());
        assert_eq!(summary(game), summary(again));
    }

    let mut session = Session::open(collection);
    assert_eq!(
        session.layout().window(0..usize::MAX, 0..usize::MAX).count(),
        session.record().tree().capacity()
    );
    session.next_variation();
    assert!(session.marks().keys().all(|&point| session.size().contains(point)));
    session.take_back();
    session.undo_edit();
    assert_eq!(session.to_sgf(), saved);
}
