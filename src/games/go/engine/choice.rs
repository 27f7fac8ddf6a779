//! The one value that says which engine is wanted.

use crate::games::go::Rank;

/// An engine that can be asked to play, to analyse or to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineChoice {
    /// Parlour's engine, held to a rank. Ranks are measured with the embedded network, so they have no other.
    Ranked(Rank),
    /// Parlour's engine at full strength.
    BuiltIn { network: NetworkChoice },
    /// Another program, spoken to over GTP.
    Outside(Program),
}

/// The network that Parlour's engine thinks with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkChoice {
    /// The one inside the program.
    Embedded,
    /// A file that the player has downloaded or picked.
    File,
}

/// The outside programs that can be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    GnuGo,
    KataGo,
    /// Whatever the player's own command line starts.
    Other,
}

impl EngineChoice {
    pub const EMBEDDED: EngineChoice = EngineChoice::BuiltIn { network: NetworkChoice::Embedded };
    pub const NETWORK_FILE: EngineChoice = EngineChoice::BuiltIn { network: NetworkChoice::File };
    pub const GNU_GO: EngineChoice = EngineChoice::Outside(Program::GnuGo);
    pub const KATAGO: EngineChoice = EngineChoice::Outside(Program::KataGo);
    pub const OTHER_PROGRAM: EngineChoice = EngineChoice::Outside(Program::Other);

    pub fn rank(self) -> Option<Rank> {
        if let EngineChoice::Ranked(rank) = self { Some(rank) } else { None }
    }

    /// `None` for an outside program.
    pub fn network(self) -> Option<NetworkChoice> {
        match self {
            EngineChoice::Ranked(_) => Some(NetworkChoice::Embedded),
            EngineChoice::BuiltIn { network } => Some(network),
            EngineChoice::Outside(_) => None,
        }
    }
}
