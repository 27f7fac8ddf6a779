//! Carries out what the players chose.

use std::cmp::Ordering;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{Action, BoardState, Refused, TWO_PLAYER, TicTacToe, change};
use crate::app::shell::core::{Notices, Players, Scene};
use crate::app::shell::input::Controls;
use crate::games::tictactoe::{Illegal, Mark, Outcome};
use crate::practice::Pastime;

/// Who is at the board, and with which pad.
#[derive(SystemParam)]
pub struct AtTheBoard<'w, 's> {
    players: ResMut<'w, Players>,
    board_state: ResMut<'w, BoardState>,
    controls: Res<'w, Controls>,
    pads: Query<'w, 's, (), With<Gamepad>>,
}

pub fn apply_actions(
    mut actions: MessageReader<Action>,
    mut games: ResMut<TicTacToe>,
    mut here: AtTheBoard,
    mut notices: Notices,
    mut refusals: MessageWriter<Refused>,
    scene: Res<State<Scene>>,
) {
    for &action in actions.read() {
        let (series, AtTheBoard { players, board_state, controls, pads }) =
            (games.series_mut(**scene), &mut here);
        let (before, host) = (series.position(), players.current().id);
        let guest = players.guest(Pastime::TicTacToe).map(|guest| guest.id).filter(|_| **scene == TWO_PLAYER);
        change(series, players, |series| match action {
            Action::Play(_) if !board_state.seats.may_play(controls.device, before.to_move(), pads) => {
                notices.say("other-pads-turn")
            }
            Action::Play(spot) => match series.play(spot) {
                Ok(()) => board_state.seats.note_move(controls.device, before.to_move()),
                Err(cause) => {
                    notices.say(why_not(cause));
                    refusals.write(Refused(spot));
                }
            },
            Action::Undo => series.undo(),
            Action::SwitchHint => board_state.shows_hint ^= true,
            Action::SetLevel(level) => series.set_level(level),
            Action::SetVariant(variant) => series.set_variant(variant),
            Action::SetMatch(is_on) => series.set_match(is_on),
            Action::Seat(_) => series.set_match(series.match_score().is_some()),
            Action::Reset => series.reset(),
            Action::SwapSides => series.swap_sides(),
            Action::ClearScore => series.clear_score(),
        });

        let pastime = Pastime::TicTacToe;
        match (action, before.outcome(), series.position().outcome()) {
            (Action::Seat(other), ..) => players.seat_guest(pastime, other),
            _ if guest.is_none() => {}
            (Action::Play(_), None, Some(outcome)) => players.note(pastime, host, guest, for_x(outcome)),
            (Action::Undo, Some(outcome), None) => players.take_back(pastime, host, guest, for_x(outcome)),
            (Action::ClearScore, ..) => players.clear_tally(pastime, host, guest),
            _ => {}
        }
        if !matches!(action, Action::Play(_) | Action::Undo | Action::SwitchHint | Action::SetLevel(_)) {
            **board_state = BoardState { shows_hint: board_state.shows_hint, ..default() };
        }
    }
}

/// Two people who have both got names are taken to be the two who play, unless a guest's game is going on.
pub fn seat_another_player(games: Res<TicTacToe>, mut players: ResMut<Players>) {
    let another = players.players().iter().map(|player| player.id).find(|&id| id != players.current().id);
    if another.is_some()
        && players.guest(Pastime::TicTacToe).is_none()
        && games.two_player.last_move().is_none()
    {
        players.seat_guest(Pastime::TicTacToe, another);
    }
}

fn for_x(outcome: Outcome) -> Ordering {
    match outcome {
        Outcome::Win(Mark::X) => Ordering::Greater,
        Outcome::Win(Mark::O) => Ordering::Less,
        Outcome::Draw => Ordering::Equal,
    }
}

fn why_not(cause: Illegal) -> &'static str {
    match cause {
        Illegal::Taken => "cell-taken",
        Illegal::ClosedBoard => "board-is-closed",
        Illegal::WrongBoard => "wrong-board",
        Illegal::GameOver => "game-over",
        Illegal::ComputersTurn => "computers-turn",
    }
}
