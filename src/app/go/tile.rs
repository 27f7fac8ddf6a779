//! Go's tile on Welcome.

use bevy::prelude::*;

use super::files::{Files, OpenDialog};
use super::lessons::LessonAction;
use super::state::{Go, SCENE};
use crate::app::shell::core::Text;
use crate::app::shell::registry::{Entry, Tile};
use crate::app::shell::ui::Button;
use crate::games::go::session::Phase;

pub fn tile(world: &World) -> Tile {
    let (go, text) = (world.resource::<Go>(), world.resource::<Text>());
    let has_game = world.resource::<Files>().has_game(go);
    let is_under_way = has_game && !go.is_over() && !matches!(go.phase(), Phase::Finished(_));
    let ask = |name, dialog: OpenDialog| Button::new(name, Entry::with(SCENE, dialog));
    let lessons = Button::new("lessons", Entry::with(SCENE, LessonAction::Resume));
    let rows = if has_game {
        let label = text.with(
            if is_under_way { "continue-at" } else { "last-game" },
            [("move", (go.move_number() + 1).into())],
        );
        [
            vec![Button::new("last-game", Entry::to(SCENE)).label(label)],
            vec![ask("new-game", OpenDialog::NewGame), lessons],
        ]
    } else {
        [
            vec![ask("play-computer", OpenDialog::NewGameAgainstComputer)],
            vec![Button::new("two-players", Entry::to(SCENE)), lessons],
        ]
    };
    let in_footer = Some(ask("finished-go-games", OpenDialog::FinishedGames));
    Tile { rows, in_footer, under_way: Vec::from_iter(is_under_way.then_some(SCENE)) }
}
