//! Editing the record: stones and marks by tool, text in dialogs, and the shape of the tree.

mod details;
mod text;

use bevy::prelude::*;

use super::state::{Go, GoStep, Mode, reset};
use super::view::{BoardCursor, BoardView};
use crate::app::shell::ui::Dialogs;
use crate::games::go::Point;
use crate::games::go::session::Tool;
use text::{CommentForm, LabelForm, Typed};

/// What choosing a point does in the Edit tab.
#[derive(Resource, Clone, Default, PartialEq)]
pub enum ChosenTool {
    /// Plays, as usual.
    #[default]
    Move,
    Apply(Tool),
    /// Asks for the point's text.
    Label,
}

/// What a player can ask of the editor.
#[derive(Message, Clone)]
pub enum EditAction {
    Choose(ChosenTool),
    UseTool(Point),
    Undo,
    Redo,
    Promote,
    Delete,
    SwapTurn,
    OpenComment,
    OpenDetails,
}

pub fn plugin(app: &mut App) {
    let ghost = show_ghost.after(GoStep::Annotate).before(GoStep::Draw).run_if(in_state(Mode::Edit));
    app.init_resource::<ChosenTool>()
        .add_message::<EditAction>()
        .add_message::<Typed>()
        .add_systems(OnExit(Mode::Edit), reset::<ChosenTool>)
        .add_systems(Update, ((apply_actions, text::keep_typed).in_set(GoStep::Actions), ghost));
}

fn apply_actions(
    mut actions: MessageReader<EditAction>,
    mut go: ResMut<Go>,
    mut tool: ResMut<ChosenTool>,
    mut dialogs: ResMut<Dialogs>,
) {
    for action in actions.read() {
        match *action {
            EditAction::Choose(ref chosen) => *tool = chosen.clone(),
            EditAction::UseTool(point) if let ChosenTool::Apply(tool) = &*tool => go.use_tool(tool, point),
            EditAction::UseTool(point) => dialogs.open(LabelForm::at(&go, point)),
            EditAction::Undo => go.undo_edit(),
            EditAction::Redo => go.redo_edit(),
            EditAction::Promote => go.promote_branch(),
            EditAction::Delete => go.delete_branch(),
            EditAction::SwapTurn => {
                let other = !go.game().to_play();
                go.set_to_play(other);
            }
            EditAction::OpenComment => dialogs.open(CommentForm::of(&go)),
            EditAction::OpenDetails => dialogs.open(details::DetailsForm::of(&go)),
        }
    }
}

fn show_ghost(go: Res<Go>, tool: Res<ChosenTool>, cursor: Res<BoardCursor>, mut view: ResMut<BoardView>) {
    let vacant = cursor.aim.filter(|&point| go.game().board().get(point).is_none());
    match *tool {
        ChosenTool::Move => {}
        ChosenTool::Apply(Tool::Stone(colour)) => view.ghost = vacant.map(|point| (point, colour)),
        ChosenTool::Apply(_) | ChosenTool::Label => view.ghost = None,
    }
}
