//! Draws whichever of Settings and How to play is open.

use bevy::prelude::*;

use super::language::ForThisRun;
use super::{guide, settings};
use crate::app::shell::core::{Settings, Sound};
use crate::app::shell::input::Intent;
use crate::app::shell::registry::Games;
use crate::app::shell::ui::{Menus, Overlay, Screen};

pub fn show_overlay(
    mut screen: Screen,
    menus: Res<Menus>,
    mut settings: ResMut<Settings>,
    mut for_this_run: ResMut<ForThisRun>,
    games: Res<Games>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut wanted = settings.clone();
    let way = menus.overlay().and_then(|overlay| match overlay {
        Overlay::Settings => settings::show(&mut screen, *games, &mut wanted, &mut for_this_run),
        Overlay::Guide(guide, page) => guide::show(&mut screen, *games, guide, page),
    });
    screen.send(way.map(Into::into));
    wanted.full_screen ^= screen.controls.take(&[Intent::FullScreen]);
    if wanted.volume != settings.volume {
        sounds.write(Sound("tick"));
    }
    settings.set_if_neq(wanted);
}
