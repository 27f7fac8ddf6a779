//! A scene's menu: a short list with submenus, which drops from its button.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, vec2};

use super::button::{Button, Icon, button};
use super::element::{Children, Element, canvas, column_of, ornament, row};
use super::flex::Room;
use super::label::line;
use super::legend::Legend;
use super::navigate::{Guide, Navigate, Overlay, exit_button};
use super::screen::Screen;
use super::theme::{self, FAINT, GOLD, HINT_BAR, HOVERED, MUTED, SMALL, TEXT};
use crate::app::shell::core::BoxedMessage;
use crate::app::shell::input::{Device, Direction, Intent};

const WIDTH: f32 = 370.0;
/// For a submenu that has settings.
const WIDE: f32 = 600.0;
const ROW_HEIGHT: f32 = 40.0;

/// A row of a menu.
pub enum Item<'a> {
    /// Sends its message, and closes the menu.
    Action(Button<BoxedMessage>),
    Submenu(&'static str, Vec<Item<'a>>),
    /// Leaves the menu open while it is changed.
    Setting(Element<'a, BoxedMessage>),
    Rule,
}

pub fn item<'a>(button: Button<BoxedMessage>) -> Option<Item<'a>> {
    Some(Item::Action(button))
}

/// A submenu of those items that apply. Its name starts with `menu-`.
pub fn submenu<'a>(
    name: &'static str,
    items: impl IntoIterator<Item = Option<Item<'a>>>,
) -> Option<Item<'a>> {
    Some(Item::Submenu(name, items.into_iter().flatten().collect()))
}

/// The button that opens the scene's menu.
pub fn menu_button() -> Button<BoxedMessage> {
    button("options", Navigate::OpenMenu).shortcuts(&[Intent::Menu])
}

/// The same, as three bars.
pub fn menu_icon() -> Button<BoxedMessage> {
    let bars: Icon = |painter, centre, ink| {
        for y in [-6.0, 0.0, 6.0] {
            painter.line_segment([centre + vec2(-8.0, y), centre + vec2(8.0, y)], Stroke::new(2.0, ink));
        }
    };
    menu_button().icon(bars)
}

/// The way back to Welcome, as a house. It leaves Back to the scene, which may have another use for it first.
pub fn exit_icon() -> Button<BoxedMessage> {
    let house: Icon = |painter, centre, ink| {
        let roof = [(-10.0, 0.0), (0.0, -9.0), (10.0, 0.0)];
        let walls = [(-7.0, -2.0), (-7.0, 8.0), (7.0, 8.0), (7.0, -2.0)];
        for part in [&roof[..], &walls] {
            painter.line(part.iter().map(|&(x, y)| centre + vec2(x, y)).collect(), Stroke::new(2.0, ink));
        }
    };
    exit_button().shortcuts(&[]).icon(house)
}

/// A button that leads back to where the player came from, as an arrow.
pub fn back_icon(name: &'static str, message: impl Into<BoxedMessage>) -> Button<BoxedMessage> {
    let arrow: Icon = |painter, centre, ink| {
        for part in [&[(-2.0, -7.0), (-9.0, 0.0), (-2.0, 7.0)][..], &[(-9.0, 0.0), (9.0, 0.0)]] {
            painter.line(part.iter().map(|&(x, y)| centre + vec2(x, y)).collect(), Stroke::new(2.0, ink));
        }
    };
    button(name, message).icon(arrow)
}

