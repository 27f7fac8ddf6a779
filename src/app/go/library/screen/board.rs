//! The board of Positions: the stones, the region, and the moves that could come next.

use bevy::prelude::*;

use crate::app::go::library::explorer::{Drawing, Positions};
use crate::app::go::view::{Annotation, BoardCursor, BoardPosition, BoardView, Source};
use crate::app::shell::core::Text;
use crate::app::shell::input::Controls;
use crate::games::go::library::NextMove;
use crate::games::go::problems::View;
use crate::games::go::record::Mark;

/// The table of next moves, whose selected row is lit on the board while it has the focus.
pub const MOVES: &str = "next-moves";

pub fn show(
    positions: Res<Positions>,
    cursor: Res<BoardCursor>,
    controls: Res<Controls>,
    text: Res<Text>,
    mut view: ResMut<BoardView>,
) {
    let (explorer, source) = (&positions.explorer, Source::Explorer { revision: positions.revision });
    if view.position.source != source {
        view.position = BoardPosition::of(source, explorer.game());
    }
    view.show_only_position(cursor.aim.filter(|_| positions.drawing == Drawing::No));
    let page = positions.answers.as_ref().and_then(|answers| answers.page.as_ref());
    view.position.marks = page.map(|page| page.marks.clone()).unwrap_or_default();
    // A dictionary speaks of "Black 3", and means the third move from an empty board.
    view.shows_numbers = page.is_some_and(|page| !page.comment.is_empty());
    let region = match positions.drawing {
        Drawing::No => Some(explorer.region).filter(|_| !explorer.is_whole_board()),
        Drawing::AwaitsFirst => return,
        Drawing::From(first) => View::holding(&[first, cursor.aim.unwrap_or(first)]),
    };
    view.annotations.extend(region.map(Annotation::Region));
    if positions.drawing != Drawing::No {
        return;
    }
    let to_play = explorer.game().to_play();
    let is_in_table = controls.focused().is_some_and(|control| control.name == MOVES);
    let selected = positions.moves().get(positions.move_place.selected).filter(|_| is_in_table);
    let marked = NextMove::to_mark(positions.moves(), to_play)
        .filter(|next| selected.is_none_or(|selected| selected.point != next.point));
    for next @ &NextMove { point, colour, .. } in marked.chain(selected) {
        let label = if let Some(Mark::Label(label)) = view.position.marks.remove(&point) {
            Some(label)
        } else {
            None
        };
        // The book's comment speaks of its label, so that takes the place of the wins.
        let lines =
            label.map(|label| label.chars().take(3).collect()).into_iter().chain(figures(next, &text));
        let is_lit = selected == Some(next) || cursor.aim == Some(point);
        view.annotations.push(Annotation::Next {
            point,
            colour,
            lines: lines.take(2).collect(),
            is_lit,
            is_best: next.loss == Some(0.0),
        });
    }
}

/// How often it was played, and how often its side won.
fn figures(next: &NextMove, text: &Text) -> Vec<String> {
    let games = next.played.map(|played| match played.games {
        few @ ..1000 => few.to_string(),
        some @ ..10_000 => text.number(format!("{:.1}k", some as f32 / 1000.0)),
        many => format!("{}k", many / 1000),
    });
    games.into_iter().chain(next.win_rate().map(|rate| format!("{:.0}%", 100.0 * rate))).collect()
}
