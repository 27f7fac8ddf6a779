//! Which engine it is, what it reports, and how far its word can be taken.

use crate::games::go::Size;

/// The most lines of a board that a network takes.
const NETWORK_LINES: u8 = Size::MAX;

/// Whether a board is small enough for a network.
pub fn fits_network(size: Size) -> bool {
    size.width().max(size.height()) <= NETWORK_LINES
}

/// The engines that a player can choose between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineId {
    /// The built-in engine that searches by playouts.
    Classic,
    /// The built-in engine that searches with a network, on the player's own.
    Neural,
    /// The same on Parlour's network, which is in the program. As an opponent it is held to a rank.
    Embedded,
    GnuGo,
    KataGo,
    Other,
}

/// What an engine says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineInfo {
    pub id: EngineId,
    /// For people, with any version.
    pub name: String,
    pub reports: Reports,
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

/// How much a move must lose, by one engine's figures, to be called a mistake. See `docs/go-review.md`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    /// For each position. The margins hold at this effort.
    pub playouts: u32,
    pub win_rate: f32,
    /// The points that must be lost along with that win rate, if any.
    pub points_with_win_rate: Option<f32>,
    /// These catch the mistakes of a game that is already decided, where the win rate cannot move.
    pub points_alone: f32,
    /// For an evaluation that has no lead.
    pub win_rate_alone: f32,
    /// Whether the margins in points are wider in the opening of a large board.
    pub widen_in_opening: bool,
}

impl EngineId {
    pub const OPPONENTS: [EngineId; 6] = [
        EngineId::Embedded,
        EngineId::Classic,
        EngineId::Neural,
        EngineId::GnuGo,
        EngineId::KataGo,
        EngineId::Other,
    ];
    /// The classic engine's name over GTP, and in the reviews that it has judged.
    pub const CLASSIC_NAME: &str = "Parlour";
    /// The first word of the neural engine's name, which goes on with its network's name and hash.
    pub const NEURAL_NAME: &str = "Parlour-neural";
    /// That word with the embedded network, whose reviews have margins of their own.
    pub const EMBEDDED_NAME: &str = "Parlour-embedded";

    /// For where only a name is given: by a program over GTP, or by a stored review.
    pub fn of_name(name: &str) -> EngineId {
        match name.split_whitespace().collect::<Vec<_>>()[..] {
            [EngineId::CLASSIC_NAME, ..] => EngineId::Classic,
            [EngineId::NEURAL_NAME, ..] => EngineId::Neural,
            [EngineId::EMBEDDED_NAME, ..] => EngineId::Embedded,
            ["GNU", "Go", ..] => EngineId::GnuGo,
            ["KataGo", ..] => EngineId::KataGo,
            _ => EngineId::Other,
        }
    }

    /// Whether it runs a network in this process.
    pub fn is_neural(self) -> bool {
        matches!(self, EngineId::Neural | EngineId::Embedded)
    }

    /// The engine that does this one's work on a board. The classic one takes over where a network cannot see.
    pub fn on(self, size: Size) -> EngineId {
        if self.is_neural() && !fits_network(size) { EngineId::Classic } else { self }
    }

    /// An outside analyst is taken to have a network, which is surer with far fewer playouts.
    pub fn margins(self) -> Margins {
        match self {
            EngineId::Classic => Margins {
                playouts: 4000,
                win_rate: 0.1,
                points_with_win_rate: Some(4.0),
                points_alone: 8.0,
                win_rate_alone: 0.15,
                widen_in_opening: true,
            },
            EngineId::Embedded => Margins { playouts: 100, ..EngineId::Neural.margins() },
            EngineId::Neural | EngineId::GnuGo | EngineId::KataGo | EngineId::Other => Margins {
                playouts: 40,
                win_rate: 0.1,
                points_with_win_rate: None,
                points_alone: 4.0,
                win_rate_alone: 0.1,
                widen_in_opening: false,
            },
        }
    }
}
