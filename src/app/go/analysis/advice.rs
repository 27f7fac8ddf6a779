//! What the analyst adds to the board: groups in atari, mistakes, ownership and candidate moves.

use bevy::prelude::*;

use super::live::Analysis;
use super::review::Reviewer;
use crate::app::go::state::Go;
use crate::app::go::view::{Annotation, BoardCursor, BoardView, Quality};
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::games::go::engine::{Candidate, Report};
use crate::games::go::{Colour, Game, Move, Point};

const MOST_CANDIDATES: usize = 6;
const LONGEST_LINE: usize = 12;

pub fn annotate(
    (go, analysis, reviewer): (Res<Go>, Res<Analysis>, Res<Reviewer>),
    (cursor, text): (Res<BoardCursor>, Res<Text>),
    mut view: ResMut<BoardView>,
) {
    let BoardView { position, annotations, .. } = &mut *view;
    if analysis.warns_of_atari {
        annotations
            .extend(position.in_atari.iter().flat_map(|(group, _)| group).copied().map(Annotation::Atari));
    }
    if let Some(mistake) = reviewer.mistake_at(go.node()) {
        annotations.extend(
            point_of(mistake.better).map(|point| Annotation::Suggestion(point, Quality::Best, default())),
        );
        // Once it is played, it has the last move's mark.
        annotations
            .extend(point_of(mistake.played).filter(|_| go.node() == mistake.before).map(Annotation::Cross));
    }
    let (Some((_, report)), mover) = (analysis.report(position), position.game.to_play()) else { return };
    if analysis.is_estimating {
        annotations.extend(owners(&position.game, report));
    }
    let shown = || {
        report.sound_candidates().take(if analysis.is_analysing {
            MOST_CANDIDATES
        } else {
            analysis.shows_hint(position).into()
        })
    };
    match shown()
        .find(|candidate| analysis.is_analysing && Some(candidate.play) == cursor.aim.map(Move::Place))
    {
        Some(candidate) => annotations.extend(line(mover, &candidate.line)),
        None => annotations.extend(shown().filter_map(|candidate| {
            suggest(mover, report, candidate, analysis.is_analysing.then_some(&text))
        })),
    }
}

fn point_of(play: Move) -> Option<Point> {
    if let Move::Place(point) = play { Some(point) } else { None }
}

/// A stone that is safe needs no mark, and neither does a point that could go either way.
fn owners(game: &Game, report: &Report) -> impl Iterator<Item = Annotation> {
    game.size().points().filter_map(|point| {
        let share = *report.ownership.as_ref()?.get(point).filter(|share| share.abs() > 0.2)?;
        let owner = if share > 0.0 { Colour::Black } else { Colour::White };
        (game.board().get(point) != Some(owner)).then_some(Annotation::Owner(
            point,
            owner,
            share.abs().min(1.0),
        ))
    })
}

fn suggest(
    mover: Colour,
    report: &Report,
    candidate: &Candidate,
    figure_in: Option<&Text>,
) -> Option<Annotation> {
    let (best, chance) =
        (report.candidates.first()?, |candidate: &Candidate| mover.chance(candidate.win_rate));
    let quality = match chance(best) - chance(candidate) {
        _ if candidate.play == best.play => Quality::Best,
        ..0.03 => Quality::Good,
        _ => Quality::Fair,
    };
    let figure = figure_in.map(|text| match candidate.lead {
        Some(lead) => words::points(mover.lead(lead), text),
        None => text.percent(chance(candidate).into(), 0),
    });
    Some(Annotation::Suggestion(point_of(candidate.play)?, quality, figure.unwrap_or_default()))
}

/// Backwards, so that a point played twice shows its first move.
fn line(first: Colour, line: &[Move]) -> impl Iterator<Item = Annotation> {
    line.iter().enumerate().take(LONGEST_LINE).rev().filter_map(move |(index, &play)| {
        Some(Annotation::LineMove(point_of(play)?, if index % 2 == 0 { first } else { !first }, index + 1))
    })
}
