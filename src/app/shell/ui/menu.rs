//! What every game's scene has: a menu, and the way back to Welcome.

use bevy_egui::egui::vec2;

use super::button::{Button, Icon};
use super::pane::Pane;
use super::screen::{Guide, Overlay, Screen};
use crate::app::shell::core::Scene;
use crate::app::shell::input::Intent;

#[derive(Clone, Copy)]
enum Exit {
    Menu(bool),
    Welcome,
    Overlay(Overlay),
}

impl Screen<'_, '_> {
    /// The two buttons of every game, in the part named `exits`: its menu, and the way back to Welcome.
    pub fn exits(&mut self, enabled: bool) {
        let buttons = [
            Button::new("options", Exit::Menu(true)).shortcuts(&[Intent::Menu]).enabled(enabled),
            Button::new("menu", Exit::Welcome).shortcuts(&[Intent::Back]).enabled(enabled),
        ];
        let exit = self.buttons("exits", buttons);
        self.take_exit(exit);
    }

    /// A small button for the menu, in the part named `menu`. Welcome is then reached by its key, or from the menu.
    pub fn menu_button(&mut self) {
        let dots: Icon = |painter, centre, ink| {
            [-7.0, 0.0, 7.0]
                .into_iter()
                .for_each(|x| _ = painter.circle_filled(centre + vec2(x, 0.0), 2.2, ink));
        };
        let open = Button::new("options", Exit::Menu(true)).icon(dots).shortcuts(&[Intent::Menu]);
        let leave = Button::new("menu", Exit::Welcome).shortcuts(&[Intent::Back]);
        let exit =
            self.pane("menu", |pane| pane.button_at(pane.ui.max_rect(), open).or(pane.shortcut(leave)));
        self.take_exit(exit);
    }

    /// Shows the scene's menu if it is open, with what `fill` adds to it.
    pub fn scene_menu<A>(
        &mut self,
        guide: Guide,
        width: f32,
        fill: impl FnOnce(&mut Pane) -> Option<A>,
    ) -> Option<A> {
        if !self.menu.0 || !matches!(*self.overlay, Overlay::None) {
            return None;
        }
        let (action, exit) = self.dialog("options", width, |pane| {
            let action = fill(pane);
            pane.ui.add_space(6.0);
            let close = Button::new("close", Exit::Menu(false)).shortcuts(&[Intent::Back, Intent::Menu]);
            let overlay = pane
                .row([
                    Button::new("how-to-play", Overlay::Guide(guide, 0)),
                    Button::new("settings", Overlay::Settings),
                ])
                .map(Exit::Overlay);
            (action, pane.row([Button::new("to-welcome", Exit::Welcome), close]).or(overlay))
        });
        self.take_exit(exit);
        action
    }

    pub fn close_menu(&mut self) {
        self.menu.0 = false;
    }

    fn take_exit(&mut self, exit: Option<Exit>) {
        match exit {
            Some(Exit::Menu(open)) => self.menu.0 = open,
            Some(Exit::Welcome) => self.go_to(Scene::WELCOME),
            Some(Exit::Overlay(overlay)) => *self.overlay = overlay,
            None => {}
        }
    }
}
