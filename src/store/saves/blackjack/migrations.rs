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

/// Version 2 had one ramp for all systems, at counts from 0 to 7. In version 3 each has its own, if it was changed.
///
/// KO's counts mean something else than a true count, so it takes the ramp only if it is the system in use.
pub fn ramp_to_ramps(file: &mut Value) -> Result<(), DocumentError> {
    const UNCHANGED: [u8; 8] = [1, 1, 2, 4, 6, 8, 8, 8];
    let preferences = file.get_mut("preferences").and_then(Value::as_object_mut);
    let preferences = preferences.ok_or(DocumentError::Invalid("a preference"))?;
    let ramp = Option::<[u8; 8]>::deserialize(preferences.remove("ramp").unwrap_or_default())?;
    let mut ramps = json!({});
    if let Some(ramp) = ramp.filter(|&ramp| ramp != UNCHANGED) {
        let in_use = preferences.get("system").and_then(Value::as_str);
        for system in ["hi-lo", "zen"].into_iter().chain(in_use) {
            ramps[system] = ramp.map(|units| units.to_string()).join(",").into();
        }
    }
    preferences.insert("ramps".into(), ramps);
    Ok(())
}
