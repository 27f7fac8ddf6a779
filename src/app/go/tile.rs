//! Go's tile on Welcome.

use bevy::prelude::*;

use super::{Action, Go, Question, SCENE, Study};
use crate::app::shell::core::Text;
use crate::app::shell::registry::{Entry, Tile};
use crate::app::shell::ui::Button;
use crate::games::go::session::Phase;

pub fn tile(world: &World) -> Tile {
    let (go, text) = (world.resource::<Go>(), world.resource::<Text>());
    let ask = |name, question| Button::new(name, Entry::with(SCENE, Action::Ask(question)));
    let lessons = Button::new("lessons", Entry::with(SCENE, Action::Study(Study::Resume)));
    let is_under_way = go.is_begun() && !go.is_finished_here() && !matches!(go.phase(), Phase::Finished(_));
    let rows = if go.is_begun() {
        let label = text.with(
            if is_under_way { "continue-at" } else { "last-game" },
            [("move", (go.move_number() + 1).into())],
        );
        [
            vec![Button::new("last-game", Entry::to(SCENE)).label(label)],
            vec![ask("new-game", Question::NewGame), lessons],
        ]
    } else {
        [
            vec![ask("play-computer", Question::NewGameAgainstComputer)],
            vec![Button::new("two-players", Entry::to(SCENE)), lessons],
        ]
    };
    let in_footer = Some(ask("finished-go-games", Question::FinishedGames));
    Tile { rows, in_footer, under_way: Vec::from_iter(is_under_way.then_some(SCENE)) }
}
