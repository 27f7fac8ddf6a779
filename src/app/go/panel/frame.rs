//! What every tab has around it: the board, the tabs, the tree, the steps through it, and the title.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::shown::Shown;
use super::tree;
use crate::app::go::analysis::{LineAction, candidates};
use crate::app::go::edit::{ChosenTool, EditAction};
use crate::app::go::play::{Action, CountAction};
use crate::app::go::state::{Mode, Tab};
use crate::app::go::view::{BoardCursor, Geometry};
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Status, Text};
use crate::app::shell::ui::Screen;
use crate::app::shell::ui::theme::{self, GAP, GOLD, MUTED, SMALL};
use crate::games::go::problems::View;
use crate::games::go::session::{Phase, Way};
use crate::games::go::{Move, Point};

/// Moves the cursor over this part of the board, and gives the point that was chosen.
pub fn choose_point(
    screen: &mut Screen,
    view: View,
    cursor: &mut BoardCursor,
    verb: Option<&str>,
) -> Option<Point> {
    let geometry = Geometry::new(&screen.layout, view);
    let (grid, point_at) = (geometry.grid, |cell| geometry.point_at(cell));
    let chosen = screen.pane("board", |pane| pane.board(grid, &mut cursor.cursor, verb, verb.is_some()));
    cursor.aim = cursor.cursor.is_aiming.then(|| point_at(cursor.cursor.on(&grid)));
    chosen.map(point_at)
}

pub fn offer_board(mut screen: Screen, shown: Shown, mut cursor: ResMut<BoardCursor>) {
    let play = |point| Action::Play(Move::Place(point)).into();
    let (verb, message): (_, fn(Point) -> BoxedMessage) = match **shown.mode {
        Mode::Edit if *shown.tool != ChosenTool::Move => {
            ("hint-place", |point| EditAction::UseTool(point).into())
        }
        Mode::Guess => ("guess", play),
        _ if shown.lines.line().is_some() => {
            ("hint-place", |point| LineAction::PlayOn(Move::Place(point)).into())
        }
        _ if cursor.aim.is_some_and(|point| line_from(point, &shown).is_some()) => ("hint-follow-line", play),
        _ if shown.is_counting() => ("hint-mark-dead", |point| CountAction::ToggleDead(point).into()),
        _ if cursor.aim.is_some() && cursor.aim == shown.input.unconfirmed => ("hint-confirm", play),
        _ => ("hint-place", play),
    };
    let chosen = choose_point(&mut screen, View::whole(shown.go.size()), &mut cursor, Some(verb));
    screen.send(chosen.map(|point| line_from(point, &shown).map_or_else(|| message(point), Into::into)));
}

/// In the review, choosing a candidate opens its line. Where the game goes on, it is played as usual.
fn line_from(point: Point, shown: &Shown) -> Option<LineAction> {
    let go = &shown.go;
    let opens = **shown.mode == Mode::Review && shown.lines.line().is_none() && !go.is_live();
    let all = candidates(&shown.analysis, &shown.inspector, go, &shown.view.position);
    let candidate = all.iter().find(|candidate| opens && candidate.play == Move::Place(point))?;
    Some(LineAction::Open { from: go.node(), moves: candidate.line.clone(), shown: 1 })
}

pub fn offer_frame(mut screen: Screen, shown: Shown) {
    let tabs = [("play-tab", Tab::Play), ("review", Tab::Review), ("edit", Tab::Edit)]
        .map(|(name, tab)| shown.tab(name, tab));
    let tab = screen.pane("tabs", |pane| {
        pane.card(pane.ui.max_rect());
        pane.row_at(pane.ui.max_rect(), tabs)
    });
    let node = screen.pane("tree", |pane| {
        let mut card = pane.ui.max_rect();
        pane.card(card);
        if let Some(file) = &shown.files.file {
            let line = card.with_min_y(card.bottom() - 36.0).shrink2(vec2(16.0, 0.0));
            card.max.y -= 28.0;
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            let mark = if shown.go.is_dirty() { pane.text.get("not-saved") } else { String::new() };
            let mark = pane.write_fitted(line, Align2::RIGHT_CENTER, &mark, theme::strong(SMALL), GOLD);
            pane.write_fitted(
                line.with_max_x(mark.left() - GAP),
                Align2::LEFT_CENTER,
                &name,
                theme::plain(SMALL),
                MUTED,
            );
        }
        tree::offer(pane, card, &shown.go, &shown.reviewer.grades)
    });
    let steps = [
        ("to-start", Way::Start),
        ("step-back", Way::Back(1)),
        ("step-forward", Way::Forward(1)),
        ("to-end", Way::End),
        ("variation-above", Way::PreviousVariation),
        ("variation-below", Way::NextVariation),
    ];
    let count = if shown.go.layout().row_count() > 1 { 6 } else { 4 };
    let step =
        screen.buttons("steps", steps.into_iter().take(count).map(|(name, way)| shown.step(name, way)));
    screen.send(tab.or(step).or(node.map(|node| Action::Go(Way::To(node)).into())));
    screen.menu_button();
}

pub fn write_title(shown: Shown, text: Res<Text>, mut status: ResMut<Status>) {
    let (go, mut standing) = (&shown.go, words::standing(&shown.go, &text));
    if go.phase() == Phase::Playing {
        standing = text.with(
            "standing-at-move",
            [("standing", standing.into()), ("move", (go.move_number() + 1).into())],
        );
    }
    let refusal = shown.input.refusal(go).map(|refusal| words::refusal(refusal, &text));
    status.words = [standing].into_iter().chain(refusal).collect::<Vec<_>>().join(" — ");
}
