//! The dialogs that any scene can open: the settings, and how to play.

mod guide;
mod settings;

use bevy::prelude::*;

use super::button::Button;
use super::screen::Screen;
use crate::app::shell::input::Intent;
use crate::app::shell::language::ForThisRun;
use crate::app::shell::settings::Settings;
use crate::app::shell::sound::Sound;

pub use guide::{Guide, Guides};

#[derive(Resource, Clone, Copy, Default)]
pub enum Overlay {
    #[default]
    None,
    Settings,
    Guide(Guide, usize),
}

impl Overlay {
    pub fn buttons(guide: Guide) -> [Button<Overlay>; 2] {
        [Button::new("how-to-play", Overlay::Guide(guide, 0)), Button::new("settings", Overlay::Settings)]
    }
}

pub fn offer_overlay(
    mut screen: Screen,
    mut settings: ResMut<Settings>,
    mut for_this_run: ResMut<ForThisRun>,
    guides: Res<Guides>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut overlay, mut wanted) = (*screen.overlay, settings.clone());
    let closed = match &mut overlay {
        Overlay::None => None,
        Overlay::Settings => {
            screen.dialog("settings", 620.0, |pane| settings::offer(pane, &mut wanted, &mut for_this_run))
        }
        Overlay::Guide(guide, page) => {
            screen.dialog("how-to-play", 680.0, |pane| guide::offer(pane, &guides, guide, page))
        }
    };
    *screen.overlay = if closed.is_some() { Overlay::None } else { overlay };
    wanted.full_screen ^= screen.controls.take(&[Intent::FullScreen]);
    if wanted.volume != settings.volume {
        sounds.write(Sound("tick"));
    }
    settings.set_if_neq(wanted);
}
