//! `engines.json`: the network and the outside Go engines that the player has set up.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Document, DocumentError, Save};
use crate::games::go::engine::EngineChoice;
use crate::store::document::Migration;

/// The network, the outside engines, and which one analyses. Each text is as it was typed, and empty if not set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EngineSetup {
    /// For Parlour's engine: the name of a downloaded network, or the path of any.
    pub network: String,
    pub katago_program: String,
    pub katago_network: String,
    /// The command line of any other engine.
    pub command: String,
    /// `None` leaves it to the best that is set up.
    pub analyst: Option<EngineChoice>,
    /// Whether no graphics card is to be used, however fast.
    pub keeps_to_processor: bool,
}

/// All of `engines.json` but its version. Any key may be missing.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    #[serde(skip_serializing_if = "String::is_empty")]
    network: String,
    katago_program: String,
    katago_network: String,
    command: String,
    analyst: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    keeps_to_processor: bool,
}

const ANALYSTS: [(Option<EngineChoice>, &str); 4] = [
    (None, "best"),
    (Some(EngineChoice::NETWORK_FILE), "neural"),
    (Some(EngineChoice::EMBEDDED), "embedded"),
    (Some(EngineChoice::OTHER_PROGRAM), "command"),
];

impl Document for Stored {
    const FILE: &str = "engines.json";
    const MIGRATIONS: &[Migration] = &[built_in_to_embedded];
    const LISTS: &[&str] = &[""];
}

/// Version 1 could choose a `built-in` analyst that had no network. The embedded one also needs no file.
fn built_in_to_embedded(file: &mut Value) -> Result<(), DocumentError> {
    if let Some(analyst) = file.get_mut("analyst").filter(|analyst| *analyst == "built-in") {
        *analyst = "embedded".into();
    }
    Ok(())
}

impl Save for EngineSetup {
    type Stored = Stored;
    const IS_SHARED: bool = true;

    fn to_stored(&self) -> Stored {
        let EngineSetup { network, katago_program, katago_network, command, analyst, keeps_to_processor } =
            self.clone();
        let (_, word) = ANALYSTS.into_iter().find(|known| known.0 == analyst).unwrap_or(ANALYSTS[0]);
        Stored {
            network,
            katago_program,
            katago_network,
            command,
            analyst: Some(word.into()),
            keeps_to_processor,
        }
    }

    fn from_stored(stored: Stored) -> Result<EngineSetup, DocumentError> {
        let Stored { network, katago_program, katago_network, command, analyst, keeps_to_processor } = stored;
        let known = ANALYSTS.into_iter().find(|known| analyst.as_ref().is_none_or(|word| word == known.1));
        let (analyst, _) = known.ok_or(DocumentError::Invalid("the analyst"))?;
        Ok(EngineSetup { network, katago_program, katago_network, command, analyst, keeps_to_processor })
    }
}
