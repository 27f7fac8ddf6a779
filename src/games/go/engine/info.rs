//! What a running engine says of itself.

use std::fmt;

use super::NetworkChoice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineInfo {
    pub name: EngineName,
    pub reports: Reports,
}

/// What an engine is called. `Display` gives the name in full, as GTP and a stored review have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineName {
    /// Parlour's engine goes by its network's name, and by the start of that file's SHA-256.
    Network { choice: NetworkChoice, name: String, hash: String },
    /// Any other engine goes by whatever it calls itself, with its version.
    Given(String),
}

/// What an engine's analysis holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reports {
    /// It only plays.
    Nothing,
    WinRate,
    /// The win rate, the lead and who owns each point.
    Everything,
}

impl EngineName {
    /// A file may call its network anything, so the name is cut down to one short word.
    pub fn of_network(choice: NetworkChoice, name: &str, sha256: &str) -> EngineName {
        let word = |text: &str, most| text.chars().filter(char::is_ascii_graphic).take(most).collect();
        EngineName::Network { choice, name: word(name, 48), hash: word(sha256, 8) }
    }

    /// `None` unless it is Parlour's engine.
    pub fn network(&self) -> Option<NetworkChoice> {
        if let EngineName::Network { choice, .. } = self { Some(*choice) } else { None }
    }
}

impl fmt::Display for EngineName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            EngineName::Network { choice: NetworkChoice::Embedded, name, hash } => {
                write!(formatter, "Parlour-embedded {name} {hash}")
            }
            EngineName::Network { choice: NetworkChoice::File, name, hash } => {
                write!(formatter, "Parlour-neural {name} {hash}")
            }
            EngineName::Given(name) => formatter.write_str(name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_networks_name_cannot_break_a_line_or_crowd_out_its_hash() {
        let named =
            |name: &str| EngineName::of_network(NetworkChoice::File, name, "0123456789ab").to_string();
        assert_eq!(named("b6\n\u{1b}c96"), "Parlour-neural b6c96 01234567");
        assert!(named(&"long".repeat(30)).len() <= 80);
    }
}
