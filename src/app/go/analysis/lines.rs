//! One of the analyst's lines on the board. It can be stepped through, and is in the record only once it is added.

use bevy::prelude::*;

use crate::app::go::state::Go;
use crate::app::go::view::{BoardCursor, BoardPosition, BoardView, Source};
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::session::Way;
use crate::games::go::{Line, Move};

/// What a player can ask about a line.
#[derive(Message, Clone)]
pub enum LineAction {
    /// With so many of its moves on the board.
    Open {
        from: NodeId,
        moves: Vec<Move>,
        shown: usize,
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
) {
    for action in actions.read() {
        lines.revision += 1;
        match action.clone() {
            LineAction::Open { from, moves, shown } => {
                let mut line = Line::new(go.record().game_at(from), moves);
                line.show(shown);
                lines.open = Some(Open { line, from, beside: go.node() });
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

pub fn close(mut lines: ResMut<LineView>) {
    lines.open = None;
}

pub fn follow_session(go: Res<Go>, mut lines: ResMut<LineView>) {
    lines.open.take_if(|open| open.beside != go.node());
}

/// While a line is open, the board shows it alone.
pub fn show(lines: Res<LineView>, cursor: Res<BoardCursor>, mut view: ResMut<BoardView>) {
    let Some(line) = lines.line() else { return };
    let source = Source::Line { revision: lines.revision };
    let position = view.spare.take().filter(|kept| kept.source == source);
    let position = position.unwrap_or_else(|| BoardPosition {
        marks: line.numbers(),
        ..BoardPosition::of(source, &line.game())
    });
    view.spare = Some(std::mem::replace(&mut view.position, position));
    view.show_only_position(cursor.aim);
}
