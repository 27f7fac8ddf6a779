//! The teacher's marks on the board: shading, candidate moves, mistakes, and groups in atari.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Rect, Stroke};

use super::geometry::{self, Geometry};
use super::marks::{draw_mark, ink_on, write_label};
use super::panel::draw_stone;
use super::reviewer::Reviewer;
use super::school::School;
use super::teacher::Teacher;
use super::{Go, Looking, Position, words};
use crate::app::shell::core::Text;
use crate::app::shell::ui::Screen;
use crate::games::go::engine::{Candidate, Report};
use crate::games::go::record::Mark;
use crate::games::go::{Colour, Game, Grid, Move, Point};

const BEST: Color32 = Color32::from_rgb(0x1b, 0x7f, 0x50);
const GOOD: Color32 = Color32::from_rgb(0x55, 0x7d, 0x26);
const FAIR: Color32 = Color32::from_rgb(0x8a, 0x6c, 0x14);
const DANGER: Color32 = Color32::from_rgb(0xd0, 0x22, 0x1a);
const MOST_CANDIDATES: usize = 6;
const LONGEST_LINE: usize = 12;

pub fn draw_advice(
    mut screen: Screen,
    go: Res<Go>,
    looking: Res<Looking>,
    position: Res<Position>,
    (teacher, reviewer): (Res<Teacher>, Res<Reviewer>),
) {
    let (geometry, painter) = (Geometry::new(&screen.layout, go.size()), screen.painter());
    for (group, _) in position.in_atari.iter().filter(|_| teacher.warns_of_atari) {
        for &stone in group {
            painter.circle_stroke(
                geometry.centre(stone),
                geometry.pitch * 0.46,
                Stroke::new(geometry.pitch * 0.08, DANGER),
            );
        }
    }
    if let Some(mistake) = reviewer.shown.as_ref().and_then(|shown| shown.mistake_at(go.node())) {
        if let Move::Place(point) = mistake.better {
            draw_spot(&painter, &geometry, point, BEST, "");
        }
        if let Move::Place(point) = mistake.played {
            draw_mark(&painter, &Mark::Cross, geometry.centre(point), geometry.pitch, DANGER);
        }
    }
    let Some((_, report)) = teacher.report(&position) else { return };
    if let Some(ownership) = report.ownership.as_ref().filter(|_| teacher.is_estimating) {
        shade(&painter, &geometry, go.game(), ownership);
    }
    let count =
        if teacher.is_analysing { MOST_CANDIDATES } else { usize::from(teacher.shows_hint(&position)) };
    let pointed = Move::Place(geometry::point(looking.cursor.on(&geometry.grid)));
    let shown = || worth_showing(report).take(count);
    match shown()
        .find(|candidate| teacher.is_analysing && looking.cursor.is_aiming && candidate.play == pointed)
    {
        Some(candidate) => draw_line(&painter, &geometry, go.game().to_play(), &candidate.line),
        None => shown().for_each(|candidate| {
            draw_candidate(
                &painter,
                &geometry,
                go.game().to_play(),
                report,
                candidate,
                teacher.is_analysing.then_some(&screen.text),
            )
        }),
    }
}

/// Points out the lesson's answer, for a learner who asks.
pub fn draw_answer(mut screen: Screen, school: Res<School>) {
    if let Some(attempt) = school.attempt.as_ref().filter(|_| school.shows_answer)
        && let Some(Move::Place(point)) = attempt.hint()
    {
        let geometry = Geometry::new(&screen.layout, attempt.game().size());
        draw_spot(&screen.painter(), &geometry, point, BEST, "");
    }
}

/// A move that was hardly searched has figures that mean nothing.
fn worth_showing(report: &Report) -> impl Iterator<Item = &Candidate> {
    let most = report.candidates.first().map_or(0, |best| best.visits);
    report.candidates.iter().filter(move |candidate| candidate.visits >= most / 12)
}

/// A square on each point, the larger the surer its owner. A stone that is safe needs none.
fn shade(painter: &Painter, geometry: &Geometry, game: &Game, ownership: &Grid<f32>) {
    for point in game.size().points() {
        let Some(&share) = ownership.get(point).filter(|share| share.abs() > 0.2) else { continue };
        let owner = if share > 0.0 { Colour::Black } else { Colour::White };
        if game.board().get(point) != Some(owner) {
            let square = Rect::from_center_size(
                geometry.centre(point),
                egui::Vec2::splat(geometry.pitch * 0.56 * share.abs().min(1.0)),
            );
            painter.rect_filled(square, 2.0, ink_on(Some(!owner)).gamma_multiply(0.72));
        }
    }
}

fn draw_candidate(
    painter: &Painter,
    geometry: &Geometry,
    mover: Colour,
    report: &Report,
    candidate: &Candidate,
    figure_in: Option<&Text>,
) {
    let (Move::Place(point), Some(best)) = (candidate.play, report.candidates.first()) else { return };
    let chance = |candidate: &Candidate| mover.chance(candidate.win_rate);
    let colour = match chance(best) - chance(candidate) {
        _ if candidate.play == best.play => BEST,
        ..0.03 => GOOD,
        _ => FAIR,
    };
    let figure = figure_in.map(|text| match candidate.lead {
        Some(lead) => words::points(mover.lead(lead), text),
        None => text.percent(chance(candidate).into(), 0),
    });
    draw_spot(painter, geometry, point, colour, &figure.unwrap_or_default());
}

/// A disc on a point. The best move's has a rim as well as its colour.
fn draw_spot(painter: &Painter, geometry: &Geometry, point: Point, colour: Color32, figure: &str) {
    let (centre, radius) = (geometry.centre(point), geometry.pitch * 0.47);
    let rim = if colour == BEST { Stroke::new(2.0, Color32::WHITE) } else { Stroke::NONE };
    painter.circle(centre, radius - rim.width, colour, rim);
    write_label(painter, figure, centre, geometry.pitch.min(56.0), Color32::WHITE);
}

fn draw_line(painter: &Painter, geometry: &Geometry, first: Colour, line: &[Move]) {
    // Backwards, so that a point played twice shows its first move.
    for (index, play) in line.iter().enumerate().take(LONGEST_LINE).rev() {
        let (Move::Place(point), colour) = (*play, if index % 2 == 0 { first } else { !first }) else {
            continue;
        };
        draw_stone(painter, geometry.centre(point), geometry.pitch * 0.42, colour);
        write_label(
            painter,
            &(index + 1).to_string(),
            geometry.centre(point),
            geometry.pitch * 0.8,
            ink_on(Some(colour)),
        );
    }
}
