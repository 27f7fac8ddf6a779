//! The plot of what has been won and lost.

use bevy_egui::egui::{Rect, Stroke};
use egui_plot::{Line, LineStyle, VLine};

use crate::app::shell::ui::Pane;
use crate::app::shell::ui::theme::{GOLD, RED};
use crate::games::blackjack::coach::Ledger;

/// The net result over the last so many rounds, with a line at each refill. Gives the ends of its scale.
pub fn plot_result(pane: &mut Pane, rect: Rect, ledger: &Ledger, rounds: usize) -> [f64; 2] {
    let history = ledger.history(rounds);
    let span = history.first().map_or(0.0, |first| first[0])..=ledger.rounds.max(1) as f64;
    let low = history.iter().map(|point| point[1]).fold(f64::MAX, f64::min);
    let high = history.iter().map(|point| point[1]).fold(low + 10.0, f64::max);
    pane.plot("result", rect, [span.clone(), low..=high], |plot| {
        for round in ledger.refills.iter().map(|&round| round as f64).filter(|round| span.contains(round)) {
            plot.vline(VLine::new("", round).color(RED).style(LineStyle::dashed_dense()));
        }
        plot.line(Line::new("", history).stroke(Stroke::new(2.0, GOLD)));
    });
    [low, high]
}