impl Screen<'_, '_> {
    /// Shows the scene's menu: those of `items` that apply, and then what every scene has.
    pub fn scene_menu<'a>(&mut self, guide: Guide, items: impl IntoIterator<Item = Option<Item<'a>>>) {
        let shared = [
            Item::Rule,
            Item::Action(button("how-to-play", Navigate::Open(Overlay::Guide(guide, 0)))),
            Item::Action(button("settings", Navigate::Open(Overlay::Settings))),
            Item::Action(Button::new("to-welcome", exit_button().action)),
        ];
        let mut items = Vec::from_iter(items.into_iter().flatten().chain(shared));
        let is_open =
            |item: &Item| matches!(item, Item::Submenu(name, _) if Some(*name) == self.menus.submenu);
        let (name, mut rows) = match items.iter().position(is_open).map(|at| items.swap_remove(at)) {
            Some(Item::Submenu(name, inner)) => {
                items = inner;
                (name, vec![way_back(name, self.text().get(name)), rule()])
            }
            _ => ("options", Vec::new()),
        };
        let has_settings = items.iter().any(|item| matches!(item, Item::Setting(_)));
        let first =
            items.iter().position(|item| matches!(item, Item::Action(one) if !one.attributes.is_disabled));
        // The focus starts on the first row, or on the submenu that has just been left.
        let home = |at, item: &Item| match (item, self.menus.left) {
            (Item::Submenu(name, _), Some(left)) => *name == left,
            _ => name != "options" && Some(at) == first && !has_settings,
        };
        for (at, item) in items.into_iter().enumerate() {
            let is_home = home(at, &item);
            self.row(item, is_home).add_to(&mut rows);
        }

        let room = self.room_for_menu(if has_settings { WIDE } else { WIDTH });
        let menu = column_of(rows).gap(2.0).padding(8.0, 8.0).popup(Navigate::CloseMenu.into());
        let chosen = self.modal(name, menu, room, Color32::TRANSPARENT);
        let up = if name == "options" { Navigate::CloseMenu } else { Navigate::OpenMenu };
        let keys = [
            button(if name == "options" { "close" } else { "back" }, up).shortcuts(&[Intent::Back]),
            button("close", Navigate::CloseMenu).shortcuts(&[Intent::Menu]).unhinted(),
            button("back", up)
                .shortcuts(&[Intent::Move(Direction::Left)])
                .enabled(name != "options")
                .unhinted(),
        ];
        let chosen = chosen.or(self.shortcuts(keys));
        self.send(chosen);
    }

    /// Under the menu's button, or over it if that is low down.
    fn room_for_menu(&self, width: f32) -> Room {
        let stage = self.layout.stage.rect;
        let mut within = stage.with_max_y(stage.bottom() - HINT_BAR).shrink(8.0);
        let opener = self.controls.all_widgets().find(|widget| widget.name == "options");
        let opener = opener.map_or(Rect::from_pos(within.right_top()), |widget| widget.rect);
        within.max.x = opener.right().max(within.left() + width);
        match opener.center().y < stage.center().y {
            true => Room::Dialog {
                within: within.with_min_y(opener.bottom() + 6.0),
                width,
                align: Align2::RIGHT_TOP,
            },
            false => Room::Dialog {
                within: within.with_max_y(opener.top() - 6.0),
                width,
                align: Align2::RIGHT_BOTTOM,
            },
        }
    }

    fn row<'a>(&self, item: Item<'a>, is_home: bool) -> Element<'a, BoxedMessage> {
        match item {
            Item::Rule => rule(),
            Item::Setting(setting) => column_of([setting]).padding(12.0, 2.0),
            Item::Submenu(name, _) => {
                let open = button(name, Navigate::OpenSubmenu(name)).opening().home(is_home);
                menu_row(open, None, ornament(|painter, rect| chevron(painter, rect, 1.0)).width(14.0))
            }
            Item::Action(action) => {
                // Someone with a mouse in one hand has the other on the keys.
                let device = Some(self.controls.device).filter(|&device| device != Device::Mouse);
                let legend =
                    |&intent| Legend::of(intent, device.unwrap_or_default(), &self.pads, self.text());
                let shortcut = match action.attributes.shortcuts.iter().find_map(legend) {
                    Some(Legend::Words(words)) => line(words).type_size(SMALL).colour(MUTED).compact(),
                    Some(Legend::Sign(sign)) => ornament(move |painter, rect| {
                        sign.draw(painter, rect.center(), 1.0, MUTED.on(painter))
                    })
                    .width(18.0),
                    None => canvas(|_, _| ()).width(0.0),
                };
                let (is_on, action) = (action.attributes.on, action.home(is_home).unhinted());
                menu_row(action.map(|message| message.and(Navigate::CloseMenu)), is_on, shortcut)
            }
        }
    }
}

/// A label between a box, if it is a switch, and whatever stands at its `end`.
fn menu_row<'a>(
    button: Button<BoxedMessage>,
    is_on: Option<bool>,
    end: Element<'a, BoxedMessage>,
) -> Element<'a, BoxedMessage> {
    let label = line(button.words()).colour(if button.attributes.is_disabled { FAINT } else { TEXT });
    let tick = is_on.map(|is_on| ornament(move |painter, rect| tick_box(painter, rect, is_on)).width(20.0));
    let face = row![tick, label, end].padding(12.0, 0.0).height(ROW_HEIGHT);
    button.main(false).quiet().with_face(face)
}

fn way_back<'a>(name: &'static str, label: String) -> Element<'a, BoxedMessage> {
    let face = row![ornament(|painter, rect| chevron(painter, rect, -1.0)).width(20.0), line(name).strong()];
    button("back", Navigate::OpenMenu)
        .label(label)
        .quiet()
        .with_face(face.padding(12.0, 0.0).height(ROW_HEIGHT))
}

fn rule<'a>() -> Element<'a, BoxedMessage> {
    ornament(|painter, rect| {
        painter.hline(rect.x_range().shrink(6.0), rect.center().y, Stroke::new(1.0, HOVERED.on(painter)));
    })
    .height(9.0)
}

/// It points right for a `side` of 1, and left for -1.
fn chevron(painter: &Painter, rect: Rect, side: f32) {
    let corners = [(-2.5, -5.5), (2.5, 0.0), (-2.5, 5.5)].map(|(x, y)| rect.center() + vec2(x * side, y));
    painter.line(corners.into(), Stroke::new(2.0, MUTED.on(painter)));
}

fn tick_box(painter: &Painter, rect: Rect, is_on: bool) {
    let frame = Rect::from_center_size(rect.center(), vec2(17.0, 17.0));
    let stroke = Stroke::new(1.5, if is_on { GOLD } else { FAINT }.on(painter));
    painter.rect_stroke(frame, 4.0, stroke, bevy_egui::egui::StrokeKind::Middle);
    if is_on {
        theme::tick(painter, rect.center(), stroke.color);
    }
}
