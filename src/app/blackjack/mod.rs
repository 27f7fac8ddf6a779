//! The blackjack scene.

mod art;
mod cards;
mod felt;
mod pace;
mod panel;
mod turns;
mod words;

use bevy::prelude::*;

use super::shell::{Scene, Seed, Step};
use crate::games::blackjack::{self as rules, Table};

pub use art::card_piece;

/// The rules' state, which lives on while the scene is left.
#[derive(Resource, Deref, DerefMut)]
pub struct Blackjack(pub Table);

impl FromWorld for Blackjack {
    fn from_world(world: &mut World) -> Blackjack {
        Blackjack(Table::new(rules::Rules::SIMPLE, world.resource::<Seed>().rng()))
    }
}

#[derive(Message, Clone, Copy)]
struct Chosen(rules::Action);

pub fn plugin(app: &mut App) {
    app.init_resource::<Blackjack>()
        .init_resource::<pace::Pace>()
        .add_message::<Chosen>()
        .add_systems(OnEnter(Scene::Blackjack), (felt::spawn_furniture, turns::wait_a_beat))
        .add_systems(
            Update,
            (
                (panel::draw_side_panel, panel::offer_controls).chain().in_set(Step::Offer),
                panel::offer_menu.in_set(Step::Ask),
                (turns::carry_out, turns::pace_dealer).chain().in_set(Step::Act),
                (
                    (cards::deal_sprites, cards::move_cards, cards::sweep_cards).chain(),
                    (felt::show_furniture, felt::write_on_felt, words::write_status),
                )
                    .in_set(Step::Show),
            )
                .run_if(in_state(Scene::Blackjack)),
        );
}
