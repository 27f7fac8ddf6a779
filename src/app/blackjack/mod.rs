//! The blackjack scene, which also seats Очко.

mod art;
mod autosave;
mod buttons;
mod cards;
mod charts;
mod coach;
mod dialogs;
mod felt;
mod pace;
mod plot;
mod side;
mod sounds;
mod state;
mod tile;
mod turns;
mod words;

use bevy::prelude::*;

use crate::app::shell::core::Step;
use crate::app::shell::registry::{Game, Switch};
use crate::games::blackjack::Variant;
use state::{Action, guide};

pub use state::{Blackjack, SCENE};

pub const GAME: Game = Game {
    name: "blackjack",
    plugin,
    scenes: &[SCENE],
    guides: &[guide(Variant::Blackjack), guide(Variant::Ochko)],
    switches: &[Switch { name: "four-colour-suits", value: |settings| &mut settings.four_colour_suits }],
    picture: tile::picture,
    tile: tile::tile,
};

fn plugin(app: &mut App) {
    let on_screen = (
        (buttons::offer_plays, side::offer_side_panel).chain().in_set(Step::Offer),
        (dialogs::offer_menu, dialogs::offer_dialog).chain().in_set(Step::Ask),
        (turns::pace_dealer, turns::let_coach_follow).chain().in_set(Step::Act).after(turns::carry_out),
        (
            (cards::deal_sprites, cards::move_cards, cards::sweep_cards).chain(),
            felt::show_furniture,
            felt::write_on_felt,
            words::write_status,
            sounds::make_sounds,
        )
            .in_set(Step::Show),
    );
    autosave::restore(app.world_mut());
    app.init_resource::<charts::Charts>()
        .init_resource::<dialogs::OpenDialog>()
        .add_message::<Action>()
        .add_systems(OnEnter(SCENE), (felt::spawn_furniture, turns::wait_a_beat))
        // These also serve Welcome's buttons, and a card that was dealt as the player left.
        .add_systems(Update, (autosave::save, autosave::release_cards).chain().in_set(Step::Save))
        .add_systems(Update, turns::carry_out.in_set(Step::Act))
        .add_systems(Update, on_screen.run_if(in_state(SCENE)));
}
