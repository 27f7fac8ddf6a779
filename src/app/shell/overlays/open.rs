//! Draws whichever of Settings and How to play is open.

use bevy::prelude::*;

use super::language::ForThisRun;
use super::{guide, settings};
use crate::app::shell::core::{Settings, Sound};
use crate::app::shell::input::Intent;
use crate::app::shell::registry::Games;
use crate::app::shell::ui::{Overlay, Screen};

pub fn offer_overlay(
    mut screen: Screen,
    mut settings: ResMut<Settings>,
    mut for_this_run: ResMut<ForThisRun>,
    games: Res<Games>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut overlay, mut wanted) = (*screen.overlay, settings.clone());
    let closed = match &mut overlay {
        Overlay::None => None,
        Overlay::Settings => screen
            .dialog("settings", 620.0, |pane| settings::offer(pane, *games, &mut wanted, &mut for_this_run)),
        Overlay::Guide(guide, page) => {
            screen.dialog("how-to-play", 680.0, |pane| guide::offer(pane, *games, guide, page))
        }
    };
    *screen.overlay = if closed.is_some() { Overlay::None } else { overlay };
    wanted.full_screen ^= screen.controls.take(&[Intent::FullScreen]);
    if wanted.volume != settings.volume {
        sounds.write(Sound("tick"));
    }
    settings.set_if_neq(wanted);
}
