//! The steps from each version of `blackjack.json` to the next.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::store::saves::DocumentError;

/// Version 1 kept the pot after each round, where version 2 keeps what each round won, and the refills.
pub fn pots_to_results(file: &mut Value) -> Result<(), DocumentError> {
    const SMALLEST_BET: f64 = 5.0;
    const REFILLED_POT: f64 = 500.0;
    #[derive(Deserialize)]
    struct Statistics {
        rounds: u64,
        pots: Vec<f64>,
    }
    let statistics = file.get_mut("statistics").and_then(Value::as_object_mut);
    let statistics = statistics.ok_or(DocumentError::Invalid("a statistic"))?;
    let Statistics { rounds, pots } = Statistics::deserialize(&*statistics)?;
    let (mut results, mut refills) = (Vec::new(), Vec::new());
    for (index, (&before, after)) in pots.iter().zip(pots.iter().skip(1)).enumerate() {
        // No round can have followed such a pot without a refill.
        let is_refilled = before < SMALLEST_BET;
        results.push(after - if is_refilled { REFILLED_POT } else { before });
        refills.extend(is_refilled.then(|| rounds.saturating_sub((pots.len() - 1 - index) as u64)));
    }
    statistics.extend([("results".into(), json!(results)), ("refills".into(), json!(refills))]);
    Ok(())
}
