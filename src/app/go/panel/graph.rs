//! The review's graph, with Black's prospects upwards.

use bevy_egui::egui::{Align2, Rect, Stroke};
use egui_plot::{HLine, Line, LineStyle, Points, VLine};

use crate::app::go::analysis::Reviewer;
use crate::app::shell::ui::Pane;
use crate::app::shell::ui::theme::{self, BLUE, GOLD, HOVERED, MUTED, RED, SMALL};
use crate::games::go::record::NodeId;

/// So many of the worst moves have a dot, and a button.
pub const WORST_SHOWN: usize = 3;

/// The win rate as a filled curve, and the lead as a dashed one, each with its own axis. Gives the position that was clicked.
pub fn offer(pane: &mut Pane, area: Rect, reviewer: &Reviewer, move_number: usize) -> Option<NodeId> {
    let (review, text) = (&reviewer.review, pane.text);
    let (legend, area) = area.split_top_bottom_at_y(area.top() + 20.0);
    let area = area.with_min_y(area.top() + 4.0);
    let lead = review.leads().next().map(|_| text.get("graph-lead")).unwrap_or_default();
    pane.write_both(
        legend,
        (&text.get("graph-win-rate"), theme::plain(SMALL), GOLD),
        (&lead, theme::plain(SMALL), BLUE),
    );

    let rate_at = |(number, rate): (usize, f32)| [number as f64, f64::from(2.0 * rate - 1.0)];
    let widest_lead = review.leads().map(|(_, lead)| lead.abs()).fold(10.0, f32::max).ceil();
    let (left, area) = area.split_left_right_at_x(area.left() + 46.0);
    let (area, right) = area.split_left_right_at_x(area.right() - if lead.is_empty() { 0.0 } else { 54.0 });
    for (align, rate) in [(Align2::LEFT_TOP, 1.0), (Align2::LEFT_CENTER, 0.5), (Align2::LEFT_BOTTOM, 0.0)] {
        pane.write_fitted(left, align, &text.percent(rate, 0), theme::plain(SMALL), GOLD);
    }
    if !lead.is_empty() {
        for (align, name) in [(Align2::RIGHT_TOP, "axis-black"), (Align2::RIGHT_BOTTOM, "axis-white")] {
            let mark = text.with(name, [("points", widest_lead.into())]);
            pane.write_fitted(right, align, &mark, theme::plain(SMALL), BLUE);
        }
    }
    let rates: Vec<_> = review.win_rates().map(rate_at).collect();
    let leads: Vec<_> =
        review.leads().map(|(number, lead)| [number as f64, f64::from(lead / widest_lead)]).collect();
    let is_worst = |&(number, _): &(usize, f32)| {
        reviewer.mistakes.iter().take(WORST_SHOWN).any(|mistake| mistake.move_number == number)
    };
    let worst: Vec<_> = review.win_rates().filter(is_worst).map(rate_at).collect();
    let last_move = review.positions.last().map_or(0, |position| position.move_number).max(1);
    let clicked = pane.plot("graph", area, [0.0..=last_move as f64, -1.0..=1.0], |plot| {
        plot.hline(HLine::new("", 0.0).stroke(Stroke::new(1.0, HOVERED)));
        plot.vline(VLine::new("", move_number.min(last_move) as f64).stroke(Stroke::new(1.0, MUTED)));
        plot.line(
            Line::new("", leads).stroke(Stroke::new(1.5, BLUE)).style(LineStyle::Dashed { length: 5.0 }),
        );
        plot.line(Line::new("", rates).stroke(Stroke::new(2.0, GOLD)).fill(0.0).fill_alpha(0.1));
        plot.points(Points::new("", worst).radius(4.5).color(RED));
    });
    Some(review.nearest(clicked?.round() as usize)?.node)
}
