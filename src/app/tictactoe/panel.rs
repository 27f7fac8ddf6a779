//! The controls and the words around the board.

use bevy::prelude::*;

use super::state::{Action, BoardState, Current, GUIDE};
use super::view;
use crate::app::shell::core::{Status, Text};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, BLUE, CREAM, GOLD, MUTED, RED, SMALL};
use crate::app::shell::ui::{Button, Screen};
use crate::games::tictactoe::{Cell, Level, Mark, Outcome};

pub fn offer_controls(
    mut screen: Screen,
    series: Current,
    mut board_state: ResMut<BoardState>,
    mut actions: MessageWriter<Action>,
) {
    let is_over = series.board().outcome().is_some();
    let grid = view::grid(&screen.layout);
    let verb = (!is_over).then_some("hint-place");
    let chosen = screen.pane("board", |pane| pane.board(grid, &mut board_state.cursor, verb, !is_over));
    actions.write_batch(chosen.and_then(|at| Cell::new(at.x as u8, at.y as u8)).map(Action::Play));

    let buttons = [
        Button::new("undo", Action::Undo)
            .shortcuts(&[Intent::Key('u'), Intent::Pad(PadButton::West)])
            .enabled(series.can_undo()),
        Button::new("reset", Action::Reset)
            .shortcuts(&[Intent::Key('r'), Intent::Pad(PadButton::LeftBumper)])
            .home(is_over),
        Button::new("hint", Action::SwitchHint)
            .shortcuts(&[Intent::Key('h'), Intent::Pad(PadButton::RightBumper)])
            .on(board_state.shows_hint),
    ];
    actions.write_batch(screen.buttons("buttons", buttons));

    if let Some(computer) = series.computer() {
        let under = |mark| if mark == Mark::X { "under-x" } else { "under-o" };
        let next = Level::ALL[(computer.level as usize + 1) % Level::ALL.len()];
        let label =
            screen.text.with("level", [("level", screen.text.get(level_name(computer.level)).into())]);
        let level = Button::new("level", Action::SetLevel(next)).label(label);
        actions.write_batch(screen.buttons(under(computer.mark), [level]));
        actions.write_batch(
            screen.buttons(under(!computer.mark), [Button::new("swap-sides", Action::SwapSides)]),
        );
    }
    screen.exits(true);
}

pub fn offer_menu(mut screen: Screen, series: Current, mut actions: MessageWriter<Action>) {
    let action = screen.scene_menu(GUIDE, 460.0, |pane| {
        let mut chosen = None;
        if let Some(computer) = series.computer() {
            let button =
                |level| Button::new(level_name(level), Action::SetLevel(level)).on(level == computer.level);
            chosen = pane.row(Level::ALL.map(button));
            chosen = pane.row([Button::new("swap-sides", Action::SwapSides)]).or(chosen);
        }
        pane.row([Button::new("reset", Action::Reset), Button::new("clear-score", Action::ClearScore)])
            .or(chosen)
    });
    if action.is_some_and(|action| !matches!(action, Action::SetLevel(_))) {
        screen.close_menu();
    }
    actions.write_batch(action);
}

/// Writes the title, whose turn it is or who won, and the score.
pub fn write_standing(mut screen: Screen, series: Current, mut status: ResMut<Status>) {
    let text = &screen.text;
    let about = |message, mark| text.with(message, [("player", player_name(mark, text).into())]);
    let (standing, colour) = match series.board().outcome() {
        None => (about("to-move", series.board().to_move()), CREAM),
        Some(Outcome::Win(mark)) => (about("player-wins", mark), RED),
        Some(Outcome::Draw) => (text.get("drawn"), CREAM),
    };
    let score = series.score();
    let (title, draws) = (text.get("tic-tac-toe"), text.with("draws", [("count", score.draws.into())]));
    screen.write("title", &title, theme::serif(52.0), CREAM);
    screen.write("status", &standing, theme::strong(28.0), colour);
    screen.write("draws", &draws, theme::plain(SMALL), MUTED);
    status.words = standing;

    for (part, mark, wins, colour) in
        [("score-x", Mark::X, score.x, GOLD), ("score-o", Mark::O, score.o, BLUE)]
    {
        screen.pane(part, |pane| {
            let (name, figure, who) = (pane.strip(30.0), pane.strip(64.0), pane.strip(20.0));
            pane.write_centred(name, &player_name(mark, pane.text), theme::strong(20.0), colour);
            pane.write_centred(figure, &wins.to_string(), theme::serif(62.0), CREAM);
            if let Some(computer) = series.computer() {
                let who_plays = pane.text.get(if computer.mark == mark { "computer" } else { "you" });
                pane.write_centred(who, &who_plays, theme::plain(SMALL), MUTED);
            }
        });
    }
}

fn player_name(mark: Mark, text: &Text) -> String {
    text.get(if mark == Mark::X { "player-x" } else { "player-o" })
}

fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "level-easy",
        Level::Classic => "level-classic",
        Level::Perfect => "level-perfect",
    }
}
