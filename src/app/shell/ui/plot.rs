//! A plot that only shows its curves and axes: it has no zoom, legend or focus of its own.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Sense, Stroke, UiBuilder, pos2, remap, vec2};
use egui_plot::{HLine, PlotUi};

use super::element::{Element, canvas, column, picture, row, spacer};
use super::pane::Pane;
use super::theme::{self, HOVERED, MUTED, RAISED, SMALL};

/// Left free at each edge, for the width of a line or a dot.
const MARGIN: f32 = 5.0;
const LABEL_WIDTH: f32 = 52.0;
const LABEL_HEIGHT: f32 = 18.0;

/// The range of values that one side of a plot spans.
#[derive(Clone)]
pub struct Axis {
    pub range: RangeInclusive<f64>,
    /// The most important first: one that would touch an earlier one is left out.
    pub labels: Vec<(f64, String)>,
}

impl From<RangeInclusive<f64>> for Axis {
    fn from(range: RangeInclusive<f64>) -> Axis {
        Axis { range, labels: Vec::new() }
    }
}

impl Axis {
    /// The labels that have room, each with its value and where that lies between two points on screen.
    fn spread(&self, from: f32, to: f32, apart: f32) -> Vec<(f64, f32, String)> {
        let mut placed: Vec<(f64, f32, String)> = Vec::new();
        for (value, label) in &self.labels {
            let at = remap(*value, self.range.clone(), f64::from(from)..=f64::from(to)) as f32;
            if placed.iter().all(|other| (other.1 - at).abs() >= apart) {
                placed.push((*value, at, label.clone()));
            }
        }
        placed
    }

    fn levels(&self, rect: Rect) -> Vec<(f64, f32, String)> {
        self.spread(rect.bottom() - MARGIN, rect.top() + MARGIN, SMALL)
    }

    fn with_margin(&self, points: f32) -> RangeInclusive<f64> {
        let share = MARGIN / (points - 2.0 * MARGIN).max(1.0);
        let margin = (self.range.end() - self.range.start()) * f64::from(share);
        self.range.start() - margin..=self.range.end() + margin
    }
}

/// Takes the room that is left in its column, and gives the x of a click.
pub fn plot<'a>(
    name: &'static str,
    x: Axis,
    y: Axis,
    draw: impl FnOnce(&mut PlotUi, &Painter) + 'a,
) -> Element<'a, f64> {
    let (across, up, has_levels) = (x.clone(), y.clone(), !y.labels.is_empty());
    let levels = has_levels.then(|| {
        canvas(move |pane, rect| {
            for (_, at, label) in up.levels(rect) {
                write(pane, Align2::RIGHT_CENTER, pos2(rect.right(), at), label);
            }
        })
        .width(LABEL_WIDTH)
    });
    let foot = (!x.labels.is_empty()).then(|| {
        let labels = canvas(move |pane, rect| {
            for (_, at, label) in
                across.spread(rect.left() + MARGIN, rect.right() - MARGIN, LABEL_WIDTH / 1.5)
            {
                write(pane, Align2::CENTER_TOP, pos2(at, rect.top()), label);
            }
        });
        row![has_levels.then(|| spacer().width(LABEL_WIDTH)), labels].height(LABEL_HEIGHT)
    });
    let curves = picture(name, move |pane, rect| {
        let plot = egui_plot::Plot::new(name).width(rect.width()).height(rect.height()).sense(Sense::hover());
        let plot = plot.show_axes(false).show_grid(false).show_background(false).show_x(false).show_y(false);
        let plot = plot.allow_zoom(false).allow_scroll(false).allow_drag(false).allow_boxed_zoom(false);
        let mut ui = pane.ui.new_child(UiBuilder::new().max_rect(rect).id_salt(name));
        let shown = plot.min_size(vec2(1.0, 1.0)).show(&mut ui, |plot| {
            plot.set_plot_bounds_x(x.with_margin(rect.width()));
            plot.set_plot_bounds_y(y.with_margin(rect.height()));
            for (level, ..) in y.levels(rect) {
                let colour = if level == 0.0 { HOVERED } else { RAISED }.on(pane.painter());
                plot.hline(HLine::new("", level).stroke(Stroke::new(1.0, colour)));
            }
            draw(plot, pane.painter());
        });
        Some(shown.transform.value_from_position(pane.click_in(rect, name)?).x)
    });
    column![row![levels, curves].grow(1.0), foot].gap(0.0).grow(1.0)
}

fn write(pane: &mut Pane, align: Align2, at: Pos2, label: String) {
    let room = align.anchor_size(at, vec2(LABEL_WIDTH + 10.0, LABEL_HEIGHT));
    pane.write(room, align, label, theme::plain(SMALL), MUTED);
}
