//! The blackjack scene, which also seats Очко.

mod answers;
mod art;
mod autosave;
mod buttons;
mod cards;
mod chip_art;
mod chips;
mod coach;
mod dialogs;
mod felt;
mod menu;
mod pace;
mod piles;
mod plot;
mod quiz;
mod rack;
mod side;
mod sounds;
mod state;
mod tile;
pub mod train;
mod turns;
mod words;

use bevy::prelude::*;

use crate::app::shell::core::Step;
use crate::app::shell::registry::{Game, Switch};
use crate::app::shell::ui::menu_is_open;
use crate::games::blackjack::Variant;
use state::{Action, guide};

pub use state::{Blackjack, SCENE};

pub const GAME: Game = Game {
    name: "blackjack",
    plugin,
    scenes: &[SCENE, train::SCENE],
    guides: &[guide(Variant::Blackjack), guide(Variant::Ochko)],
    switches: &[Switch { name: "four-colour-suits", value: |settings| &mut settings.four_colour_suits }],
    picture: tile::picture,
    tile: tile::tile,
};

fn plugin(app: &mut App) {
    let on_screen = (
        (
            buttons::show_plays.run_if(|quiz: Res<quiz::OpenQuiz>| quiz.0.is_none()),
            quiz::show_quiz,
            side::show_side_panel,
        )
            .chain()
            .in_set(Step::Panels),
        (turns::pace_dealer, turns::await_coach).chain().in_set(Step::Act).after(turns::apply_actions),
        (
            (cards::deal_sprites, cards::move_cards, cards::sweep_cards).chain(),
            chips::move_stacks,
            felt::show_furniture,
            felt::write_on_felt,
            words::write_status,
            sounds::make_sounds,
        )
            .in_set(Step::Show),
    );
    let menus =
        (menu::show_menu.run_if(in_state(SCENE)), menu::show_train_menu.run_if(in_state(train::SCENE)))
            .run_if(menu_is_open);
    let dialog = dialogs::show_dialog.run_if(in_state(SCENE).or_else(in_state(train::SCENE)));
    autosave::restore(app.world_mut());
    app.init_resource::<dialogs::OpenDialog>()
        .init_resource::<quiz::OpenQuiz>()
        .add_plugins(train::plugin)
        .add_message::<Action>()
        .add_systems(Update, (menus, dialog).chain().in_set(Step::Dialogs))
        .add_systems(OnEnter(SCENE), turns::wait_a_beat)
        // These run in every scene: Welcome's buttons send actions, and a card may be dealt just as the player leaves.
        .add_systems(Update, (autosave::save, autosave::release_cards).chain().in_set(Step::Save))
        .add_systems(Update, turns::apply_actions.in_set(Step::Act))
        .add_systems(Update, on_screen.run_if(in_state(SCENE)));
}
