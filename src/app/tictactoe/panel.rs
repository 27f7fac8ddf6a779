//! The controls and the words around the board.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::state::{Action, BoardState, Current, GUIDE};
use super::view;
use crate::app::shell::core::{Status, Text};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{BLUE, CREAM, GOLD, RED};
use crate::app::shell::ui::{
    Button, Screen, button, buttons, caption, column, exit_button, heading, line, menu_button, row,
};
use crate::games::tictactoe::{Cell, Level, Mark, Outcome, Series};

pub fn show_panels(mut screen: Screen, series: Current, mut board_state: ResMut<BoardState>) {
    let (text, (standing, colour)) = (screen.text(), standing(&series, screen.text()));
    screen.write("title", heading("tic-tac-toe", 52.0).centred());
    screen.write("status", line(standing).strong().type_size(28.0).colour(colour).centred());

    let (is_over, grid) = (series.board().outcome().is_some(), view::grid(&screen.layout));
    let at =
        screen.draw(|pane| pane.board(grid, &mut board_state.cursor, (!is_over).then_some("hint-place")));
    screen.send(at.and_then(|at| Cell::new(at.x as u8, at.y as u8)).map(|cell| Action::Play(cell).into()));

    let actions = [
        button("undo", Action::Undo)
            .shortcuts(&[Intent::Key('u'), Intent::Pad(PadButton::West)])
            .enabled(series.can_undo()),
        button("reset", Action::Reset)
            .shortcuts(&[Intent::Key('r'), Intent::Pad(PadButton::LeftBumper)])
            .home(is_over),
        button("hint", Action::SwitchHint)
            .shortcuts(&[Intent::Key('h'), Intent::Pad(PadButton::RightBumper)])
            .on(board_state.shows_hint),
    ];
    let score = series.score();
    let draws = caption(text.with("draws", [("count", score.draws.into())])).centred();
    let mut chosen = screen.panel("buttons", column![buttons(actions), draws.grow(1.0)]);

    for (part, mark, wins, colour) in
        [("score-x", Mark::X, score.x, GOLD), ("score-o", Mark::O, score.o, BLUE)]
    {
        let who_plays = series.computer().map(|computer| {
            if computer.mark != mark {
                return column![caption("you").centred(), buttons([button("swap-sides", Action::SwapSides)])];
            }
            let next = Level::ALL[(computer.level as usize + 1) % Level::ALL.len()];
            let label = text.with("level", [("level", text.get(level_name(computer.level)).into())]);
            column![
                caption("computer").centred(),
                buttons([button("level", Action::SetLevel(next)).label(label)])
            ]
        });
        let name = line(player_name(mark, text)).strong().type_size(20.0).colour(colour).centred();
        chosen = screen
            .panel(part, column![name, heading(wins.to_string(), 62.0).centred(), who_plays])
            .or(chosen);
    }
    let exit = screen.panel("exits", row![menu_button(), exit_button()]);
    screen.send(chosen.or(exit));
}

pub fn show_menu(mut screen: Screen, series: Current) {
    // The level is kept apart from the other buttons, so that the menu stays open while it is chosen.
    let (current, mut chosen) = (series.computer().map(|computer| computer.level), None);
    let level = |level| Button::new(level_name(level), Some(level)).on(Some(level) == current);
    let contents = column![
        current.is_some().then(|| buttons(Level::ALL.map(level)).store(&mut chosen)),
        current.is_some().then(|| buttons([button("swap-sides", Action::SwapSides)])),
        buttons([button("reset", Action::Reset), button("clear-score", Action::ClearScore)]),
    ];
    screen.scene_menu(GUIDE, 510.0, contents);
    screen.send(chosen.filter(|_| chosen != current).map(|level| Action::SetLevel(level).into()));
}

pub fn write_status(series: Current, text: Res<Text>, mut status: ResMut<Status>) {
    status.words = standing(&series, &text).0;
}

/// Whose turn it is, or who won.
fn standing(series: &Series, text: &Text) -> (String, Color32) {
    let about = |message, mark| text.with(message, [("player", player_name(mark, text).into())]);
    match series.board().outcome() {
        None => (about("to-move", series.board().to_move()), CREAM),
        Some(Outcome::Win(mark)) => (about("player-wins", mark), RED),
        Some(Outcome::Draw) => (text.get("drawn"), CREAM),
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
