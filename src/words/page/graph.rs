//! The course of the game as an SVG graph, with Black's moments numbered above it and White's below.

use maud::{Markup, html};

use crate::games::go::Colour;
use crate::games::go::review::{Moments, Review};
use crate::words::Catalogue;

const VIEW: &str = "0 0 760 262";
/// The edges of the plot, and the height at which the game is level.
const LEFT: f32 = 76.0;
const RIGHT: f32 = 744.0;
const TOP: f32 = 36.0;
const BOTTOM: f32 = 212.0;
const LEVEL: f32 = (TOP + BOTTOM) / 2.0;
/// The room that a moment's number takes.
const BADGE: f32 = 23.0;
/// The chance to win is drawn in percent, from an even game.
const CERTAIN: f32 = 50.0;

struct Graph {
    /// How far Black is ahead, by move number.
    values: Vec<(usize, f32)>,
    /// The value at the top.
    most: f32,
    moves: usize,
}

/// Of the lead or, from a judge that reports none, of the chance to win.
pub fn figure(review: &Review, moments: &Moments, text: &Catalogue) -> Markup {
    let (mut values, has_leads) = (Vec::from_iter(review.leads()), review.leads().next().is_some());
    let largest = values.iter().map(|(_, lead)| lead.abs()).fold(1.0, f32::max);
    let most = if has_leads { (largest / 10.0).ceil() * 10.0 } else { CERTAIN };
    if !has_leads {
        values.extend(review.win_rates().map(|(number, rate)| (number, 100.0 * rate - CERTAIN)));
    }
    let moves = review.positions.last().map_or(0, |last| last.move_number).max(1);
    let graph = Graph { values, most, moves };
    let label = |value: f32| {
        let side = if value > 0.0 { Colour::Black } else { Colour::White }.name();
        match (has_leads, value == 0.0) {
            (true, true) => "0".into(),
            (true, false) => text.with(&format!("axis-{side}"), [("points", value.abs().into())]),
            (false, _) => format!("{}%", CERTAIN + value),
        }
    };
    let caption = text.get(if has_leads { "page-graph-lead" } else { "page-graph-chance" });
    html! {
        figure.graph {
            svg viewBox=(VIEW) role="img" aria-label=(caption) font-size="12" text-anchor="middle" {
                @for value in [1.0, 0.5, 0.0, -0.5, -1.0].map(|part| part * most) {
                    path stroke="#ddd" d=(format!("M{LEFT} {:.1}H{RIGHT}", graph.y(value))) {}
                    text x=(LEFT - 14.0) y=(graph.y(value) + 4.0) text-anchor="end" { (label(value)) }
                }
                (graph.curve())
                (graph.move_numbers())
                @for colour in Colour::BOTH { (graph.badges(moments, colour)) }
            }
            figcaption { (caption) " " @if !moments.0.is_empty() { (text.get("page-graph-numbers")) } }
        }
    }
}

impl Graph {
    fn x(&self, number: usize) -> f32 {
        (LEFT + (RIGHT - LEFT) * number as f32 / self.moves as f32).round()
    }

    fn y(&self, value: f32) -> f32 {
        (LEVEL - (LEVEL - TOP) * value / self.most).round()
    }

    fn curve(&self) -> Markup {
        let points =
            self.values.iter().map(|&(number, value)| format!("{},{}", self.x(number), self.y(value)));
        let points = Vec::from_iter(points).join(" ");
        let [first, last] =
            [self.values.first(), self.values.last()].map(|end| self.x(end.map_or(0, |&(number, _)| number)));
        html! {
            polygon fill="#e2e2e2" points=(format!("{first},{LEVEL} {points} {last},{LEVEL}")) {}
            path stroke="#555" d=(format!("M{LEFT} {LEVEL}H{RIGHT}")) {}
            polyline fill="none" stroke="black" stroke-width="1.8" stroke-linejoin="round" points=(points) {}
        }
    }

    fn move_numbers(&self) -> Markup {
        let step = [1, 2, 5, 10, 20, 50].into_iter().find(|step| self.moves / step < 12).unwrap_or(100);
        html! {
            @for number in (0..=self.moves).step_by(step) {
                path stroke="#555" d=(format!("M{} {BOTTOM}v4", self.x(number))) {}
                text x=(self.x(number)) y=(BOTTOM + 17.0) { (number) }
            }
        }
    }

    /// Each moment's number, with a thread to its place on the curve. A good move's is square.
    fn badges(&self, moments: &Moments, colour: Colour) -> Markup {
        let mut numbered = Vec::from_iter(super::numbered(moments, colour));
        numbered.sort_by_key(|(_, moment)| moment.move_number);
        let places = spread(numbered.iter().map(|(_, moment)| self.x(moment.move_number)).collect());
        let (y, edge) =
            if colour == Colour::Black { (TOP - 23.0, TOP) } else { (BOTTOM + 37.0, BOTTOM + 20.0) };
        html! {
            @for ((number, moment), x) in numbered.into_iter().zip(places) {
                @if let Some(&(at, value)) = self.values.iter().find(|(at, _)| *at == moment.move_number) {
                    path fill="none" stroke="#777" stroke-dasharray="2 3"
                        d=(format!("M{x} {y}L{} {edge}V{}", self.x(at), self.y(value))) {}
                    circle cx=(self.x(at)) cy=(self.y(value)) r="3" {}
                }
                @let (fill, ink) = (colour.name(), (!colour).name());
                a href=(format!("#{}", super::anchor(colour, number))) {
                    rect x=(x - 10.0) y=(y - 10.0) width="20" height="20" rx=(if moment.is_good { 2 } else { 10 })
                        fill=(fill) stroke="black" {}
                    text x=(x) y=(y + 4.0) fill=(ink) font-weight="bold" { (number) }
                }
            }
        }
    }
}

/// Moves places that are in order apart, as far as the plot has room.
pub(super) fn spread(mut places: Vec<f32>) -> Vec<f32> {
    let gap = BADGE.min((RIGHT - LEFT) / places.len() as f32);
    let (mut least, mut most) = (LEFT, RIGHT);
    for place in &mut places {
        *place = place.max(least);
        least = *place + gap;
    }
    for place in places.iter_mut().rev() {
        *place = place.min(most);
        most = *place - gap;
    }
    places
}
