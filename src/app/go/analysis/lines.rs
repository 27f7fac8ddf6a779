//! One of the analyst's lines on the board. It can be stepped through, and is in the record only once it is added.

use bevy::prelude::*;

use super::review::current_moment;
use crate::app::go::state::Go;
use crate::app::go::view::{BoardCursor, BoardPosition, BoardView, Source};
use crate::app::shell::core::Wake;
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::session::Way;
use crate::games::go::{Line, Move};
use std::time::Duration;

/// Between the stones of a line that is played out, and before the next line.
const STONE_PACE: Duration = Duration::from_millis(750);
const LINE_PACE: Duration = Duration::from_millis(2000);

/// What a player can ask about a line.
#[derive(Message, Clone)]
pub enum LineAction {
    /// With so many of its moves on the board.
    Open {
        from: NodeId,
        moves: Vec<Move>,
        shown: usize,
    },
    /// Plays out each of these lines in turn, stone by stone.
    Play {
        from: NodeId,
        lines: Vec<Vec<Move>>,
    },
    Step(Way),
    AddToTree,
    /// Adds the moves on the board to the tree, and plays this after them.
    PlayOn(Move),
    Close,
}

/// The line that is open, if any.
#[derive(Resource, Default)]
pub struct LineView {
    open: Option<Open>,
    /// Counts the player's actions.
    revision: u64,
}

struct Open {
    line: Line,
    from: NodeId,
    /// The review's node. Leaving it closes the line.
    beside: NodeId,
    /// While it plays by itself: when the board last changed, and the lines that are to follow.
    playing: Option<(Duration, Vec<Vec<Move>>)>,
}

impl LineView {
    pub fn line(&self) -> Option<&Line> {
        self.open.as_ref().map(|open| &open.line)
    }
}

impl Open {
    /// Ends on the position that was shown.
    fn add(&self, moves: &[Move], go: &mut Match) {
        go.go_to(self.from);
        go.add_line(moves);
        go.go(Way::Forward(self.line.shown().len()));
    }

    fn step(&mut self, way: Way) {
        let now = self.line.shown().len();
        self.playing = None;
        self.line.show(match way {
            Way::Back(moves) => now.saturating_sub(moves),
            Way::Forward(moves) => now + moves,
            Way::Start => 0,
            Way::End => usize::MAX,
            Way::Game | Way::PreviousVariation | Way::NextVariation | Way::To(_) => now,
        });
    }
}

pub fn apply_actions(
    mut actions: MessageReader<LineAction>,
    mut lines: ResMut<LineView>,
    mut go: ResMut<Go>,
    wake: Wake,
) {
    for action in actions.read() {
        lines.revision += 1;
        match action.clone() {
            LineAction::Open { from, moves, shown } => {
                let mut line = Line::new(go.record().game_at(from), moves);
                line.show(shown);
                lines.open = Some(Open { line, from, beside: go.node(), playing: None });
            }
            LineAction::Play { from, lines: all } => {
                let mut line = Line::new(go.record().game_at(from), all.first().cloned().unwrap_or_default());
                line.show(1);
                let playing = Some((wake.now(), all.into_iter().skip(1).rev().collect()));
                lines.open = Some(Open { line, from, beside: go.node(), playing });
            }
            LineAction::Step(way) => lines.open.iter_mut().for_each(|open| open.step(way)),
            LineAction::AddToTree => {
                lines.open.take().iter().for_each(|open| open.add(&open.line.moves, &mut go))
            }
            LineAction::PlayOn(play) => {
                if let Some(open) = lines.open.take_if(|open| open.line.game().check(play).is_ok()) {
                    open.add(open.line.shown(), &mut go);
                    go.player_move(play).ok();
                }
            }
            LineAction::Close => lines.open = None,
        }
    }
}

pub fn play_out(mut lines: ResMut<LineView>, mut wake: Wake) {
    let LineView { open: Some(Open { line, playing: Some((shown_at, to_come)), .. }), revision } =
        &mut *lines
    else {
        return;
    };
    if !line.is_all_shown() && wake.is_due(*shown_at + STONE_PACE) {
        line.show(line.shown().len() + 1);
    } else if line.is_all_shown()
        && let Some(moves) = to_come.pop_if(|_| wake.is_due(*shown_at + LINE_PACE))
    {
        line.moves = moves;
        line.show(0);
    } else {
        return;
    }
    (*shown_at, *revision) = (wake.now(), *revision + 1);
    wake.again();
}

pub fn close(mut lines: ResMut<LineView>) {
    lines.open = None;
}

pub fn follow_session(go: Res<Go>, mut lines: ResMut<LineView>) {
    lines.open.take_if(|open| open.beside != go.node());
}

/// While a line is open, the board shows it alone, with the stones that it is about.
pub fn show(go: Res<Go>, lines: Res<LineView>, cursor: Res<BoardCursor>, mut view: ResMut<BoardView>) {
    let Some(line) = lines.line() else { return };
    let source = Source::Line { revision: lines.revision };
    let position = view.spare.take().filter(|kept| kept.source == source);
    let position = position.unwrap_or_else(|| BoardPosition {
        marks: line.numbers(),
        ..BoardPosition::of(source, &line.game())
    });
    view.spare = Some(std::mem::replace(&mut view.position, position));
    view.show_only_position(cursor.aim);
    current_moment(&go).into_iter().for_each(|moment| view.mark_subject(&moment.explanation));
}
