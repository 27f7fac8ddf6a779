//! The review's card: the graph, the worst moves, and the way to try again.

use bevy_egui::egui::{Mesh, Pos2, Rect, Shape, Stroke, pos2, remap, remap_clamp, vec2};

use super::super::action::{Action, Way};
use super::super::reviewer::Shown;
use super::super::{Go, words};
use super::buttons;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, BLUE, CREAM, FAINT, GAP, GOLD, MUTED, RED, SMALL};
use crate::app::shell::ui::{Button, Pane, columns};
use crate::games::go::review::{Judge, Mistake};
use crate::games::go::session::Phase;

const LINE: f32 = 22.0;
const BUTTON_HEIGHT: f32 = 34.0;
const WORST_SHOWN: usize = 3;
/// More points than pixels would add nothing to a curve.
const MOST_POINTS: usize = 600;

pub fn offer(pane: &mut Pane, area: Rect, go: &Go, shown: &Shown) -> Option<Action> {
    let (text, review) = (pane.text, &shown.review);
    let (header, rest) = area.split_top_bottom_at_y(area.top() + LINE);
    let (rest, controls) = rest.split_top_bottom_at_y(area.bottom() - BUTTON_HEIGHT);
    let (legend, rest) = rest.split_top_bottom_at_y(rest.top() + LINE);
    let (graph, verdict) = rest.split_top_bottom_at_y(rest.bottom() - 2.0 * LINE - GAP);

    // Beside the result, an estimate of it would only confuse.
    let is_open = !matches!(go.phase(), Phase::Finished(_));
    let here = review.nearest(go.move_number()).filter(|position| position.node == go.node() && is_open);
    let outlook = here
        .and_then(|position| position.evaluation)
        .map(|found| words::outlook(found.win_rate, found.lead, text));

    let judge = review.judge.as_ref().map_or_else(
        || text.get("thinking"),
        |judge| text.with("judged-by", [("engine", judge.name().into())]),
    );
    pane.write_both(
        header,
        (&outlook.unwrap_or_default(), theme::strong(SMALL), CREAM),
        (&judge, theme::plain(SMALL), MUTED),
    );

    let lead = review.leads().next().map(|_| text.get("graph-lead")).unwrap_or_default();
    pane.write_both(
        legend,
        (&text.get("graph-win-rate"), theme::plain(SMALL), GOLD),
        (&lead, theme::plain(SMALL), BLUE),
    );
    let clicked = offer_graph(pane, graph.shrink2(vec2(0.0, 5.0)), go, shown);
    let is_out_of_depth = go.size().area() > 13 * 13 && review.judge.as_ref().is_some_and(Judge::is_built_in);
    let (words, colour) = match shown.mistake_at(go.node()) {
        Some(mistake) => (describe(mistake, go, text), CREAM),
        None if !review.is_complete() => (
            text.with(
                "review-progress",
                [("done", review.progress().into()), ("all", review.positions.len().into())],
            ),
            MUTED,
        ),
        None if shown.mistakes.is_empty() && is_out_of_depth => (text.get("judge-is-weak"), MUTED),
        None if shown.mistakes.is_empty() => (text.get("no-mistakes"), MUTED),
        None => (text.get("worst-moves"), MUTED),
    };
    pane.write_wrapped(verdict, words, SMALL, colour);

    let worst = |place: usize| {
        let mistake = shown.mistakes.get(place)?;
        let label = text.with("worst-move", [("move", mistake.move_number.into())]);
        Some(Button::new("worst-move", Action::Go(Way::To(mistake.before))).index(place).label(label))
    };
    let (left, right) = controls.split_left_right_at_fraction(0.72);
    let places = columns(left.with_max_x(left.right() - GAP), WORST_SHOWN).enumerate();
    let chosen = places.fold(clicked, |chosen, (place, rect)| {
        worst(place).and_then(|button| pane.button_at(rect, button)).or(chosen)
    });
    pane.button_at(right, buttons::try_again(go).label(text.get("try-again-short"))).or(chosen)
}

fn describe(mistake: &Mistake, go: &Go, text: &Text) -> String {
    let points = mistake.loss.points.map(f32::round).filter(|&points| points >= 1.0);
    text.with(
        if points.is_some() { "mistake-in-points" } else { "mistake-in-chance" },
        [
            ("move", mistake.move_number.into()),
            ("played", words::play(mistake.played, go.size(), text).into()),
            ("better", words::play(mistake.better, go.size(), text).into()),
            ("loss", points.unwrap_or((mistake.loss.win_rate * 100.0).round()).into()),
        ],
    )
}

/// Black's prospects upwards: the win rate as a filled curve, and the lead as a dashed one.
fn offer_graph(pane: &mut Pane, rect: Rect, go: &Go, shown: &Shown) -> Option<Action> {
    let (review, painter) = (&shown.review, pane.ui.painter().clone());
    let last_move = review.positions.last().map_or(0, |position| position.move_number).max(1) as f32;
    let place = |number: usize, height: f32| {
        pos2(
            remap_clamp(number as f32, 0.0..=last_move, rect.x_range()),
            remap_clamp(height, 1.0..=-1.0, rect.y_range()),
        )
    };
    let stride = review.positions.len() / MOST_POINTS + 1;
    let rates: Vec<Pos2> =
        review.win_rates().step_by(stride).map(|(number, rate)| place(number, 2.0 * rate - 1.0)).collect();
    let widest_lead = review.leads().map(|(_, lead)| lead.abs()).fold(10.0, f32::max);
    let leads: Vec<Pos2> =
        review.leads().step_by(stride).map(|(number, lead)| place(number, lead / widest_lead)).collect();

    let mut fill = Mesh::default();
    for (index, point) in (0..).zip(&rates) {
        for corner in [*point, pos2(point.x, rect.center().y)] {
            fill.colored_vertex(corner, GOLD.gamma_multiply(0.16));
        }
        if index > 0 {
            fill.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            fill.add_triangle(2 * index - 1, 2 * index + 1, 2 * index);
        }
    }
    painter.add(fill);
    painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, FAINT));
    painter.vline(place(go.move_number(), 0.0).x, rect.y_range(), Stroke::new(1.0, MUTED));
    painter.extend(Shape::dashed_line(&leads, Stroke::new(1.5, BLUE), 4.0, 3.0));
    painter.line(rates, Stroke::new(2.0, GOLD));
    for mistake in shown.mistakes.iter().take(WORST_SHOWN) {
        if let Some(found) = review.nearest(mistake.move_number).and_then(|position| position.evaluation) {
            painter.circle_filled(place(mistake.move_number, 2.0 * found.win_rate - 1.0), 4.5, RED);
        }
    }

    let number = remap(pane.click_in(rect, "graph")?.x, rect.x_range(), 0.0..=last_move).round() as usize;
    Some(Action::Go(Way::To(review.nearest(number)?.node)))
}
