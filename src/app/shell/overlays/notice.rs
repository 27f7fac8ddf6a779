//! Notices: one line that shows for a moment, and asks nothing.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Id, LayerId, Order, Rect, Stroke, StrokeKind, TextFormat, vec2};

use crate::app::shell::core::{Notice, Scene, Wake};
use crate::app::shell::input::{LONGEST_FIELD, Role, Widget};
use crate::app::shell::ui::theme::{self, BODY, GOLD, TEXT, WELL};
use crate::app::shell::ui::{Screen, type_size, wrap_text};

const SHOWN_FOR: Duration = Duration::from_secs(3);

pub fn show_notice(
    mut notices: MessageReader<Notice>,
    mut shown: Local<Option<(String, Duration)>>,
    scene: Res<State<Scene>>,
    mut screen: Screen,
    mut wake: Wake,
) {
    shown.take_if(|(_, until)| scene.is_changed() || wake.is_due(*until));
    let is_refused = std::mem::take(&mut screen.controls.has_refused_text);
    let refusal = is_refused.then(|| screen.text().with("text-refused", [("most", LONGEST_FIELD.into())]));
    if let Some(text) = notices.read().last().map(|notice| notice.0.clone()).or(refusal) {
        *shown = Some((text, wake.now() + SHOWN_FOR));
        wake.again();
    }
    let Some((text, _)) = &*shown else { return };
    let place = screen.layout.rect("notice");
    let painter = screen.context().layer_painter(LayerId::new(Order::Debug, Id::new("notice")));
    let format =
        TextFormat::simple(theme::strong(type_size(BODY, screen.layout.stage.zoom)), TEXT.on(&painter));
    let galley = wrap_text(&painter, text.clone(), format, place.width() - 36.0);
    let rect = Rect::from_center_size(place.center(), galley.size() + vec2(36.0, 16.0));
    let rect = rect.translate(vec2(0.0, (screen.layout.stage.window.bottom() - rect.bottom()).min(0.0)));
    painter.rect(rect, 18.0, WELL.on(&painter), Stroke::new(1.0, GOLD.on(&painter)), StrokeKind::Inside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, TEXT.on(&painter));
    screen.controls.add_on_top(Widget::new(Role::Alert, text.clone(), rect));
}
