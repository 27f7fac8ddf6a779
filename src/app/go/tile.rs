//! Go's tile on Welcome.

use bevy::prelude::*;

use super::files::{Files, OpenDialog};
use super::lessons::LessonAction;
use super::panel::OpenPanelDialog;
use super::state::{Go, GoProgress, SCENE};
use crate::app::shell::core::Text;
use crate::app::shell::registry::{Entry, Tile};
use crate::app::shell::ui::Button;
use crate::games::go::session::Phase;
use crate::store::today;

pub fn tile(world: &World) -> Tile {
    let (go, text) = (world.resource::<Go>(), world.resource::<Text>());
    let has_game = world.resource::<Files>().has_game(go);
    let is_under_way = has_game && !go.is_over() && !matches!(go.phase(), Phase::Finished(_));
    let ask = |name, dialog: OpenDialog| Button::new(name, Entry::with(SCENE, dialog));
    let first = if has_game {
        let label = text.with(
            if is_under_way { "continue-at" } else { "last-game" },
            [("move", (go.move_number() + 1).into())],
        );
        let new_game = ask("new-game", OpenDialog::NewGame).label(text.get("new-game-short"));
        vec![Button::new("last-game", Entry::to(SCENE)).label(label).weight(1.6), new_game]
    } else {
        let computer = ask("play-computer", OpenDialog::NewGameAgainstComputer);
        vec![computer.weight(1.6), Button::new("two-players", Entry::to(SCENE))]
    };
    let due = world.resource::<GoProgress>().problems.due(today()).count();
    let problems = Button::new("problems", Entry::with(SCENE, OpenPanelDialog::ProblemSets));
    let second = vec![
        problems.label(text.with("problems-due", [("count", due.into())])).weight(1.6),
        Button::new("lessons", Entry::with(SCENE, LessonAction::Resume)),
    ];
    let in_footer = Some(ask("open-go-game", OpenDialog::Open));
    Tile { rows: [first, second], in_footer, under_way: Vec::from_iter(is_under_way.then_some(SCENE)) }
}
