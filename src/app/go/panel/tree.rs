//! The variation tree, around the current node.

use bevy_egui::egui::{Rect, Stroke, pos2, vec2};

use crate::app::go::view::{draw_badge, draw_grade, draw_stone, ink_on, write_label};
use crate::app::shell::ui::theme::{BLUE, FAINT, GOLD, MUTED, PANEL};
use crate::app::shell::ui::{Element, Pane, picture};
use crate::games::go::record::NodeId;
use crate::games::go::session::Session;

/// From one row or column to the next.
pub const PITCH: f32 = 36.0;
const RADIUS: f32 = 14.5;

/// Gives the node that was clicked.
pub fn tree(go: &Session, shows_grades: bool) -> Element<'_, NodeId> {
    picture("tree", move |pane, rect| draw(pane, rect, go, shows_grades)).grow(1.0).height(PITCH)
}

fn draw(pane: &mut Pane, card: Rect, go: &Session, shows_grades: bool) -> Option<NodeId> {
    let layout = go.layout();
    let current = layout.cell(go.node())?;
    let fitting = (card.size() + vec2(0.0, 1.0)) / PITCH;
    let (columns, rows) = (fitting.x as usize, fitting.y as usize);
    // While moves are guessed, those to come are hidden.
    let known = if go.guess_score().is_some() { current.column + 1 } else { layout.column_count() };
    let left = current.column.saturating_sub(columns / 2).min(known.saturating_sub(columns));
    let top = current.row.saturating_sub(rows / 2).min(layout.row_count().saturating_sub(rows));
    let origin = card.center() - vec2(columns as f32 - 1.0, rows as f32 - 1.0) * PITCH / 2.0;
    let centre = |column: usize, row: usize| {
        origin + vec2(column as f32 - left as f32, row as f32 - top as f32) * PITCH
    };

    let painter = pane.painter().with_clip_rect(card.expand2(vec2(0.0, 6.0)).with_max_y(card.bottom() + 1.0));
    for cell in layout.window(left..known.min(left + columns + 1), top..top + rows) {
        let Some(parent_row) = cell.parent_row else { continue };
        let (parent, own) = (centre(cell.column - 1, parent_row), centre(cell.column, cell.row));
        let bend = (own.y - PITCH > parent.y + 1.0).then(|| pos2(parent.x, own.y - PITCH));
        painter.line(
            [Some(parent), bend, Some(own)].into_iter().flatten().collect(),
            Stroke::new(2.0, FAINT.on(&painter)),
        );
    }
    let mut chosen = None;
    for cell in
        layout.window(left..known.min(left + columns), top..top + rows).filter(|cell| cell.row < top + rows)
    {
        let at = centre(cell.column, cell.row);
        if let Some(colour) = cell.colour {
            draw_stone(&painter, at, RADIUS, colour);
            write_label(
                &painter,
                &cell.move_number.to_string(),
                at,
                2.0 * RADIUS - 2.0,
                ink_on(Some(colour)),
            );
        } else {
            painter.rect_filled(
                Rect::from_center_size(at, vec2(14.0, 14.0)),
                3.0,
                if cell.sets_stones { GOLD.on(&painter) } else { MUTED.on(&painter) },
            );
        }
        if cell.node == current.node {
            painter.circle_stroke(at, RADIUS + 1.5, Stroke::new(2.5, GOLD.on(&painter)));
        }
        if cell.has_comment {
            painter.circle(
                at + vec2(12.0, -12.0),
                4.5,
                BLUE.on(&painter),
                Stroke::new(1.5, PANEL.on(&painter)),
            );
        }
        if shows_grades && let Some(&grade) = go.review().grades.get(&cell.node) {
            draw_grade(&painter, at + vec2(11.0, 12.0), 4.5, grade);
        }
        if let Some(annotation) = go.record().tree().properties(cell.node).move_annotation() {
            draw_badge(&painter, at + vec2(-12.0, -13.0), 7.0, annotation);
        }
        if pane.click_in(Rect::from_center_size(at, vec2(PITCH, PITCH)), cell.node).is_some() {
            chosen = Some(cell.node);
        }
    }
    chosen
}
