//! What every game's scene has: a menu, the dialogs that any scene can open, and the way to another scene.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::button::{Button, Icon, button};
use super::button_face::buttons;
use super::element::{Element, column};
use super::screen::Screen;
use crate::app::shell::core::{BoxedMessage, Scene};
use crate::app::shell::input::{Controls, Intent};

/// A game's pages of How to play, which are the messages `how-NAME-1`, `how-NAME-2` and so on.
#[derive(Clone, Copy, PartialEq)]
pub struct Guide {
    pub name: &'static str,
    /// The message that names the game.
    pub game: &'static str,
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
            Navigate::OpenMenu => menus.is_menu_open = true,
            Navigate::CloseMenu => menus.is_menu_open = false,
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

/// The button that opens the scene's menu.
pub fn menu_button() -> Button<BoxedMessage> {
    button("options", Navigate::OpenMenu).shortcuts(&[Intent::Menu])
}

/// The same, as three dots.
pub fn menu_icon() -> Button<BoxedMessage> {
    let dots: Icon = |painter, centre, ink| {
        for x in [-7.0, 0.0, 7.0] {
            painter.circle_filled(centre + vec2(x, 0.0), 2.2, ink);
        }
    };
    menu_button().icon(dots)
}

/// The button that goes back to Welcome.
pub fn exit_button() -> Button<BoxedMessage> {
    button("menu", Navigate::To(Scene::WELCOME)).shortcuts(&[Intent::Back])
}

impl Screen<'_, '_> {
    /// Shows the scene's menu with these `contents`. Choosing a button among them sends its message, and closes it.
    pub fn scene_menu(&mut self, guide: Guide, width: f32, contents: Element<BoxedMessage>) {
        let overlays = [
            button("how-to-play", Navigate::Open(Overlay::Guide(guide, 0))),
            button("settings", Navigate::Open(Overlay::Settings)),
        ];
        let exits = [
            button("to-welcome", Navigate::To(Scene::WELCOME)),
            button("close", Navigate::CloseMenu).shortcuts(&[Intent::Back, Intent::Menu]),
        ];
        let contents = contents.map(|chosen| chosen.and(Navigate::CloseMenu));
        let chosen = self.dialog(
            "options",
            width,
            column![contents, column![buttons(overlays), buttons(exits)]].gap(16.0),
        );
        self.send(chosen);
    }
}
