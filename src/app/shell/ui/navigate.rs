//! The ways from a scene: to its menu, to the dialogs that any scene can open, and to another scene.

use bevy::prelude::*;

use super::button::{Button, button};
use crate::app::shell::core::{BoxedMessage, Scene};
use crate::app::shell::input::{Controls, Intent};

/// A game's pages of How to play, which are the messages `how-NAME-1`, `how-NAME-2` and so on.
#[derive(Clone, Copy, PartialEq)]
pub struct Guide {
    pub name: &'static str,
    /// The message that names the game.
    pub game: &'static str,
    /// A file in `assets/art/guide` for each page.
    pub pictures: &'static [&'static str],
}

/// One of the dialogs that any scene can open.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Settings,
    /// At a page, counted from 0.
    Guide(Guide, usize),
}

/// Asks for a way through the menus or the scenes.
#[derive(Message, Clone, Copy)]
pub enum Navigate {
    OpenMenu,
    OpenSubmenu(&'static str),
    CloseMenu,
    Open(Overlay),
    CloseOverlay,
    /// Closes the menu, and enters the scene with the next frame.
    To(Scene),
}

/// What is open over the scene.
#[derive(Resource, Default)]
pub struct Menus {
    is_menu_open: bool,
    pub(super) submenu: Option<&'static str>,
    /// The submenu that was open before the menu itself.
    pub(super) left: Option<&'static str>,
    overlay: Option<Overlay>,
}

impl Menus {
    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }
}

/// Whether the scene's menu is on show, as a condition for the system that fills it.
pub fn menu_is_open(menus: Res<Menus>) -> bool {
    menus.is_menu_open && menus.overlay.is_none()
}

pub fn navigate(
    mut asked: MessageReader<Navigate>,
    mut menus: ResMut<Menus>,
    current: Res<State<Scene>>,
    mut next: ResMut<NextState<Scene>>,
    mut controls: ResMut<Controls>,
) {
    for &way in asked.read() {
        match way {
            Navigate::OpenMenu => (menus.is_menu_open, menus.left) = (true, menus.submenu.take()),
            Navigate::OpenSubmenu(name) => menus.submenu = Some(name),
            Navigate::CloseMenu => (menus.is_menu_open, menus.submenu) = (false, None),
            Navigate::Open(overlay) => menus.overlay = Some(overlay),
            Navigate::CloseOverlay => menus.overlay = None,
            Navigate::To(scene) => {
                *menus = default();
                if **current != scene {
                    next.set(scene);
                }
            }
        }
        controls.redraw();
    }
}

/// The button that goes back to Welcome.
pub fn exit_button() -> Button<BoxedMessage> {
    button("menu", Navigate::To(Scene::WELCOME)).shortcuts(&[Intent::Back])
}
