//! Reviews the player's games in the background, and keeps the review of any library game that is on the board.

use std::collections::HashSet;
use std::time::Duration;

use bevy::prelude::*;

use super::listing::Listing;
use super::opening::Visit;
use super::shelf::GoLibrary;
use super::shelf_job::ShelfAction;
use crate::app::go::analysis::Judging;
use crate::app::go::engines::{EngineTask, Role, Thinking};
use crate::app::go::errors;
use crate::app::go::files::Files;
use crate::app::go::state::{Go, GoProgress, GoStep, LIBRARY, POSITIONS};
use crate::app::shell::core::{Banner, Scene, Step, Task, Text, Wake, Waker};
use crate::app::shell::ui::Prompt;
use crate::games::go::library::{Entry, GameId, GameLosses};
use crate::games::go::review::Depth;
use crate::store::LibraryError;

/// Launch comes first.
const QUIET_START: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
pub struct Reviews {
    /// It answers with nothing if the game's record has gone.
    task: Option<(GameId, EngineTask<Result<GameLosses, LibraryError>>)>,
    /// None is tried twice in a run.
    tried: HashSet<GameId>,
}

pub fn plugin(app: &mut App) {
    let is_wanted = |progress: Res<GoProgress>, scene: Res<State<Scene>>| {
        progress.wants_reviews && [Scene::WELCOME, LIBRARY, POSITIONS].contains(&**scene)
    };
    let pause = |mut reviews: ResMut<Reviews>| reviews.task = None;
    let in_background =
        ((load_library, take_review, begin_review).chain().run_if(is_wanted), pause.run_if(not(is_wanted)));
    app.init_resource::<Reviews>()
        .add_systems(Update, in_background.in_set(GoStep::Analysis))
        .add_systems(Update, keep_review_from_board.after(GoStep::Analysis).before(Step::Save));
}

impl Reviews {
    /// The game that is being reviewed.
    pub fn current(&self) -> Option<GameId> {
        self.task.as_ref().map(|(game, _)| *game)
    }
}

fn load_library(library: Res<GoLibrary>, mut wake: Wake, mut actions: MessageWriter<ShelfAction>) {
    if !library.is_loaded() && !library.is_busy() && wake.is_due(QUIET_START) {
        actions.write(ShelfAction::Refresh);
        wake.again();
    }
}

fn begin_review(
    mut reviews: ResMut<Reviews>,
    library: Res<GoLibrary>,
    listing: Res<Listing>,
    mut thinking: Thinking,
) {
    if reviews.task.is_some() || library.is_busy() {
        return;
    }
    let is_due = |game: &&Entry| !reviews.tried.contains(&game.id) && !library.losses.contains_key(&game.id);
    let next = listing.mine.waiting().filter_map(|game| library.games.games().get(game)).find(is_due);
    let Some(game) = next.cloned() else { return };
    let (id, folder, engines) = (game.id, library.folder.clone(), &mut *thinking.engines);
    let judging = Judging::new(Depth::Usual, engines);
    let task = engines.get(Role::Librarian, engines.factory.analyst()).ask(move |engine, stop, answer| {
        let Ok((record, _)) = folder.open(&game) else { return Ok(()) };
        let reviewed = judging.reviewed(&record, engine, stop)?;
        let kept = |losses| folder.keep_review(id, reviewed.record()).map(|()| losses);
        GameLosses::of(reviewed.record()).map(kept).into_iter().for_each(answer);
        Ok(())
    });
    reviews.task = Some((id, task));
    thinking.wake.again();
}

/// After a failure the player has to ask again.
fn take_review(
    mut reviews: ResMut<Reviews>,
    mut library: ResMut<GoLibrary>,
    mut progress: ResMut<GoProgress>,
    mut thinking: Thinking,
) {
    let Reviews { task, tried } = &mut *reviews;
    let Some((game, running)) = task else { return };
    for answer in running.answers(&mut thinking.wake) {
        match answer {
            Ok(Ok(losses)) => {
                library.note_review(*game, losses);
                continue;
            }
            Ok(Err(error)) => {
                let report = Prompt::report("library-failed", errors::library_error(&error, &thinking.text));
                thinking.dialogs.open(report)
            }
            Err(error) => thinking.report_failure(&error),
        }
        (progress.wants_reviews, *task) = (false, None);
        return;
    }
    tried.extend(task.take_if(|(_, running)| running.is_done()).map(|(game, _)| game));
}

/// Once the player has saved the game under a name, its review belongs in that file.
fn keep_review_from_board(
    mut go: ResMut<Go>,
    mut library: ResMut<GoLibrary>,
    (visit, files): (Res<Visit>, Res<Files>),
    mut writing: Local<Vec<Task<LibraryError>>>,
    mut banners: MessageWriter<Banner>,
    (waker, text): (Res<Waker>, Res<Text>),
) {
    writing.retain_mut(|task| {
        banners.write_batch(task.poll().map(|error| Banner(errors::library_error(&error, &text))));
        !task.is_done()
    });
    let is_ours = || files.file.as_ref().is_none_or(|file| file.path.starts_with(library.folder.archive()));
    if !(visit.is_on_board && is_ours() && go.take_unsaved_review() && go.review().moments.is_some()) {
        return;
    }
    let id = GameId::of(go.record());
    if let Some(losses) = GameLosses::of(go.record()).filter(|new| library.losses.get(&id) != Some(new)) {
        let (folder, record) = (library.folder.clone(), go.record().clone());
        writing
            .push(Task::spawn(&waker, move |answer| folder.keep_review(id, &record).unwrap_or_else(answer)));
        library.note_review(id, losses);
    }
}
