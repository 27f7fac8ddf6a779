//! The editing tools.

use super::super::Go;
use super::super::action::{Action, Edit, Question, Tool};
use super::buttons;
use crate::app::shell::ui::{Button, Pane};
use crate::games::go::Colour;
use crate::games::go::record::Mark;

pub fn offer(pane: &mut Pane, go: &Go, in_hand: &Tool) -> Option<Action> {
    let tool = |name, tool: Tool| Button::new(name, Action::Take(Some(tool.clone()))).on(tool == *in_hand);
    let edit = |name, edit| Button::new(name, Action::Edit(edit));
    let rows = [
        vec![
            tool("tool-move", Tool::Move),
            tool("black", Tool::Stone(Some(Colour::Black))),
            tool("white", Tool::Stone(Some(Colour::White))),
            tool("tool-erase", Tool::Stone(None)),
        ],
        vec![
            tool("tool-triangle", Tool::Mark(Mark::Triangle)),
            tool("tool-square", Tool::Mark(Mark::Square)),
            tool("tool-circle", Tool::Mark(Mark::Circle)),
            tool("tool-cross", Tool::Mark(Mark::Cross)),
        ],
        vec![
            tool("tool-letter", Tool::Letter),
            tool("tool-number", Tool::Number),
            tool("label", Tool::Label),
            Button::new("comment", Action::Ask(Question::Comment)),
        ],
        vec![
            edit("promote", Edit::Promote).enabled(go.can_promote_branch()),
            edit("delete-branch", Edit::Delete).enabled(go.can_delete_branch()),
            edit("swap-turn", Edit::SwapTurn),
        ],
        vec![buttons::undo_edit(go), buttons::redo_edit(go), buttons::details()],
    ];
    pane.rows_at(pane.ui.max_rect(), rows)
}
