//! Time controls and clocks on disk.

use serde::{Deserialize, Serialize};

use crate::games::go::record::NodeId;
use crate::games::go::session::Clocks;
use crate::games::go::{ByColour, Clock, TimeControl};
use crate::store::saves::values::{Count, Seconds};

/// A time control in `go.json`, with its lengths in seconds.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredControl {
    None,
    Absolute { main: Seconds },
    Fischer { main: Seconds, increment: Seconds },
    ByoYomi { main: Seconds, periods: Count, period: Seconds },
    Canadian { main: Seconds, stones: Count, period: Seconds },
}

impl StoredControl {
    pub fn of(control: TimeControl) -> StoredControl {
        match control {
            TimeControl::None => Self::None,
            TimeControl::Absolute { main } => Self::Absolute { main: Seconds(main) },
            TimeControl::Fischer { main, increment } => {
                Self::Fischer { main: Seconds(main), increment: Seconds(increment) }
            }
            TimeControl::ByoYomi { main, periods, period } => {
                Self::ByoYomi { main: Seconds(main), periods: Count::of(periods), period: Seconds(period) }
            }
            TimeControl::Canadian { main, stones, period } => {
                Self::Canadian { main: Seconds(main), stones: Count::of(stones), period: Seconds(period) }
            }
        }
    }

    pub fn restore(self) -> TimeControl {
        match self {
            Self::None => TimeControl::None,
            Self::Absolute { main } => TimeControl::Absolute { main: main.0 },
            Self::Fischer { main, increment } => {
                TimeControl::Fischer { main: main.0, increment: increment.0 }
            }
            Self::ByoYomi { main, periods, period } => {
                TimeControl::ByoYomi { main: main.0, periods: periods.get(), period: period.0 }
            }
            Self::Canadian { main, stones, period } => {
                TimeControl::Canadian { main: main.0, stones: stones.get(), period: period.0 }
            }
        }
    }
}

/// The `clocks` of `go.json`, with nodes given by their numbers.
#[derive(Serialize, Deserialize)]
pub struct StoredClocks {
    control: StoredControl,
    paused: bool,
    now: Readings,
    /// The readings when each position of the game came up.
    turns: Vec<Readings>,
}

/// Both clocks, during the turn that follows a node.
#[derive(Serialize, Deserialize)]
struct Readings {
    node: usize,
    black: Seconds,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_overtime: Option<Count>,
    white: Seconds,
    #[serde(skip_serializing_if = "Option::is_none")]
    white_overtime: Option<Count>,
}

impl StoredClocks {
    pub fn of(clocks: &Clocks, number: impl Fn(NodeId) -> Option<usize>) -> StoredClocks {
        let turn = |(&node, both)| Some(Readings::of(number(node)?, both));
        let mut turns: Vec<_> = clocks.at_turn.iter().filter_map(turn).collect();
        turns.sort_unstable_by_key(|readings| readings.node);
        StoredClocks {
            control: StoredControl::of(clocks.now.black.control()),
            paused: clocks.paused,
            now: Readings::of(number(clocks.turn).unwrap_or(0), &clocks.now),
            turns,
        }
    }

    pub fn restore(self, node: impl Fn(usize) -> Option<NodeId>) -> Option<Clocks> {
        let control = self.control.restore();
        Clocks::new(control)?;
        let restore = |readings: Readings| Some((node(readings.node)?, readings.restore(control)));
        let (turn, now) = restore(self.now)?;
        let at_turn = self.turns.into_iter().map(restore).collect::<Option<_>>()?;
        Some(Clocks { now, at_turn, turn, paused: self.paused })
    }
}

impl Readings {
    fn of(node: usize, ByColour { black, white }: &ByColour<Clock>) -> Readings {
        let [(black, black_overtime), (white, white_overtime)] = [black, white].map(|clock| {
            (Seconds(clock.time_left().unwrap_or_default()), clock.overtime_left().map(Count::of))
        });
        Readings { node, black, black_overtime, white, white_overtime }
    }

    fn restore(self, control: TimeControl) -> ByColour<Clock> {
        let clock = |left: Seconds, overtime: Option<Count>| {
            Clock::showing(control, left.0, overtime.map(Count::get))
        };
        ByColour {
            black: clock(self.black, self.black_overtime),
            white: clock(self.white, self.white_overtime),
        }
    }
}
