//! What the analyst adds to the board: groups in atari, grades, a mistake's reason, ownership and candidate moves.

use bevy::prelude::*;

use super::inspection::Inspector;
use super::live::Analysis;
use super::review::Reviewer;
use crate::app::go::state::Go;
use crate::app::go::view::{Annotation, BoardCursor, BoardPosition, BoardView, Quality};
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::games::go::engine::{Candidate, Report};
use crate::games::go::go_match::Match;
use crate::games::go::review::{Loss, Moment};
use crate::games::go::{Colour, Game, Move};

const MOST_CANDIDATES: usize = 6;
/// So many of the last stones have a dot.
const GRADED_STONES: usize = 4;

/// The moves that the board offers: those of live analysis, or else of the review.
pub fn candidates<'a>(
    analysis: &'a Analysis,
    inspector: &'a Inspector,
    go: &Match,
    position: &BoardPosition,
) -> &'a [Candidate] {
    let live = analysis.report(position).filter(|_| analysis.is_analysing).map(|(_, report)| report);
    let all = live.or(inspector.report(go)).map_or(&[][..], |report| &report.candidates);
    &all[..all.len().min(MOST_CANDIDATES)]
}

pub fn annotate(
    go: Res<Go>,
    analysis: Res<Analysis>,
    inspector: Res<Inspector>,
    cursor: Res<BoardCursor>,
    text: Res<Text>,
    mut view: ResMut<BoardView>,
) {
    if let Some(purpose) = analysis.hint_purpose(&view.position) {
        view.mark_subject(purpose);
    }
    let BoardView { position, annotations, .. } = &mut *view;
    if analysis.warns_of_atari || go.is_gentle() && go.is_only_played() {
        annotations
            .extend(position.in_atari.iter().flat_map(|(group, _)| group).copied().map(Annotation::Danger));
    }
    let shown = candidates(&analysis, &inspector, &go, position);
    if let Some((_, report)) = analysis.report(position) {
        if analysis.is_estimating {
            annotations.extend(owners(&position.game, report));
        }
        let hint = report.candidates.first().filter(|_| shown.is_empty() && analysis.shows_hint(position));
        annotations.extend(hint.and_then(|best| best.play.point()).map(Annotation::Suggestion));
    }
    let mover = position.game.to_play();
    match shown.iter().find(|candidate| Some(candidate.play) == cursor.aim.map(Move::Place)) {
        Some(aimed_at) => view.overlay_line(&aimed_at.line),
        None => annotations.extend(shown.iter().filter_map(|one| compare(one, &shown[0], mover, &text))),
    }
}

/// The board marks only what is spoken of. Move by move, the last stones also have their grades.
pub fn annotate_review(
    go: Res<Go>,
    reviewer: Res<Reviewer>,
    inspector: Res<Inspector>,
    mut view: ResMut<BoardView>,
) {
    let (moment, shows_every_move) = (reviewer.open_moment(&go), reviewer.shows_every_move);
    if let Some(Moment { is_good: true, explanation, .. }) = moment.filter(|_| !shows_every_move) {
        view.mark_subject(explanation);
        view.annotations.extend(explanation.better.point().map(|point| Annotation::Verdict(point, true)));
        view.annotations.extend(explanation.played.point().map(Annotation::Cross));
    } else if let Some(found) = inspector.explanation(&go).filter(|_| moment.is_some() || shows_every_move) {
        view.mark_fault(found);
        view.annotations.extend(found.better.point().map(Annotation::Suggestion));
    } else if shows_every_move {
        grade_last_stones(&go, &mut view);
    }
}

fn grade_last_stones(go: &Match, view: &mut BoardView) {
    let (tree, board) = (go.record().tree(), go.game().board());
    let graded = tree.ancestors(go.node()).take(GRADED_STONES).filter_map(|node| {
        let (colour, play) = tree.properties(node).played(go.size())?;
        let point = play.point().filter(|&point| board.get(point) == Some(colour))?;
        Some(Annotation::Grade(point, *go.review().grades.get(&node)?))
    });
    // Backwards, so that a point played twice shows its later move.
    view.annotations.extend(Vec::from_iter(graded).into_iter().rev());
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

fn compare(candidate: &Candidate, best: &Candidate, mover: Colour, text: &Text) -> Option<Annotation> {
    let chance = (mover.chance(best.win_rate) - mover.chance(candidate.win_rate)).max(0.0);
    let points = best.lead.zip(candidate.lead).map(|(best, own)| mover.lead(best - own).max(0.0));
    let quality = match (Loss { win_rate: chance, points }).in_points() {
        _ if candidate.play == best.play => Quality::Best,
        ..1.0 => Quality::Good,
        ..3.0 => Quality::Fair,
        _ => Quality::Poor,
    };
    let loss = match points {
        _ if quality == Quality::Best => text.get("candidate-best"),
        Some(points) => words::points(-points, text),
        None => text.percent((-chance).into(), 0),
    };
    let visits = (!candidate.is_barely_searched(best)).then(|| match candidate.visits {
        few @ ..1000 => few.to_string(),
        many => format!("{}k", many / 1000),
    });
    Some(Annotation::Candidate(candidate.play.point()?, quality, loss, visits))
}
