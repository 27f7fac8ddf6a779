//! The panel beside the board, and the scene's menu.

mod buttons;
mod information;
pub mod lesson;
mod players;
mod review;
mod tools;
mod tree;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::action::{Action, Tool};
use super::geometry::{self, Geometry};
use super::opponent::Opponent;
use super::proposal::Proposal;
use super::reviewer::Reviewer;
use super::teacher::Teacher;
use super::{Go, Looking, Position, words};
use crate::app::shell::core::Status;
use crate::app::shell::ui::Screen;
use crate::app::shell::ui::theme::{self, CREAM, MUTED, SMALL};
use crate::games::go::session::Phase;

pub use players::draw_stone;

/// Everything that the panel shows.
#[derive(SystemParam)]
pub struct State<'w> {
    go: Res<'w, Go>,
    looking: ResMut<'w, Looking>,
    position: Res<'w, Position>,
    teacher: Res<'w, Teacher>,
    opponent: Res<'w, Opponent>,
    proposal: Res<'w, Proposal>,
    reviewer: Res<'w, Reviewer>,
}

pub fn offer_controls(mut screen: Screen, mut state: State, mut actions: MessageWriter<Action>) {
    let State { go, looking, .. } = &mut state;
    let grid = Geometry::new(&screen.layout, go.size()).grid;
    let verb = match (&looking.tool, go.phase()) {
        (None | Some(Tool::Move), Phase::Counting) => "hint-mark-dead",
        (None | Some(Tool::Move), _) if go.guess_score().is_some() => "guess",
        _ if looking.proposed.is_some_and(|point| geometry::point(looking.cursor.on(&grid)) == point) => {
            "hint-confirm"
        }
        _ => "hint-place",
    };
    let chosen = screen.pane("board", |pane| pane.board(grid, &mut looking.cursor, Some(verb), true));
    actions.write_batch(chosen.map(|cell| Action::At(geometry::point(cell))));

    let State { go, looking, .. } = &state;
    // The order is the hint bar's, and the first button is where the focus enters the panel.
    actions.write_batch(screen.pane("buttons", |pane| buttons::offer_play(pane, &state)));
    actions.write_batch(screen.pane("information", |pane| match &looking.tool {
        Some(tool) => tools::offer(pane, go, tool),
        None => information::offer(pane, &state),
    }));
    actions.write_batch(screen.pane("tree", |pane| tree::offer(pane, go)));
    actions.write_batch(screen.pane("steps", |pane| buttons::offer_steps(pane, go)));
    actions.write_batch(screen.pane("files", |pane| buttons::offer_files(pane, go)));
    screen.exits(true);
}

pub fn offer_menu(mut screen: Screen, state: State, mut actions: MessageWriter<Action>) {
    let action = screen.scene_menu(super::GUIDE, 620.0, |pane| buttons::offer_menu(pane, &state));
    if action.is_some() {
        screen.close_menu();
    }
    actions.write_batch(action);
}

pub fn write_standing(mut screen: Screen, go: Res<Go>, looking: Res<Looking>, mut status: ResMut<Status>) {
    screen.pane("players", |pane| players::draw(pane, &go));

    let text = &screen.text;
    let standing = words::standing(&go, text);
    let rules = words::rules(go.game().rules(), text);
    let number = go.move_number() + 1;
    let is_playing = go.phase() == Phase::Playing;
    let aside =
        is_playing.then(|| text.with("move-and-rules", [("move", number.into()), ("rules", rules.into())]));
    let mut title = vec![standing.clone()];
    if is_playing {
        title[0] =
            text.with("standing-at-move", [("standing", standing.as_str().into()), ("move", number.into())]);
    }
    title.extend(looking.refusal(&go).map(|refusal| words::refusal(refusal, text)));
    status.words = title.join(" — ");

    screen.pane("standing", |pane| {
        let rect = pane.ui.max_rect();
        pane.write_both(
            rect,
            (&standing, theme::serif(24.0), CREAM),
            (&aside.unwrap_or_default(), theme::plain(SMALL), MUTED),
        );
    });
}
