//! What the blackjack scene's systems share.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::shell::core::Scene;
use crate::app::shell::ui::{Guide, Screen};
use crate::games::blackjack::coach::Preferences;
use crate::games::blackjack::odds::Chart;
use crate::games::blackjack::{self as rules, Chips, Rules, Session, Variant};

pub const SCENE: Scene = Scene { name: "blackjack", file: include_str!("../../../scenes/blackjack.ron") };

/// The rules' state, which lives on while the scene is left.
#[derive(Resource, Deref, DerefMut)]
pub struct Blackjack(pub Session);

/// What a player can ask of the scene.
#[derive(Message, Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "a frame has one or two of them")]
pub enum Action {
    AtTable(rules::Action),
    /// Goes to that game, once the table is between rounds.
    Sit(Variant),
    SetRules(Rules),
    /// With a new bankroll, or else the pot.
    SitDown(Rules, Option<Chips>),
    ResetStatistics,
    SetPreferences(Preferences),
    SwitchDrills,
    Open(DialogKind),
}

/// A dialog to open.
#[derive(Clone, Copy)]
pub enum DialogKind {
    Rules,
    Sitting,
    Chart,
    /// Even while the player is seated at Очко.
    BlackjackChart,
    Statistics,
    Planner,
}

/// How to play at the table of this game.
pub const fn guide(variant: Variant) -> Guide {
    match variant {
        Variant::Blackjack => Guide {
            name: "blackjack",
            game: "blackjack",
            pictures: &["bust", "dealer", "split", "twenty-one", "together"],
        },
        Variant::Ochko => {
            Guide { name: "ochko", game: "ochko", pictures: &["ochko", "ochko-bet", "two-aces"] }
        }
    }
}

/// The chart for these rules, if it is ready. For the moment that it takes, presses wait for it.
pub fn await_chart(session: &Session, rules: &Rules, screen: &mut Screen) -> Option<Arc<Chart>> {
    let chart = session.solutions.chart(rules).if_ready();
    if chart.is_none() {
        screen.controls.await_work();
    }
    chart
}
