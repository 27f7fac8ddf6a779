//! Carries out the players' moves.

use bevy::prelude::*;

use super::action::{Action, Edit, Question, Tool};
use super::editing::{change, edit};
use super::{Go, Looking, words};
use crate::app::shell::core::{Notice, Settings, Text};
use crate::app::shell::input::Controls;
use crate::games::go::Move;
use crate::games::go::session::Phase;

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
