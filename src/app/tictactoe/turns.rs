//! Carries out what the players chose, and lets the computer answer.

use std::time::Duration;

use bevy::prelude::*;
use rand::rngs::StdRng;

use super::state::{Action, BoardState, ONE_PLAYER, TicTacToe};
use crate::app::shell::core::{Notices, Scene, Seed, Wake};
use crate::app::shell::input::Controls;
use crate::games::tictactoe::Illegal;

/// An instant answer would be hard to follow.
const THINKING: Duration = Duration::from_millis(400);

pub fn apply_actions(
    mut actions: MessageReader<Action>,
    mut games: ResMut<TicTacToe>,
    mut board_state: ResMut<BoardState>,
    mut notices: Notices,
    scene: Res<State<Scene>>,
    controls: Res<Controls>,
    pads: Query<(), With<Gamepad>>,
) {
    for &action in actions.read() {
        let series = if **scene == ONE_PLAYER { &mut games.one_player } else { &mut games.two_player };
        let mut refuse = |reason| notices.say(reason);
        let mover = series.board().to_move();
        match action {
            Action::Play(_) if !board_state.seats.may_play(controls.device, mover, &pads) => {
                refuse("other-pads-turn")
            }
            Action::Play(cell) => match series.play(cell) {
                Ok(()) => board_state.seats.note_move(controls.device, mover),
                Err(Illegal::Taken) => refuse("cell-taken"),
                Err(Illegal::GameOver) => refuse("game-over"),
                Err(Illegal::ComputersTurn) => refuse("computers-turn"),
            },
            Action::Undo => series.undo(),
            Action::SwitchHint => board_state.shows_hint ^= true,
            Action::SetLevel(level) => series.set_level(level),
            Action::Reset => series.reset(),
            Action::SwapSides => series.swap_sides(),
            Action::ClearScore => series.clear_score(),
        }
        if matches!(action, Action::Reset | Action::SwapSides | Action::ClearScore) {
            *board_state = BoardState { shows_hint: board_state.shows_hint, ..default() };
        }
    }
}

pub fn let_computer_answer(
    mut games: ResMut<TicTacToe>,
    scene: Res<State<Scene>>,
    seed: Res<Seed>,
    mut rng: Local<Option<StdRng>>,
    mut due: Local<Duration>,
    mut wake: Wake,
) {
    if games.is_changed() || scene.is_changed() {
        *due = wake.now() + THINKING;
    }
    if **scene == ONE_PLAYER && games.one_player.is_computers_turn() && wake.is_due(*due) {
        games.one_player.play_computer(rng.get_or_insert_with(|| seed.rng()));
        wake.again();
    }
}
