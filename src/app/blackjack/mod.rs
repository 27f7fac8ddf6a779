//! The blackjack scene, which also seats Очко.

mod art;
mod buttons;
mod cards;
mod charts;
mod coaching;
mod dialogs;
mod felt;
mod keeping;
mod pace;
mod seating;
mod side;
mod sounds;
mod turns;
mod words;

use bevy::prelude::*;

use super::shell::ui::{Guide, Guides};
use super::shell::{Scene, Step};
use crate::games::blackjack::coach::{self, Counting, Voice};
use crate::games::blackjack::{self as rules, Rules, Table, Variant};

pub use art::card_piece;

/// The rules' state, which lives on while the scene is left.
#[derive(Resource, Deref, DerefMut)]
pub struct Blackjack(pub Table);

impl Blackjack {
    /// Whether there is a round or a pot to come back to.
    pub fn is_begun(&self) -> bool {
        self.shoe().left() < self.shoe().size() || self.pot() != Table::FULL_POT
    }
}

/// How to play at the table of this game.
fn guide(variant: Variant) -> Guide {
    match variant {
        Variant::Blackjack => Guide { name: "blackjack", game: "blackjack" },
        Variant::Ochko => Guide { name: "ochko", game: "ochko" },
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

#[derive(Resource, Clone, Copy, Default, PartialEq, Deref, DerefMut)]
struct Preferences(coach::Preferences);

pub fn plugin(app: &mut App) {
    let on_screen = (
        (buttons::offer_plays, side::offer_side_panel).chain().in_set(Step::Offer),
        (dialogs::offer_menu, dialogs::offer_dialog).chain().in_set(Step::Ask),
        (turns::carry_out, turns::pace_dealer, coaching::follow_table)
            .chain()
            .in_set(Step::Act)
            .after(seating::arrange_table),
        (
            (cards::deal_sprites, cards::move_cards, cards::sweep_cards).chain(),
            felt::show_furniture,
            felt::write_on_felt,
            words::write_status,
            sounds::make_sounds,
        )
            .in_set(Step::Show),
    );
    app.world_mut().resource_mut::<Guides>().0.extend([Variant::Blackjack, Variant::Ochko].map(guide));
    keeping::restore(app.world_mut());
    app.init_resource::<charts::Charts>()
        .init_resource::<dialogs::OpenDialog>()
        .add_message::<Action>()
        .add_systems(OnEnter(Scene::Blackjack), (felt::spawn_furniture, turns::wait_a_beat))
        // These also serve Welcome's buttons, and a card that was dealt as the player left.
        .add_systems(Update, (keeping::keep, keeping::release_cards).chain().in_set(Step::Save))
        .add_systems(Update, seating::arrange_table.in_set(Step::Act))
        .add_systems(Update, on_screen.run_if(in_state(Scene::Blackjack)));
}
