//! The blackjack scene, which also seats Очко.

mod art;
mod buttons;
mod cards;
mod charts;
mod coaching;
mod dialogs;
mod felt;
mod pace;
mod side;
mod turns;
mod words;

use std::time::Duration;

use bevy::prelude::*;

use super::shell::{Scene, Seed, Step};
use crate::games::blackjack::coach::Standard;
use crate::games::blackjack::{self as rules, Rules, Table, Variant};

pub use art::card_piece;

/// The rules' state, which lives on while the scene is left.
#[derive(Resource, Deref, DerefMut)]
pub struct Blackjack(pub Table);

impl FromWorld for Blackjack {
    fn from_world(world: &mut World) -> Blackjack {
        Blackjack(Table::new(Rules::LAS_VEGAS, world.resource::<Seed>().rng()))
    }
}

#[derive(Message, Clone, Copy)]
pub enum Action {
    AtTable(rules::Action),
    /// Goes to that game, if the table is between rounds.
    Sit(Variant),
    SetRules(Rules),
    SwitchDrills,
    Open(dialogs::Kind),
}

#[derive(Resource, Clone, Copy, PartialEq)]
struct Settings {
    /// Blackjack's, which are kept while Очко is played.
    rules: Rules,
    coach: Voice,
    standard: Standard,
    counting: Counting,
    /// From one step of the dealer's to the next.
    beat: Duration,
    stays_on_21: bool,
}

/// When the coach speaks.
#[derive(Clone, Copy, PartialEq)]
enum Voice {
    Off,
    AfterMistake,
    Always,
}

/// What the Hi-Lo trainer does.
#[derive(Clone, Copy, PartialEq)]
enum Counting {
    Off,
    Shown,
    Quizzed,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rules: Rules::LAS_VEGAS,
            coach: Voice::AfterMistake,
            standard: Standard::Chart,
            counting: Counting::Off,
            beat: pace::USUAL_BEAT,
            stays_on_21: true,
        }
    }
}

pub fn plugin(app: &mut App) {
    let on_screen = (
        (buttons::offer_plays, side::offer_side_panel).chain().in_set(Step::Offer),
        (dialogs::offer_menu, dialogs::offer_dialog).chain().in_set(Step::Ask),
        (turns::carry_out, turns::pace_dealer, coaching::follow_table)
            .chain()
            .in_set(Step::Act)
            .after(turns::arrange_table),
        (
            (cards::deal_sprites, cards::move_cards, cards::sweep_cards).chain(),
            felt::show_furniture,
            felt::write_on_felt,
            words::write_status,
        )
            .in_set(Step::Show),
    );
    app.init_resource::<Blackjack>()
        .init_resource::<Settings>()
        .init_resource::<pace::Pace>()
        .init_resource::<charts::Charts>()
        .init_resource::<coaching::Coach>()
        .init_resource::<dialogs::OpenDialog>()
        .add_message::<Action>()
        .add_systems(OnEnter(Scene::Blackjack), (felt::spawn_furniture, turns::wait_a_beat))
        // This one also serves Welcome's buttons.
        .add_systems(Update, turns::arrange_table.in_set(Step::Act))
        .add_systems(Update, on_screen.run_if(in_state(Scene::Blackjack)));
}
