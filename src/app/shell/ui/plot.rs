//! A plot that only shows its curves: it has no zoom, legend or focus of its own.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Rect, Sense, UiBuilder};
use egui_plot::{Plot, PlotUi};

use super::pane::Pane;

impl Pane<'_> {
    /// Fills `rect` with these ranges of values, and gives the x of a click.
    pub fn plot(
        &mut self,
        name: &str,
        rect: Rect,
        [x, y]: [RangeInclusive<f64>; 2],
        draw: impl FnOnce(&mut PlotUi),
    ) -> Option<f64> {
        // Room for the width of a line or a dot at the very edge.
        let padded = |range: RangeInclusive<f64>, points: f32| {
            let margin = (range.end() - range.start()) * f64::from(5.0 / points.max(1.0));
            range.start() - margin..=range.end() + margin
        };
        let plot = Plot::new(name).width(rect.width()).height(rect.height()).sense(Sense::hover());
        let plot = plot.show_axes(false).show_grid(false).show_background(false).show_x(false).show_y(false);
        let plot = plot.allow_zoom(false).allow_scroll(false).allow_drag(false).allow_boxed_zoom(false);
        let shown =
            plot.show(&mut self.ui.new_child(UiBuilder::new().max_rect(rect).id_salt(name)), |plot| {
                plot.set_plot_bounds_x(padded(x, rect.width()));
                plot.set_plot_bounds_y(padded(y, rect.height()));
                draw(plot);
            });
        Some(shown.transform.value_from_position(self.click_in(rect, name)?).x)
    }
}
