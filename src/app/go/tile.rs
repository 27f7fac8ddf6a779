//! Go's tile on Welcome.

use bevy::prelude::*;

use super::files::{Files, OpenDialog};
use super::lessons::LessonAction;
use super::panel::OpenPanelDialog;
use super::state::{Go, GoProgress, LIBRARY, SCENE};
use super::{seats, words};
use crate::app::shell::core::Text;
use crate::app::shell::registry::{Entry, Tile};
use crate::app::shell::ui::{Button, Character};
use crate::games::go::Progress;
use crate::games::go::engine::EngineChoice;
use crate::games::go::lessons::LESSONS;
use crate::games::go::session::Phase;
use crate::practice::Pastime;
use crate::store::today;

pub fn tile(world: &World) -> Tile {
    let (go, text, progress) =
        (world.resource::<Go>(), world.resource::<Text>(), world.resource::<GoProgress>());
    let has_game = world.resource::<Files>().has_game(go) && !(go.is_only_played() && go.move_number() == 0);
    let is_under_way = has_game && !go.is_over() && !matches!(go.phase(), Phase::Finished(_));
    let ask = |name, dialog: OpenDialog| Button::new(name, Entry::asking(dialog));
    let last_game = |name| {
        let label = text.with(name, [("move", (go.move_number() + 1).into())]);
        Button::new("last-game", Entry::to(SCENE)).label(label)
    };
    let (main, other_game) = match is_under_way {
        true => (last_game("continue-at"), ask("new-game", OpenDialog::NewGame)),
        false => (
            ask("play-computer", OpenDialog::NewGameAgainstComputer),
            ask("two-players", OpenDialog::TwoPlayers),
        ),
    };
    let mut as_guest = Entry::as_guest(world, Pastime::Go, SCENE, "go-with");
    let others = vec![
        if is_under_way { other_game } else { as_guest.take().unwrap_or(other_game) },
        ask("capture-go", OpenDialog::CaptureGo),
        Button::new("lessons", Entry::with(SCENE, LessonAction::Resume)),
        Button::new("problems", Entry::asking(OpenPanelDialog::ProblemSets)),
    ];
    let finished = (has_game && !is_under_way).then(|| last_game("last-game"));
    let in_footer = [as_guest.or(finished), Some(Button::new("go-library", Entry::to(LIBRARY)))];
    Tile {
        progress: how_far(progress, text),
        main,
        others,
        in_footer: in_footer.into_iter().flatten().collect(),
        under_way: Vec::from_iter(is_under_way.then_some(SCENE)),
    }
}

/// The rank, and the problems that are due or else the lessons that are done.
fn how_far(progress: &Progress, text: &Text) -> String {
    let due = progress.problems.due(today()).count();
    let done = (0..LESSONS.len()).filter(|&lesson| progress.lessons.has_finished(lesson)).count();
    let learning = match (due, done) {
        (1.., _) => Some(text.with("problems-due", [("count", due.into())])),
        (_, 1..) => Some(text.with("lessons-done", [("done", done.into()), ("all", LESSONS.len().into())])),
        _ => None,
    };
    let rank = progress.ratings.best_known().map(|rank| match seats::character(EngineChoice::Ranked(rank)) {
        Character::Mouse => text.get("beginner"),
        _ => words::rank(rank, text),
    });
    let parts = Vec::from_iter(rank.into_iter().chain(learning));
    if parts.is_empty() { text.get("new-to-go") } else { parts.join(" · ") }
}
