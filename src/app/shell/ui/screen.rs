//! The screen as a scene sees it: a place for panels and dialogs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Align2, Color32, Id, LayerId, Rect, Stroke, UiBuilder, vec2};

use super::button::Button;
use super::pane::Pane;
use super::theme::{self, CREAM, HOVERED, PANEL};
use super::zoom::Zoom;
use crate::app::shell::core::{BoxedMessage, Layout, Scene, Text};
use crate::app::shell::input::Controls;

/// Whether the scene's menu is open.
#[derive(Resource, Default)]
pub struct SceneMenu(pub bool);

/// A game's pages of How to play, which are the messages `how-NAME-1`, `how-NAME-2` and so on.
#[derive(Clone, Copy, PartialEq)]
pub struct Guide {
    pub name: &'static str,
    /// The message that names the game.
    pub game: &'static str,
}

/// Which of the dialogs that any scene can open is on show.
#[derive(Resource, Clone, Copy, Default)]
pub enum Overlay {
    #[default]
    None,
    Settings,
    /// At a page, counted from 0.
    Guide(Guide, usize),
}

/// What a system needs to draw on the screen.
#[derive(SystemParam)]
pub struct Screen<'w, 's> {
    pub layout: Layout<'w, 's>,
    pub text: Res<'w, Text>,
    pub controls: ResMut<'w, Controls>,
    context: Single<'w, 's, &'static mut EguiContext>,
    scene: Res<'w, State<Scene>>,
    next_scene: ResMut<'w, NextState<Scene>>,
    pub(super) menu: ResMut<'w, SceneMenu>,
    pub overlay: ResMut<'w, Overlay>,
    commands: Commands<'w, 's>,
}

impl Screen<'_, '_> {
    /// Sends what a button or dialog gave, if it gave anything.
    pub fn send(&mut self, message: Option<BoxedMessage>) {
        if let Some(message) = message {
            message.send(&mut self.commands);
        }
    }

    /// Closes the menu, and enters the scene with the next frame.
    pub fn go_to(&mut self, scene: Scene) {
        (self.menu.0, *self.overlay) = (false, Overlay::None);
        if **self.scene != scene {
            self.next_scene.set(scene);
        }
        self.controls.redraw();
    }

    /// Draws under every dialog, and over every sprite.
    pub fn painter(&mut self) -> egui::Painter {
        self.context.get_mut().layer_painter(LayerId::background())
    }

    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// Fills the scene's part of this name.
    pub fn pane<R>(&mut self, part: &str, fill: impl FnOnce(&mut Pane) -> R) -> R {
        self.pane_at(part, self.layout.rect(part), fill)
    }

    /// Fills a rectangle that the scene file does not name.
    pub fn pane_at<R>(&mut self, name: &str, rect: Rect, fill: impl FnOnce(&mut Pane) -> R) -> R {
        let sheet = Id::new(self.scene.name);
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
            self.controls.redraw();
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

    /// A dialog that fills a part of the scene, and leaves the rest in plain view.
    pub fn docked_dialog<R>(&mut self, name: &str, part: &str, fill: impl FnOnce(&mut Pane) -> R) -> R {
        const MARGIN: i8 = 14;
        let (sheet, rect) = (Id::new(("dialog", name)), self.layout.rect(part));
        self.controls.open_sheet(sheet);
        let frame = egui::Frame::new().fill(PANEL).corner_radius(8).inner_margin(MARGIN);
        let area = egui::Modal::default_area(sheet).anchor(Align2::LEFT_TOP, rect.min.to_vec2());
        let modal = egui::Modal::new(sheet).area(area).frame(frame).backdrop_color(Color32::TRANSPARENT);
        let (zoom, inside) = (self.layout.stage.zoom, rect.shrink(MARGIN.into()));
        let shown = modal.show(&self.context(), |ui| {
            ui.set_width(inside.width());
            ui.set_height(inside.height());
            fill(&mut Pane::new(ui, &self.text, &mut self.controls, sheet, zoom))
        });
        shown.inner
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
}
