//! What lies over every scene: Settings, How to play, the on-screen keyboard, notices and the hint bar.

mod banner;
mod guide;
mod hints;
mod keyboard;
mod language;
mod notice;
mod open;
mod settings;
mod system_fonts;

use bevy::prelude::*;

use super::core::Step;

pub use hints::Hinted;
pub use system_fonts::SystemFonts;

pub fn plugin(app: &mut App) {
    let finish = (banner::show_banner, notice::show_notice, hints::choose_hints, hints::draw_hint_bar);
    app.init_resource::<SystemFonts>()
        .init_resource::<Hinted>()
        .add_plugins(language::plugin)
        .add_systems(Update, (open::show_overlay, keyboard::show_keyboard).chain().in_set(Step::Overlays))
        .add_systems(Update, finish.chain().in_set(Step::Finish))
        .add_systems(PostUpdate, system_fonts::borrow_system_fonts.in_set(Step::Check));
}
