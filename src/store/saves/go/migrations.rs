//! Bringing older versions of `go.json` and `go-state.json` up to date. Both have the same `state`.

use serde_json::Value;

use crate::games::go::engine::neural::Ranked;
use crate::store::document::{DocumentError, Migration};

pub const MIGRATIONS: &[Migration] = &[levels_to_ranks];

/// Version 1 had a `built-in` opponent that played at a `level`. It becomes the rank that the level stands for.
fn levels_to_ranks(file: &mut Value) -> Result<(), DocumentError> {
    const LEVELS: [&str; 7] = ["first-day", "beginner", "novice", "casual", "club", "strong", "strongest"];
    for (pointer, engine) in [("/state/computer", "engine"), ("/state/terms", "opponent")] {
        let Some(fields) = file.pointer_mut(pointer).and_then(Value::as_object_mut) else { continue };
        let level = fields.remove("level").unwrap_or_default();
        if fields.get(engine).is_some_and(|word| word == "built-in") {
            let known = LEVELS.into_iter().zip(Ranked::LEVELS).find(|&(word, _)| level == word);
            let (_, rank) = known.ok_or(DocumentError::Invalid("the level"))?;
            fields.insert(engine.into(), "embedded".into());
            fields.insert("rank".into(), rank.to_string().into());
        }
    }
    Ok(())
}
