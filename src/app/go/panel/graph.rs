//! The review's graph. It and its heading speak of one side: the player's, or else Black.

use bevy_egui::egui::{Align2, Rect, Stroke, pos2, remap, vec2};
use egui_plot::{HLine, Line, Points, VLine};

use super::shown::Shown;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, CREAM, GOLD, HOVERED, MUTED, RAISED, RED, SMALL};
use crate::app::shell::ui::{Pane, cut_top};
use crate::games::go::Colour;
use crate::games::go::record::NodeId;
use crate::games::go::review::Review;
use crate::games::go::session::Phase;

/// So many of the worst moves have a dot.
const WORST_SHOWN: usize = 8;
/// In points. The graph always reaches this far either way.
const CLOSE: f32 = 10.0;
const AXIS_WIDTH: f32 = 58.0;
const AXIS_HEIGHT: f32 = 20.0;
/// What a plot leaves free at each edge.
const PADDING: f32 = 5.0;

/// The lead or, from a judge that reports none, the chance to win. An even game is at 0.
struct Curve {
    /// By move number.
    points: Vec<[f64; 2]>,
    /// The top, the bottom and then others, each with its label.
    levels: Vec<(f32, String)>,
}

impl Curve {
    fn of(review: &Review, side: Colour, text: &Text) -> Curve {
        let at = |number: usize, value: f32| [number as f64, f64::from(side.lead(value))];
        if review.leads().next().is_none() && review.progress() > 0 {
            let points = review.win_rates().map(|(number, rate)| at(number, rate - 0.5)).collect();
            let levels = [0.5, -0.5, 0.0].map(|level: f32| (level, text.percent((level + 0.5).into(), 0)));
            return Curve { points, levels: levels.into() };
        }
        let level = |colour: Colour, points: f32| {
            let name = if colour == Colour::Black { "axis-black" } else { "axis-white" };
            (side.lead(colour.lead(height_of(points))), text.with(name, [("points", points.into())]))
        };
        let [top, bottom] = [side, !side].map(|colour| {
            let widest = review.leads().map(|(_, lead)| colour.lead(lead)).fold(CLOSE, f32::max);
            level(colour, (widest / CLOSE).ceil() * CLOSE)
        });
        let points = review.leads().map(|(number, lead)| at(number, height_of(lead))).collect();
        Curve {
            points,
            levels: vec![top, bottom, (0.0, "0".into()), level(side, CLOSE), level(!side, CLOSE)],
        }
    }
}

/// Large leads are squeezed, so that a collapse at the end does not flatten the game before it.
fn height_of(lead: f32) -> f32 {
    (lead / CLOSE).asinh()
}

/// Gives the position that was clicked.
pub fn offer(pane: &mut Pane, card: Rect, shown: &Shown) -> Option<NodeId> {
    let (go, review, mut area) = (&shown.go, &shown.reviewer.review, pane.card(card));
    let side = go.player().unwrap_or(Colour::Black);
    write_heading(pane, cut_top(&mut area, 26.0), side, shown);
    area.min.x += AXIS_WIDTH;
    area.max.y -= AXIS_HEIGHT - PADDING;

    let Curve { points, levels } = Curve::of(review, side, pane.text);
    let (top, bottom) = (levels[0].0, levels[1].0);
    let last_move = review.positions.last().map_or(0, |position| position.move_number).max(1);
    let labelled = write_axes(pane, area.shrink(PADDING), &levels, last_move);
    let worst: Vec<_> =
        shown.reviewer.chosen_mistakes(go).take(WORST_SHOWN).map(|one| one.move_number as f64).collect();
    let worst: Vec<_> = points.iter().copied().filter(|[number, _]| worst.contains(number)).collect();
    let clicked = pane.plot("graph", area, [0.0..=last_move as f64, bottom.into()..=top.into()], |plot| {
        for level in labelled {
            let colour = if level == 0.0 { HOVERED } else { RAISED };
            plot.hline(HLine::new("", level).stroke(Stroke::new(1.0, colour)));
        }
        plot.vline(VLine::new("", go.move_number().min(last_move) as f64).stroke(Stroke::new(1.0, CREAM)));
        plot.line(Line::new("", points).stroke(Stroke::new(2.0, GOLD)).fill(0.0).fill_alpha(0.1));
        plot.points(Points::new("", worst).radius(4.5).color(RED));
    });
    Some(review.nearest(clicked?.round() as usize)?.node)
}

fn write_heading(pane: &Pane, line: Rect, side: Colour, shown: &Shown) {
    let (go, text) = (&shown.go, pane.text);
    let live = shown.analysis.report(&shown.view.position).map(|(_, report)| (report.win_rate, report.lead));
    let here = shown.reviewer.review.positions.iter().find(|position| position.node == go.node());
    let stored = here.and_then(|position| position.evaluation).map(|found| (found.win_rate, found.lead));
    let (headline, chance) = match live.or(stored) {
        // Beside the result, an estimate of it would only confuse.
        Some((win_rate, lead)) if go.phase() == Phase::Playing => (
            lead.map_or_else(|| words::side(side, text), |lead| words::estimated_lead(side, lead, text)),
            text.with("to-win", [("percent", (side.chance(win_rate) * 100.0).round().into())]),
        ),
        _ => (words::standing(go, text), String::new()),
    };
    pane.write_both(line, (&headline, theme::serif(21.0), CREAM), (&chance, theme::plain(SMALL), MUTED));
}

/// Gives the levels that had room for their labels.
fn write_axes(pane: &Pane, plot: Rect, levels: &[(f32, String)], last_move: usize) -> Vec<f32> {
    let write = |align: Align2, at, label: &str| {
        let place = align.anchor_size(at, vec2(AXIS_WIDTH, AXIS_HEIGHT - 2.0));
        pane.write_fitted(place, align, label, theme::plain(SMALL), MUTED);
    };
    let (mut labelled, y) = (Vec::new(), |level| remap(level, levels[0].0..=levels[1].0, plot.y_range()));
    for &(level, ref label) in levels {
        if labelled.iter().all(|&other| (y(other) - y(level)).abs() >= SMALL) {
            write(Align2::RIGHT_CENTER, pos2(plot.left() - 10.0, y(level)), label);
            labelled.push(level);
        }
    }
    let step = [1, 5, 10, 20, 50, 100].into_iter().find(|step| last_move / step < 6).unwrap_or(250);
    for number in (0..=last_move).step_by(step) {
        let x = plot.left() + plot.width() * number as f32 / last_move as f32;
        write(Align2::CENTER_TOP, pos2(x, plot.bottom() + PADDING), &number.to_string());
    }
    labelled
}
