//! The screen as a scene sees it: a place for panels and dialogs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Align2, Color32, Id, LayerId, Rect, Stroke, UiBuilder, vec2};

use super::button::Button;
use super::focus::Controls;
use super::overlay::{Guide, Overlay};
use super::pane::Pane;
use super::theme::{self, CREAM, HOVERED, PANEL};
use super::zoom::Zoom;
use crate::app::shell::Scene;
use crate::app::shell::input::Intent;
use crate::app::shell::scene::Layout;
use crate::app::shell::text::Text;

/// Whether the scene's menu is open.
#[derive(Resource, Default)]
pub struct SceneMenu(pub bool);

#[derive(SystemParam)]
pub struct Screen<'w, 's> {
    pub layout: Layout<'w, 's>,
    pub text: Res<'w, Text>,
    pub(super) controls: ResMut<'w, Controls>,
    context: Single<'w, 's, &'static mut EguiContext>,
    scene: Res<'w, State<Scene>>,
    next_scene: ResMut<'w, NextState<Scene>>,
    menu: ResMut<'w, SceneMenu>,
    pub overlay: ResMut<'w, Overlay>,
}

#[derive(Clone, Copy)]
enum Exit {
    Menu(bool),
    Welcome,
    Overlay(Overlay),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SceneMenu>().init_resource::<Overlay>();
}

impl Screen<'_, '_> {
    pub fn go_to(&mut self, scene: Scene) {
        (self.menu.0, *self.overlay) = (false, Overlay::None);
        if **self.scene != scene {
            self.next_scene.set(scene);
        }
        self.controls.stir();
    }

    /// Draws under every dialog, and over every sprite.
    pub fn painter(&mut self) -> egui::Painter {
        self.context.get_mut().layer_painter(LayerId::background())
    }

    pub(super) fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// Fills the scene's part of this name.
    pub fn pane<R>(&mut self, part: &str, fill: impl FnOnce(&mut Pane) -> R) -> R {
        self.pane_at(part, self.layout.rect(part), fill)
    }

    pub fn pane_at<R>(&mut self, name: &str, rect: Rect, fill: impl FnOnce(&mut Pane) -> R) -> R {
        let sheet = Id::new(**self.scene);
        if !self.controls.has_sheet() {
            self.controls.open_sheet(sheet);
        }
        let area = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        let mut ui = egui::Ui::new(self.context(), sheet.with(("pane", name)), area);
        ui.set_clip_rect(self.layout.stage.window);
        let zoom = self.zoom(ui.id());
        let filled = fill(&mut Pane::new(&mut ui, &self.text, &mut self.controls, sheet, zoom.factor));
        self.fit(zoom, ui.min_rect().height(), rect.height());
        filled
    }

    fn zoom(&mut self, id: Id) -> Zoom {
        Zoom::of(id, &self.context(), &self.layout.stage, self.text.language())
    }

    fn fit(&mut self, zoom: Zoom, used: f32, room: f32) {
        if zoom.fit(&self.context(), used, room) {
            self.controls.stir();
        }
    }

    /// Writes one line in the middle of a part.
    pub fn write(&mut self, part: &str, text: &str, font: egui::FontId, colour: Color32) {
        self.pane(part, |pane| pane.write_centred(pane.ui.max_rect(), text, font, colour));
    }

    /// Fills a part with a row of buttons.
    pub fn buttons<A>(&mut self, part: &str, buttons: impl IntoIterator<Item = Button<A>>) -> Option<A> {
        self.pane(part, |pane| pane.row_at(pane.ui.max_rect(), buttons))
    }

    /// Covers everything drawn so far with a dialog, whose heading is the message `name`.
    pub fn dialog<R>(&mut self, name: &str, width: f32, fill: impl FnOnce(&mut Pane) -> R) -> R {
        let sheet = Id::new(("dialog", name));
        self.controls.open_sheet(sheet);
        let frame = egui::Frame::new()
            .fill(PANEL)
            .stroke(Stroke::new(1.0, HOVERED))
            .corner_radius(16)
            .inner_margin(24);
        // Centred on the room above the hint bar.
        let area = egui::Modal::default_area(sheet).anchor(Align2::CENTER_CENTER, [0.0, -22.0]);
        let modal =
            egui::Modal::new(sheet).area(area).frame(frame).backdrop_color(Color32::from_black_alpha(170));
        let (zoom, room) = (self.zoom(sheet.with("zoom")), self.layout.stage.rect.size() - vec2(64.0, 56.0));
        let stretch = zoom.factor.min(room.x / width);
        let shown = modal.show(&self.context(), |ui| {
            ui.set_width(width * stretch.max(1.0));
            let mut pane = Pane { stretch, ..Pane::new(ui, &self.text, &mut self.controls, sheet, stretch) };
            let heading = pane.strip(36.0);
            pane.write_fitted(heading, Align2::LEFT_TOP, &pane.text.get(name), theme::serif(26.0), CREAM);
            fill(&mut pane)
        });
        self.fit(zoom, shown.response.rect.height(), room.y);
        shown.inner
    }

    /// The two buttons of every game, in the part named `exits`: its menu, and the way back to Welcome.
    pub fn exits(&mut self, enabled: bool) {
        let buttons = [
            Button::new("options", Exit::Menu(true)).shortcuts(&[Intent::Menu]).enabled(enabled),
            Button::new("menu", Exit::Welcome).shortcuts(&[Intent::Back]).enabled(enabled),
        ];
        let exit = self.buttons("exits", buttons);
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
            let overlay = pane.row(Overlay::buttons(guide)).map(Exit::Overlay);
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
            Some(Exit::Welcome) => self.go_to(Scene::Welcome),
            Some(Exit::Overlay(overlay)) => *self.overlay = overlay,
            None => {}
        }
    }
}
