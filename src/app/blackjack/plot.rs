//! The plot of what has been won and lost.

use bevy_egui::egui::Stroke;
use egui_plot::{Line, LineStyle, VLine};

use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{GOLD, RED};
use crate::app::shell::ui::{Axis, Element, plot};
use crate::games::blackjack::coach::Ledger;

/// The net result over the last so many rounds, with a line at each refill. With `text`, its scale is labelled.
pub fn result_plot<'a, A: 'a>(ledger: &'a Ledger, rounds: usize, text: Option<&Text>) -> Element<'a, A> {
    let history = ledger.history(rounds);
    let span = history.first().map_or(0.0, |first| first[0])..=ledger.rounds.max(1) as f64;
    let low = history.iter().map(|point| point[1]).fold(f64::MAX, f64::min);
    let high = history.iter().map(|point| point[1]).fold(low + 10.0, f64::max);
    let labels = text.map_or(Vec::new(), |text| [high, low].map(|net| (net, text.signed(net, 0))).into());
    let curve =
        plot("result-plot", span.clone().into(), Axis { range: low..=high, labels }, move |plot, painter| {
            for round in ledger.refills.iter().map(|&round| round as f64).filter(|round| span.contains(round))
            {
                plot.vline(VLine::new("", round).color(RED.on(painter)).style(LineStyle::dashed_dense()));
            }
            plot.line(Line::new("", history).stroke(Stroke::new(2.0, GOLD.on(painter))));
        });
    curve.ignored()
}
