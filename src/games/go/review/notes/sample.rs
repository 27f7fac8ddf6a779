//! Records whose review is made up, for tests of what is written about it.

use crate::games::go::engine::EngineName;
use crate::games::go::record::Collection;
use crate::games::go::review::{Evaluation, Judge, Review, stored};

/// Every game gets these moments, as `PLRM` spells them, and the same lead in each position.
pub fn with_moments(sgf: &str, moments: &[&str], lead: Option<f32>) -> Collection {
    let mut collection = Collection::from_text(sgf).unwrap();
    let judge = Judge::new(EngineName::Given("<Judge>".into()));
    let found = Evaluation { win_rate: 0.75, lead, best: None, is_rough: false };
    for record in collection.games_mut() {
        stored::write_judge(record, &judge);
        let review = Review::of(record);
        for position in &review.positions {
            stored::write(record, position.node, &judge, position.fingerprint.unwrap(), found);
        }
        let line = stored::Fingerprint::of_line(&review).unwrap();
        stored::write_moments(record, line, moments.iter().map(|&moment| moment.into()).collect());
    }
    collection
}
