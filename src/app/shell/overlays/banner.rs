//! Banners: news that must not be missed, shown in turn over any scene without stopping play.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, LayerId, Order, Stroke, StrokeKind, TextFormat, vec2};

use crate::app::shell::core::{Banner, Wake};
use crate::app::shell::input::{Role, Widget};
use crate::app::shell::ui::theme::{self, BODY, RED, TEXT, WELL};
use crate::app::shell::ui::{Screen, type_size, wrap_text};

const SHOWN_FOR: Duration = Duration::from_secs(12);
const WIDEST: f32 = 900.0;

pub fn show_banner(
    mut banners: MessageReader<Banner>,
    mut waiting: Local<VecDeque<String>>,
    mut until: Local<Option<Duration>>,
    mut screen: Screen,
    mut wake: Wake,
) {
    for Banner(words) in banners.read() {
        if !waiting.contains(words) {
            waiting.push_back(words.clone());
        }
    }
    if until.take_if(|until| wake.now() >= *until).is_some() {
        waiting.pop_front();
    }
    let Some(words) = waiting.front() else { return };
    wake.at(*until.get_or_insert(wake.now() + SHOWN_FOR));
    let stage = *screen.layout.stage;
    let painter = screen.context().layer_painter(LayerId::new(Order::Debug, Id::new("banner")));
    let format = TextFormat::simple(theme::plain(type_size(BODY, stage.zoom)), TEXT.on(&painter));
    let galley = wrap_text(&painter, words.clone(), format, WIDEST);
    let rect =
        Align2::CENTER_TOP.align_size_within_rect(galley.size() + vec2(40.0, 20.0), stage.rect.shrink(6.0));
    painter.rect(rect, 14.0, WELL.on(&painter), Stroke::new(1.5, RED.on(&painter)), StrokeKind::Inside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, TEXT.on(&painter));
    screen.controls.add_on_top(Widget::new(Role::Alert, words.clone(), rect));
}
