//! The one value that says which engine is wanted.

use crate::games::go::Rank;

/// An engine that can be asked to play, to analyse or to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineChoice {
    /// Parlour's engine, held to a rank. Ranks are measured with the embedded network, so they have no other.
    Ranked(Rank),
    /// KataGo's human-style network, imitating a rank. How strong that really is has not been measured.
    HumanStyle(Rank),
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

    /// The rank that it has been measured to have, which ratings can go by.
    pub fn rank(self) -> Option<Rank> {
        if let EngineChoice::Ranked(rank) = self { Some(rank) } else { None }
    }

    /// The rank that it is asked to play at.
    pub fn nominal_rank(self) -> Option<Rank> {
        if let EngineChoice::HumanStyle(rank) = self { Some(rank) } else { self.rank() }
    }

    /// The same kind of opponent at another rank. One that has no ranks becomes Parlour's own.
    pub fn at_rank(self, rank: Rank) -> EngineChoice {
        match self {
            EngineChoice::HumanStyle(_) => EngineChoice::HumanStyle(rank),
            _ => EngineChoice::Ranked(rank),
        }
    }

    /// `None` for an outside program.
    pub fn network(self) -> Option<NetworkChoice> {
        match self {
            EngineChoice::Ranked(_) => Some(NetworkChoice::Embedded),
            EngineChoice::HumanStyle(_) => Some(NetworkChoice::File),
            EngineChoice::BuiltIn { network } => Some(network),
            EngineChoice::Outside(_) => None,
        }
    }
}
