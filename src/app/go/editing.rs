//! Carries out the actions that change only the record or the view of it.

use super::Looking;
use super::action::{Action, Edit, Tool, Way};
use crate::games::go::Point;
use crate::games::go::record::{Mark, NodeId};
use crate::games::go::session::Session;

pub fn change(session: &mut Session, looking: &mut Looking, action: Action, tool: Tool) {
    match action {
        Action::At(point) => use_tool(session, tool, point),
        Action::Resign(loser) => session.resign(loser),
        Action::AcceptCount => session.accept_count(),
        Action::Resume => session.resume(),
        Action::PlayOn => session.play_on(),
        Action::SwitchPause => session.set_paused(!session.is_paused()),
        Action::SwitchCount => looking.shows_count ^= true,
        Action::SwitchNumbers => looking.shows_numbers ^= true,
        Action::SwitchGuessing if session.guess_score().is_some() => session.stop_guessing(),
        Action::SwitchGuessing => {
            (looking.tool, looking.shows_count) = (None, false);
            session.start_guessing();
        }
        Action::Take(tool) => looking.tool = tool,
        Action::Go(way) => go(session, way),
        Action::Edit(change) => edit(session, change),
        _ => {}
    }
}

fn use_tool(session: &mut Session, tool: Tool, point: Point) {
    match tool {
        Tool::Move => session.toggle_dead(point),
        Tool::Stone(None) if session.marks().contains_key(&point) => session.set_mark(point, None),
        Tool::Stone(stone) if session.game().board().get(point) == stone => session.set_stone(point, None),
        Tool::Stone(stone) => session.set_stone(point, stone),
        Tool::Mark(mark) => session.toggle_mark(point, mark),
        Tool::Letter => session.toggle_mark(point, session.next_letter()),
        Tool::Number => session.toggle_mark(point, session.next_number()),
        Tool::Label => {}
    }
}

fn go(session: &mut Session, way: Way) {
    match way {
        Way::Back(nodes) => session.back(nodes),
        Way::Forward(nodes) => session.forward(nodes),
        Way::Start => session.go_to_start(),
        Way::Game => session.return_to_game(),
        Way::End => session.go_to_end(),
        Way::PreviousVariation => session.previous_variation(),
        Way::NextVariation => session.next_variation(),
        Way::To(node) => session.go_to(node),
        Way::ToGame(index) => session.switch_game(index),
    }
}

fn at_node(session: &mut Session, node: NodeId, change: impl FnOnce(&mut Session)) {
    let shown = session.node();
    session.go_to(node);
    change(session);
    session.go_to(shown);
}

pub fn edit(session: &mut Session, edit: Edit) {
    match edit {
        Edit::Undo => session.undo_edit(),
        Edit::Redo => session.redo_edit(),
        Edit::Promote => session.promote_branch(),
        Edit::Delete => session.delete_branch(),
        Edit::SwapTurn => session.set_to_play(!session.game().to_play()),
        Edit::Comment(node, comment) => at_node(session, node, |session| session.set_comment(&comment)),
        Edit::Label(node, point, label) => {
            at_node(session, node, |session| session.set_mark(point, Some(Mark::Label(label))))
        }
        // The dialog lets no bad komi through, and nothing else can be refused.
        Edit::Details(details) => _ = session.set_details(&details),
    }
}
