//! Carries out the players' actions on the game, and runs the clocks.

use std::time::Duration;

use bevy::prelude::*;

use super::action::{Action, Edit, Question, Tool, Way};
use super::{Go, InView, Looking, words};
use crate::app::shell::input::PadLost;
use crate::app::shell::settings::Settings;
use crate::app::shell::text::Text;
use crate::app::shell::ui::focus::Controls;
use crate::app::shell::ui::notice::Notice;
use crate::app::shell::wake::Wake;
use crate::games::go::record::{Mark, NodeId};
use crate::games::go::session::{Phase, Session};
use crate::games::go::{Move, Point};

/// Runs before the frame's action, since the time that has passed was spent on choosing it.
pub fn run_clocks(
    mut go: ResMut<Go>,
    mut pads_lost: MessageReader<PadLost>,
    in_view: Res<InView>,
    time: Res<Time<Real>>,
    mut wake: Wake,
) {
    let is_pad_lost = pads_lost.read().count() > 0;
    let Some(side) = go.running_clock().filter(|_| in_view.0) else { return };
    if !in_view.is_changed() {
        go.tick(time.delta());
    }
    if is_pad_lost {
        go.set_paused(true);
    }
    let left = go.clocks().and_then(|clocks| clocks[side].time_left()).unwrap_or_default();
    wake.at(wake.now() + Duration::from_nanos(left.subsec_nanos().into()));
}

pub fn carry_out(
    mut actions: MessageReader<Action>,
    mut go: ResMut<Go>,
    mut looking: ResMut<Looking>,
    mut notices: MessageWriter<Notice>,
    (controls, text, settings): (Res<Controls>, Res<Text>, Res<Settings>),
    pads: Query<(), With<Gamepad>>,
    mut commands: Commands,
) {
    looking.proposed.take_if(|point| go.check(Move::Place(*point)).is_err());
    for action in actions.read() {
        let (is_computers_turn, undoing_side) = (go.is_computers_turn(), go.undoing_side());
        let (session, proposed) = (&mut go.session, looking.proposed.take());
        let tool = looking.tool.clone().unwrap_or(Tool::Move);
        let play = match *action {
            Action::At(point) if tool == Tool::Move && session.phase() != Phase::Counting => {
                Move::Place(point)
            }
            Action::Pass => Move::Pass,
            // Left at the computer's turn, it would only move again.
            Action::Edit(ref step @ (Edit::Undo | Edit::Redo)) => {
                edit(session, step.clone());
                if go.is_computers_turn() {
                    edit(&mut go, step.clone());
                }
                continue;
            }
            Action::TakeBack => {
                match undoing_side {
                    Some(side) => session.take_back_turn(side),
                    None => session.take_back(),
                }
                continue;
            }
            Action::At(point) if tool == Tool::Label => {
                commands.write_message(Action::Ask(Question::Label(point)));
                continue;
            }
            _ => {
                change(session, &mut looking, action.clone(), tool);
                continue;
            }
        };

        let mover = session.game().to_play();
        let played = if is_computers_turn {
            notices.write(Notice(text.get("computers-turn")));
            continue;
        } else if let Move::Place(point) = play
            && settings.confirm_stones
            && proposed != Some(point)
            && session.check(play).is_ok()
        {
            looking.proposed = Some(point);
            Ok(())
        } else if session.guess_score().is_some() {
            session.guess(play).map(drop)
        } else if looking.seats.may_play(controls.device, mover, &pads) || !session.is_at_end() {
            session.play(play).map(|()| looking.seats.note_move(controls.device, mover))
        } else {
            notices.write(Notice(text.get("other-pads-turn")));
            continue;
        };
        // The tools lie where a refusal is written.
        if let (Err(refusal), Some(_)) = (played, &looking.tool) {
            notices.write(Notice(words::refusal(refusal, &text)));
        }
        looking.refused = played.err().map(|refusal| (refusal, session.revision()));
    }
}

/// Does whatever else changes only the record or the view of it.
fn change(session: &mut Session, looking: &mut Looking, action: Action, tool: Tool) {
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

fn edit(session: &mut Session, edit: Edit) {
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
