//! The review's graph. It and its heading speak of one side: the player's, or else Black.

use bevy_egui::egui::Stroke;
use egui_plot::{Line, Points, VLine};

use super::review_state::ReviewState;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, FAINT, HOVERED, INK, MUTED, SMALL};
use crate::app::shell::ui::theme::{GOLD, RED, TEXT};
use crate::app::shell::ui::{Axis, Element, caption, column, heading, plot, row};
use crate::games::go::Colour;
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::review::Review;
use crate::games::go::session::Phase;
use bevy_egui::egui::{Painter, RichText};
use egui_plot::{HLine, PlotUi};

/// So many of the worst moves have a dot.
const WORST_SHOWN: usize = 8;
/// In points. The graph always reaches this far either way.
const CLOSE: f32 = 10.0;
/// The radius of a moment's disc.
const DISC: f32 = 11.0;

/// The lead or, from a judge that reports none, the chance to win. An even game is at 0.
struct Curve {
    /// By move number.
    points: Vec<[f64; 2]>,
    /// The labelled heights: first the top, then the bottom, then any between.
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

/// The graph with its axes and the costliest moves, under a line on the position shown.
pub fn graph<'a>(state: &'a ReviewState, text: &Text) -> Element<'a, NodeId> {
    let (go, review) = (&state.go, &state.go.review().line);
    let side = go.player().unwrap_or(Colour::Black);
    let Curve { points, levels } = Curve::of(review, side, text);
    let labels = Vec::from_iter(levels.into_iter().map(|(level, label)| (level.into(), label)));
    let leads = Axis { range: labels[1].0..=labels[0].0, labels };
    let last_move = last_move(review);
    let step = [1, 5, 10, 20, 50, 100].into_iter().find(|step| last_move / step < 6).unwrap_or(250);
    let labels = (0..=last_move).step_by(step).map(|number| (number as f64, number.to_string())).collect();
    let moves = Axis { range: 0.0..=last_move as f64, labels };

    let worst = Vec::from_iter(
        state.reviewer.chosen_mistakes(go).take(WORST_SHOWN).map(|one| one.move_number as f64),
    );
    let worst = Vec::from_iter(points.iter().copied().filter(|[number, _]| worst.contains(number)));
    let curve = curve(go, [moves, leads], points, move |plot, painter| {
        plot.points(Points::new("", worst).radius(4.5).color(RED.on(painter)));
    });
    column![headline(state, side, text), curve.height(100.0)].gap(6.0).card()
}

/// The graph with no figures, but for the number of each of one side's moments.
pub fn outline<'a>(go: &'a Match, side: Colour, open: Option<NodeId>, text: &Text) -> Element<'a, NodeId> {
    let review = go.review();
    let points = Curve::of(&review.line, side, text).points;
    let (bottom, top) =
        points.iter().fold((-0.3, 0.3), |(low, high): (f64, f64), at| (low.min(at[1]), high.max(at[1])));
    let last_move = last_move(&review.line) as f64;
    // The discs need room at every edge.
    let leads = Axis::from(bottom - 0.14 * (top - bottom)..=top + 0.14 * (top - bottom));
    let moves = Axis::from(-0.02 * last_move..=1.02 * last_move);
    let moments =
        review.moments.iter().filter(|_| review.line.is_game()).flat_map(|moments| moments.costly(side));
    let discs = Vec::from_iter(moments.zip(1_usize..).filter_map(|(moment, number)| {
        let at = points.iter().find(|at| at[0] == moment.move_number as f64)?;
        Some((*at, number, open == Some(moment.after)))
    }));
    let curve = curve(go, [moves, leads], points, move |plot, painter| {
        plot.hline(HLine::new("", 0.0).stroke(Stroke::new(1.0, FAINT.on(painter))));
        let width = f64::from(plot.response().rect.width());
        let places =
            spread(discs.iter().map(|(at, ..)| at[0]), 2.2 * f64::from(DISC) / width * last_move, last_move);
        for (([_, y], number, is_open), x) in discs.into_iter().zip(places) {
            let at = [x, y];
            let (fill, ink) = if is_open { (RED.dark, INK) } else { (HOVERED.on(painter), TEXT.on(painter)) };
            plot.points(Points::new("", vec![at]).radius(DISC).color(fill));
            let number = RichText::new(number.to_string()).font(theme::strong(SMALL)).color(ink);
            plot.text(egui_plot::Text::new("", at.into(), number));
        }
    });
    let [leads, trails] = match go.player() {
        Some(_) => ["you-lead", "you-trail"].map(|name| text.get(name)),
        None => [side, !side].map(|colour| words::about("side-leads", colour, text)),
    };
    column![caption(leads), curve.height(44.0), caption(trails)].gap(0.0).card().padding(14.0, 6.0)
}

/// Moves places that are in rising order so that they are `apart`, and none is past the `end`.
fn spread(places: impl Iterator<Item = f64>, apart: f64, end: f64) -> Vec<f64> {
    let mut least = 0.0_f64;
    let mut places = Vec::from_iter(places.map(|place| {
        least = least.max(place) + apart;
        least - apart
    }));
    let mut most = end;
    for place in places.iter_mut().rev() {
        *place = place.min(most);
        most = *place - apart;
    }
    places
}

fn last_move(review: &Review) -> usize {
    review.positions.last().map_or(0, |position| position.move_number).max(1)
}

/// With a line at the move on the board. Gives the position that was clicked.
fn curve<'a>(
    go: &'a Match,
    [moves, leads]: [Axis; 2],
    points: Vec<[f64; 2]>,
    draw_over: impl FnOnce(&mut PlotUi, &Painter) + 'a,
) -> Element<'a, NodeId> {
    let review = &go.review().line;
    let now = go.move_number().min(last_move(review)) as f64;
    let curve = plot("graph", moves, leads, move |plot, painter| {
        plot.vline(VLine::new("", now).stroke(Stroke::new(1.0, MUTED.on(painter))));
        plot.line(Line::new("", points).stroke(Stroke::new(2.0, GOLD.on(painter))).fill(0.0).fill_alpha(0.1));
        draw_over(plot, painter);
    });
    curve.map(|x| review.nearest(x.round() as usize).map_or(go.node(), |position| position.node))
}

fn headline<'a>(state: &ReviewState, side: Colour, text: &Text) -> Element<'a, NodeId> {
    let go = &state.go;
    let live = state.analysis.report(&state.view.position).map(|(_, report)| (report.win_rate, report.lead));
    let here = go.review().line.positions.iter().find(|position| position.node == go.node());
    let stored = here.and_then(|position| position.evaluation).map(|found| (found.win_rate, found.lead));
    let (headline, chance) = match live.or(stored) {
        // Beside the result, an estimate of it would only confuse.
        Some((win_rate, lead)) if go.phase() == Phase::Playing => (
            lead.map_or_else(|| words::side(side, text), |lead| words::estimated_lead(side, lead, text)),
            text.with("to-win", [("percent", (side.chance(win_rate) * 100.0).round().into())]),
        ),
        _ => (words::standing(go, text), String::new()),
    };
    row![heading(headline, 21.0), caption(chance).compact()].height(26.0)
}
